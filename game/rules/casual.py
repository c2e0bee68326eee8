"""The casual player: it makes any play at random, and turns the stock only when nothing plays.

It sees no hidden card and its dice are seeded. Levels, daily deals and the climb rest on its games,
so each family's must never change.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .position import Move


class Playout(NamedTuple):
    """How one of its games ended."""

    cards_left: int  # 0 for a win
    cleared: int  # a bit for each place in the deck
    line: Callable[[], Iterable[Move]]  # few are asked for, and they are slow to spell
    draws: int = 0
    points: int = 0
    chain: int = 0  # the longest


def dice() -> Iterator[int]:
    """Lehmer's generator: `random` is slow to import and may change between Python versions."""
    state = 1
    while True:
        state = state * 48271 % (2**31 - 1)
        yield state
