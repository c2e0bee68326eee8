"""An immutable moment of a game, and the moves that lead from it.

A move is text: `draw`, `redeal`, a card (`7h`), a pair (`6c+7h`), or a card and where it goes
(`7h-8s`).
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..cards import RANK, Card, Deck
from ..words import _

Move = str

DRAW = "draw"
REDEAL = "redeal"


class IllegalMoveError(ValueError):
    """A move that the position does not allow. The message says why."""


def cards_of(move: Move) -> list[Card]:
    """The cards that a move takes. Turning the stock takes none."""
    return [] if move in (DRAW, REDEAL) else move.partition("-")[0].split("+")


def target_of(move: Move) -> str:
    """The destination that a move names, or "" if it names none."""
    return move.partition("-")[2]


def move_of(*cards: Card) -> Move:
    """The move that takes these cards, with the lower rank first."""
    return "+".join(sorted(cards, key=lambda card: (RANK[card], card)))


def spelled(move: Move) -> Move:
    """A legal move as `Position.moves` lists it. A pair may be given in either order."""
    return move_of(*cards_of(move)) if "+" in move else move


if TYPE_CHECKING:
    from .game import Game

Status = Literal["playing", "won", "stuck"]
Pile = tuple[Card, ...]


class Position(NamedTuple):
    """One moment of a game."""

    game: Game
    deck: Deck
    table: int  # bit n is set while slot n still holds deck[n]; in a column, while it is face down
    stock: Pile  # top card first
    wastes: tuple[Pile, ...]  # each with its top card last
    draws: int = 0
    redeals: int = 0
    chain: int = 0
    score: int = 0  # TriPeaks' classic score
    points: int = 0
    piles: tuple[Pile, ...] = ()  # in a game that builds on piles, each with its top card last

    def __str__(self) -> str:
        from .setups import notes  # The page never needs it.

        return "\n".join([self.game.manner.board(self), *notes(self)])

    def renamed(self, names: Mapping[Card, Card]) -> Position:
        """With other cards, or marks for unknown ones, wherever these lie."""

        def renamed(pile: Pile) -> Pile:
            return tuple(map(names.get, pile, pile))

        return self._replace(
            deck=renamed(self.deck),
            stock=renamed(self.stock),
            wastes=tuple(map(renamed, self.wastes)),
            piles=tuple(map(renamed, self.piles)),
        )

    @property
    def cards_left(self) -> int:
        return self.game.cards_left(self)

    @property
    def status(self) -> Status:
        if not self.cards_left:
            return "won"
        return "stuck" if self.game.is_stuck(self) else "playing"

    def exposed(self) -> list[Card]:
        return self.game.exposed(self)

    def moves(self) -> list[Move]:
        """Every legal move, the draw or redeal last."""
        if not self.cards_left:
            return []
        turn = self.game.stock_move(self)
        return self.game.plays(self) + ([turn] if turn else [])

    def play(self, move: Move) -> Position:
        """The position after `move`. Raises `IllegalMoveError` if it is not allowed."""
        if fault := self._fault(move):
            raise IllegalMoveError(fault)
        return self.game.make(self, move)

    def after(self, moves: Iterable[Move]) -> Position:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _fault(self, move: Move) -> str | None:
        if not self.cards_left:
            return _("the game is already won")
        if move not in (DRAW, REDEAL):
            return self.game.fault(self, move)
        if move == self.game.stock_move(self):
            return None
        if move == DRAW:
            return _("the stock is empty")
        if not self.game.may_redeal(self):
            return _("no redeal is left")
        return _("a redeal needs an empty stock and a card in the waste")
