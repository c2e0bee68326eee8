"""Targets: what a challenge asks of a game. One is met at the first moment that it holds."""

from typing import Literal, NamedTuple, get_args

from ..cards import RANKS, SUITS, Card, quote
from ..words import _
from .game import Game
from .layout import mask_of
from .position import DRAW, Position
from .solving import GoalError, Line, read_rank
from .view import HIDDEN

Kind = Literal["win", "draws", "passes", "points", "chain", "rank", "suit", "faces", "peaks"]
COLLECTING = ("rank", "suit", "faces", "peaks")  # so many of certain cards are to be cleared
FACES = "JQK"

MOST_DIGITS = 6


class TargetError(GoalError):
    """A target that does not exist, or that the game cannot have."""


class Target(NamedTuple):
    """`amount` is a ceiling for draws and passes, and otherwise what must be reached."""

    kind: Kind = "win"
    amount: int = 0
    rank: int = 0
    suit: str = ""

    def __str__(self) -> str:
        if self.rank or self.suit:
            return f"{self.kind}:{self.suit or RANKS[self.rank - 1]}:{self.amount}"
        return self.kind if self.kind == "win" else f"{self.kind}:{self.amount}"

    @property
    def needs_win(self) -> bool:
        return self.kind in ("win", "draws", "passes")

    def wanted(self, position: Position) -> int:
        """The places in the deck whose cards count, cleared or not. Some may be hidden."""
        if self.kind not in COLLECTING:
            return 0
        if self.kind == "peaks":
            return position.game.summits
        cards = position.deck if position.piles else position.deck[: position.game.layout.size]
        return mask_of(place for place, card in enumerate(cards) if self._counts(card))

    def _counts(self, card: Card) -> bool:
        if self.suit:
            return card[1] == self.suit
        return card[0] in (RANKS[self.rank - 1] if self.rank else FACES)

    def progress(self, position: Position) -> int:
        """The figure to set against `amount`. For a plain win, the cards cleared."""
        match self.kind:
            case "draws":
                return position.draws
            case "passes":
                return position.redeals + 1
            case "points":
                return position.points
            case "chain":
                return position.chain
            case "peaks":
                return (position.game.summits & ~position.table).bit_count()
            case "win":
                return len(_cleared(position))
        return sum(map(self._counts, _cleared(position)))

    def is_met(self, position: Position) -> bool:
        """Whether it holds now. A chain can end and points can fall, so ask after every move."""
        if self.needs_win:
            return not position.cards_left and not self.is_broken(position)
        return self.progress(position) >= self.amount

    def is_broken(self, position: Position) -> bool:
        """Whether what the player can see puts it out of reach. It makes no search."""
        game, progress = position.game, self.progress(position)
        match self.kind:
            case "win":
                return False
            case "draws" if position.piles:  # Every card of the stock must come up.
                return progress - (-len(position.stock) // game.cards_per_draw) > self.amount
            case "draws" | "passes":
                return progress > self.amount
            case "chain":
                return progress + position.cards_left < self.amount
            case "rank" | "suit" | "faces" if not game.face_down:
                unknown = position.deck[: game.layout.size].count(HIDDEN)
                return self.wanted(position).bit_count() + unknown < self.amount
        return progress < self.amount and not position.cards_left

    def is_missed(self, position: Position) -> bool:
        """Whether a challenge that is not met ends here. It uses no hidden card."""
        if position.status != "playing" or self.is_broken(position):
            return True
        is_last_draw = self.kind == "draws" and position.draws == self.amount and not position.piles
        return is_last_draw and position.moves() == [DRAW]

    def cut(self, position: Position, line: Line) -> Line | None:
        """A legal line up to the moment that it meets the target, or None if it never does."""
        for made, move in enumerate(line):
            if self.is_met(position):
                return line[:made]
            position = position.game.make(position, move)
        return line if self.is_met(position) else None


def read_target(text: str, game: Game) -> Target:
    """Raises `TargetError` unless the text is a target that this game can have."""
    name, *fields = (field.strip() for field in text.lower().split(":"))
    kind: Kind | None = next((kind for kind in get_args(Kind) if kind == name), None)
    rank = read_rank(fields.pop(0)) if kind == "rank" and fields else 0
    suit = fields.pop(0) if kind == "suit" and fields and fields[0] in [*SUITS] else ""
    if kind == "win" and not fields:
        return Target()
    digits = fields[0] if len(fields) == 1 else ""
    well_formed = digits.isascii() and digits.isdigit() and len(digits) <= MOST_DIGITS
    lacks_cards = kind in ("rank", "suit") and not (rank or suit)
    if not kind or kind == "win" or not well_formed or lacks_cards:
        raise TargetError(
            _(
                "{text} is not a target; try win, draws:20, passes:2, points:500, chain:8, "
                "rank:A:3, suit:h:6, faces:8 or peaks:2",
                text=quote(text),
            )
        )
    target = Target(kind, int(digits), rank, suit)
    check_target(target, game)
    return target


def check_target(target: Target, game: Game) -> None:
    """Raises `TargetError` if the game cannot have it."""
    kind = target.kind
    if kind == "chain" and not game.chains:
        raise TargetError(_("{game} has no chains", game=game.title))
    if kind == "peaks" and not game.summits:
        raise TargetError(_("{game} has no peaks", game=game.title))
    if kind in ("suit", "faces") and game.suits_matter:
        raise TargetError(_("{game} counts cards only by rank", game=game.title))
    if kind in ("draws", "passes") and not game.wastes:
        raise TargetError(_("{game} has no stock", game=game.title))
    if kind == "passes" and game.passes == 1:
        raise TargetError(_("{game} has only one pass through the stock", game=game.title))
    least = int(kind not in ("win", "draws"))
    most = {
        "chain": game.layout.size,
        "passes": game.passes,
        "rank": len(SUITS),
        "suit": len(RANKS),
        "faces": len(FACES) * len(SUITS),
        "peaks": game.summits.bit_count(),
    }.get(kind)
    if target.amount < least:
        raise TargetError(_("the number in {target} must be at least 1", target=target))
    if most and target.amount > most:
        raise TargetError(_("the number in {target} can be at most {n}", target=target, n=most))


def _cleared(position: Position) -> list[Card]:
    """The cards on the foundations, which are the last piles; with none, those off the tableau."""
    if position.piles:
        return [card for pile in position.piles[-len(SUITS) :] for card in pile]
    tableau = position.deck[: position.game.layout.size]
    return [card for slot, card in enumerate(tableau) if not position.table >> slot & 1]
