"""The baseline: plain search on bit masks, which remembers positions and prunes nothing."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from game.cards import RANK
from game.families.ladder.rules import Ladder
from game.families.pairing.rules import Pairing
from game.rules import Position

Answer = tuple[bool, int | None]  # whether it can be won, and its par


def ladder_answer(game: Ladder, start: Position) -> Answer:
    """Breadth-first over draws, from an opening position."""
    ranks, exposed = [RANK[card] for card in start.deck], game.layout.exposed
    tables = {start.table}
    for draws, turned in enumerate(ranks[game.layout.size :]):
        todo = [(table, turned) for table in tables]
        seen = set(todo)
        while todo:
            table, top = todo.pop()
            if not table:
                return True, draws
            tables.add(table)
            for slot in exposed(table):
                after = table ^ 1 << slot, ranks[slot]
                if ranks[slot] in game.follows[top] and after not in seen:
                    seen.add(after)
                    todo.append(after)
    return False, None


def ladder_points(start: Position) -> int:
    """The most points, depth-first from an opening position."""
    game, ranks = cast(Ladder, start.game), [RANK[card] for card in start.deck]
    exposed, follows = cache(game.layout.exposed), game.follows
    earns = [game.chain_points(chain + 1) for chain in range(game.layout.size)]

    @cache
    def best(table: int, turned: int, top: int, chain: int) -> int:
        may_draw = table and turned + 1 < len(ranks)
        most = best(table, turned + 1, ranks[turned + 1], 0) if may_draw else 0
        for slot in exposed(table):
            if ranks[slot] in follows[top]:
                left = table ^ 1 << slot
                rest = best(left, turned, ranks[slot], chain + 1)
                most = max(most, earns[chain] + game.bonus(left, slot) + rest)
        return most

    return best(start.table, game.layout.size, ranks[game.layout.size], 0)


def pairing_answer(game: Pairing, start: Position) -> Answer:
    """Depth-first, from the opening position of a one-pass game with a face-up stock."""
    ranks, layout, end = [RANK[card] for card in start.deck], game.layout, len(start.deck)
    seen = set()

    def wins(cards: int, top: int, first: int) -> bool:
        """`first` is the card on the first of two wastes, or 0."""
        while top < end and not cards >> top & 1:
            top += 1
        first = first if game.wastes == 2 and cards >> first & 1 else 0
        if not cards & layout.full:
            return True
        if (cards, top, first) in seen:
            return False
        seen.add((cards, top, first))
        waste = [n for n in range(layout.size, first or top) if cards >> n & 1]
        live = layout.exposed(cards) + waste[-1:] + [n for n in (first, top) if 0 < n < end]
        for n, a in enumerate(live):
            for b in live[n:]:
                total = ranks[a] if a == b else ranks[a] + ranks[b]
                if total == game.total and wins(cards & ~(1 << a | 1 << b), top, first):
                    return True
        return top < end and wins(cards, top + 1, top)

    return wins((1 << end) - 1, layout.size, 0), None


BASELINES: dict[type, Callable[[Any, Position], Answer]] = {
    Ladder: ladder_answer,
    Pairing: pairing_answer,
}
