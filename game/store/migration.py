"""Turns the items of formats 1 and 2 into attempts, wherever they are found.

They had a game (`play:`, `past:`) and a result (`record:`, `result:`) for each deal. Each becomes
an attempt, and the figures count the two as one, as they do any attempts on one deal.
"""

from contextlib import suppress
from types import NoneType

from ..catalog import GAMES
from ..rules import Game
from ..rules.play import source_text
from ..steps import Steps
from .attempts import CARRIED_OVER, STATES, Attempt, State, state_of
from .fields import Fields, day_in, field, invalid, one_of, parts_of, source_of
from .history import READS_PER_STEP, id_from
from .profile import PICTURE, TABLES, Profile
from .vault import Vault
from .volumes import VOLUME_SIZE

GAME_KINDS = ("play:", "past:")
RESULT_KINDS = ("record:", "result:")
TOTALS = "totals:"  # a summary of volumes, which is now counted afresh
MOST_SHRUNK = 2000  # results; enough to make room for a volume

_STATES: dict[str, State] = {"playing": "open", "won": "won", "stuck": "lost"}


def migrate(profile: Profile) -> Steps[None]:
    """The games come first, and without a pause, as the table needs them at once.

    An old item goes only when what replaces it is stored, so this may stop at any point.
    """
    vault = profile.vault
    games = vault.names(*GAME_KINDS)
    for name in vault.names(TOTALS):
        vault.remove(name)
    for name in vault.names(PICTURE) if games else ():  # They would be wrong, and they make room.
        with suppress(OSError):
            vault.storage.remove(name)
    for name in games:
        _migrate_game(profile, name)
    names = vault.names(*RESULT_KINDS)
    for game in GAMES.values():
        own = [name for name in names if f":{game.id}:" in name]
        for start in range(0, len(own), VOLUME_SIZE):
            yield from _migrate_results(profile, game, own[start : start + VOLUME_SIZE])


def read_old_game(name: str, fields: Fields) -> Attempt:
    game, deal = parts_of(name)
    line = tuple(map(str, field(fields, "moves", list)))
    if field(fields, "cursor", int) > len(line):
        raise invalid("cursor")
    attempt = _common(Attempt(game, id_from(deal), source_of(deal), line=line), fields, "touched")
    attempt, left = attempt._replace(cursor=fields["cursor"]), field(fields, "left", bool)
    status = one_of(fields, "status", (*_STATES, None))
    if status in ("won", "stuck") or (status and left):  # Its result has the rest of its figures.
        state, cards = _STATES[status], field(fields, "cards_left", int)
        state = "left" if state == "open" else state
        return attempt._replace(state=state, points=None, cards_left=cards)
    play = attempt.replayed()
    attempt = attempt.with_moves(play)._replace(state=state_of(play.position, leaving=left))
    return attempt._replace(points=None, score=0, chain=0) if attempt.ended else attempt


def read_old_result(name: str, fields: Fields) -> Attempt:
    game, deal = parts_of(name)
    if not isinstance(number := source_of(deal), int):
        raise invalid("deal")
    return _common(Attempt(game, CARRIED_OVER, number, cursor=1), fields, "at")._replace(
        state=one_of(fields, "result", STATES[:3]),
        points=field(fields, "points", int, NoneType),
        score=field(fields, "score", int),
        chain=field(fields, "chain", int),
    )


def _common(attempt: Attempt, fields: Fields, time: str) -> Attempt:
    day = day_in(fields, "daily")
    return attempt._replace(
        origin="daily" if day else "own",
        day=day,
        at=round(field(fields, time, int, float), 3),
        seconds=round(field(fields, "seconds", int, float), 1),
        help=int(field(fields, "assisted", bool)),
    )


def _migrate_game(profile: Profile, name: str) -> None:
    vault, history = profile.vault, profile.history
    if not (old := vault.read(name, read_old_game)):
        return
    attempt = history.placed(old)
    if (attempt.ended and not attempt.begun) or (attempt.cursor and not attempt.line):
        vault.remove(name)  # It has no moves, or has been packed since it was first found.
        return
    history.put(attempt, replaces=[name])
    if name.startswith("play:") and profile.note(TABLES).get(old.game.id) == source_text(
        old.source
    ):
        profile.put_on_table(old.game, attempt.id)


def _migrate_results(profile: Profile, game: Game, names: list[str]) -> Steps[None]:
    vault, results = profile.vault, {}
    if not vault.has_room(100 * len(names)):
        yield from _make_room(vault)
    for count, name in enumerate(names, start=1):
        if result := vault.read(name, read_old_result):
            results[name] = result
        if not count % READS_PER_STEP:
            yield
    profile.history.add_volume(game, list(results.values()), results)
    yield


def _make_room(vault: Vault) -> Steps[None]:
    """The first format wrote `"daily":null`, which no release misses. Shrinking always fits."""
    needless = ',"daily":null'
    for count, name in enumerate(vault.names("record:")[:MOST_SHRUNK], start=1):
        with suppress(OSError):
            if needless in (text := vault.storage.get(name) or ""):
                vault.storage.set(name, text.replace(needless, ""))
        if not count % READS_PER_STEP:
            yield
