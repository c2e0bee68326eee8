"""All that the player has told Solve my deal about one game, kept through reloads, with Undo."""

from contextlib import suppress
from typing import Any, NamedTuple

from ...cards import CARDS, RANKS
from ...rules import DRAW, Game
from ...rules.solving import Solution
from ...rules.view import EMPTY, HIDDEN
from ...store.fields import Fields, field
from ...store.profile import Profile
from .board import Step
from .deal import Deal, Place, kinds_of, piles_of
from .goals import is_goal

STORED_ENTRIES = 20  # all but one of them can be undone after a reload
TABS = ("along", "tap", "paste")


class Found(NamedTuple):
    """A search's answer. It is kept, as a second search might give another line, or none."""

    made: int  # the steps that had been made
    answer: Solution  # its moves are steps, from the very start


class Entry(NamedTuple):
    # A change to one of these is a thing that Undo takes back.
    deal: Deal
    steps: tuple[Step, ...] = ()  # the moves made while playing along
    goal: str = "win"
    top_last: bool = False  # the pasted text lists the stock's top card last
    # These only come back with it.
    tab: str = TABS[0]
    cursor: Place = 0  # where the next card is tapped in
    rank: str = ""  # a rank that waits for its suit
    text: str = ""
    which: int = 1  # of the text's deals
    verdict: Found | None = None  # on the deal as it was entered
    line: Found | None = None  # being followed
    shown: int = 0  # the moves of the verdict's line that the table has shown

    @property
    def substance(self) -> object:
        return self.deal, self.steps, self.goal, self.top_last

    def with_deal(self, deal: Deal) -> "Entry":
        if deal == self.deal:
            return self
        return self._replace(deal=deal, text="", verdict=None, line=None, shown=0)


class Notebook:
    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile, self._game, self._name = profile, game, f"entry-{game.id}"
        self.is_watching = False
        self._read()

    @property
    def entry(self) -> Entry:
        return self._entries[-1]

    @property
    def previous(self) -> Entry | None:
        """What Undo goes back to."""
        return self._entries[-2] if len(self._entries) > 1 else None

    def write(self, entry: Entry, *, by_key: bool = False) -> None:
        """A key is a thing to take back even if it only moves on, as "?" may."""
        if entry == self.entry:
            return
        if entry.substance == self.entry.substance and not by_key:
            self._entries[-1] = entry
        else:
            self._entries[-1:] = self.entry._replace(rank=""), entry
        self._save()

    def undo(self) -> None:
        if self.previous:
            self._entries.pop()
            self._save()

    def watch(self, is_watching: bool) -> None:
        """Note whether the line is on the table, where a reload must put it back."""
        if is_watching != self.is_watching:
            self.is_watching = is_watching
            self._save()

    def catch_up(self) -> bool:
        """Take in what another tab has written. True if that has changed the entry."""
        before = self.entry.substance
        if self._profile.note(self._name) != self._note:
            self._read()
        return self.entry.substance != before

    def _read(self) -> None:
        self._note = note = self._profile.note(self._name)
        self.is_watching = note.get("watching") is True
        self._entries = [Entry(Deal.blank(self._game))]
        with suppress(TypeError, ValueError, LookupError):  # An import can bring anything.
            self._entries = [
                _restored(self._game, it, note) for it in note["entries"]
            ] or self._entries

    def _save(self) -> None:
        if self._profile.note(self._name) != self._note:
            return  # A search that ends late must not undo what another tab has done.
        entries = list(map(_stored, self._entries[-STORED_ENTRIES:]))
        self._profile.set_note(self._name, {"entries": entries, "watching": self.is_watching})
        self._note = self._profile.note(self._name)


def _stored(entry: Entry) -> Fields:
    def found(it: Found | None) -> list[object] | None:
        return it and [it.made, it.answer.winnable, " ".join(it.answer.moves), *it.answer[2:]]

    _game, piles, begun, counted, *counts = entry.deal
    return entry._asdict() | {
        "deal": [" ".join(pile) for pile in piles],
        "begun": begun,
        "counted": counted,
        "counts": counts,
        "steps": " ".join(entry.steps),
        "verdict": found(entry.verdict),
        "line": found(entry.line),
    }


def _restored(game: Game, fields: Any, note: Fields) -> Entry:
    entry = (
        _as_first_stored(game, fields, note) if type(fields) is list else _as_stored(game, fields)
    )
    deal, blank = entry.deal, Deal.blank(game)
    allowed = {HIDDEN, *CARDS, *(() if game.suits_matter else RANKS)}
    for kind, pile, dealt in zip(kinds_of(game), deal.piles, blank.piles, strict=True):
        gone = [EMPTY] * (deal.begun and kind == "slots")
        faces = set(CARDS) if kind == "foundations" else allowed.union(gone)
        fits = len(pile) == len(dealt) or (
            deal.begun and kind != "slots" and len(pile) <= len(CARDS)
        )
        if not (fits and faces.issuperset(pile)):
            raise ValueError(pile)
    return entry._replace(
        goal=entry.goal if is_goal(entry.goal, game) else "win",
        tab=entry.tab if entry.tab in TABS else TABS[0],
        rank=entry.rank if entry.rank in tuple(RANKS) else "",
    )


def _as_stored(game: Game, fields: Fields) -> Entry:
    def found(name: str) -> Found | None:
        if not fields[name]:
            return None
        made, winnable, steps, *rest = fields[name]
        if not all(it is None or isinstance(it, int) for it in (winnable, *rest)):
            raise TypeError(name)
        return Found(int(made), Solution(winnable, tuple(str(steps).split()), *rest))

    piles = tuple(tuple(str(pile).split()) for pile in fields["deal"])
    return Entry(
        Deal(
            game,
            piles,
            field(fields, "begun", bool),
            field(fields, "counted", bool),
            *map(int, fields["counts"]),
        ),
        tuple(field(fields, "steps", str).split()),
        field(fields, "goal", str),
        field(fields, "top_last", bool),
        field(fields, "tab", str),
        field(fields, "cursor", int),
        field(fields, "rank", str),
        field(fields, "text", str),
        field(fields, "which", int),
        found("verdict"),
        found("line"),
        field(fields, "shown", int),
    )


def _as_first_stored(game: Game, fields: list[Any], note: Fields) -> Entry:
    """The first format had a whole deck, and went by the places in that."""
    text, takings, cursor = fields
    faces = dict(zip(CARDS, str(text).split(), strict=True))
    model = Deal(game, piles_of(game.lay_out(CARDS)))
    places = {CARDS.index(card): place for place, card in model.faces.items()}
    return Entry(
        model.with_faces({place: faces[card] for place, card in model.faces.items()}),
        tuple("+".join(map(str, sorted(places[n] for n in it))) or DRAW for it in takings),
        str(note.get("goal")),
        note.get("stock-top-last") == "on",
        str(note.get("tab")),
        places[cursor],
    )
