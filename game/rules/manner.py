"""How a game is shown, handled and narrated. Each family has a subclass of `Manner`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ..cards import Card
from ..words import _, all_of, card_name, card_names, ngettext, pgettext, sentences
from .game import Game
from .position import DRAW, REDEAL, Move, Position, cards_of
from .view import EMPTY

HALF_CARD = 2  # characters, in a printed board


class Marks(NamedTuple):
    selected: Move | None = None
    hint: Move | None = None
    lit: tuple[Card, ...] = ()  # the cards that the words on show speak of, or DRAW for its button


class Shown(NamedTuple):
    """One of the 52 cards. An empty text or a false flag means that it does not apply."""

    at: str  # as in `Place`, or "gone"
    depth: int = 0
    face: Card = ""
    label: str = ""  # for screen readers, which skip a card that has none
    live: bool = False
    playable: bool = False
    selected: bool = False
    hinted: bool = False
    lit: bool = False
    backs: int = 0  # how many cards of its column lie face down
    faces: int = 0  # and how many face up
    fan: int = 0  # how many cards of a fanned waste show from under it
    aim: str = ""  # the empty column or the foundation that a hint sends it to
    aimed_at: bool = False  # a hint sends another card onto it

    @property
    def in_pile(self) -> bool:
        """A column is a pile too. A tableau slot holds just one card."""
        return self.at.startswith(("stock", "w", "c", "f"))


class Meaning(NamedTuple):
    """What a gesture asks for: a move to make, else the card to leave selected, else a refusal."""

    move: Move | None = None
    selected: Card | None = None
    refused: bool = False
    why: str = ""  # the rule that stood in the way, if there is one to tell


REFUSED = Meaning(refused=True)
Lesson = tuple[str, tuple[Card, ...]]  # what to say, and the cards to light


class Manner(ABC):
    """The methods that are not abstract suit games whose cards stay in their slots until taken."""

    arranges_itself = False  # it has a stylesheet of its own, and cards are dropped on its piles
    notation = ""  # a key to its moves as text, for the command line

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def tap(self, position: Position, card: Card, marks: Marks) -> Meaning:
        """What a tap on this card means. The game is not won."""

    @abstractmethod
    def lesson(self, position: Position, *, first: bool) -> Lesson:
        """How to make a move here, for a newcomer. It never says which move is good."""

    def last_lesson(self, position: Position) -> str:
        return ngettext(
            "Keep going like that. Clear {n} more card to win.",
            "Keep going like that. Clear {n} more cards to win.",
            position.cards_left,
        )

    def drop(self, position: Position, card: Card, targets: Sequence[str] | None) -> Meaning:
        """`targets` lie under the dragged card, nearest first. A right-click has None."""
        return Meaning(card) if card in position.moves() else REFUSED

    def key(self, position: Position, card: Card, key: str) -> Meaning | None:
        """What a key means while this card has the focus, if it means anything."""
        return None

    def turn_stock(self, position: Position) -> Meaning:
        move = self.game.stock_move(position)
        return Meaning(move) if move else REFUSED

    def safe_move(self, position: Position) -> Move | None:
        """A move that cannot lose a win, for a table that plays such moves unasked."""
        return None

    def finishing_line(self, position: Position) -> list[Move]:
        """The moves that win a game in which nothing is left to decide. Otherwise empty."""
        return []

    def cards(self, position: Position, marks: Marks) -> tuple[Shown, ...]:
        """Every card, in the deck's order. One that lies face down is nowhere named."""
        game = self.game
        places, backs = game.places(position), game.face_down_cards(position)
        live = game.live(position) if position.cards_left else []
        playable = [card for move in position.moves() for card in cards_of(move)]
        chosen, hinted = (cards_of(move) if move else [] for move in (marks.selected, marks.hint))
        buried = {card for pile in position.wastes for card in pile[:-1]}

        def shown(card: Card) -> Shown:
            if card not in places:
                return Shown("gone", 0, card)
            at, depth, covers = places[card]
            if card in buried:
                return Shown(at, depth, card, lit=card in marks.lit)
            face = "" if card in backs else card
            label = _label(face, at, tuple("" if c in backs else c for c in covers), game.wastes)
            flags = card in live, card in playable, card in chosen, card in hinted
            return Shown(at, depth, face, label, *flags, card in marks.lit)

        return tuple(map(shown, position.deck))

    def stock_words(self, position: Position) -> tuple[str, str]:
        """The draw button's name, and how many times it can still be used or what it costs."""
        if self.game.stock_move(position) != REDEAL:
            name, left = pgettext("button", "Draw"), self._draws_left(position)
        else:
            name = pgettext("button", "Redeal")
            left = (self.game.passes or 0) - 1 - position.redeals
        return name, ngettext("{n} left", "{n} left", left) if left else _("none left")

    def which_pass(self, position: Position) -> str:
        if (passes := self.game.passes or 1) == 1:
            return ""
        return _("Pass {this} of {all}", this=position.redeals + 1, all=passes)

    def instruction(self, move: Move) -> str:
        """The move as a sentence."""
        match list(map(card_name, cards_of(move))):
            case [card]:
                return _("Play the {card}.", card=card)
            case [one, other]:
                return _("Pair the {one} and the {other}.", one=one, other=other)
        return _("Draw.") if move == DRAW else _("Turn the waste over.")

    def narrate(self, before: Position, move: Move, after: Position) -> str:
        """What a move did, for someone who cannot see it."""
        game, uncovered = self.game, ""
        if move == DRAW:
            done = _("Drew the {cards}.", cards=card_names(before.stock[: game.cards_per_draw]))
        elif move == REDEAL:
            done = _("Turned the waste over.")
        else:
            done = _("Played the {cards}.", cards=card_names(cards_of(move)))
            known = [*before.exposed(), *_waste_tops(before), move]
            if names := card_names(
                c for c in after.exposed() + _waste_tops(after) if c not in known
            ):
                turned = _("Turned over the {cards}.", cards=names)
                uncovered = turned if game.face_down else _("Freed the {cards}.", cards=names)
        stock = self._stock_shows(after) if after.stock != before.stock else ""
        return sentences(done, uncovered, stock, self._draws_to_come(after) if move == DRAW else "")

    def describe(self, position: Position) -> str:
        """The cards that matter now, for after a jump such as an undo or a new deal."""
        tops, left = card_names(_waste_tops(position)), position.cards_left
        return sentences(
            ngettext("{n} card left.", "{n} cards left.", left) if left else _("No cards left."),
            tops and _("The waste shows the {cards}.", cards=tops),
            self._stock_shows(position),
        )

    def slot_name(self, slot: int) -> str:
        """Where the deck's card with this index is dealt on the tableau."""
        groups, (group, row, x) = self.game.layout.groups, self.game.layout.slots[slot]
        card = groups[group][row].index(x) + 1
        if len(groups) == 1:
            return _("row {row}, card {card}", row=row + 1, card=card)
        return _("part {part}, row {row}, card {card}", part=group + 1, row=row + 1, card=card)

    def board(self, position: Position) -> str:
        """The position as text. That of an opening position can be read back as its deck."""
        piles = [f"{name}: {' '.join(pile)}" for name, pile in self._piles(position) if pile]
        return "\n\n".join(filter(None, (*self._tableau(position), "\n".join(piles))))

    def _tableau(self, position: Position) -> Iterator[str]:
        layout = self.game.layout
        rows = [[""] * len(group) for group in layout.groups]
        for slot, (group, row, x) in enumerate(layout.slots):
            card = position.deck[slot] if position.table >> slot & 1 else EMPTY
            rows[group][row] = rows[group][row].ljust(HALF_CARD * (x + 1)) + card
        return map("\n".join, rows)

    def _piles(self, position: Position) -> Iterator[tuple[str, Sequence[Card]]]:
        for number, waste in enumerate(position.wastes, start=1):
            name = f"Waste {number}" if len(position.wastes) > 1 else "Waste"
            yield f"{name}, top last" if len(waste) > 1 else name, waste
        yield "Stock, top first", position.stock

    def _draws_left(self, position: Position) -> int:
        return ceil(len(position.stock) / self.game.cards_per_draw)

    def _draws_to_come(self, position: Position) -> str:
        left = self._draws_left(position)
        return ngettext("{n} draw left.", "{n} draws left.", left) if left else _("No draws left.")

    def _stock_shows(self, position: Position) -> str:
        if not (self.game.open_stock and position.stock):
            return ""
        return _("The stock shows the {card}.", card=card_name(position.stock[0]))


def _waste_tops(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.wastes if pile]


@lru_cache(maxsize=256)  # A move changes only a few labels, and a tap waits for them all.
def _label(face: Card, at: str, covers: tuple[Card, ...], wastes: int) -> str:
    """For screen readers. A card that lies face down is "", and in the stock it has no label."""
    name = card_name(face) if face else _("face-down card")
    if at == "stock":
        return face and _("{card}, stock", card=name)
    if at.startswith("w"):
        if wastes == 1:
            return _("{card}, waste", card=name)
        return _("{card}, waste {number}", card=name, number=int(at[1:]) + 1)
    if not covers:
        return name
    if not any(covers):
        return ngettext(
            "{card}, covered by a face-down card",
            "{card}, covered by {n} face-down cards",
            len(covers),
            card=name,
        )
    others = all_of(card_name(cover) if cover else _("face-down card") for cover in covers)
    return _("{card}, covered by the {others}", card=name, others=others)
