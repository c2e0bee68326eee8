"""The casual player of the pairing games, on bit masks. It must never change."""

from collections.abc import Iterator
from functools import cache

from ...cards import CARDS, RANK, Card
from ...rules import DRAW, REDEAL, Move, Position, move_of
from ...rules.casual import Playout, dice
from ...rules.layout import Layout, bits, mask_of
from .rules import REMOVAL_POINTS, Pairing


def playouts(game: Pairing, start: Position) -> Iterator[Playout]:
    """A card is the bit of its place in the deck."""
    layout, rolls = game.layout, dice()
    of_card, under = _removals(game, start), _under(layout)
    dealt = tuple(1 << place for place in range(layout.size, len(start.deck)))
    opening = mask_of(layout.exposed(start.table))
    while True:
        table, exposed, stock, passes, line = start.table, opening, dealt, 1, list[Move]()
        wastes: tuple[tuple[int, ...], ...] = ((),) * game.wastes
        plays, was_live, removed = list[tuple[Move, int]](), 0, 0
        while table:
            live = exposed | (stock[0] if stock and game.open_stock else 0)
            for pile in wastes:
                live |= pile[-1] if pile else 0
            plays = [play for play in plays if play[1] & live == play[1]]
            fresh, was_live = live & ~was_live, live
            while fresh:
                fresh ^= (card := fresh & -fresh)
                plays += [play for play in of_card[card] if play[1] & live & ~fresh == play[1]]
            if plays:
                move, taken = sorted(plays)[next(rolls) % len(plays)]
                table, exposed, removed = table & ~taken, exposed & ~taken, removed + 1
                for card in {taken & -taken, 1 << taken.bit_length() - 1}:
                    for below, above in under.get(card, ()):
                        exposed |= 0 if table & above else below
                if taken > layout.full:
                    stock = stock[1:] if stock and stock[0] & taken else stock
                    wastes = tuple(
                        [pile[:-1] if pile and pile[-1] & taken else pile for pile in wastes]
                    )
            elif stock or (passes < game.passes and any(wastes)):
                move, passes = DRAW if stock else REDEAL, passes + (not stock)
                stock, wastes = game.turned(stock, wastes)
            else:
                break
            line.append(move)
        points = REMOVAL_POINTS * removed + sum(n for row, n in game.row_points if not table & row)
        yield Playout(table.bit_count(), start.table ^ table, line.copy, line.count(DRAW), points)


@cache
def _under(layout: Layout) -> dict[int, list[tuple[int, int]]]:
    """For each slot, those that it lies on, each with all that lies on that."""
    return {
        1 << slot: [(1 << n, layout.above[n]) for n in bits(layout.beneath[slot])]
        for slot in range(layout.size)
    }


def _removals(game: Pairing, start: Position) -> dict[int, list[tuple[Move, int]]]:
    """For each card, every move that could take it, and all the cards that the move takes."""
    bit = {card: 1 << place for place, card in enumerate(start.deck)}
    return {
        bit[card]: [(move, bit[card] | bit[other]) for move, other in moves]
        for card, moves in _moves(game).items()
    }


@cache
def _moves(game: Pairing) -> dict[Card, list[tuple[Move, Card]]]:
    """Each with the card's partner, which is the card itself if it goes alone."""
    return {
        card: [
            (move_of(card, other), other)
            for other in CARDS
            if other != card and RANK[other] == game.partner.get(RANK[card])
        ]
        or [(card, card)]
        for card in CARDS
    }
