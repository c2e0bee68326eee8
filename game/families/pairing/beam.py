"""Finds the cheapest line of a pairing game, a layer of removals at a time.

A narrow search that keeps only the most promising positions of each layer finds a good line at
once, and wider ones find better. The last is complete: it comes back for the positions that it
has put aside, so its memory is bounded too. Any search that drops none is a proof.
"""

from collections.abc import Generator, Iterator
from operator import itemgetter
from typing import Protocol

from ...cards import CARDS
from ...rules.solving import Line
from ...steps import Steps
from .removals import Removal, Removals

WIDTHS = (8, 64, 512, 4096, 16384)
PER_STEP = 32  # positions

# Each removal so far, the last lowest. Linked tuples would keep the garbage collector busy.
Trail = int
Reached = tuple[int, int, int, Trail]  # the cards left, the moment, and the moves so far
Node = tuple[float, int, int, int, int, Trail]  # its prospects, then the same


class Measure(Protocol):
    """What a goal tells the search. Costs are to be made low."""

    counts_moves: bool

    def cost(self, cards: int, moves: int) -> int | None:
        """Of a line that stops here, or None if it may not."""

    def prospects(self, cards: int, moment: int, moves: int) -> tuple[float, int]:
        """A guess at the cost of the best line through here, and a floor under it."""

    def can_wait(self, taken: int) -> bool:
        """Whether it could be better to leave these cards, though nothing else can use them."""


class Beam:
    def __init__(self, removals: Removals, measure: Measure, to_beat: int) -> None:
        self.removals = removals
        self.measure = measure
        self.best = to_beat
        self.floor = measure.prospects(removals.cards, removals.moment, 0)[1]
        self.dropped = False

    def lines(self) -> Iterator[Line | None]:
        """Each line that is cheaper than the last, with None at each pause."""
        start = 0, self.floor, self.removals.cards, self.removals.moment, 0, 0
        for width in WIDTHS:
            self.dropped = False
            yield from self._descend([start], width)
            if not self.dropped:
                return

    def _descend(self, layer: list[Node], width: int) -> Iterator[Line | None]:
        if len(layer) > width:
            layer.sort(key=itemgetter(0))
            if width < WIDTHS[-1]:
                self.dropped = True
                del layer[width:]
        while layer and self.best > self.floor:
            reached = yield from self._expand(layer[:width])
            del layer[:width]
            below = yield from self._weigh(reached)
            yield from self._descend(below, width)

    def _expand(self, nodes: list[Node]) -> Steps[list[Reached]]:
        """The positions that one more removal reaches from `nodes`, each by its cheapest way.

        If the goal does not count moves, only the earliest point in the stock is kept for a set
        of cards, since drawing leads from there to every later one.
        """
        counts_moves = self.measure.counts_moves
        found: dict[tuple[int, int], Reached] = {}
        for n, (_, floor, cards, moment, moves, trail) in enumerate(nodes):
            if n % PER_STEP == 0:
                yield
            if floor < self.best:
                for taken, later, spent in self._choices(cards, moment):
                    key, total = (cards ^ taken, later * counts_moves), moves + spent
                    if key not in found or (later, total) < found[key][1:3]:
                        found[key] = cards ^ taken, later, total, trail << len(CARDS) | taken
        return list(found.values())

    def _weigh(self, reached: list[Reached]) -> Generator[Line | None, None, list[Node]]:
        """Yields any better line among them. Returns those that might yet lead to one."""
        measure, tableau, hopeful = self.measure, self.removals.position.table, []
        while reached:
            cards, moment, moves, trail = reached.pop()
            if len(reached) % (8 * PER_STEP) == 0:
                yield None
            guess, floor = measure.prospects(cards, moment, moves)
            if floor >= self.best:
                continue
            cost = measure.cost(cards, moves)
            if cost is not None and cost < self.best:
                self.best = cost
                yield self.removals.line(_unwound(trail))
            if cards & tableau:
                hopeful.append((guess, floor, cards, moment, moves, trail))
        return hopeful

    def _choices(self, cards: int, moment: int) -> list[Removal]:
        """A card that goes alone, or a pair that no other card wants, goes once it is live."""
        removals, partners = self.removals.after(cards, moment), self.removals.partners
        for removal in removals:
            taken, _, moves = removal
            if moves == 1:
                card = taken & -taken
                rivals = (partners[card] | partners.get(taken ^ card, 0)) & cards
                if not rivals & ~taken and not self.measure.can_wait(taken):
                    return [removal]
        return removals


def _unwound(trail: Trail) -> list[int]:
    starts = range(0, trail.bit_length(), len(CARDS))
    return [trail >> start & (1 << len(CARDS)) - 1 for start in reversed(starts)]
