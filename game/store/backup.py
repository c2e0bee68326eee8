"""Everything that a player has stored, as one file. An import adds to what is here."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from ..cards import quote
from ..catalog import GAMES
from ..rules import Game
from ..steps import Steps
from ..words import _, sentences
from . import profile as own
from .attempts import ATTEMPT, HINTED, Attempt, fields_of, read_attempt
from .fields import Fields, RefusedError, parsed, versioned
from .figures import counts
from .history import READS_PER_STEP
from .migration import GAME_KINDS, RESULT_KINDS, TOTALS, migrate, read_old_game, read_old_result
from .profile import LAST_GAME, NOTE, PICTURE, PREPARED, SETTINGS, TABLES, Profile, Settings
from .ratings import PUZZLES, merged_ratings
from .vault import PROBE, Reader, encoded, version_of
from .volumes import VOLUME, Volume, batches

FORMAT = "summit-solitaire"
FILE_NAME = f"{FORMAT}.json"
FILE_VERSION = 3
LARGEST_FILE = 10_000_000  # bytes; more than a browser lets a site store
HEADROOM = 50_000  # characters that must be left for play to go on
PACKED_SIZE = 30  # characters; the most that an attempt takes in a volume, as a rule

_READERS: dict[str | tuple[str, ...], Reader[object]] = {
    SETTINGS: own.read_settings,
    LAST_GAME: own.read_last_game,
    NOTE: own.read_note,
    f"{ATTEMPT}:": read_attempt,
    f"{VOLUME}:": Volume,
    GAME_KINDS: read_old_game,
    RESULT_KINDS: read_old_result,
}


class Contents(NamedTuple):
    """A file, checked."""

    whole: list[Attempt]  # with their moves
    packed: dict[Game, list[Attempt]]
    notes: dict[str, Fields]
    settings: Settings
    last_game: list[Game]  # if it names one
    unread: list[str]  # the names of what the release that wrote it could not read


class Imported(NamedTuple):
    deals: int  # that the file has results for
    differing: list[str]  # the settings and notes in which ours were kept, by name
    unread: int
    whole: bool  # False if room ran out on the way


def export(profile: Profile) -> Steps[str]:
    yield from migrate(profile)
    for game in GAMES.values():  # This sets aside whatever is damaged.
        yield from profile.history.everything(game)
    vault, items, unread = profile.vault, [], {}
    for name in vault.names():  # Without a pause, in which attempts could move to a volume.
        if name.startswith((PICTURE, PREPARED, PROBE)):
            continue
        reader, text = _reader(name), vault.text(name)
        if reader and vault.read(name, reader) is not None:
            items.append(f"{json.dumps(name)}: {text}")
        elif text is not None:
            unread[name] = text
    head, lines = f'"format": "{FORMAT}", "v": {FILE_VERSION}', ",\n".join(items)
    return f'{{{head}, "items": {{\n{lines}\n}}, "unread": {json.dumps(unread)}}}\n'


def read(data: bytes) -> Steps[Contents]:
    """Raises `RefusedError` unless the file and every item in it are sound."""
    check_size(len(data))
    if not data.strip():
        raise RefusedError(_("It is empty."))
    file = parsed(data)
    is_ours = isinstance(file, dict) and file.get("format") == FORMAT
    if not is_ours or not isinstance(items := file.get("items"), dict):
        raise RefusedError(_("It is not a Summit Solitaire export."))
    unread = versioned(file, FILE_VERSION).get("unread")
    contents = Contents([], {}, {}, {}, [], list(unread) if isinstance(unread, dict) else [])
    for count, (name, value) in enumerate(items.items()):
        if not name.startswith(RESULT_KINDS) or not count % READS_PER_STEP:
            yield
        try:
            _add(contents, name, value)
        except RefusedError as error:
            which = _("Its item {name} cannot be read.", name=quote(name))
            raise RefusedError(sentences(which, str(error))) from None
    return contents


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RefusedError(_("It is larger than {size} MB.", size=LARGEST_FILE // 10**6))


def take_in(profile: Profile, contents: Contents) -> Steps[Imported]:
    """Raises `RefusedError`, with nothing added, if storage has no room for it all."""
    yield from migrate(profile)
    history, news = profile.history, {}
    for game, theirs in contents.packed.items():
        ours = {attempt.summary for attempt in (yield from history.everything(game))}
        yield
        news[game] = [attempt for attempt in theirs if attempt.summary not in ours]
    needed = PACKED_SIZE * sum(map(len, news.values())) + len(json.dumps(contents.notes))
    for attempt in contents.whole:
        needed += (
            0
            if history.get(attempt.game, attempt.id)
            else len(encoded("", fields_of(attempt))) + 50
        )
        yield
    if not profile.vault.has_room(needed + HEADROOM):
        raise RefusedError(_("This browser's storage is blocked, or too full to hold it."))

    whole = True
    for game, attempts in news.items():
        for batch in batches(attempts):
            whole &= history.add_volume(game, batch)
            yield
    for attempt in contents.whole:
        if (placed := history.placed(attempt)).line:  # Else it is here, packed.
            whole &= history.put(placed)
        yield
    differing = list(_take_in_choices(profile, contents))
    everything = [*contents.whole, *(one for some in contents.packed.values() for one in some)]
    deals = len({attempt.slot for attempt in everything if counts(attempt)})
    return Imported(deals, differing, len(contents.unread), whole)


def _take_in_choices(profile: Profile, contents: Contents) -> Iterator[str]:
    """Ours stand, and theirs fill the gaps. Yields the name of each in which the two differ."""
    chosen = profile.chosen()
    if contents.settings.keys() - chosen.keys():
        profile.choose(**contents.settings | chosen)
    if contents.settings | chosen != chosen | contents.settings:
        yield SETTINGS
    if contents.last_game and not profile.last_game():
        profile.set_last_game(contents.last_game[0])
    for name, theirs in contents.notes.items():
        ours = profile.note(name)
        is_rating = name.startswith(PUZZLES)
        merged = merged_ratings(ours, theirs) if is_rating and ours else theirs | ours
        if merged != ours:
            profile.set_note(name, merged)
        if not is_rating and name != TABLES and merged != ours | theirs:
            yield name


def _reader(name: str) -> Reader[object] | None:
    return next((reader for start, reader in _READERS.items() if name.startswith(start)), None)


def _add(contents: Contents, name: str, value: object) -> None:
    fields = versioned(value, version_of(name))
    if not (reader := _reader(name)):
        if name.startswith(TOTALS):
            return
        raise RefusedError(_("Its name is unknown."))
    match reader(name, fields):
        case Attempt() as attempt if attempt.line:
            attempt.replayed()
            contents.whole.append(attempt)
        case Attempt() as attempt if attempt.begun or (attempt.help == HINTED and attempt.number):
            contents.packed.setdefault(attempt.game, []).append(attempt)
        case Volume() as volume:
            contents.packed.setdefault(volume.game, []).extend(volume.attempts)
        case Game() as game:
            contents.last_game.append(game)
        case dict(settings) if name == SETTINGS:
            contents.settings.update(settings)
        case dict(note) if name.startswith(NOTE):
            contents.notes[name.removeprefix(NOTE)] = note
