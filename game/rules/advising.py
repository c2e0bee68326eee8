"""What a family's fair player must provide. It is given a view, so it cannot peek."""

from typing import NamedTuple, Protocol

from ..cards import Card
from .position import Move
from .view import View


class Reason(NamedTuple):
    """A fact that the player can check on the table. `text.words.reasons` words it."""

    kind: str
    number: int = 0
    cards: tuple[Card, ...] = ()  # those that it is about
    others: tuple[Card, ...] = ()  # those that bear it out
    ranks: tuple[int, ...] = ()  # those that its cards need
    rival: Move | None = None  # it speaks against this move, which is the one not to make
    hindsight: bool = False  # it rests on cards that the player had not seen

    @property
    def lit(self) -> tuple[Card, ...]:
        return self.cards + self.others


class FairPlayer(Protocol):
    def choose(self, view: View) -> Move:
        """The move that looks most likely to win. There must be a legal move."""

    def chances(self, view: View) -> dict[Move, float]:
        """The estimated chance of winning after each legal move."""

    def reason(self, view: View, move: Move) -> Reason:
        """Why a legal move is worth making."""

    def drawback(self, view: View, move: Move, better: Move) -> Reason | None:
        """A way in which one legal move is worse than another."""

    def dead_end(self, view: View) -> Reason | None:
        """A short proof that no win is left, whatever the hidden cards are."""
