"""Hints, and the verdict on a game so far."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .. import fair
from ..rules import Move, Position
from ..solver import Steps
from ..table.words import count, move_words
from .oracle import Oracle

# "lost": the deal could be won, but not from here. "dead": not from here, and the deal unproved.
Outlook = Literal["winnable", "lost", "never", "dead", "unproved"]

NO_WIN: dict[Outlook, str] = {
    "lost": "This deal could be won, but no longer from here.",
    "never": "This deal could never be won.",
    "dead": "There is no win from here. Whether the deal had one is not proved yet.",
    "unproved": "Not proved yet.",
}
ENDINGS: dict[Outlook, str] = {
    "lost": "This deal could have been won.",
    "never": "This deal could never be won.",
    "dead": "Whether this deal could be won is not proved yet.",
}


class Hint(NamedTuple):
    move: Move
    text: str
    outlook: Outlook | None = None  # a fair hint knows of none


def outlook(oracle: Oracle, history: Sequence[Position]) -> Steps[Outlook]:
    now = (yield from oracle.solve(history)).winnable
    if now:
        return "winnable"
    at_first = (yield from oracle.solve(history[:1])).winnable
    if at_first is False:
        return "never"
    if now is None:
        return "unproved"
    return "lost" if at_first else "dead"


def exact_hint(oracle: Oracle, history: Sequence[Position]) -> Steps[Hint]:
    """The next move of the best proved line. The last position must have a move."""
    position = history[-1]
    state = yield from outlook(oracle, history)
    solution = yield from oracle.solve(history)
    if state == "winnable":
        move = solution.moves[0]
        return Hint(move, f"{move_words(move).capitalize()}. It leads to a win.", state)
    move = solution.moves[0] if solution.moves else fair.advise(fair.view_of(position)).move
    if solution.fewest_left is not None:
        advice = f"To leave just {count(solution.fewest_left, 'card')}, {move_words(move)}."
    else:
        advice = f"{'As a guess' if state == 'unproved' else 'To play on'}, {move_words(move)}."
    return Hint(move, f"{NO_WIN[state]} {advice}", state)


def fair_hint(position: Position) -> Hint:
    advice = fair.advise(fair.view_of(position))
    return Hint(advice.move, f"{move_words(advice.move).capitalize()}: {advice.reason}.")
