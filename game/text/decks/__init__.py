"""Reads deals and games in progress from text. The only error raised is a `DeckError`.

`gathering` offers the lines to the readers in `forms`, and then to the general one. There
`spellings` and `lines` find the cards, and `placing` and `shapes` where each lies. docs/decks.md
has the rules.
"""

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Literal

from ...cards import Deck, DeckError
from ...rules import Game, Position
from ...rules.view import HIDDEN
from ...words import _, ngettext
from .source import MOST_CHARACTERS, at_lines

if TYPE_CHECKING:
    from .gathering import Reading

__all__ = ["MOST_CHARACTERS", "End", "read_deck", "read_position", "read_positions", "read_stream"]

End = Literal["first", "last"]


def read_deck(
    text: str, game: Game | None = None, *, stock_top: End = "first", partial: bool = False
) -> Deck:
    """The one deck in `text`. With `partial`, it may hold unknown cards.

    Without `game` the tableau's shape is not known, so its lines are taken in the order given.
    """
    deck = _dealt(_only_reading(text, game, stock_top))
    if HIDDEN in deck and not partial:
        message = ngettext(
            "{n} card is unknown, and only one can be deduced",
            "{n} cards are unknown, and only one can be deduced",
            deck.count(HIDDEN),
        )
        raise DeckError(message)
    return deck


def read_position(text: str, game: Game, *, stock_top: End = "first") -> Position:
    """The one deal or game in progress in `text`. It may hold unknown cards."""
    deck, position = _only_reading(text, game, stock_top)
    return position or game.lay_out(deck or ())


def read_positions(text: str, game: Game, *, stock_top: End = "first") -> list[Position]:
    """Every deal and game in progress in `text`. There is at least one."""
    readings = _readings_of(text, game, stock_top)
    return [position or game.lay_out(deck or ()) for deck, position in readings]


def read_stream(
    chunks: Iterable[bytes], game: Game | None = None, stock_top: End = "first"
) -> Iterator["Reading"]:
    """The deals and games in progress in a stream of bytes, each as soon as it is whole."""
    return _readings_in(_lines_in(iter(chunks)), game, stock_top)


def _dealt(reading: "Reading") -> Deck:
    if not reading.deck:
        raise DeckError(_("this is a game in progress, not a fresh deal"))
    return reading.deck


def _readings_of(text: str, game: Game | None, stock_top: End) -> Iterator["Reading"]:
    if len(text) > MOST_CHARACTERS:
        raise DeckError(_("the text is longer than {n} characters", n=MOST_CHARACTERS))
    return _readings_in(io.StringIO(text, newline=None), game, stock_top)


def _only_reading(text: str, game: Game | None, stock_top: End) -> "Reading":
    readings = _readings_of(text, game, stock_top)
    reading = next(readings)
    if next(readings, None):
        raise DeckError(_("the text holds more than one deck"))
    return reading


def _readings_in(text: Iterable[str], game: Game | None, stock_top: End) -> Iterator["Reading"]:
    from .gathering import readings_in  # Neither the page nor a numbered deal waits for the reader.

    return readings_in(text, game, stock_top == "last")


def _lines_in(chunks: Iterator[bytes]) -> Iterator[str]:
    number, unfinished = 0, ""
    for text in _decoded(chunks):
        lines = (unfinished + text).split("\n")
        for ahead, line in enumerate(lines, start=1):
            if len(line) > MOST_CHARACTERS:
                with at_lines(number + ahead, number + ahead):
                    raise DeckError(_("longer than {n} characters", n=MOST_CHARACTERS))
            if ahead < len(lines):
                yield line
        number, unfinished = number + len(lines) - 1, lines[-1]
    yield unfinished


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4:
            break
    # Cards in an 8-bit encoding are ASCII, so replacing other bytes can only spoil a title.
    characters = codecs.getincrementaldecoder(json.detect_encoding(head))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    yield from map(decoder.decode, chain([head], chunks))
    yield decoder.decode(b"", final=True)
