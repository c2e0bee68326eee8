"""Numbers a layout's tableaux so that a set of them is one big integer.

Each slot has a weight, and a tableau's number is the sum of the weights of its empty slots.
Taking a card from every tableau of a set is then one AND and one shift.
"""

from functools import cache

from ..layout import Layout, bits


class Tableaux:
    """`weight`, `exposed` and `emptied` are by slot; `cleared[k]` holds those with k cards gone."""

    def __init__(self, layout: Layout) -> None:
        self.weight = [0] * layout.size
        self.emptied = [0] * layout.size
        self.cleared = [1]
        every = 1
        for slot in _deepest_first(layout):
            # While this slot is full so are all beneath it, which leaves the lowest numbers only.
            kept = every
            for under in bits(layout.beneath[slot]):
                kept &= ~self.emptied[under]
            weight = self.weight[slot] = kept.bit_length()
            self.emptied = [tables & kept | tables << weight for tables in self.emptied]
            self.emptied[slot] = every << weight
            self.cleared = [
                same & kept | one_fewer << weight
                for same, one_fewer in zip([*self.cleared, 0], [0, *self.cleared], strict=True)
            ]
            every = kept | every << weight
        self.exposed = [every & ~tables for tables in self.emptied]
        for slot, above in enumerate(layout.above):
            for over in bits(above):
                self.exposed[slot] &= self.emptied[over]

    def number(self, table: int) -> int:
        return sum(weight for slot, weight in enumerate(self.weight) if not table >> slot & 1)


tableaux_of = cache(Tableaux)


def _deepest_first(layout: Layout) -> list[int]:
    """Each slot after all that it covers, a diagonal at a time: this order leaves no gaps."""
    order: list[int] = []

    def visit(slot: int) -> None:
        if slot not in order:
            for under in bits(layout.beneath[slot]):
                visit(under)
            order.append(slot)

    for slot in layout.exposed(layout.full):
        visit(slot)
    return order
