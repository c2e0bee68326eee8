"""Exact answers for any position: one solver for each family. docs/solver.md has the proofs."""

from collections.abc import Iterable
from time import monotonic

from ..ladder import Ladder
from ..pairing import Pairing
from ..rules import Position
from .ladder import LadderSearch
from .pairing import PairingSearch
from .result import UNDECIDED, Solution, Steps, finish
from .tableaux import tableaux_of

__all__ = ["UNDECIDED", "Solution", "Steps", "finish", "search", "solve"]

WORK_LIMIT = 50_000  # steps; a count, so that every device gives the same answer


def search(position: Position, effort: int | None = 1) -> Steps[Solution]:
    """Solve in steps. In a game that has a work limit, `effort` multiplies it; None lifts it."""
    game = position.game
    if isinstance(game, Ladder):
        tableaux = yield from tableaux_of(game.layout)
        steps = LadderSearch(game, position, tableaux).run()
    else:
        assert isinstance(game, Pairing)
        steps = PairingSearch(game, position).run()
    if effort is not None and game.hard_to_solve:
        steps = _limited(steps, range(effort * WORK_LIMIT))
    return (yield from steps)


def solve(position: Position, budget: float | None = None) -> Solution:
    """Solve at once. A `budget` in seconds takes the place of the game's work limit."""
    if budget is None:
        return finish(search(position))
    deadline = monotonic() + budget
    in_time = iter(lambda: monotonic() < deadline, False)
    return finish(_limited(search(position, effort=None), in_time))


def _limited(steps: Steps[Solution], allowance: Iterable[object]) -> Steps[Solution]:
    """Take one step for each item of `allowance`, then give up."""
    for _ in allowance:
        try:
            next(steps)
        except StopIteration as end:
            solution: Solution = end.value
            return solution
        yield
    return UNDECIDED
