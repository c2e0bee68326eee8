"""Checks that a game of Klondike could have reached a position."""

from itertools import pairwise

from ...cards import CARDS, RANK, RANKS, SUITS
from ...rules import Pile, Position
from ...rules.layout import mask_of
from ...rules.setups import Column, PositionError, Setup, check_whole
from ...rules.view import HIDDEN
from ...words import _
from .rules import COLUMNS, LAYOUT, SLOTS, Klondike, goes_on

TALON = len(CARDS) - LAYOUT.size


def set_up(game: Klondike, setup: Setup) -> Position:
    if len(setup.columns) != COLUMNS or setup.slots:
        raise PositionError(_("Klondike has 7 columns, not {n}", n=len(setup.columns)))
    for number, column in enumerate(setup.columns, start=1):
        _check_column(number, column)
    foundations = [_foundation(setup, suit) for suit in SUITS]
    built = [card for pile in foundations for card in pile]
    check_whole(setup.cards + built)
    talon = setup.wastes[0] + setup.stock
    _check_talon(game, talon, len(setup.stock))

    # Each column's first face-up card has not moved, or could have been dealt there.
    placed = dict(enumerate(talon, start=LAYOUT.size))
    for slots, (down, up) in zip(SLOTS, setup.columns, strict=True):
        placed |= zip(slots, down + up[:1], strict=False)
    others = iter([card for column in setup.columns for card in column.up[1:]] + built)
    deck = tuple(placed.get(n) or next(others) for n in range(len(CARDS)))
    table = mask_of(
        n for at, column in enumerate(setup.columns) for n in SLOTS[at][: len(column.down)]
    )
    piles = (*(down + up for down, up in setup.columns), *foundations)
    counts = setup.draws, setup.redeals or 0
    return Position(
        game, deck, table, setup.stock, setup.wastes, *counts, points=setup.points, piles=piles
    )


def _check_column(number: int, column: Column) -> None:
    down, up = column
    if down and not up:
        message = _("{card} ends column {n}, so it cannot be face down", card=down[-1], n=number)
        raise PositionError(message, down[-1])
    if len(down) >= number:
        card = down[number - 1]
        message = _(
            "with {card}, column {n} has more face-down cards than it was dealt",
            card=card,
            n=number,
        )
        raise PositionError(message, card)
    if HIDDEN in up and len(up) > 1:
        raise PositionError(_("name every card of the face-up run in column {n}", n=number), HIDDEN)
    for under, card in pairwise(up):
        if not goes_on(card, under):
            message = _(
                "{card} does not go on {under}, which is face up in column {n}",
                card=card,
                under=under,
                n=number,
            )
            raise PositionError(message, card)


def _foundation(setup: Setup, suit: str) -> Pile:
    height = max((RANK[card] for card in setup.foundations if card[1] == suit), default=0)
    pile = tuple(rank + suit for rank in RANKS[:height])
    for card in pile:
        if card in setup.cards:
            message = _("{top} cannot be on its foundation without {card}", top=pile[-1], card=card)
            raise PositionError(message, card)
    return pile


def _check_talon(game: Klondike, talon: Pile, in_stock: int) -> None:
    if len(talon) > TALON:
        message = _("with {card}, the stock and waste have over {n} cards", card=talon[-1], n=TALON)
        raise PositionError(message, talon[-1])
    at_start_of_pass = range(len(talon), TALON + 1)
    if in_stock and all((size - in_stock) % game.cards_per_draw for size in at_start_of_pass):
        card = talon[-in_stock]
        raise PositionError(
            _("no number of draws leaves {card} on top of the stock", card=card), card
        )
