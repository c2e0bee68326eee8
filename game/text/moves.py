"""Moves and lines by name, as made or not. `Manner.instruction` is the order to make one."""

from functools import reduce

from ..cards import RANK
from ..rules import DRAW, Game, Move, cards_of, target_of
from ..words import _, card_name, card_names, ngettext


def move_name(game: Game, *moves: Move) -> str:
    """To follow a colon. Several moves are named in turn."""
    names = (_name(game, move) for move in moves)
    return reduce(lambda so_far, name: _("{moves}, then {move}", moves=so_far, move=name), names)


def best_leaves(cards: int | None) -> str:
    if not cards:
        return ""
    return ngettext("The best play leaves {n} card.", "The best play leaves {n} cards.", cards)


def _name(game: Game, move: Move) -> str:
    if not cards_of(move):
        return _("drawing") if move == DRAW else _("turning the waste over")
    cards, target = card_names(cards_of(move)), target_of(move)
    if not game.suits_matter:
        return _("taking the {cards}", cards=cards)
    if target in RANK:
        return _("the {card} onto the {other}", card=cards, other=card_name(target))
    if target:
        return _("the {card} to column {column}", card=cards, column=int(target))
    return _("the {card} to its foundation", card=cards)
