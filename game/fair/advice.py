"""Asking a game's fair player for a move, and why one move is good or worse than another."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from ..measured import TIPS
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.view import HIDDEN, View, view_of
from .reasons import uncovering
from .tips import favourites, teacher_of

CHAINS = ("starts-chain", "extends-chain")
PROMISES = (*CHAINS, "opens-pair")  # These speak of the moves to follow.
DECISIVE = ("wins", "goes-alone", "last-pair", "only-partner")  # No tip says more than these.
SOON = 4  # moves


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View) -> Advice:
    """The move that looks most likely to win, and why. There must be a legal move."""
    move = view.seen.game.fair_player().choose(view)
    return Advice(move, kept_to(view, why_good(view, move), advised_plays(view, move)))


def advised_plays(view: View, move: Move) -> Iterator[Move]:
    """`move`, and then Advice's plays until a card turns up."""
    game = view.seen.game
    while cards_of(move):
        yield move
        view = view.after(move)
        if HIDDEN in game.live(view.seen) or not view.moves():
            return
        move = game.fair_player().choose(view)


def why_good(view: View, move: Move) -> Reason:
    """Why to make a legal move. For a draw past a play, that is what the play would cost."""
    reason = view.seen.game.fair_player().reason(view, move)
    if reason.kind == "holding-back":
        rival = best_play(view)
        cost = why_worse(view, rival, move)
        return cost._replace(rival=rival) if cost else reason
    if reason.kind not in DECISIVE and cards_of(move) and len(view.seen.game.plays(view.seen)) > 1:
        for tip in TIPS.get(view.seen.game.id, ()):
            fact = teacher_of(view).fact(view, move, tip)
            if fact and favourites(view, ("plays", tip)) == [move]:
                return fact
    return reason


def kept_to(view: View, reason: Reason, line: Iterable[Move]) -> Reason:
    """The reason for the first move of `line`, promising only what the line goes on to do."""
    if reason.kind not in PROMISES:
        return reason
    seen = view.seen
    if reason.kind in CHAINS:
        moves = tuple(takewhile(seen.deck.__contains__, line))
        if len(moves) > 1:
            return reason._replace(number=seen.chain + len(moves), cards=moves)
        plain = Reason("keeps-chain" if seen.chain else "saves-a-draw")
    else:
        moves = tuple(islice(line, SOON))
        if any(set(cards_of(move)) == set(reason.cards) for move in moves):
            return reason
        plain = Reason("frees", 1, reason.cards[:1])
    return uncovering(view, moves[0]) or plain


def why_worse(view: View, move: Move, better: Move) -> Reason | None:
    """Why one legal move is worse than another: a proof that it loses, if there is a short one."""
    return refutation(view, move, better) or view.seen.game.fair_player().drawback(
        view, move, better
    )


def refutation(view: View, move: Move, better: Move) -> Reason | None:
    player = view.seen.game.fair_player()
    proof = player.dead_end(view.after(move))
    return proof if proof and not player.dead_end(view.after(better)) else None


def best_play(view: View) -> Move:
    """The most promising move that does not turn the stock. There must be one."""
    plays = view.seen.game.plays(view.seen)
    if len(plays) == 1:
        return plays[0]
    return max(plays, key=view.seen.game.fair_player().chances(view).__getitem__)


def play_out(position: Position) -> Position:
    """Follow the advice until the game is won or stuck."""
    player = position.game.fair_player()
    while position.status == "playing":
        position = position.play(player.choose(view_of(position)))
    return position
