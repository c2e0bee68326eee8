"""A game in progress as someone describes it, and the checks that make it a `Position`."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..cards import CARDS, RANK, Card, DeckError, quote
from ..words import _, ngettext
from .game import Game
from .layout import bits, mask_of
from .position import Pile, Position
from .view import EMPTY, HIDDEN


class Column(NamedTuple):
    """Each part lists the card that lies deepest first."""

    down: Pile = ()
    up: Pile = ()


class Setup(NamedTuple):
    """Where the cards lie. Any may be `HIDDEN`. Give `slots` or `columns`, as suits the game."""

    slots: Pile = ()  # the tableau in the standard order, with `EMPTY`
    columns: tuple[Column, ...] = ()
    foundations: Pile = ()  # a card stands for the lower ones of its suit too
    wastes: tuple[Pile, ...] = ()  # each with its top card last; a ladder game needs only the top
    stock: Pile = ()  # top card first
    redeals: int | None = None  # needed where they are limited
    draws: int = 0  # worked out from the stock where that is possible
    chain: int = 0
    points: int = 0

    @property
    def cards(self) -> list[Card]:
        """Those in play: on the tableau, in a waste or in the stock."""
        piles = (self.slots, *(c.down + c.up for c in self.columns), *self.wastes, self.stock)
        return [card for pile in piles for card in pile if card != EMPTY]

    def naming(self, card: Card) -> "Setup":
        """With this card in place of the unknown one."""

        def named(pile: Pile) -> Pile:
            return tuple(card if other == HIDDEN else other for other in pile)

        return self._replace(
            slots=named(self.slots),
            columns=tuple(Column(named(down), named(up)) for down, up in self.columns),
            wastes=tuple(map(named, self.wastes)),
            stock=named(self.stock),
        )


class PositionError(DeckError):
    """No game could reach the position. `card` is the one at fault, if any is."""

    def __init__(self, message: str, card: Card | None = None) -> None:
        super().__init__(message)
        self.card = card


def position_of(game: Game, setup: Setup) -> Position:
    """Raises `PositionError` if the rules could not have led here.

    Unless the position `is_opening`, its `deck` is only one that fits, not the one that was dealt.
    """
    for card, copies in Counter([*setup.cards, *setup.foundations]).items():
        if card not in RANK and (card != HIDDEN or card in setup.foundations):
            raise PositionError(_("{text} is not a card", text=quote(card)), card)
        if copies > 1 and card != HIDDEN:
            raise PositionError(_("{card} is there twice", card=card), card)
    if spare := [card for waste in setup.wastes[game.wastes :] for card in waste]:
        message = _(
            "{card} is in a waste that {game} does not have", card=spare[0], game=game.title
        )
        raise PositionError(message, spare[0])
    if min(setup.redeals or 0, setup.draws, setup.chain, setup.points) < 0:
        raise PositionError(_("a count cannot be below 0"))
    if game.passes and (setup.redeals or 0) >= game.passes:
        raise PositionError(
            _("{game} has no pass number {n}", game=game.title, n=(setup.redeals or 0) + 1)
        )
    wastes = (*setup.wastes, *[()] * game.wastes)[: game.wastes]
    return game.set_up(setup._replace(wastes=wastes))


def is_opening(position: Position) -> bool:
    return position == position.game.lay_out(position.deck)


def without_history(position: Position) -> Position:
    """For counting a target's cards from here on, when nobody knows which the empty slots held."""
    if position.piles:
        return position
    gone = position.game.layout.full & ~position.table
    deck = tuple(EMPTY if gone >> n & 1 else card for n, card in enumerate(position.deck))
    return position._replace(deck=deck)


def notes(position: Position) -> Iterator[str]:
    """What a printed board must add, once play has begun, to be read back."""
    game = position.game
    if is_opening(position):
        return
    if position.piles:
        down = Counter(game.layout.slots[slot].x for slot in bits(position.table))
        yield "Face down: " + " ".join(str(down[x]) for x in game.layout.groups[0][0])
    if game.passes != 1:
        yield f"Redeals: {position.redeals}"
    counts = {"Draws": position.draws, "Chain": position.chain, "Points": position.points}
    yield from (f"{name}: {count}" for name, count in counts.items() if count)


def absent(cards: list[Card]) -> list[Card]:
    return [card for card in CARDS if card not in cards]


def check_whole(cards: list[Card]) -> None:
    """For cards that should be the whole deck."""
    if len(cards) < len(CARDS) and HIDDEN not in cards:
        missing = absent(cards)
        raise PositionError(_("missing: {cards}", cards=" ".join(missing)), missing[0])
    if len(cards) != len(CARDS):
        raise PositionError(_("a deck has 52 cards, not {n}", n=len(cards)))


def in_slots(game: Game, setup: Setup) -> Position:
    """The part of `set_up` that is the same wherever tableau cards stay in their slots."""
    layout, slots = game.layout, _slots(game, setup)
    table = mask_of(n for n, card in enumerate(slots) if card != EMPTY)
    for slot in bits(table):
        if layout.beneath[slot] & ~table:
            message = _("{card} lies on an empty place, whose card could not go", card=slots[slot])
            raise PositionError(message, slots[slot])
    room = len(game.lay_out(CARDS).stock)
    if len(setup.stock) > room:
        message = ngettext(
            "the stock has {n} card, but holds at most {room}",
            "the stock has {n} cards, but holds at most {room}",
            len(setup.stock),
            room=room,
        )
        raise PositionError(message, setup.stock[-1])
    cards = setup.cards
    if len(cards) > len(CARDS):
        check_whole(cards)
    # Beside unknown cards, there is no telling which of the others have gone.
    gone = [HIDDEN] * (len(CARDS) - len(cards)) if HIDDEN in cards else absent(cards)
    others = iter([*gone, *(card for waste in setup.wastes for card in waste)])
    tableau = [next(others) if card == EMPTY else card for card in slots]
    deck = (*tableau, *others, *setup.stock)
    counts = setup.draws, setup.redeals or 0
    return Position(game, deck, table, setup.stock, setup.wastes, *counts, points=setup.points)


def _slots(game: Game, setup: Setup) -> Pile:
    """A tableau of plain columns, as Golf's, may be given by them."""
    layout, slots = game.layout, setup.slots
    rows = layout.groups[0]
    piles = [column.down + column.up for column in setup.columns]
    plain = len(layout.groups) == 1 and all(row == rows[0] for row in rows)
    if plain and len(piles) == len(rows[0]) and max(map(len, piles)) <= len(rows):
        slots = tuple(p[row] if row < len(p) else EMPTY for row in range(len(rows)) for p in piles)
    elif piles or setup.foundations:
        raise PositionError(_("{game} is not laid out in such piles", game=game.title))
    if len(slots) != layout.size:
        message = ngettext(
            "the tableau has {n} place, but needs {size}",
            "the tableau has {n} places, but needs {size}",
            len(slots),
            size=layout.size,
        )
        raise PositionError(message)
    return slots
