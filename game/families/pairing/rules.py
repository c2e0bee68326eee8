"""The rules of the pairing games, and how they score."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...cards import CARDS, KING, RANK, Card
from ...rules import Game, Move, Position, cards_of, move_of
from ...rules.advising import FairPlayer
from ...rules.layout import Layout, mask_of
from ...rules.manner import Manner
from ...rules.solving import Solver
from ...words import _

if TYPE_CHECKING:
    from ...rules.casual import Playout
    from ...rules.setups import Setup

TOTALS = (11, 13)
MOST_WASTES = 3
REMOVAL_POINTS = 5
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # for emptying a row of seven-row pyramid, top first


class Pairing(Game):
    """Ranks pair to `total`. With 13 a King goes alone; with 11 a picture pairs with its own rank.

    With `open_stock`, a draw moves the face-up stock card to the first waste; of two wastes, the
    first holds one card and passes it on. Without, a draw deals one card onto each waste.
    Options that the solver is not proved right for raise `ValueError`.
    """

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
        work_limit: int | None = None,
    ) -> None:
        _check_options(layout, wastes, total, passes, open_stock)
        super().__init__(id, name, layout)
        self.wastes = wastes
        self.total = total
        self.passes: int = passes
        self.open_stock = open_stock
        self.work_limit = work_limit
        self.cards_per_draw = 1 if open_stock else wastes or 1
        self.partner = {
            rank: total - rank if rank < total else rank
            for rank in range(1, KING + 1)
            if not rank == total == KING
        }
        self.row_points = _row_points(layout)

    def _manner(self) -> Manner:
        from .manner import PairingManner

        return PairingManner(self)

    def solver(self) -> Solver:
        from .solver import PairingSolver

        return PairingSolver(self)

    def playouts(self, start: Position) -> Iterator["Playout"]:
        from .casual import playouts

        return playouts(self, start)

    def set_up(self, setup: "Setup") -> Position:
        from .setups import set_up

        return set_up(self, setup)

    def fair_player(self) -> FairPlayer:
        from .player import PairingPlayer

        return PairingPlayer(self)

    def live(self, position: Position) -> list[Card]:
        stock_top = position.stock[:1] if self.open_stock else ()
        return [*position.exposed(), *stock_top, *(pile[-1] for pile in position.wastes if pile)]

    def plays(self, position: Position) -> list[Move]:
        live = [card for card in self.live(position) if card in RANK]  # not the unknown ones
        moves = [card for card in live if RANK[card] not in self.partner]
        for n, card in enumerate(live):
            wanted = self.partner.get(RANK[card])
            moves += [move_of(card, other) for other in live[n + 1 :] if RANK[other] == wanted]
        return moves

    def fault(self, position: Position, move: Move) -> str | None:
        if fault := super().fault(position, move):
            return fault
        cards = cards_of(move)
        wanted = self.partner.get(RANK[cards[0]])
        if len(cards) == 1:
            return _("{card} needs a partner", card=cards[0]) if wanted else None
        if cards[0] == cards[1] or RANK[cards[1]] != wanted:
            return _("{one} and {other} are not a pair", one=cards[0], other=cards[1])
        return None

    def take(self, position: Position, move: Move) -> Position:
        cards, stock, before = cards_of(move), position.stock, position.table
        table = before & ~mask_of(map(position.deck.index, cards))
        bonus = sum(points for row, points in self.row_points if before & row and not table & row)
        return position._replace(
            table=table,
            stock=stock[1:] if stock and stock[0] in cards else stock,
            wastes=tuple(
                pile[:-1] if pile and pile[-1] in cards else pile for pile in position.wastes
            ),
            points=position.points + REMOVAL_POINTS + bonus,
        )


def _row_points(layout: Layout) -> list[tuple[int, int]]:
    """Each row that earns a bonus, as a mask of slots, with its points."""
    return [
        (mask_of(n for n, slot in enumerate(layout.slots) if slot[:2] == (group, row)), points)
        for group, rows in enumerate(layout.groups)
        if len(rows) == len(ROW_POINTS)
        for row, points in enumerate(ROW_POINTS)
    ]


def _check_options(layout: Layout, wastes: int, total: int, passes: int, open_stock: bool) -> None:
    if total not in TOTALS:
        raise ValueError(f"ranks must pair to 11 or 13, not {total}")
    if not 0 <= wastes <= MOST_WASTES:
        raise ValueError(f"a pairing game has 0 to {MOST_WASTES} wastes, not {wastes}")
    if bool(wastes) != (layout.size < len(CARDS)):
        raise ValueError("a pairing game has wastes if, and only if, it has a stock")
    if open_stock and wastes not in (1, 2):
        raise ValueError("a face-up stock needs one waste or two")
    if passes < 1 or (passes > 1 and not (open_stock and wastes == 1)):
        raise ValueError("a game has one pass, or more if it has a face-up stock and one waste")
