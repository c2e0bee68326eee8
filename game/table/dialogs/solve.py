"""Solve my deal: play along with another app, or tap in or paste a deal and get its verdict."""

from typing import Literal, NamedTuple

from ...cards import CARDS, RANKS, DeckError
from ...rules import Game
from ...rules.layout import Group, Slot
from ...rules.play import Play
from ...rules.view import HIDDEN
from ...solver import has_goals
from ...store.profile import Profile
from ...text.decks import End, read_deck
from ...words import _
from ..entering import sheets
from ..entering.entry import Entry, Notebook
from ..entering.sheets import SOLVING, Along, Sheet, Whole, spent_keys
from ..intents import Choose, Intent, Pick
from ..modes.stepping import Stepping
from ..output import Output
from ..parts import Dialog, PlayOn, Request


class Form(NamedTuple):
    """What stays the same while the dialog is open."""

    game: str
    has_goals: bool
    groups: tuple[Group, ...]
    slots: tuple[Slot, ...]
    stock_caption: str
    keys: tuple[tuple[str, str], ...]  # each one's card or rank, and its label
    rank_goals: tuple[tuple[str, str], ...]  # each one's value and label


class Solve(NamedTuple):
    form: Form
    choices: tuple[tuple[str, str], ...]  # each control's name and value
    sheet: Sheet
    spent: frozenset[str]  # the keys that are used up
    erase_label: str
    error: str
    name: Literal["solve"] = "solve"


class Entered(Stepping):
    """An entered deal's line. It waits for each step, as the player is copying the moves."""

    name = "entered"

    def __init__(self, line: Play, output: Output, heading: str) -> None:
        super().__init__(line, output, heading)
        self.subject = Play(line.game, line.source)


class SolveDialog(Dialog[Solve]):
    accepts = frozenset({
        Choose, "enter-card", "choose-place", "erase-card", "clear-entry", "paste", "entry-solve",
        "entry-line", "entry-play", "entry-done", "entry-draw", "entry-restart",
    })  # fmt: skip

    def __init__(self, game: Game, profile: Profile, output: Output) -> None:
        super().__init__()
        self.game, self._output = game, output
        self._notebook = Notebook(profile, game)
        keys = sorted(CARDS, key=lambda card: card[1]) if game.suits_matter else [*RANKS, HIDDEN]
        self._form = Form(
            game.title,
            has_goals(game),
            game.layout.groups,
            game.layout.slots,
            sheets.stock_caption(game),
            tuple((key, sheets.key_label(key)) for key in keys),
            tuple((f"rank:{rank}", sheets.rank_goal(rank)) for rank in RANKS),
        )
        self._choices = self._notebook.choices
        if not self._form.has_goals:  # Nor can it play along, which needs unknown cards.
            self._choices |= {"goal": "win", "tab": self._choices["tab"].replace("along", "tap")}
        self._whole = Whole(self.jobs, game, self._notebook)
        self._along = Along(self.jobs, game, self._notebook)
        self._clear_text()
        self._refresh()

    def content(self) -> Solve:
        sheet = (self._along if self._is_along else self._whole).sheet()
        entry = self._notebook.entry
        if self._choices["tab"] == "paste":  # No verdict stands beside text that can't be read.
            sheet = Sheet(sheet.chips, None, "") if self._error else sheet._replace(current=None)
        spent = frozenset() if sheet.current is None else spent_keys(entry, sheet.current)
        erase = _("Erase") if self._would_erase else _("Undo")
        choices = tuple(self._choices.items())
        return Solve(self._form, choices, sheet, spent, erase, self._error)

    def handle(self, intent: Intent) -> Request:
        entry = self._notebook.entry
        match intent:
            case Choose(name, value):
                self._choose(name, value)
            case Pick("enter-card", card):
                self._enter_card(card)
            case Pick("choose-place", place):
                self._choose_place(int(place))
            case Pick("paste", text):
                self._paste(text)
            case "erase-card":
                self._erase_card()
            case "clear-entry":
                self._clear_text()
                self._write(Entry())
            case "entry-solve":  # in spite of unknown cards, or for longer
                self._whole.think()
            case "entry-line":
                return self._show_line()
            case "entry-play" if HIDDEN not in entry.deck:
                return PlayOn(Play(self.game, entry.deck), 0)
            case "entry-done" if self._is_along:
                self._write(self._along.after_run())
            case "entry-draw" if self._is_along and (drawn := self._along.after_draw()):
                self._write(drawn)
            case "entry-restart":
                self._write(entry._replace(steps=()))
        return None

    def _choose(self, name: str, value: str) -> None:
        self._notebook.choose(name, value)
        if name == "stock-top-last":
            self._paste(self._text)
        else:
            self._refresh(solve=name != "tab" and self._whole.is_asked)

    def _enter_card(self, card: str) -> None:
        """`card` may also be a rank alone, or `HIDDEN`."""
        place = self.content().sheet.current
        entry = self._along.entry_for_key() if self._is_along else self._notebook.entry
        if place is None or not self._notebook.allows(card) or (card == HIDDEN and self._is_along):
            return
        if entry.has_room(card, place):
            self._write(entry.put(card, place))
        else:
            self._error = sheets.clash(card)

    def _choose_place(self, place: int) -> None:
        self._error = ""
        if not self._is_along:
            self._notebook.write(self._notebook.entry._replace(cursor=place))
        elif entry := self._along.after_tap(place):
            self._write(entry)

    def _erase_card(self) -> None:
        """Erase the marked card or, if there is none, take back the last thing done."""
        entry = self._notebook.entry
        if self._would_erase:
            self._notebook.write(entry.put(HIDDEN, entry.cursor)._replace(cursor=entry.cursor))
        else:
            self._notebook.undo()
        self._refresh()

    def _paste(self, text: str) -> None:
        self._text, self._choices["tab"] = text, "paste"
        end: End = "last" if self._choices["stock-top-last"] == "on" else "first"
        try:
            if text.strip():
                deck = read_deck(text, self.game, stock_top=end, partial=True)
                self._notebook.write(Entry.of(self.game, deck))
        except DeckError as error:
            self._error = _("That cannot be read: {cause}.", cause=error)
        else:
            self._refresh(solve=bool(text.strip()) or self._whole.is_asked)

    def _show_line(self) -> Request:
        """The board can't show unknown cards, so a line among them is followed by playing along."""
        entry, best = self._notebook.entry, self._whole.best
        if best and HIDDEN in entry.deck:
            self._notebook.choose("tab", "along")
            self._write(entry._replace(steps=()))
        elif best:
            made_up = any(len(card) == 1 for card in entry.cards)
            heading = sheets.line_heading(self._choices["goal"], best, made_up_suits=made_up)
            return Entered(Play(self.game, entry.deck, best.moves), self._output, heading)
        return None

    @property
    def _is_along(self) -> bool:
        return self._choices["tab"] == "along"

    @property
    def _would_erase(self) -> bool:
        entry = self._notebook.entry
        return self._choices["tab"] == "tap" and entry.cards[entry.cursor] != HIDDEN

    def _clear_text(self) -> None:
        self._text = ""
        self._output.do("clear-deck-text")

    def _write(self, entry: Entry) -> None:
        self._notebook.write(entry)
        self._refresh()

    def _refresh(self, *, solve: bool = False) -> None:
        self._error = ""
        self.jobs.cancel(SOLVING)
        if self._is_along:
            self._along.refresh(self._choices["goal"])
        else:
            self._whole.refresh(self._choices["goal"], solve=solve)
