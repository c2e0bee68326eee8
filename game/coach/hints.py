"""Hints, and the verdict on a game so far."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules import Move, Position
from ..rules.advising import Reason
from ..rules.view import view_of
from ..steps import Steps
from .oracle import Oracle

# "lost": the deal could be won, but not from here. "dead": not from here, and the deal unproved.
Prospect = Literal["winnable", "lost", "never", "dead", "unproved"]


class Hint(NamedTuple):
    move: Move
    prospect: Prospect | None = None  # a fair hint knows of none
    reason: Reason | None = None
    fewest_left: int | None = None  # with no win left, the cards that the best line leaves
    hopeless: bool = False  # the reason is not the move's: it proves that no win is left


def prospect(oracle: Oracle, history: Sequence[Position]) -> Steps[Prospect]:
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
    from .reasons import why_hinted  # Imported here, so that the page starts without it.

    position = history[-1]
    state = yield from prospect(oracle, history)
    solution = yield from oracle.solve(history)
    if solution.moves:
        hint = Hint(solution.moves[0], reason=(yield from why_hinted(position, solution)))
    else:
        hint = fair_hint(position)
    player = position.game.fair_player()
    if solution.winnable is False and (proof := player.dead_end(view_of(position))):
        hint = hint._replace(reason=proof, hopeless=True)
    return hint._replace(prospect=state, fewest_left=solution.fewest_left)


def fair_hint(position: Position) -> Hint:
    from ..fair.advice import advise

    move, reason = advise(view_of(position))
    return Hint(move, reason=reason)
