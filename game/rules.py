"""What all games share: immutable positions, and moves written as text."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .cards import RANK, Card, Deck, check_deck, quote
from .layout import Layout

Move = str
Status = Literal["playing", "won", "stuck"]
Pile = tuple[Card, ...]

DRAW = "draw"
REDEAL = "redeal"


class IllegalMoveError(ValueError):
    """A move that the position does not allow. The message says why."""


def cards_of(move: Move) -> list[Card]:
    return [] if move in (DRAW, REDEAL) else move.split("+")


def move_of(*cards: Card) -> Move:
    """The one spelling of a move that history and comparisons use: lower rank first."""
    return "+".join(sorted(cards, key=lambda card: (RANK[card], card)))


class Position(NamedTuple):
    """One moment of a game."""

    game: Game
    deck: Deck
    table: int  # bit n is set while slot n still holds deck[n]
    stock: Pile  # top card first
    wastes: tuple[Pile, ...]  # each with its top card last
    draws: int = 0
    redeals: int = 0
    chain: int = 0
    score: int = 0

    @property
    def cards_left(self) -> int:
        return self.table.bit_count()

    @property
    def status(self) -> Status:
        if not self.table:
            return "won"
        return "playing" if self.game.stock_move(self) or self.game.plays(self) else "stuck"

    def exposed(self) -> list[Card]:
        return [self.deck[slot] for slot in self.game.layout.exposed(self.table)]

    def moves(self) -> list[Move]:
        """Every legal move, the draw or redeal last."""
        if not self.table:
            return []
        turn = self.game.stock_move(self)
        return self.game.plays(self) + ([turn] if turn else [])

    def play(self, move: Move) -> Position:
        """The position after `move`. Raises `IllegalMoveError` if it is not allowed."""
        if not self.table:
            raise IllegalMoveError("the game is already won")
        if move in (DRAW, REDEAL):
            if move != self.game.stock_move(self):
                raise IllegalMoveError(self._why_no(move))
            return self.game.turn_stock(self)
        cards = cards_of(move)
        if len(cards) > 2 or not all(card in RANK for card in cards):
            raise IllegalMoveError(f"{quote(move)} is not a move")
        live = self.game.live(self)
        for card in cards:
            if card not in live:
                covered = self.table >> self.deck.index(card) & 1
                raise IllegalMoveError(f"{card} is {'covered' if covered else 'out of reach'}")
        if fault := self.game.fault(self, cards):
            raise IllegalMoveError(fault)
        return self.game.take(self, cards)

    def after(self, moves: Iterable[Move]) -> Position:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _why_no(self, move: Move) -> str:
        if move == DRAW:
            return "the stock is empty"
        if self.redeals + 1 >= self.game.passes:
            return "no redeal is left"
        return "a redeal needs an empty stock and a card in the waste"


class Game(ABC):
    """A layout and a few options. A subclass gives the rules of a whole family."""

    wastes = 1
    passes = 1
    cards_per_draw = 1
    face_down = False  # covered tableau cards lie face down
    open_stock = False  # the stock's top card lies face up, and is live
    scored = False
    takes_pairs = False
    hard_to_solve = False  # its search stops at a work limit unless told otherwise

    def __init__(self, id: str, name: str, layout: Layout) -> None:
        self.id = id
        self.name = name
        self.layout = layout

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    def start(self, deck: Iterable[Card]) -> Position:
        """The opening position. Raises `DeckError` unless `deck` is the 52 cards."""
        cards = tuple(deck)
        check_deck(cards)
        stock = cards[self.layout.size :]
        return Position(self, cards, self.layout.full, stock, ((),) * self.wastes)

    def stock_move(self, position: Position) -> Move | None:
        """What turning the stock means here: a draw, a redeal or nothing."""
        if position.stock:
            return DRAW
        return REDEAL if position.redeals + 1 < self.passes and any(position.wastes) else None

    @abstractmethod
    def live(self, position: Position) -> list[Card]:
        """The cards that a move may name."""

    @abstractmethod
    def plays(self, position: Position) -> list[Move]:
        """The legal moves that take cards."""

    @abstractmethod
    def fault(self, position: Position, cards: list[Card]) -> str | None:
        """Why these live cards do not make a move, if they don't."""

    @abstractmethod
    def take(self, position: Position, cards: list[Card]) -> Position:
        """Play cards that are known to make a move."""

    @abstractmethod
    def turn_stock(self, position: Position) -> Position:
        """Make the move that `stock_move` names."""
