"""The rules of Klondike, and how it scores.

`Position.piles` holds the seven columns, face-down cards included, and then a foundation for each
suit. `Position.table` has a bit for each card of the deal that still lies face down.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...cards import KING, RANK, RANKS, RED, SUITS, Card, Deck, quote
from ...rules import Game, Move, Pile, Place, Position
from ...rules.advising import FairPlayer
from ...rules.layout import Layout, bits, mask_of
from ...rules.manner import Manner
from ...rules.solving import Line, Solver
from ...steps import Steps
from ...words import _

if TYPE_CHECKING:
    from ...rules.casual import Playout
    from ...rules.setups import Setup

COLUMNS = 7
LAYOUT = Layout(tuple(tuple(range(2 * row, 2 * COLUMNS, 2)) for row in range(COLUMNS)))
SLOTS = [[n for n, slot in enumerate(LAYOUT.slots) if slot.x == 2 * c] for c in range(COLUMNS)]
COVERED = [mask_of(slots[:-1]) for slots in SLOTS]  # each column's face-down cards, as dealt
COLUMN_NAMES = tuple("1234567")

FROM_WASTE_POINTS = 5
FOUNDATION_POINTS = 10
TURNING_POINTS = 5
TAKING_BACK_COST = 15


def foundation_of(card: Card) -> int:
    """Its place in `Position.piles`."""
    return COLUMNS + SUITS.index(card[1])


def goes_up(position: Position, card: Card) -> bool:
    return card in RANK and len(position.piles[foundation_of(card)]) == RANK[card] - 1


def goes_on(card: Card, other: Card) -> bool:
    """False if either is hidden, as a card that has just turned over may be in a view."""
    return RANK.get(card, -1) + 1 == RANK.get(other) and (card[1] in RED) != (other[1] in RED)


def needed_before(card: Card) -> list[Card]:
    """The cards that must be on the foundations for this one to be safe there."""
    lags = {suit: 3 if (suit in RED) == (card[1] in RED) else 2 for suit in SUITS}
    return [RANKS[RANK[card] - lag - 1] + suit for suit, lag in lags.items() if RANK[card] > lag]


def face_down_count(position: Position, column: int) -> int:
    return (position.table & COVERED[column]).bit_count()


def runs(position: Position) -> list[Pile]:
    """The face-up part of each column."""
    return [position.piles[n][face_down_count(position, n) :] for n in range(COLUMNS)]


def pile_of(position: Position, card: Card) -> int | None:
    """Its place in `Position.piles`, or None for a card of the stock or waste."""
    return next((n for n, pile in enumerate(position.piles) if card in pile), None)


def carried(position: Position, card: Card) -> Pile:
    """A live card, and then the cards that move with it."""
    pile = next((pile for pile in position.piles if card in pile), (card,))
    return pile[pile.index(card) :]


class Klondike(Game):
    passes = None
    face_down = True
    suits_matter = True
    work_limit = 3_000

    def __init__(self, id: str, name: str, *, cards_per_draw: int, redeal_cost: int = 0) -> None:
        super().__init__(id, name, LAYOUT)
        self.cards_per_draw = cards_per_draw
        self.redeal_cost = redeal_cost

    def _manner(self) -> Manner:
        from .manner import KlondikeManner

        return KlondikeManner(self)

    def solver(self) -> Solver:
        from .solver import KlondikeSolver

        return KlondikeSolver()

    def set_up(self, setup: "Setup") -> Position:
        from .setups import set_up

        return set_up(self, setup)

    def fair_player(self) -> FairPlayer:
        from .player import KlondikePlayer

        return KlondikePlayer()

    def lay_out(self, deck: Deck) -> Position:
        columns = tuple(tuple(deck[slot] for slot in slots) for slots in SLOTS)
        piles = columns + ((),) * len(SUITS)
        return super().lay_out(deck)._replace(table=sum(COVERED), piles=piles)

    def cards_left(self, position: Position) -> int:
        return sum(map(len, (*position.piles[:COLUMNS], position.stock, *position.wastes)))

    def exposed(self, position: Position) -> list[Card]:
        return [column[-1] for column in position.piles[:COLUMNS] if column]

    def live(self, position: Position) -> list[Card]:
        tops = [pile[-1] for pile in (*position.wastes, *position.piles[COLUMNS:]) if pile]
        return [card for run in runs(position) for card in run] + tops

    def plays(self, position: Position) -> list[Move]:
        ends = self.exposed(position)
        empty = [name for name, pile in zip(COLUMN_NAMES, position.piles, strict=False) if not pile]
        moves = [card for card in (*ends, *position.wastes[0][-1:]) if goes_up(position, card)]
        for card in self.live(position):
            targets = empty if RANK.get(card) == KING else [e for e in ends if goes_on(card, e)]
            moves += [f"{card}-{target}" for target in targets]
        return moves

    def fault(self, position: Position, move: Move) -> str | None:
        card, dash, target = move.partition("-")
        if card not in RANK or (dash and target not in RANK and target not in COLUMN_NAMES):
            return _("{text} is not a move", text=quote(move))
        if card not in self.live(position):
            return _("{card} is out of reach", card=card)
        if target in COLUMN_NAMES:
            if position.piles[int(target) - 1]:
                return _("column {column} is not empty", column=target)
            return None if RANK[card] == KING else _("only a King fills an empty column")
        if target:
            if target not in self.exposed(position):
                return _("{card} is not the last card of a column", card=target)
            if goes_on(card, target):
                return None
            return _("{card} does not go on {under}", card=card, under=target)
        if not goes_up(position, card):
            return _("{card} is not next on its foundation", card=card)
        return _("{card} is covered", card=card) if len(carried(position, card)) > 1 else None

    def take(self, position: Position, move: Move) -> Position:
        card, _, target = move.partition("-")
        piles, wastes, table = list(position.piles), position.wastes, position.table
        source, moved = pile_of(position, card), carried(position, card)
        points = 0 if target else FOUNDATION_POINTS
        if source is None:
            wastes = (wastes[0][:-1],)
            points = points or FROM_WASTE_POINTS
        else:
            piles[source] = piles[source][: -len(moved)]
            if source >= COLUMNS:
                points = -TAKING_BACK_COST
            elif 0 < len(piles[source]) == face_down_count(position, source):
                table ^= 1 << SLOTS[source][len(piles[source]) - 1]
                points += TURNING_POINTS
        onto = int(target) - 1 if target in COLUMN_NAMES else pile_of(position, target)
        piles[foundation_of(card) if onto is None else onto] += moved
        points = max(0, position.points + points)
        return position._replace(piles=tuple(piles), wastes=wastes, table=table, points=points)

    def turn_stock(self, position: Position) -> Position:
        points = max(0, position.points - (0 if position.stock else self.redeal_cost))
        return super().turn_stock(position)._replace(points=points)

    def is_stuck(self, position: Position) -> bool:
        if position.stock and not position.redeals:
            return False  # To say so would tell the player about cards not yet seen.
        from .board import can_progress

        return not can_progress(position)

    def face_down_cards(self, position: Position) -> set[Card]:
        return {*position.stock, *(position.deck[slot] for slot in bits(position.table))}

    def places(self, position: Position) -> dict[Card, Place]:
        places = super().places(position._replace(table=0))
        for n, pile in enumerate(position.piles):
            for depth, card in enumerate(pile):
                if n < COLUMNS:
                    places[card] = Place(f"c{n}", depth, pile[depth + 1 : depth + 2])
                else:
                    places[card] = Place(f"f{n - COLUMNS}", depth)
        return places

    def mended_line(self, position: Position, line: Line) -> Steps[Line]:
        from .solver import mended

        return mended(position, line)

    def playouts(self, start: Position) -> Iterator["Playout"]:
        from .casual import playouts

        return playouts(start)
