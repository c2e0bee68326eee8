"""Everything a player has stored, as one file, written and read in steps."""

import json
from contextlib import suppress
from typing import NamedTuple

from ..catalog import GAMES
from ..steps import Steps
from .fields import RefusedError, parsed, versioned
from .formats import (
    LAST_GAME,
    NOTE,
    OLD_RESULT,
    PAST,
    PICTURE,
    PLAY,
    SETTINGS,
    TOTALS,
    VOLUME,
    Item,
    deal_of,
    encode,
    item_of,
    kind_of,
)
from .ledger import LOOSE_PER_STEP, combined
from .members import Reader
from .profile import Profile
from .records import Record
from .saved import Saved, saved_of
from .vault import PROBE
from .volumes import Volume, batches, packed

FORMAT = "summit-solitaire"
FILE_NAME = f"{FORMAT}.json"
FILE_VERSION = 2
LARGEST_FILE = 10_000_000  # bytes; more than a browser lets a site store

DERIVED = (TOTALS, PICTURE, PROBE)
AS_STORED = (SETTINGS, LAST_GAME, NOTE, PLAY, PAST)


class Contents(NamedTuple):
    """A file, checked."""

    items: dict[str, Item]  # all but the records
    accounts: dict[str, list[dict[int, Record]]]  # by game


def export(profile: Profile) -> Steps[str]:
    vault, items, exported = profile.vault, {}, set[str]()
    for game in GAMES.values():
        accounts = yield from profile.ledger(game).accounts()
        exported.update(name for name, held in accounts.items() if held)
        for count, batch in enumerate(batches((yield from combined(accounts.values())))):
            items[f"{VOLUME}:{game.id}:{count}"] = encode(packed(batch))
            yield
    unread = {}
    for name in vault.names():
        if name in exported or kind_of(name) in DERIVED:
            continue
        if kind_of(name) in AS_STORED and vault.read(name, object) is not None:
            items[name] = vault.text(name) or ""
        elif (text := vault.text(name)) is not None:
            unread[name] = text
        yield
    lines = ",\n".join(f"{json.dumps(name)}: {text}" for name, text in items.items())
    head = f'"format": "{FORMAT}", "v": {FILE_VERSION}'
    return f'{{{head}, "items": {{\n{lines}\n}}, "unread": {json.dumps(unread)}}}\n'


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RefusedError("too large", str(LARGEST_FILE // 10**6))


def read(text: str) -> Steps[Contents]:
    """Raises `RefusedError` unless the file and every item in it are sound."""
    check_size(len(text))
    file = yield from _parse(text.removeprefix("\ufeff"))
    if file.get("format") != FORMAT or not isinstance(items := file.get("items"), dict):
        raise RefusedError("not an export")
    versioned(file, FILE_VERSION)
    contents = Contents({}, {})
    for count, (name, value) in enumerate(items.items()):
        try:
            _add(contents, name, value)
        except RefusedError as error:
            raise RefusedError(error.fault, error.detail, name) from None
        if kind_of(name) != OLD_RESULT or not count % LOOSE_PER_STEP:
            yield
    # The first release, still open in a tab, exports what it does not know as unread.
    unread = file.get("unread")
    for name, kept in unread.items() if isinstance(unread, dict) else ():
        with suppress(RefusedError):
            _add(contents, name, parsed(str(kept)))
        yield
    return contents


def _parse(text: str) -> Steps[dict[str, object]]:
    reader = Reader(text)
    if reader.ahead() != "{":
        raise RefusedError("not an export" if reader.ahead() == "[" else "not json")
    file: dict[str, object] = {}
    for key in reader.members():
        if key != "items" or reader.ahead() != "{":
            file[key] = reader.value()
            continue
        items: dict[str, object] = {}
        file[key] = items
        for name in reader.members():
            items[name] = reader.value()
            if not len(items) % 50:
                yield
    if reader.ahead():
        raise RefusedError("not json")
    return file


def _add(contents: Contents, name: str, value: object) -> None:
    item = item_of(name, value)
    if isinstance(item, Record | Volume):
        held = item.unpacked() if isinstance(item, Volume) else {deal_of(name): item}
        contents.accounts.setdefault(name.split(":")[1], []).append(held)
    elif isinstance(item, Saved):
        if item.line:  # An untouched deal would only hide a game in progress.
            contents.items[name] = saved_of(item.replayed())
    elif kind_of(name) in AS_STORED:
        contents.items[name] = item
