"""The rules of the ladder games, and how they score."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...cards import KING, RANK, Card, Deck
from ...rules import Game, Move, Position, cards_of
from ...rules.advising import FairPlayer
from ...rules.layout import Layout
from ...rules.manner import Manner
from ...rules.solving import Solver
from ...words import _

if TYPE_CHECKING:
    from ...rules.casual import Playout
    from ...rules.setups import Setup

SUMMIT_POINTS = (5000, 1000, 500)  # for a summit, by how many others are left
CLEARING_POINTS = 5000  # for the last card of a game whose summits earn nothing
CLASSIC_DRAW_COST = 5
CLASSIC_SUMMIT_BONUS = 15  # doubled for the last summit


class Ladder(Game):
    """With `scored`, the top row's cards are summits, and there is a classic score too."""

    chains = True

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
        self.summits = (1 << len(layout.groups[0][0])) - 1 if scored else 0

    def _ranks_after(self, rank: int) -> tuple[int, ...]:
        if self.wraps:
            return ((rank - 2) % KING + 1, rank % KING + 1)
        return () if rank == KING else tuple(near for near in (rank - 1, rank + 1) if near)

    def _manner(self) -> Manner:
        from .manner import LadderManner

        return LadderManner(self)

    def solver(self) -> Solver:
        from .solver import LadderSolver

        return LadderSolver(self)

    def playouts(self, start: Position) -> Iterator["Playout"]:
        from .casual import playouts

        return playouts(self, start)

    def set_up(self, setup: "Setup") -> Position:
        from .setups import set_up

        return set_up(self, setup)

    def fair_player(self) -> FairPlayer:
        from .player import LadderPlayer

        return LadderPlayer(self)

    def lay_out(self, deck: Deck) -> Position:
        return self.turn_stock(super().lay_out(deck))._replace(draws=0)

    def live(self, position: Position) -> list[Card]:
        return position.exposed()

    def plays(self, position: Position) -> list[Move]:
        wanted = self.plays_on(position.wastes[0][-1])
        return [card for card in position.exposed() if RANK.get(card) in wanted]

    def plays_on(self, top: Card) -> tuple[int, ...]:
        """The ranks that play on this card. None does on an unknown one."""
        return self.follows[RANK[top]] if top in RANK else ()

    def fault(self, position: Position, move: Move) -> str | None:
        if fault := super().fault(position, move):
            return fault
        top = position.wastes[0][-1]
        if len(cards_of(move)) > 1:
            return _("{game} plays one card at a time", game=self.title)
        if RANK[move] not in self.plays_on(top):
            return _("{card} does not play on {under}", card=move, under=top)
        return None

    def take(self, position: Position, move: Move) -> Position:
        slot = position.deck.index(move)
        table = position.table ^ 1 << slot
        chain = score = position.chain + 1
        if self.summits >> slot & 1:
            score += CLASSIC_SUMMIT_BONUS * (1 if table & self.summits else 2)
        return position._replace(
            table=table,
            wastes=((*position.wastes[0], move),),
            chain=chain,
            score=position.score + score if self.scored else 0,
            points=position.points + self.chain_points(chain) + self.bonus(table, slot),
        )

    def chain_points(self, chain: int) -> int:
        return 100 * (2 * chain - 1)

    def bonus(self, table: int, slot: int) -> int:
        """The points, beyond its chain's, for taking the card in `slot` and leaving `table`."""
        if self.summits >> slot & 1:
            return SUMMIT_POINTS[min((table & self.summits).bit_count(), len(SUMMIT_POINTS) - 1)]
        return 0 if table else CLEARING_POINTS

    def turn_stock(self, position: Position) -> Position:
        score = max(0, position.score - CLASSIC_DRAW_COST)
        return super().turn_stock(position)._replace(chain=0, score=score)
