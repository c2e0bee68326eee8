"""A deal from another app, as far as the player has entered it, kept across reloads."""

from contextlib import suppress
from typing import Any, NamedTuple

from ...cards import CARDS, RANK, RANKS, SUITS, Deck
from ...rules import Game, Move, Position, cards_of, move_of
from ...rules.view import HIDDEN
from ...store.profile import Profile
from ...text.decks.placing import completed

STORED_ENTRIES = 10  # so many can be undone after a reload
CHOICES = {  # the first of each is its default
    "tab": ("along", "tap", "paste"),
    "goal": ("win", "shortest", "points", *(f"rank:{rank}" for rank in RANKS)),
    "stock-top-last": ("off", "on"),
}

# A move, as the places in the deck of the cards that it takes. Turning the stock takes none.
# Names would not do: a rank's made-up suit changes as more cards are entered.
Taking = tuple[int, ...]


class Entry(NamedTuple):
    cards: tuple[str, ...] = (HIDDEN,) * len(CARDS)  # each a card, a rank alone or `HIDDEN`
    steps: tuple[Taking, ...] = ()  # the moves made while playing along
    cursor: int = 0  # the place that the next card goes to

    @classmethod
    def of(cls, game: Game, deck: Deck) -> "Entry":
        """A deck that has been read, less its suits if the reader made them up."""
        ranks = tuple(card if card == HIDDEN else card[0] for card in deck)
        return cls(ranks if completed(ranks) == deck and not game.suits_matter else deck)

    @property
    def deck(self) -> Deck:
        """With a suit for every rank, and the last unknown card deduced."""
        return completed(self.cards)

    def has_room(self, card: str, place: int) -> bool:
        """Whether a deck has such a card left, if the one at `place` goes back."""
        others = self.cards[:place] + self.cards[place + 1 :]
        if card in RANK and card in others:
            return False
        return card == HIDDEN or sum(other[0] == card[0] for other in others) < len(SUITS)

    def put(self, card: str, place: int) -> "Entry":
        """The cursor moves on to the next empty place, if there is one."""
        cards = (*self.cards[:place], card, *self.cards[place + 1 :])
        later = (*range(place + 1, len(cards)), *range(place))
        return Entry(cards, self.steps, next((n for n in later if cards[n] == HIDDEN), place))

    def replayed(self, game: Game) -> tuple["Entry", Position]:
        """The entry without any steps that a change of cards has made illegal, and where it leads.

        Spare cards stand in for the unknown ones, so that every card has a name of its own.
        """
        deck = self.deck
        spare = (card for card in CARDS if card not in deck)
        position = game.lay_out(tuple(next(spare) if card == HIDDEN else card for card in deck))
        for made, step in enumerate(self.steps):
            if (move := move_for(position, step)) not in position.moves():
                return self._replace(steps=self.steps[:made]), position
            position = game.make(position, move)
        return self, position

    def wanted(self, position: Position) -> list[int]:
        """The places of the cards that are on show in `position`, but not yet entered."""
        hidden = position.game.hidden(position)
        unknown = (place for place, card in enumerate(self.deck) if card == HIDDEN)
        return [place for place in unknown if position.deck[place] not in hidden]


def step_for(position: Position, move: Move) -> Taking:
    return tuple(map(position.deck.index, cards_of(move)))


def move_for(position: Position, step: Taking) -> Move:
    if step:
        return move_of(*(position.deck[place] for place in step))
    return position.game.stock_move(position) or ""


class Notebook:
    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile, self._name = profile, f"entry-{game.id}"
        self._allowed = (HIDDEN, *CARDS, *(() if game.suits_matter else RANKS))
        note = profile.note(self._name, entries=[])
        self.choices = {
            name: note[name] if note.get(name) in values else values[0]
            for name, values in CHOICES.items()
        }
        self._entries = [Entry()]
        with suppress(TypeError, ValueError):  # An import can bring anything.
            self._entries = [self._restored(*fields) for fields in note["entries"]] or [Entry()]

    @property
    def entry(self) -> Entry:
        return self._entries[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._entries) > 1

    def allows(self, card: str) -> bool:
        return card in self._allowed

    def write(self, entry: Entry) -> None:
        """Moving the cursor alone is nothing to undo."""
        if entry._replace(cursor=0) == self.entry._replace(cursor=0):
            self._entries.pop()
        self._entries.append(entry)
        self._save()

    def undo(self) -> None:
        if self.can_undo:
            self._entries.pop()
            self._save()

    def choose(self, name: str, value: str) -> None:
        self.choices[name] = value
        self._save()

    def _save(self) -> None:
        latest = self._entries[-STORED_ENTRIES:]
        entries = [[" ".join(cards), steps, cursor] for cards, steps, cursor in latest]
        self._profile.set_note(self._name, {**self.choices, "entries": entries})

    def _restored(self, text: Any, steps: Any, cursor: Any) -> Entry:
        places = range(len(CARDS))
        steps = tuple(tuple(map(places.index, step)) for step in steps)
        entry = Entry(tuple(str(text).split()), steps, places.index(cursor))
        for place, card in zip(places, entry.cards, strict=True):
            if not self.allows(card) or not entry.has_room(card, place):
                raise ValueError(card)
        return entry
