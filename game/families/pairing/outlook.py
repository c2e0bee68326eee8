"""The outlook of a pairing game. Its parts are the kinds: the cards of two ranks that pair.

Cards that go alone are left out, as taking one the moment it is live never hurts.
"""

from functools import lru_cache
from itertools import combinations
from operator import gt
from typing import NamedTuple

from ...cards import KING
from ...fair.outlook import BAND_OF_DEPTH, BANDS, Features, capped, depths, fields, one_fewer
from ...rules.layout import bits, mask_of
from ...rules.view import UNKNOWN, View, ranks_of
from .rules import Pairing

Ranks = tuple[int, ...]

# What is counted for each rank: its cards in the stock, in the wastes and on the tableau.
COUNTERS = 12 + BANDS
UNSEEN, ON_STOCK, SOON, LATER, ON_FIRST_WASTE, *_REST = fields(COUNTERS)
IN_WASTE, (UNDER, UNDER_EXPOSED), IN_BAND = _REST[:5], _REST[5:7], _REST[7:]
BY_STOCK_DEPTH = [ON_STOCK] + [SOON] * 4 + [LATER] * 47
BY_WASTE_DEPTH = IN_WASTE[:3] + [IN_WASTE[3]] * 2 + [IN_WASTE[4]] * 47


class Shape(NamedTuple):
    """What follows from the tableau alone. `left`, `needs` and `counts` are indexed by rank."""

    exposed: list[int]
    left: list[int]
    needs: list[int]  # the fewest cards of this rank that must come from the stock and wastes
    counts: list[int]
    choices: dict[int, int]  # for a kind's lower rank, the pairs that lie clear of each other
    summary: bytes


class Tableau:
    """The ranks that a deal put in the slots, and the shapes that they go through."""

    def __init__(self, game: Pairing, ranks: Ranks) -> None:
        self.game = game
        self.ranks = ranks
        self.kinds = [(low, high) for low, high in game.partner.items() if low <= high]
        self.slots_of = [
            mask_of(slot for slot, found in enumerate(ranks) if found == rank)
            for rank in range(KING + 1)
        ]
        self.pairable = sum(self.slots_of[rank] for rank in game.partner)
        self._shapes: dict[int, Shape] = {}
        self._pairings: dict[int, tuple[int, int]] = {}

    def shape(self, table: int) -> Shape:
        if table not in self._shapes:
            self._shapes[table] = self._measure(table)
        return self._shapes[table]

    def _measure(self, table: int) -> Shape:
        left = [(table & slots).bit_count() for slots in self.slots_of]
        needs, counts, choices = [0] * len(left), [0] * len(left), {}
        for low, high in self.kinds:
            most, choices[low] = self._pair_up(table & (self.slots_of[low] | self.slots_of[high]))
            used = 2 * most if low == high else most
            needs[low], needs[high] = left[high] - used, left[low] - used
        exposed, bands, heaviest = [], [0] * BANDS, 0
        for slot, over, under in depths(self.game.layout, table):
            level = BAND_OF_DEPTH[over]
            bands[level] += 1
            counts[self.ranks[slot]] += IN_BAND[level] + under * (UNDER if over else UNDER_EXPOSED)
            if not over:
                exposed.append(slot)
                heaviest = max(heaviest, under)
        summary = bytes((*bands, heaviest)) + capped(table.bit_count(), 3, 8, 16)
        return Shape(exposed, left, needs, counts, choices, summary)

    def _pair_up(self, kind: int) -> tuple[int, int]:
        """The most pairs that these cards of one kind can make, and how many there are to pick."""
        if kind.bit_count() < 2:
            return 0, 0
        if kind not in self._pairings:
            blockers, partner, ranks = self.game.layout.blockers, self.game.partner, self.ranks
            most = choices = 0
            for a, b in combinations(bits(kind), 2):
                if partner[ranks[a]] == ranks[b] and not blockers[a] >> b & 1:
                    choices += 1
                    # Cards of the kind that lie on this pair can only go with cards in hand.
                    rest = kind & ~(1 << a | 1 << b | blockers[a] | blockers[b])
                    most = max(most, 1 + self._pair_up(rest)[0])
            self._pairings[kind] = most, choices
        return self._pairings[kind]


class PairingOutlook(NamedTuple):
    tableau: Tableau
    table: int
    piles: tuple[Ranks, ...]  # the stock, then the wastes, each with its top card first
    redeals_left: int
    held: tuple[int, ...]  # by rank, the cards in the piles, seen or not
    unseen: tuple[int, ...]

    @classmethod
    def of(cls, game: Pairing, view: View) -> "PairingOutlook":
        seen, hidden = view.seen, view.unseen()
        tableau = _tableau(game, ranks_of(seen.deck[: game.layout.size]))
        unseen = tuple(count if rank in game.partner else 0 for rank, count in enumerate(hidden))
        stock, *wastes = (
            tuple(rank for rank in ranks_of(pile) if rank == UNKNOWN or rank in game.partner)
            for pile in (seen.stock, *(waste[::-1] for waste in seen.wastes))
        )
        piles = (stock[: max(0, len(stock) - sum(hidden) + sum(unseen))], *wastes)
        known = [rank for pile in piles for rank in pile if rank != UNKNOWN]
        held = tuple(count + known.count(rank) for rank, count in enumerate(unseen))
        redeals_left = game.passes - 1 - seen.redeals
        return cls(tableau, seen.table & tableau.pairable, piles, redeals_left, held, unseen)

    def result(self) -> float | None:
        if not self.table:
            return 1.0
        if any(map(gt, self.tableau.shape(self.table).needs, self.held)):
            return 0.0
        return None if self.piles[0] or self.turned_up() or self.successors() else 0.0

    def turned_up(self) -> int:
        return [rank for rank, _ in self._tops()].count(UNKNOWN)

    def reveal(self, rank: int) -> "PairingOutlook":
        tableau, table, piles, redeals_left, held, unseen = self
        n = next(n for top, n in self._tops() if top == UNKNOWN)
        piles = (*piles[:n], (rank, *piles[n][1:]), *piles[n + 1 :])
        return PairingOutlook(tableau, table, piles, redeals_left, held, one_fewer(unseen, rank))

    def successors(self) -> list["PairingOutlook"]:
        tableau = self.tableau
        exposed, partner = tableau.shape(self.table).exposed, tableau.game.partner
        # A live card is its rank, its slot's bit if it has one, and otherwise its pile.
        live = [(tableau.ranks[slot], 1 << slot, 0) for slot in exposed]
        live += [(rank, 0, n) for rank, n in self._tops()]
        after = []
        for first, second in combinations(live, 2):
            if partner[rank := first[0]] == second[0]:
                after.append(self._without(first, second))
                if self.in_play(rank) == 1 + (rank == second[0]):
                    return after[-1:]  # The last two of a kind have no better use.
        if self.piles[0] or (self.redeals_left and any(self.piles)):
            after.append(self._turn_stock())
        return after

    def features(self) -> Features:
        tableau, table, (stock, *wastes), redeals_left, held, unseen = self
        game, shape = tableau.game, tableau.shape(table)
        counts = [count + n * UNSEEN for count, n in zip(shape.counts, unseen, strict=True)]
        for rank, count in zip(stock, BY_STOCK_DEPTH, strict=False):
            counts[rank] += count
        for waste in wastes:
            for rank, count in zip(waste, BY_WASTE_DEPTH, strict=False):
                counts[rank] += count
        if game.open_stock and wastes[0]:
            counts[wastes[0][0]] += ON_FIRST_WASTE

        parts = []
        for low, high in tableau.kinds:
            if counts[low]:
                # Which of the two ranks is the lower makes no difference to play.
                a, b = (low, high) if counts[low] > counts[high] else (high, low)
                spare = held[a] - shape.needs[a]
                pair = counts[a] << 8 * COUNTERS | counts[b]
                kind = (a == b, shape.choices[low], shape.needs[a], shape.needs[b])
                spares = (spare == 0, spare == 1, spare > 1)
                parts.append(pair.to_bytes(2 * COUNTERS, "little") + bytes(kind + spares))
        options = capped(game.wastes, 1, 2, 3) + capped(redeals_left, 1, 2)
        hand = (sum(unseen), sum(map(len, wastes)), sum(map(bool, wastes)), self.turned_up())
        return options + capped(len(stock), 1, 3, 6, 12, 52) + bytes(hand) + shape.summary, parts

    def in_play(self, rank: int) -> int:
        """How many cards of this rank have not been taken."""
        return self.tableau.shape(self.table).left[rank] + self.held[rank]

    def _tops(self) -> list[tuple[int, int]]:
        """The rank and the number of each pile whose top card is live."""
        open_stock = self.tableau.game.open_stock
        return [(pile[0], n) for n, pile in enumerate(self.piles) if pile and (n or open_stock)]

    def _without(self, *cards: tuple[int, int, int]) -> "PairingOutlook":
        tableau, table, piles, redeals_left, held, unseen = self
        for rank, bit, n in cards:
            if bit:
                table ^= bit
            else:
                piles, held = (*piles[:n], piles[n][1:], *piles[n + 1 :]), one_fewer(held, rank)
        return PairingOutlook(tableau, table, piles, redeals_left, held, unseen)

    def _turn_stock(self) -> "PairingOutlook":
        tableau, table, (stock, *wastes), redeals_left, held, unseen = self
        redeals_left -= not stock
        stock, turned = tableau.game.turned(stock, tuple(waste[::-1] for waste in wastes))
        piles = (stock, *(waste[::-1] for waste in turned))
        return PairingOutlook(tableau, table, piles, redeals_left, held, unseen)


# Outlooks compare equal only if they share a tableau, and a game's hints share its shapes.
_tableau = lru_cache(maxsize=1)(Tableau)
