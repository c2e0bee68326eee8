"""The interface of a family of games. Code outside a family's folder knows only this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..cards import RANK, Card, check_deck, quote
from ..words import _
from .layout import Layout, bits
from .position import DRAW, REDEAL, Move, Position, cards_of

if TYPE_CHECKING:
    from ..steps import Steps
    from .advising import FairPlayer
    from .casual import Playout
    from .manner import Manner
    from .setups import Setup
    from .solving import Line, Solver

T = TypeVar("T")


class Place(NamedTuple):
    """Where a card lies."""

    at: str  # "t5" for a tableau slot, "stock", "w0" for a waste, "c0" a column, "f0" a foundation
    depth: int = 0  # in a pile, how many cards lie under it
    covers: tuple[Card, ...] = ()  # on the tableau, the cards that lie directly on it


class Game(ABC):
    """A layout and a few options. A subclass gives the rules of a whole family.

    The methods that are not abstract suit games whose tableau cards stay in their slots until
    they are taken. A family that moves cards between piles overrides them.
    """

    wastes = 1
    passes: int | None = 1  # through the stock; None for any number
    cards_per_draw = 1
    redeal_cost = 0  # in points
    suits_matter = False
    face_down = False  # covered tableau cards lie face down
    open_stock = False  # the stock's top card lies face up, and is live
    scored = False  # it has a classic score beside its points
    summits = 0  # the slots whose cards are the tops of peaks
    chains = False  # cards played in a row make a chain, and a deal has a par
    work_limit: int | None = None  # the steps after which its search gives up, if it ever does

    def __init__(self, id: str, name: str, layout: Layout) -> None:
        self.id = id
        self.name = name
        self.layout = layout
        # The rank that each rank pairs with. A rank that is missing here needs no partner.
        self.partner: dict[int, int] = {}

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    @property
    def title(self) -> str:
        """Its name in the player's language."""
        return _(self.name)

    @cached_property
    def manner(self) -> Manner:
        return self._manner()

    @abstractmethod
    def _manner(self) -> Manner:
        """How it is shown, handled and narrated. Imported here: a visit may need one family's."""

    @abstractmethod
    def solver(self) -> Solver:
        """The family's exact solver. Imported here too, so that the page starts without it."""

    @abstractmethod
    def fair_player(self) -> FairPlayer:
        """The family's player that sees no hidden card. Imported here too."""

    @abstractmethod
    def playouts(self, start: Position) -> Iterator[Playout]:
        """The casual player's games on a deal, without end, and always the same ones."""

    @abstractmethod
    def set_up(self, setup: Setup) -> Position:
        """A game in progress, as someone describes it. Raises `PositionError`."""

    @abstractmethod
    def live(self, position: Position) -> list[Card]:
        """The cards that a move may take."""

    @abstractmethod
    def plays(self, position: Position) -> list[Move]:
        """The legal moves that take cards."""

    @abstractmethod
    def take(self, position: Position, move: Move) -> Position:
        """Make one of `plays`."""

    def fault(self, position: Position, move: Move) -> str | None:
        """Why this text is not one of `plays`. A family adds its own rule to these checks."""
        cards = cards_of(move)
        if "-" in move or len(cards) > 2 or not all(card in RANK for card in cards):
            return _("{text} is not a move", text=quote(move))
        live = self.live(position)
        for card in cards:
            if card not in live:
                if position.table >> position.deck.index(card) & 1:
                    return _("{card} is covered", card=card)
                return _("{card} is out of reach", card=card)
        return None

    def start(self, deck: Iterable[Card]) -> Position:
        """The opening position. Raises `DeckError` unless `deck` is the 52 cards."""
        cards = tuple(deck)
        check_deck(cards)
        return self.lay_out(cards)

    def lay_out(self, deck: tuple[Card, ...]) -> Position:
        """The opening position of a deck that needs no checking."""
        return Position(self, deck, self.layout.full, deck[self.layout.size :], ((),) * self.wastes)

    def make(self, position: Position, move: Move) -> Position:
        """Make a move that is known to be legal."""
        return self.turn_stock(position) if move in (DRAW, REDEAL) else self.take(position, move)

    def cards_left(self, position: Position) -> int:
        """How many cards stand between the player and a win."""
        return position.table.bit_count()

    def chain_points(self, chain: int) -> int:
        """What the card that takes a chain to this length earns, in a game that has chains."""
        return 0

    def is_stuck(self, position: Position) -> bool:
        return not (self.stock_move(position) or self.plays(position))

    def exposed(self, position: Position) -> list[Card]:
        return [position.deck[slot] for slot in self.layout.exposed(position.table)]

    def may_redeal(self, position: Position) -> bool:
        return self.passes is None or position.redeals + 1 < self.passes

    def stock_move(self, position: Position) -> Move | None:
        """What turning the stock means here: a draw, a redeal or nothing."""
        if position.stock:
            return DRAW
        return REDEAL if self.may_redeal(position) and any(position.wastes) else None

    def turn_stock(self, position: Position) -> Position:
        """Make the move that `stock_move` names."""
        stock, wastes = self.turned(position.stock, position.wastes)
        if position.stock:
            return position._replace(stock=stock, wastes=wastes, draws=position.draws + 1)
        return position._replace(stock=stock, wastes=wastes, redeals=position.redeals + 1)

    def turned(
        self, stock: tuple[T, ...], wastes: tuple[tuple[T, ...], ...]
    ) -> tuple[tuple[T, ...], tuple[tuple[T, ...], ...]]:
        """The stock and wastes after a draw or redeal. They may hold cards, or only ranks."""
        if not stock:
            return wastes[0], ((),)
        drawn, rest = stock[: self.cards_per_draw], stock[self.cards_per_draw :]
        if self.open_stock and self.wastes == 2:  # The first waste passes its one card on.
            return rest, (drawn, wastes[1] + wastes[0])
        return rest, tuple(pile + drawn[n :: self.wastes] for n, pile in enumerate(wastes))

    def face_down_cards(self, position: Position) -> set[Card]:
        """The cards whose backs are up."""
        cards = set(position.stock[self.open_stock :])
        if self.face_down:
            table, above = position.table, self.layout.above
            cards.update(position.deck[slot] for slot in bits(table) if table & above[slot])
        return cards

    def hidden(self, position: Position) -> set[Card]:
        """The cards that the player has not seen. After a redeal, the stock's order is known."""
        return self.face_down_cards(position).difference(position.stock if position.redeals else ())

    def places(self, position: Position) -> dict[Card, Place]:
        """Where each card lies that has not left the game."""
        deck, table = position.deck, position.table
        places = {
            deck[slot]: Place(f"t{slot}", 0, tuple(deck[n] for n in over if table >> n & 1))
            for slot, over in enumerate(self.layout.coverers)
            if table >> slot & 1
        }
        piles = {f"w{n}": pile for n, pile in enumerate(position.wastes)}
        for at, pile in (("stock", position.stock[::-1]), *piles.items()):
            places |= {card: Place(at, depth) for depth, card in enumerate(pile)}
        return places

    def mended_line(self, position: Position, line: Line) -> Steps[Line]:
        """A win made without a search from `line`, which won from close by. Otherwise empty."""
        yield from ()
        return ()
