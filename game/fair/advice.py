"""Choosing a move from a view, and judging the player's own choice."""

from typing import NamedTuple

from ..rules import Move, Position, cards_of
from .view import View, view_of


class Advice(NamedTuple):
    move: Move
    reason: str  # a few words to follow "Play the 7 of hearts: " or "Draw: "


def advise(view: View) -> Advice:
    """The move that looks most likely to win. There must be a legal move."""
    move = max(view.moves(), key=lambda move: _worth(view, move))
    return Advice(move, "clears the way" if cards_of(move) else "nothing plays")


def is_sensible(view: View, move: Move) -> bool:
    """Whether a legal move is the advised one or, on what could be seen, about as good."""
    return _worth(view, move) >= _worth(view, advise(view).move)


def play_out(position: Position) -> Position:
    """Follow the advice until the game is won or stuck."""
    while position.status == "playing":
        position = position.play(advise(view_of(position)).move)
    return position


def _worth(view: View, move: Move) -> int:
    after = view.after(move).seen
    return len(after.exposed()) - 2 * after.cards_left
