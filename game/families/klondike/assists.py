"""The moves that a table makes for a player: on a tap, when it is safe, and at the end."""

from ...cards import RANK, Card
from ...rules import REDEAL, Move, Position, cards_of, target_of
from .rules import COLUMN_NAMES, COLUMNS, foundation_of, goes_up, needed_before, pile_of


def best_move(position: Position, card: Card) -> Move | None:
    """To its foundation, or else to the next column on the right that takes it."""
    moves = [move for move in position.game.plays(position) if cards_of(move) == [card]]
    if card in moves:
        return card
    source = pile_of(position, card)
    if source is not None and position.piles[source][0] == card:
        # A King that heads a column gains nothing from another.
        moves = [move for move in moves if target_of(move) not in COLUMN_NAMES]
    start = source if source is not None and source < COLUMNS else 0

    def distance(move: Move) -> int:
        target = target_of(move)
        column = pile_of(position, target)
        return ((int(target) - 1 if column is None else column) - start) % COLUMNS

    return min(moves, key=distance, default=None)


def is_safe(position: Position, card: Card) -> bool:
    """Whether every card that could need it on a column can go to a foundation instead."""
    return all(other in position.piles[foundation_of(other)] for other in needed_before(card))


def safe_move(position: Position) -> Move | None:
    """In draw three a waste card is never safe: taking it changes which others come up."""
    cards = position.game.exposed(position)
    if position.game.cards_per_draw == 1:
        cards += position.wastes[0][-1:]
    safe = [card for card in cards if goes_up(position, card) and is_safe(position, card)]
    return min(safe, key=RANK.__getitem__, default=None)


def finishing_line(position: Position) -> list[Move]:
    """With every card turned over: the line that only draws and builds up, if it wins for free."""
    game, line = position.game, list[Move]()
    if position.table:
        return []
    fruitless = False  # nothing has been played since the last redeal
    while position.cards_left:
        tops = (*game.exposed(position), *position.wastes[0][-1:])
        ready = [card for card in tops if goes_up(position, card)]
        move = min(ready, key=RANK.__getitem__, default=game.stock_move(position))
        if not move or (move == REDEAL and (fruitless or game.redeal_cost)):
            return []
        fruitless = move == REDEAL or (fruitless and not ready)
        line.append(move)
        position = game.make(position, move)
    return line
