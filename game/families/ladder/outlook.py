"""The outlook of a ladder game. Its parts are the ranks, each with its neighbours."""

from functools import lru_cache
from typing import NamedTuple

from ...cards import KING, RANK
from ...fair.outlook import BAND_OF_DEPTH, BANDS, Features, capped, depths, fields, one_fewer
from ...rules.layout import Layout
from ...rules.view import UNKNOWN, View, ranks_of
from .rules import Ladder

# What is counted for each rank. EDGE marks the void past either end of ranks that do not wrap.
COUNTERS = 11
EXPOSED, ANY_EXPOSED, UNDER, FREES, HALF_FREES, NEXT, NEAR, DEEP, UNSEEN, ON_WASTE, EDGE = fields(
    COUNTERS
)
BY_DEPTH = [EXPOSED, NEXT, NEAR, NEAR] + [DEEP] * 48
REACH = 3  # the neighbours that a part takes in on each side
VOID = EDGE.to_bytes(COUNTERS, "little") * REACH

# A near miss is worth a little, so that a lost game is still played for the fewest cards left.
CONSOLATION = 0.04


class LadderOutlook(NamedTuple):
    game: Ladder
    table: int
    ranks: tuple[int, ...]  # by slot
    top: int
    draws_left: int
    unseen: tuple[int, ...]

    @classmethod
    def of(cls, game: Ladder, view: View) -> "LadderOutlook":
        seen = view.seen
        top = RANK.get(seen.wastes[0][-1], UNKNOWN)
        ranks = ranks_of(seen.deck[: game.layout.size])
        return cls(game, seen.table, ranks, top, len(seen.stock), view.unseen())

    def result(self) -> float | None:
        if not self.table:
            return 1.0
        if self.draws_left or self.turned_up() or self.successors():
            return None
        return CONSOLATION / self.table.bit_count()

    def turned_up(self) -> int:
        return len(self._flipped()) + (self.top == UNKNOWN)

    def reveal(self, rank: int) -> "LadderOutlook":
        game, table, ranks, top, draws_left, unseen = self
        if top == UNKNOWN:
            top = rank
        else:
            slot = self._flipped()[0]
            ranks = (*ranks[:slot], rank, *ranks[slot + 1 :])
        return LadderOutlook(game, table, ranks, top, draws_left, one_fewer(unseen, rank))

    def plays(self) -> list["LadderOutlook"]:
        game, table, ranks, top, draws_left, unseen = self
        return [
            LadderOutlook(game, table ^ 1 << slot, ranks, ranks[slot], draws_left, unseen)
            for slot in _shape(game.layout, table).exposed
            if ranks[slot] in game.follows[top]
        ]

    def successors(self) -> list["LadderOutlook"]:
        if not self.draws_left:
            return self.plays()
        return [*self.plays(), self._replace(top=UNKNOWN, draws_left=self.draws_left - 1)]

    def features(self) -> Features:
        game, table, ranks, top, draws_left, unseen = self
        shape = _shape(game.layout, table)
        counts = [count * UNSEEN for count in unseen]
        counts[top] += ON_WASTE
        for slot, count in shape.counts:
            counts[ranks[slot]] += count
        for slot in shape.exposed:
            counts[ranks[slot]] |= ANY_EXPOSED
        unknown, *by_rank = [count.to_bytes(COUNTERS, "little") for count in counts]

        row, margin = b"".join(by_rank), REACH * COUNTERS
        row = row[-margin:] + row + row[:margin] if game.wraps else VOID + row + VOID
        width = 2 * margin + COUNTERS
        parts = [row[start : start + width] for start in range(0, KING * COUNTERS, COUNTERS)]
        options, stock = bytes((game.wraps, game.face_down)), capped(draws_left, 1, 2, 4, 8, 14, 52)
        return options + stock + unknown + shape.summary, parts

    def _flipped(self) -> list[int]:
        exposed = _shape(self.game.layout, self.table).exposed
        return [slot for slot in exposed if self.ranks[slot] == UNKNOWN]


class Shape(NamedTuple):
    """The features of a tableau that do not depend on its ranks."""

    exposed: list[int]
    counts: list[tuple[int, int]]  # each slot, and what it adds to the counters of its rank
    summary: bytes


@lru_cache(maxsize=512)
def _shape(layout: Layout, table: int) -> Shape:
    cards = depths(layout, table)
    counts, bands = [0] * layout.size, [0] * BANDS
    for slot, over, under in cards:
        bands[BAND_OF_DEPTH[over]] += 1
        counts[slot] += BY_DEPTH[over] + (0 if over else under * UNDER)
        covers = table & layout.blockers[slot]
        if over == 1:
            counts[covers.bit_length() - 1] += FREES
        elif over == 2:
            counts[covers.bit_length() - 1] += HALF_FREES
            counts[(covers & -covers).bit_length() - 1] += HALF_FREES
    deepest = max((over for _, over, _ in cards), default=0)
    return Shape(
        [slot for slot, over, _ in cards if not over],
        [(slot, counts[slot]) for slot, _, _ in cards],
        bytes((*bands, deepest)) + capped(len(cards), 2, 4, 8, 14),
    )
