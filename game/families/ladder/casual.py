"""The casual player of the ladder games, on bit masks. It must never change."""

from collections.abc import Iterator

from ...cards import RANK
from ...rules import DRAW, Position
from ...rules.casual import Playout, dice
from ...rules.layout import bits
from .rules import Ladder


def playouts(game: Ladder, start: Position) -> Iterator[Playout]:
    deck, above, rolls = start.deck, game.layout.above, dice()
    in_order = sorted(bits(start.table), key=deck.__getitem__)
    on_rank = {
        top: [
            (slot, 1 << slot, 1 << slot | above[slot])
            for slot in in_order
            if RANK[deck[slot]] in ranks
        ]
        for top, ranks in game.follows.items()
    }
    while True:
        table, line, points, longest = start.table, list[str](), 0, 0
        for top in (start.wastes[0][-1], *start.stock):
            chain = 0
            while slots := [slot for slot, bit, pile in on_rank[RANK[top]] if table & pile == bit]:
                slot = slots[next(rolls) % len(slots)]
                table, chain, top = table ^ 1 << slot, chain + 1, deck[slot]
                points += game.chain_points(chain) + game.bonus(table, slot)
                line.append(top)
            longest = max(longest, chain)
            line.append(DRAW)
            if not table:
                break
        del line[-1]
        yield Playout(
            table.bit_count(), start.table ^ table, line.copy, line.count(DRAW), points, longest
        )
