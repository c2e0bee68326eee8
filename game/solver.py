"""Exact answers for any position, within limits of work or time. docs/solver.md has the proofs."""

from collections.abc import Iterable, Iterator
from itertools import count
from time import monotonic
from typing import cast

from .rules import DRAW, Game, Pile, Position
from .rules.layout import bits
from .rules.solving import (
    UNDECIDED,
    Goal,
    GoalError,
    GoalSolver,
    Line,
    Solution,
    UnknownSolver,
    read_goal,
    slots_of_rank,
)
from .rules.targets import Target, check_target
from .rules.view import HIDDEN
from .steps import Steps, finish, limited
from .words import _

WINS = ("win", "shortest", "winning-points")  # the goals whose line must win
GOAL_WORK_LIMIT = 4_000  # the steps that `search` spends on a goal, once it has the verdict


def search(position: Position, effort: int | None = 1, goal: str | None = None) -> Steps[Solution]:
    """Solve in steps. `effort` multiplies the work limits; None lifts them."""
    if effort is None:
        return _answer(position, goal, count())
    return _answer(position, goal, _work(position.game, effort), effort * GOAL_WORK_LIMIT)


def solve(position: Position, budget: float | None = None, goal: str | None = None) -> Solution:
    """Solve at once. A `budget` in seconds takes the place of the game's work limit."""
    if budget is None:
        return finish(_answer(position, goal, _work(position.game, effort=1)))
    return finish(_answer(position, goal, _for_seconds(budget)))


def search_target(position: Position, target: Target, effort: int | None = 1) -> Steps[Solution]:
    """Whether the target can still be met, with a line that stops the moment that it is.

    `effort` is as for `search`. Raises `TargetError` if the game cannot have the target.
    """
    check_target(target, position.game)
    if effort is None:
        return _meeting(position, target, count(), count())
    return _meeting(position, target, _work(position.game, effort), range(effort * GOAL_WORK_LIMIT))


def solve_target(position: Position, target: Target, budget: float | None = None) -> Solution:
    """`search_target` at once. A `budget` in seconds takes the place of its work limits."""
    if budget is None:
        return finish(search_target(position, target))
    check_target(target, position.game)
    allowance = _for_seconds(budget)
    return finish(_meeting(position, target, allowance, allowance))


def search_sure_win(position: Position) -> Steps[Solution]:
    """Only whether a win is sure whatever the unknown cards are. The caller limits it."""
    solver = position.game.solver()
    return cast("Steps[Solution]", getattr(solver, "sure_win", solver.search)(position))


def has_goals(game: Game) -> bool:
    """Whether its solver is a `GoalSolver`, which takes goals other than a win."""
    return hasattr(game.solver(), "improve")


def _work(game: Game, effort: int) -> Iterable[object]:
    return count() if game.work_limit is None else range(effort * game.work_limit)


def _for_seconds(budget: float) -> Iterator[object]:
    deadline = monotonic() + budget
    return iter(lambda: monotonic() < deadline, False)


def _meeting(
    position: Position, target: Target, for_win: Iterable[object], for_target: Iterable[object]
) -> Steps[Solution]:
    """Most targets that need a win are settled by the plain search, which is the quickest."""
    if target.is_met(position) or target.is_broken(position):
        return Solution(target.is_met(position))
    found = UNDECIDED
    if target.needs_win:
        found = yield from _answer(position, None, for_win)
        if target.kind == "win" or found.winnable is False:
            moves = found.moves if found.winnable else ()
            return Solution(found.winnable, moves, proved=found.winnable is not None)
    if not target.cut(position, found.moves):
        meeting = position.game.solver().meet(position, target)
        found = yield from limited(meeting, for_target, UNDECIDED)
    if line := target.cut(position, found.moves):
        return Solution(True, line)
    return UNDECIDED if HIDDEN in position.deck else found  # An unknown card might do it.


def _answer(
    position: Position, goal: str | None, allowance: Iterable[object], patience: int | None = None
) -> Steps[Solution]:
    game, unknown = position.game, HIDDEN in position.deck
    if goal is None and not unknown:
        return limited(game.solver().search(position), allowance, UNDECIDED)

    wanted = read_goal("win" if goal is None else goal)
    if wanted.kind != "win" and not has_goals(game):
        raise GoalError(
            _("{game} can be solved only for a win, not for {goal}", game=game.title, goal=goal)
        )
    if unknown and not has_goals(game):
        if not hasattr(game.solver(), "around_unknown"):
            raise GoalError(_("{game} can be solved only with every card known", game=game.title))
        answers = cast("UnknownSolver", game.solver()).around_unknown(position)
        return _latest(answers, allowance, UNDECIDED._replace(reveals=0))
    return pursue(position, wanted, allowance, patience)


def pursue(
    position: Position, goal: Goal, allowance: Iterable[object], patience: int | None
) -> Steps[Solution]:
    """The best line found in a step for each item of `allowance`.

    Of those steps, at most `patience` go to improving on the plain search's line.
    """
    best = _valued(position, goal, UNDECIDED, ())
    return (yield from _latest(_progress(position, goal, patience), allowance, best))


def _latest(
    answers: Iterator[Solution | None], allowance: Iterable[object], best: Solution
) -> Steps[Solution]:
    for _step, better in zip(allowance, answers, strict=False):
        best = better or best
        yield
    return best


def _progress(position: Position, goal: Goal, patience: int | None) -> Iterator[Solution | None]:
    """At each pause, the best answer so far, if there is one."""
    solver = cast("GoalSolver", position.game.solver())
    verdict = found = yield from solver.search(position)
    if HIDDEN in position.deck:  # The unknown cards might allow a win, or a lower par.
        verdict = Solution(found.winnable or None)
        if not found.winnable and goal.kind in WINS:
            goal = Goal("reveals")
    best = _valued(position, goal, verdict, found.moves)
    settled = goal.kind == "win" or (goal.kind in WINS and not found.winnable)
    if position.cards_left and not settled:
        yield best
        for step, line in enumerate(solver.improve(position, goal, found)):
            if step == patience:
                return
            if line is not None:
                if goal.kind == "reveals":
                    line += _draws_to_last_unknown(position.after(line))
                rival = _valued(position, goal, verdict, line)
                best = max(rival, best, key=lambda answer: _merit(goal, answer))
            yield best
    yield best._replace(proved=True)


def _valued(position: Position, goal: Goal, verdict: Solution, line: Line) -> Solution:
    end, value, reveals = position.after(line), None, None
    if goal.kind == "shortest" and end.status == "won":
        value = len(line)
    elif goal.kind == "points" or (goal.kind == "winning-points" and end.status == "won"):
        value = end.points - position.points
    elif goal.kind == "rank":
        value = len(slots_of_rank(position, goal.rank)) - len(slots_of_rank(end, goal.rank))
    if HIDDEN in position.deck:
        reveals = _out_of_sight(position) - _out_of_sight(end)
    return Solution(verdict.winnable, line, verdict.par, verdict.fewest_left, value, False, reveals)


def _merit(goal: Goal, answer: Solution) -> int:
    if goal.kind == "shortest":
        return -len(answer.moves)
    return (answer.reveals if goal.kind == "reveals" else answer.value) or 0


def _out_of_sight(position: Position) -> int:
    """The unknown cards that are covered on the tableau, or yet to come up in the stock."""
    game, table = position.game, position.table
    covered = [position.deck[slot] for slot in bits(table) if table & game.layout.above[slot]]
    return covered.count(HIDDEN) + _to_come(position).count(HIDDEN)


def _draws_to_last_unknown(position: Position) -> Line:
    """The draws that turn up every unknown card still to come in the stock."""
    line: Line = ()
    while HIDDEN in _to_come(position):
        position, line = position.play(DRAW), (*line, DRAW)
    return line


def _to_come(position: Position) -> Pile:
    """After a redeal, every stock card has been up once."""
    return () if position.redeals else position.stock[position.game.open_stock :]
