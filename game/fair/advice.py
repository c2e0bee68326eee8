"""Choosing a move from a view, and judging the player's own choice."""

from typing import NamedTuple

from ..pairing import Pairing
from ..rules import Move, Position, cards_of, move_of
from .families import network_of, outlook_of
from .lookahead import chances, merit
from .reasons import reason_for
from .view import View, view_of

ABOUT_AS_GOOD = 0.2  # in `merit`: a chance of 55% beside one of 60%, or 8.3% beside 10%
RELUCTANCE = 0.99  # drawing past a play has to be better, not merely as good


class Advice(NamedTuple):
    move: Move
    reason: str  # a few words to follow "Play the 7 of hearts: " or "Draw: "


def advise(view: View) -> Advice:
    """The move that looks most likely to win, and why. There must be a legal move."""
    move = _choose(view)
    return Advice(move, reason_for(view, move))


def is_sensible(view: View, move: Move) -> bool:
    """Whether a legal move is the advised one or, on what could be seen, about as good."""
    move = move_of(*cards_of(move)) or move
    estimates = _estimate(view)
    advised = _obvious(view) or _best(view, estimates)
    return merit(estimates[move]) >= merit(estimates[advised]) - ABOUT_AS_GOOD


def play_out(position: Position) -> Position:
    """Follow the advice until the game is won or stuck."""
    while position.status == "playing":
        position = position.play(_choose(view_of(position)))
    return position


def _choose(view: View) -> Move:
    return _obvious(view) or _best(view, _estimate(view))


def _obvious(view: View) -> Move | None:
    """The only move, or one that is known never to hurt."""
    moves = view.moves()
    if len(moves) == 1:
        return moves[0]
    if isinstance(view.seen.game, Pairing):
        if alone := [move for move in moves if len(cards_of(move)) == 1]:
            return alone[0]
        if len(forced := outlook_of(view).successors()) == 1:
            return next((move for move in moves if outlook_of(view.after(move)) in forced), None)
    return None


def _estimate(view: View) -> dict[Move, float]:
    """The chance of winning after each legal move."""
    moves = view.moves()
    options = [outlook_of(view.after(move)) for move in moves]
    return dict(zip(moves, chances(network_of(view.seen.game), options), strict=True))


def _best(view: View, estimates: dict[Move, float]) -> Move:
    """Between equal chances, as in a game that is lost anyway, clear the most cards."""

    def rating(move: Move) -> tuple[float, int]:
        chance = estimates[move] * (1 if cards_of(move) else RELUCTANCE)
        return chance, -view.after(move).seen.cards_left

    return max(estimates, key=rating)
