"""The pairing family: remove two live cards whose ranks belong together."""

from .cards import KING, RANK, Card
from .layout import Layout, mask_of
from .rules import Game, Move, Position, move_of


class Pairing(Game):
    """Ranks pair to `total`. The rank equal to it goes alone, unless it pairs with its own kind.

    With `open_stock`, a draw moves the face-up stock card to the first waste; of two wastes, the
    first holds one card and passes it on. Without, a draw deals one card onto each waste.
    """

    takes_pairs = True

    def __init__(
        self,
        id: str,
        name: str,
        layout: Layout,
        *,
        wastes: int,
        total: int = 13,
        passes: int = 1,
        open_stock: bool = False,
        hard_to_solve: bool = False,
    ) -> None:
        super().__init__(id, name, layout)
        self.wastes = wastes
        self.total = total
        self.passes = passes
        self.open_stock = open_stock
        self.hard_to_solve = hard_to_solve
        self.cards_per_draw = 1 if open_stock else wastes or 1
        # A rank that is missing here goes alone.
        self.partner = {
            rank: total - rank if rank < total else rank
            for rank in range(1, KING + 1)
            if not rank == total == KING
        }

    def live(self, position: Position) -> list[Card]:
        stock_top = position.stock[:1] if self.open_stock else ()
        return [*position.exposed(), *stock_top, *(pile[-1] for pile in position.wastes if pile)]

    def plays(self, position: Position) -> list[Move]:
        live = self.live(position)
        moves = [card for card in live if RANK[card] not in self.partner]
        for n, card in enumerate(live):
            wanted = self.partner.get(RANK[card])
            moves += [move_of(card, other) for other in live[n + 1 :] if RANK[other] == wanted]
        return moves

    def fault(self, position: Position, cards: list[Card]) -> str | None:
        wanted = self.partner.get(RANK[cards[0]])
        if len(cards) == 1:
            return f"{cards[0]} needs a partner" if wanted else None
        if cards[0] == cards[1] or RANK[cards[1]] != wanted:
            return f"{cards[0]} and {cards[1]} are not a pair"
        return None

    def take(self, position: Position, cards: list[Card]) -> Position:
        stock = position.stock
        return position._replace(
            table=position.table & ~mask_of(map(position.deck.index, cards)),
            stock=stock[1:] if stock and stock[0] in cards else stock,
            wastes=tuple(
                pile[:-1] if pile and pile[-1] in cards else pile for pile in position.wastes
            ),
        )

    def turn_stock(self, position: Position) -> Position:
        stock, wastes = position.stock, position.wastes
        if not stock:
            return position._replace(stock=wastes[0], wastes=((),), redeals=position.redeals + 1)
        if self.open_stock and self.wastes == 2:
            wastes = (stock[:1], wastes[1] + wastes[0])
        else:
            wastes = tuple(pile + stock[n : n + 1] for n, pile in enumerate(wastes))
        return position._replace(
            stock=stock[self.cards_per_draw :], wastes=wastes, draws=position.draws + 1
        )
