"""A view reduced to what bears on the chance of winning: ranks, without suits or history."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import fsum
from typing import Protocol, Self

from ..rules.layout import Layout, mask_of

# Small counts, a byte each: those of the whole position, then those of each of its like parts.
Features = tuple[bytes, list[bytes]]


class Outlook(Hashable, Protocol):
    """What the look-ahead and the tuning need from a family."""

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many hidden cards have each rank. Indexed by rank."""

    def result(self) -> float | None:
        """1 for a win, about 0 for a certain loss, and None while the game is open."""

    def turned_up(self) -> int:
        """How many cards the last move turned up that have yet to be looked at."""

    def reveal(self, rank: int) -> Self:
        """The outlook if the first of those cards has this rank."""

    def successors(self) -> Sequence[Self]:
        """The outlook after each move worth a thought, once no card is waiting to be looked at."""

    def features(self) -> Features:
        """What the network is told."""


def expectation(outlook: Outlook, worth: Callable[[Outlook], float]) -> float:
    """The mean worth over the ranks that the first card turned up could have."""
    counts = enumerate(outlook.unseen)
    total = fsum(count * worth(outlook.reveal(rank)) for rank, count in counts if count)
    return total / sum(outlook.unseen)


def one_fewer(counts: tuple[int, ...], rank: int) -> tuple[int, ...]:
    return (*counts[:rank], counts[rank] - 1, *counts[rank + 1 :])


@cache
def capped(count: int, *caps: int) -> bytes:
    """A count under each of several caps, which lets the network weigh its small values apart."""
    return bytes(min(count, cap) for cap in caps)


def fields(count: int) -> list[int]:
    """The units of an integer that holds `count` byte-wide counters, to be added up at once."""
    return [1 << 8 * place for place in range(count)]


# Depths are told apart finely near the surface and coarsely far down.
_BAND_STARTS = (1, 2, 3, 5, 8, 12, 18)
BANDS = len(_BAND_STARTS) + 1
BAND_OF_DEPTH = [bisect_right(_BAND_STARTS, depth) for depth in range(52)]


def depths(layout: Layout, table: int) -> list[tuple[int, int, int]]:
    """Each full slot, how many cards must go before its own, and how many must wait for it."""
    return [
        (slot, (table & blockers).bit_count(), (table & blocked).bit_count())
        for slot, blockers, blocked in _relations(layout)
        if table >> slot & 1
    ]


@cache
def _relations(layout: Layout) -> list[tuple[int, int, int]]:
    return [
        (slot, over, mask_of(n for n, others in enumerate(layout.blockers) if others >> slot & 1))
        for slot, over in enumerate(layout.blockers)
    ]
