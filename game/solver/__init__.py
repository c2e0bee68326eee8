"""Exact answers for any position: one solver for each family."""

from time import monotonic

from ..ladder import Ladder
from ..pairing import Pairing
from ..rules import Position
from .ladder import LadderSearch
from .pairing import PairingSearch
from .result import UNDECIDED, Solution, Steps, finish

__all__ = ["UNDECIDED", "Solution", "Steps", "finish", "search", "solve"]

WORK_LIMIT = 200_000  # positions; a count, so that every device gives the same answer


def search(position: Position, effort: int | None = 1) -> Steps[Solution]:
    """Solve in steps. In a game that has a work limit, `effort` multiplies it; None lifts it."""
    game = position.game
    if isinstance(game, Ladder):
        return LadderSearch(game, position).run()
    assert isinstance(game, Pairing)
    limit = effort * WORK_LIMIT if effort and game.hard_to_solve else None
    return PairingSearch(game, position).run(limit)


def solve(position: Position, budget: float | None = None) -> Solution:
    """Solve at once. A `budget` in seconds takes the place of the game's work limit."""
    if budget is None:
        return finish(search(position))
    deadline, steps = monotonic() + budget, search(position, effort=None)
    try:
        while monotonic() < deadline:
            next(steps)
    except StopIteration as end:
        solution: Solution = end.value
        return solution
    return UNDECIDED
