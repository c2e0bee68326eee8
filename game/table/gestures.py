"""What a tap or a drop on a card means."""

from typing import NamedTuple

from ..cards import Card
from ..rules import Move, Position, cards_of, move_of


class Intent(NamedTuple):
    """A move to make, else the card to leave selected, else a refusal."""

    move: Move | None = None
    selected: Card | None = None
    refused: bool = False


REFUSED = Intent(refused=True)


def tap(position: Position, selected: Card | None, card: Card) -> Intent:
    game, moves = position.game, position.moves()
    if card in moves:
        return Intent(card)
    if selected and move_of(selected, card) in moves:
        return Intent(move_of(selected, card))
    if card in position.stock:
        pairs = any(card in cards_of(move) for move in moves)
        return Intent(selected=card) if pairs and card != selected else turn_stock(position)
    if card == selected:
        return Intent()
    if moves and game.takes_pairs and card in game.live(position):
        return Intent(selected=card)
    return REFUSED


def drop(position: Position, card: Card, targets: list[Card]) -> Intent:
    """`targets` are the cards under the dragged one, nearest first. A lone card needs none."""
    moves = position.moves()
    wanted = [card, *(move_of(card, target) for target in targets)]
    return next((Intent(move) for move in wanted if move in moves), REFUSED)


def alone(position: Position, card: Card) -> Intent:
    """A right-click, which plays only a card that needs no partner."""
    return drop(position, card, [])


def turn_stock(position: Position) -> Intent:
    move = position.game.stock_move(position)
    return Intent(move) if move and position.table else REFUSED
