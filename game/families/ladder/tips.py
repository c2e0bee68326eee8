"""The tips of a ladder game, as points that someone who knows only those would give a play."""

from collections.abc import Collection

from ...cards import RANK, Card
from ...fair.reasons import lying_under
from ...measured import Tip
from ...rules import Position
from ...rules.view import View
from .rules import Ladder

# Each card that lies under the one played counts 1.
TURNED_OVER = 2
TWIN = 2
NEIGHBOUR_TO_COME = -0.5  # While many are unseen, the card will have other chances.
LINK = 0.1  # Length only settles a tie between chains.


def points(game: Ladder, view: View, card: Card, tips: Collection[Tip]) -> float:
    """With the tip on chains, the points of the best chain that the cards in sight allow."""
    seen = view.seen
    after, total = game.make(seen, card), 0.0
    if "digs" in tips:
        total += len(lying_under(seen, card))
    if "uncovers" in tips:
        total += TURNED_OVER * game.layout.freed(seen.table, seen.deck.index(card))
    if "twins" in tips and twin_of(seen, card):
        total += TWIN
    if "scarce" in tips:
        total += NEIGHBOUR_TO_COME * neighbours_to_come(game, view, card)
    if "chains" in tips:
        later = (points(game, View(after), link, tips) for link in game.plays(after))
        total += LINK + max(later, default=0)
    return total


def twin_of(seen: Position, card: Card) -> Card | None:
    """Another free card of the same rank."""
    return next((one for one in seen.exposed() if one != card and one[0] == card[0]), None)


def neighbours_to_come(game: Ladder, view: View, card: Card) -> int:
    unseen = view.unseen()
    return sum(unseen[rank] for rank in neighbours(game, card))


def neighbours(game: Ladder, *cards: Card) -> tuple[int, ...]:
    """The ranks that any of `cards` plays on."""
    wanted = {RANK[card] for card in cards}
    return tuple(rank for rank, after in game.follows.items() if wanted.intersection(after))
