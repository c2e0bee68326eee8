"""The ladder family: play a card one rank from the waste's top."""

from collections.abc import Iterable

from .cards import KING, RANK, Card
from .layout import Layout
from .rules import Game, Move, Position

DRAW_COST = 5
SUMMIT_BONUS = 15  # doubled for the last summit


class Ladder(Game):
    def __init__(
        self,
        id: str,
        name: str,
        layout: Layout,
        *,
        wraps: bool,
        face_down: bool = False,
        scored: bool = False,
    ) -> None:
        super().__init__(id, name, layout)
        self.wraps = wraps
        self.face_down = face_down
        self.scored = scored
        self.follows = {rank: self._ranks_after(rank) for rank in range(1, KING + 1)}
        self.summits = (1 << len(layout.groups[0][0])) - 1

    def _ranks_after(self, rank: int) -> tuple[int, ...]:
        if self.wraps:
            return ((rank - 2) % KING + 1, rank % KING + 1)
        return () if rank == KING else tuple(near for near in (rank - 1, rank + 1) if near)

    def start(self, deck: Iterable[Card]) -> Position:
        return self.turn_stock(super().start(deck))._replace(draws=0)

    def live(self, position: Position) -> list[Card]:
        return position.exposed()

    def plays(self, position: Position) -> list[Move]:
        wanted = self.follows[RANK[position.wastes[0][-1]]]
        return [card for card in position.exposed() if RANK[card] in wanted]

    def fault(self, position: Position, cards: list[Card]) -> str | None:
        top = position.wastes[0][-1]
        if len(cards) > 1:
            return f"{self.name} plays one card at a time"
        if RANK[cards[0]] not in self.follows[RANK[top]]:
            return f"{cards[0]} does not play on {top}"
        return None

    def take(self, position: Position, cards: list[Card]) -> Position:
        slot = 1 << position.deck.index(cards[0])
        table = position.table ^ slot
        chain = points = position.chain + 1
        if slot & self.summits:
            points += SUMMIT_BONUS if table & self.summits else 2 * SUMMIT_BONUS
        return position._replace(
            table=table,
            wastes=((*position.wastes[0], cards[0]),),
            chain=chain,
            score=position.score + points if self.scored else 0,
        )

    def turn_stock(self, position: Position) -> Position:
        return position._replace(
            stock=position.stock[1:],
            wastes=(position.wastes[0] + position.stock[:1],),
            draws=position.draws + 1,
            chain=0,
            score=max(0, position.score - DRAW_COST),
        )
