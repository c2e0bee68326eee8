"""What a first game says of its first moves."""

from ...cards import RANK
from ...rules import Move, Position, cards_of
from .basic import count, rank_name


def chain(position: Position) -> str:
    top = rank_name(RANK[position.wastes[0][-1]])
    if not position.chain:
        return f"Tap a card one higher or one lower than the {top} on the waste."
    worth = position.game.chain_points(position.chain + 1)
    return f"Now one next to the {top}. Each card in a row earns more: this one {worth:,}."


def take(position: Position, move: Move) -> str:
    game, ranks = position.game, [rank_name(RANK[card]) for card in cards_of(move)]
    if len(ranks) == 1:
        return "A King goes alone. Tap it."
    if ranks[0] == ranks[1]:
        return f"Picture cards pair with their own rank. Tap one {ranks[0]}, then the other."
    return f"Tap the {ranks[0]}, then the {ranks[1]}. They add up to {game.total}."


def draw(position: Position) -> str:
    game = position.game
    if game.chains:
        top = rank_name(RANK[position.wastes[0][-1]])
        return f"No free card is one higher or lower than the {top}. Tap Draw for a new card."
    return f"Pair free cards that add up to {game.total}. None do yet, so tap Draw."


def goal(position: Position) -> str:
    return f"Keep going like that. Clear {count(position.cards_left, 'more card')} to win."
