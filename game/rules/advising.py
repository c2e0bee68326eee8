"""What a family's fair player must provide. It is given a view, so it cannot peek."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from ..cards import Card
from ..measured import Tip
from .position import Move
from .view import View

# What speaks for a move, what speaks against one, and what proves that no win is left.
For = Literal[
    "wins", "nothing-plays", "starts-chain", "extends-chain", "keeps-chain", "saves-a-draw",
    "turns-over", "frees", "digs", "goes-alone", "last-pair", "only-partner", "opens-pair",
    "spare-pair", "keeps-in-reach", "clears", "shortens-waste", "saves-for-chain", "saves-for-pair",
    "saves-for-stock", "holding-back", "wins-later", "turns-over-of", "not-needed", "room-for-king",
    "empties-column", "makes-a-place", "lets-up", "brings-up", "builds-up", "rearranges",
    "draws-towards", "comes-round", "nothing-helps", "looks-first", "has-twin", "few-to-come",
]  # fmt: skip
Against = Literal[
    "passes-chain", "shorter-chain", "breaks-run", "few-steps", "spends-step", "uncovers-less",
    "leaves-cover", "buries", "buries-early", "few-partners", "wastes-partner", "leaves-deeper",
    "takes-a-place", "out-of-reach", "goes-up-early", "leaves-twin", "clears-less",
]  # fmt: skip
Proof = Literal[
    "no-step", "too-few-steps", "too-few-partners", "knot-under", "knot-on", "knot-mixed",
    "lies-on-its-way", "nothing-turns",
]  # fmt: skip


class Reason(NamedTuple):
    """A fact that the player can check on the table. `text.reasons` words it."""

    kind: For | Against | Proof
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

    def chance_after(self, view: View, move: Move) -> float:
        """One of `chances`, which may be quicker to find than all."""

    def reason(self, view: View, move: Move) -> Reason:
        """Why a legal move is worth making."""

    def is_harmless(self, view: View, move: Move) -> bool:
        """Whether a legal move is known never to hurt, whatever the estimates say."""

    def aim_of(self, view: View, line: Sequence[Move]) -> Reason | None:
        """Why to begin a winning line, if its later moves say that better than `reason` does."""

    def drawback(self, view: View, move: Move, better: Move) -> Reason | None:
        """A way in which one legal move is worse than another."""

    def dead_end(self, view: View) -> Reason | None:
        """A short proof that no win is left, whatever the hidden cards are."""


class Teacher(FairPlayer, Protocol):
    """The fair player of a family whose games have tips."""

    def points(self, view: View, move: Move, tips: Collection[Tip]) -> float:
        """How much someone who knows only these tips likes a play."""

    def fact(self, view: View, move: Move, tip: Tip) -> Reason | None:
        """What a tip sees in a play, if it sees anything."""
