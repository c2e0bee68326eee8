"""What a family's exact solver must provide, and what it returns."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..cards import RANKS, quote
from ..steps import Steps
from ..words import _
from .layout import bits
from .position import Move, Position
from .view import ranks_of

if TYPE_CHECKING:
    from .targets import Target

Line = tuple[Move, ...]


class Solution(NamedTuple):
    """A verdict on a position, and the best line for the goal. One for points need not win."""

    winnable: bool | None  # None: a limit stopped the search, or unknown cards leave it open
    moves: Line = ()
    par: int | None = None  # ladder games: the fewest draws that win, those already made included
    fewest_left: int | None = None  # ladder games: the fewest tableau cards that can be left
    value: int | None = None  # by the goal: the line's moves, points, or tableau cards of the rank
    proved: bool = True  # False: a limit stopped the search, and the line is the best so far
    reveals: int | None = None  # if there are unknown cards, how many the line turns over


UNDECIDED = Solution(None, proved=False)


class Goal(NamedTuple):
    kind: str  # "win", "shortest", "points", "winning-points", "rank", or the solver's "reveals"
    rank: int = 0


class GoalError(ValueError):
    """A goal that does not exist, or a question that the game's solver cannot answer."""


def read_goal(text: str) -> Goal:
    kind, colon, rank = text.strip().lower().partition(":")
    if kind in ("win", "shortest", "points", "winning-points") and not colon:
        return Goal(kind)
    if kind == "rank" and (number := read_rank(rank)):
        return Goal(kind, number)
    raise GoalError(
        _("{text} is not a goal; try win, shortest, points, rank:A or rank:7", text=quote(text))
    )


def read_rank(text: str) -> int:
    """From `Q` or `12`. It is 0 if the text is no rank."""
    names = enumerate(RANKS, start=1)
    return next((n for n, letter in names if text.strip().upper() in (letter, str(n))), 0)


def slots_of_rank(position: Position, rank: int) -> list[int]:
    ranks = ranks_of(position.deck)
    return [slot for slot in bits(position.table) if ranks[slot] == rank]


class Solver(Protocol):
    def search(self, position: Position) -> Steps[Solution]:
        """A winning line, or a proof that there is none. The caller may stop it at any step."""

    def meet(self, position: Position, target: "Target") -> Steps[Solution]:
        """A line that meets the target at some moment, or a proof that there is none.

        The target is neither met nor broken yet. If it needs a win, `search` has been tried first.
        """


class GoalSolver(Solver, Protocol):
    """A solver that also takes goals, and unknown cards, which neither play nor are played on."""

    def improve(self, position: Position, goal: Goal, found: Solution) -> Iterator[Line | None]:
        """Lines to weigh against the one that `search` has `found`, with None at each pause.

        Once it ends, no line beats them all. It is asked for the best of wins only if there is one,
        and for "reveals" only if there is none.
        """


class UnknownSolver(Solver, Protocol):
    """A solver that takes no goals, but has its own way with unknown cards."""

    def around_unknown(self, position: Position) -> Iterator[Solution | None]:
        """Ever better answers, with None at each pause. The last is `proved`."""

    def sure_win(self, position: Position) -> Steps[Solution]:
        """A win that is sure whatever the unknown cards are, if it finds one."""
