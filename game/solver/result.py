"""What a search returns, and how one is run."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from ..rules import Move

T = TypeVar("T")

# Work that pauses every millisecond or so. Call next() to go on; drop it to abandon it.
Steps = Generator[None, None, T]


class Solution(NamedTuple):
    winnable: bool | None  # None: a limit stopped the search
    moves: tuple[Move, ...] = ()
    par: int | None = None  # ladder games: the fewest draws that win, those already made included
    fewest_left: int | None = None  # ladder games: the fewest tableau cards that can be left


UNDECIDED = Solution(None)


def finish(steps: Steps[T]) -> T:
    """Run to the end without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
