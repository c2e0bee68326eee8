"""What a player has seen of a game: the only thing that a fair player is given."""

from typing import NamedTuple

from ..cards import CARDS, KING, RANK, Card
from .position import Move, Pile, Position

HIDDEN: Card = "??"
EMPTY = ".."  # a slot whose card has gone
UNKNOWN = 0  # the rank of a hidden card


class View(NamedTuple):
    """A position in which every card that has not been shown is `HIDDEN`."""

    seen: Position

    def __str__(self) -> str:
        return str(self.seen)

    def moves(self) -> list[Move]:
        return self.seen.moves()

    def after(self, move: Move) -> "View":
        """The view after a legal move, before looking at any card that it turns up."""
        return View(self.seen.game.make(self.seen, move))

    def unseen(self) -> tuple[int, ...]:
        """Card counting: how many hidden cards have each rank. Indexed by rank."""
        counts, shown = [0] * (KING + 1), set(self.seen.deck)
        for card in CARDS:
            counts[RANK[card]] += card not in shown
        return tuple(counts)


def view_of(position: Position) -> View:
    """What someone who has played to `position` knows of it."""
    return View(position.renamed(dict.fromkeys(position.game.hidden(position), HIDDEN)))


def ranks_of(cards: Pile) -> tuple[int, ...]:
    return tuple(RANK.get(card, UNKNOWN) for card in cards)
