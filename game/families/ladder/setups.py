"""Checks that a ladder game could have reached a position."""

from itertools import pairwise

from ...cards import CARDS, RANK
from ...rules import Position
from ...rules.setups import PositionError, Setup, check_whole, in_slots
from ...words import _
from .rules import Ladder


def set_up(game: Ladder, setup: Setup) -> Position:
    if not (waste := setup.wastes[0]):
        raise PositionError(_("the waste needs its top card"))
    position = in_slots(game, setup)
    draws = len(CARDS) - game.layout.size - 1 - len(setup.stock)
    played = game.layout.size - position.cards_left
    # The waste is given whole or by its top. Any other gap is likelier a slip in the stock.
    if len(waste) > 1 or not (played or setup.draws):
        check_whole(setup.cards)
    if setup.draws not in (0, draws):
        raise PositionError(_("the stock shows that the number of draws is {n}", n=draws))

    # Only a draw can have put a card on one that it does not play on.
    drawn = [
        at
        for at, (under, card) in enumerate(pairwise(waste), start=1)
        if under in RANK and card in RANK and RANK[card] not in game.plays_on(under)
    ]
    if len(drawn) > draws:
        card, under = waste[drawn[draws]], waste[drawn[draws] - 1]
        message = _(
            "{card} does not play on {under}, and no draw accounts for it", card=card, under=under
        )
        raise PositionError(message, card)
    if setup.chain > played or (drawn and setup.chain >= len(waste) - drawn[-1]):
        raise PositionError(_("the chain cannot be as long as {n}", n=setup.chain))
    return position._replace(draws=draws, chain=setup.chain)
