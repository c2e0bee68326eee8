"""The checks that stored or imported JSON passes before it is used."""

import json
import re
from contextlib import suppress
from datetime import date
from itertools import accumulate
from typing import Any

from ..cards import LAST_DEAL, DeckError, check_deck, quote
from ..catalog import GAMES
from ..rules import Game
from ..rules.play import Source
from ..words import _

LARGEST_NUMBER = 10**12
DEEPEST = 100  # brackets within brackets
_ALL_BUT_BRACKETS = r'(?s)"(?:[^"\\]+|\\.)*+"?|[^][{}"]+'
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}

Fields = dict[str, Any]


class RefusedError(ValueError):
    """An item or a file cannot be taken. The message says why, to the player."""


class NewerError(RefusedError):
    """Written by a later release, so not ours to read or replace."""


def invalid(name: str) -> RefusedError:
    return RefusedError(_("Its field {name} is missing or not valid.", name=quote(name)))


def parsed(text: str | bytes) -> Any:
    with suppress(ValueError):
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text), "surrogatepass")
        check_depth(text)
        return json.loads(text)
    raise RefusedError(_("It is not JSON."))


def check_depth(text: str) -> None:
    """Call it before `json` reads: a browser's stack runs out before Python raises
    `RecursionError`, and that stops the page. Raises `ValueError`, worded as `json` would."""
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(_ALL_BUT_BRACKETS, "", text)
        if DEEPEST + 1 in accumulate(map(_DEEPER.__getitem__, brackets)):
            raise ValueError(f"More than {DEEPEST} brackets deep")


def versioned(value: object, newest: int) -> Fields:
    """An object whose version this release knows."""
    if not isinstance(value, dict) or type(value.get("v")) is not int or value["v"] < 1:
        raise RefusedError(_("It has no version."))
    if value["v"] > newest:
        raise NewerError(_("It is from a newer version."))
    return value


def field(fields: Fields, name: str, *types: type) -> Any:
    """A field of one of these types. A missing one is None."""
    value = fields.get(name)
    is_number = isinstance(value, int | float)
    if type(value) not in types or (is_number and not 0 <= fields[name] <= LARGEST_NUMBER):
        raise invalid(name)
    return value


def one_of(fields: Fields, name: str, choices: tuple[object, ...]) -> Any:
    if fields.get(name) not in choices:
        raise invalid(name)
    return fields.get(name)


def day_in(fields: Fields, name: str) -> date | None:
    try:
        return None if fields.get(name) is None else date.fromisoformat(fields[name])
    except (TypeError, ValueError):
        raise invalid(name) from None


def game_named(game_id: str) -> Game:
    if game_id not in GAMES:
        raise NewerError(_("It is of a game that this version lacks."))
    return GAMES[game_id]


def parts_of(name: str) -> tuple[Game, str]:
    """The game, and the rest, of a name such as `volume:golf:5e01`."""
    if name.count(":") != 2:
        raise RefusedError(_("Its name is unknown."))
    game_id, rest = name.split(":")[1:]
    return game_named(game_id), rest


def source_of(text: str) -> Source:
    if re.fullmatch("[1-9][0-9]{0,9}", text) and int(text) <= LAST_DEAL:
        return int(text)
    deck = tuple(re.findall("(?s)..?", text))
    try:
        check_deck(deck)
    except DeckError:
        raise invalid("deal") from None
    return deck
