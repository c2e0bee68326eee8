"""Asking a game's fair player for a move, and judging the player's own choice."""

from typing import NamedTuple

from ..rules import Move, Position, cards_of, spelled
from ..rules.advising import Reason
from ..rules.view import View, view_of
from .lookahead import merit

ABOUT_AS_GOOD = 0.2  # in `merit`: a chance of 55% beside one of 60%, or 8.3% beside 10%


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View) -> Advice:
    """The move that looks most likely to win, and why. There must be a legal move."""
    move = view.seen.game.fair_player().choose(view)
    return Advice(move, why_good(view, move))


def why_good(view: View, move: Move) -> Reason:
    """Why to make a legal move. For a draw past a play, that is what the play would cost."""
    reason = view.seen.game.fair_player().reason(view, move)
    if reason.kind != "holding-back":
        return reason
    rival = best_play(view)
    cost = why_worse(view, rival, move)
    return cost._replace(rival=rival) if cost else reason


def why_worse(view: View, move: Move, better: Move) -> Reason | None:
    """Why one legal move is worse than another: a proof that it loses, if there is a short one."""
    player = view.seen.game.fair_player()
    proof = player.dead_end(view.after(move))
    if proof and not player.dead_end(view.after(better)):
        return proof
    return player.drawback(view, move, better)


def instead_of(view: View, move: Move) -> Move:
    """The advised move, unless that is a harmless one, which only puts off the real choice."""
    player = view.seen.game.fair_player()
    advised = player.choose(view)
    if advised == move or not player.is_harmless(view, advised):
        return advised
    chances = player.chances(view)
    others = [one for one in chances if one != move and not player.is_harmless(view, one)]
    others = [one for one in others if cards_of(one) != cards_of(advised)]
    best = max(others, key=chances.__getitem__, default=advised)
    return best if about_as_good(chances[best], chances[advised]) else advised


def best_play(view: View) -> Move:
    """The most promising move that does not turn the stock. There must be one."""
    plays = view.seen.game.plays(view.seen)
    if len(plays) == 1:
        return plays[0]
    return max(plays, key=view.seen.game.fair_player().chances(view).__getitem__)


def is_sensible(view: View, move: Move) -> bool:
    """Whether a legal move is the advised one or, on what could be seen, about as good."""
    player = view.seen.game.fair_player()
    chances = player.chances(view)
    return about_as_good(chances[spelled(move)], chances[player.choose(view)])


def about_as_good(chance: float, best: float) -> bool:
    return merit(chance) >= merit(best) - ABOUT_AS_GOOD


def play_out(position: Position) -> Position:
    """Follow the advice until the game is won or stuck."""
    player = position.game.fair_player()
    while position.status == "playing":
        position = position.play(player.choose(view_of(position)))
    return position
