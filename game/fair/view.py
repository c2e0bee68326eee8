"""What a player has seen of a game: the only thing that fair advice is given."""

from typing import NamedTuple

from ..cards import CARDS, KING, RANK, Card
from ..layout import bits
from ..rules import DRAW, REDEAL, Move, Position, cards_of

HIDDEN: Card = "??"
UNKNOWN = 0  # the rank of a hidden card


class View(NamedTuple):
    """A position in which every card that has not been shown is `HIDDEN`."""

    seen: Position

    def moves(self) -> list[Move]:
        return self.seen.moves()

    def after(self, move: Move) -> "View":
        """The view after a legal move, before looking at any card that it turns up."""
        if move in (DRAW, REDEAL):
            return View(self.seen.game.turn_stock(self.seen))
        return View(self.seen.game.take(self.seen, cards_of(move)))

    def unseen(self) -> tuple[int, ...]:
        """Card counting: how many hidden cards have each rank. Indexed by rank."""
        counts, shown = [0] * (KING + 1), set(self.seen.deck)
        for card in CARDS:
            counts[RANK[card]] += card not in shown
        return tuple(counts)


def view_of(position: Position) -> View:
    game, deck, table = position.game, position.deck, position.table
    # A redeal keeps the stock's order, which the first pass has shown.
    hidden = set() if position.redeals else set(position.stock[game.open_stock :])
    if game.face_down:
        hidden.update(deck[slot] for slot in bits(table) if table & game.layout.above[slot])

    def masked(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(HIDDEN if card in hidden else card for card in cards)

    return View(position._replace(deck=masked(deck), stock=masked(position.stock)))


def ranks_of(cards: tuple[Card, ...]) -> tuple[int, ...]:
    return tuple(RANK.get(card, UNKNOWN) for card in cards)
