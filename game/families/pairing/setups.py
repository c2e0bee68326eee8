"""Checks that a pairing game could have reached a position."""

from ...cards import CARDS, RANK, Card
from ...rules import Position
from ...rules.setups import PositionError, Setup, in_slots
from ...rules.view import HIDDEN
from ...words import _
from .rules import Pairing


def set_up(game: Pairing, setup: Setup) -> Position:
    dealt, wasted = len(CARDS) - game.layout.size, sum(setup.wastes, ())
    if wasted and len(wasted + setup.stock) > dealt:
        message = _(
            "with {card}, the stock and waste have over {n} cards", card=wasted[-1], n=dealt
        )
        raise PositionError(message, wasted[-1])
    position = in_slots(game, setup)
    _check_partners(game, setup.cards)
    if setup.redeals is None and game.passes > 1 and len(setup.cards) < len(CARDS):
        raise PositionError(_("say how many redeals have been used, as in 'Redeals: 0'"))

    if game.open_stock:
        if game.wastes == 2 and len(setup.wastes[0]) > 1:
            card = setup.wastes[0][0]
            raise PositionError(
                _("the first waste holds one card, so not {card} too", card=card), card
            )
        return position._replace(draws=max(setup.draws, len(wasted)))
    draws, odd = divmod(dealt - len(setup.stock), game.cards_per_draw)
    if odd:
        message = _("no number of draws leaves {card} on top of the stock", card=setup.stock[0])
        raise PositionError(message, setup.stock[0])
    for waste in setup.wastes:
        if len(waste) > draws:
            message = _("with {card}, a waste has more cards than were dealt to it", card=waste[-1])
            raise PositionError(message, waste[-1])
    return position._replace(draws=draws)


def _check_partners(game: Pairing, cards: list[Card]) -> None:
    """Cards leave in pairs, so those that are left pair off too."""
    lonely: list[Card] = []
    for card in cards:
        if wanted := game.partner.get(RANK.get(card, 0)):
            if partner := next((other for other in lonely if RANK[other] == wanted), None):
                lonely.remove(partner)
            else:
                lonely.append(card)
    if len(lonely) > cards.count(HIDDEN):
        message = _("{card} has no partner left, though cards go in pairs", card=lonely[0])
        raise PositionError(message, lonely[0])
