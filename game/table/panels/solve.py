"""Solve my deal: play along with another app, or tap in or paste a deal and get its verdict."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...cards import DeckError
from ...rules import Game
from ...rules.play import Play
from ...rules.view import HIDDEN
from ...solver import has_goals
from ...text.decks import End, read_deck
from ...text.words import solve as words
from ...text.words.basic import sentence
from ..entering.chips import spent_keys
from ..entering.entry import Entry
from ..entering.notebook import Notebook
from ..entering.tabs import JOB, Along, Sheet, Whole
from ..modes.entered import Entered
from .base import Panel

if TYPE_CHECKING:
    from ..table import Table


class Solve(NamedTuple):
    game: Game
    has_goals: bool
    choices: tuple[tuple[str, str], ...]  # each control's name and value
    sheet: Sheet
    spent: frozenset[str]  # the keys that are used up
    erase_label: str
    error: str


class SolvePanel(Panel):
    name = "solve"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._notebook = Notebook(table.profile, self.game)
        self._has_goals = has_goals(self.game)
        self._choices = self._notebook.choices
        if not self._has_goals:  # Nor can it play along, which needs unknown cards.
            self._choices |= {"goal": "win", "tab": self._choices["tab"].replace("along", "tap")}
        self._whole = Whole(table, self.game, self._notebook)
        self._along = Along(table, self.game, self._notebook)
        self._clear_text()
        self._refresh()

    def part(self) -> Solve:
        sheet = (self._along if self._is_along else self._whole).sheet()
        entry = self._notebook.entry
        if self._choices["tab"] == "paste":  # No verdict stands beside text that can't be read.
            sheet = Sheet(sheet.chips, None, "") if self._error else sheet._replace(current=None)
        spent = frozenset() if sheet.current is None else spent_keys(entry, sheet.current)
        erase = words.ERASE if self._would_erase else words.UNDO
        choices = tuple(self._choices.items())
        return Solve(self.game, self._has_goals, choices, sheet, spent, erase, self._error)

    def on_choose(self, name: str, value: str) -> None:
        self._notebook.choose(name, value)
        if name == "stock-top-last":
            self.on_paste(self._text)
        else:
            self._refresh(solve=name != "tab" and self._whole.is_asked)

    def on_enter_card(self, card: str) -> None:
        """`card` may also be a rank alone, or `HIDDEN`."""
        place = self.part().sheet.current
        entry = self._along.entry_for_key() if self._is_along else self._notebook.entry
        if place is None or not self._notebook.allows(card) or (card == HIDDEN and self._is_along):
            return
        if entry.has_room(card, place):
            self._write(entry.put(card, place))
        else:
            self._error = words.clash(card)

    def on_choose_place(self, place: str) -> None:
        self._error = ""
        if not self._is_along:
            self._notebook.write(self._notebook.entry._replace(cursor=int(place)))
        elif entry := self._along.after_tap(int(place)):
            self._write(entry)

    def on_erase_card(self) -> None:
        """Erase the marked card or, if there is none, take back the last thing done."""
        entry = self._notebook.entry
        if self._would_erase:
            self._notebook.write(entry.put(HIDDEN, entry.cursor)._replace(cursor=entry.cursor))
        else:
            self._notebook.undo()
        self._refresh()

    def on_clear_entry(self) -> None:
        self._clear_text()
        self._write(Entry())

    def on_paste(self, text: str) -> None:
        self._text, self._choices["tab"] = text, "paste"
        end: End = "last" if self._choices["stock-top-last"] == "on" else "first"
        try:
            if text.strip():
                deck = read_deck(text, self.game, stock_top=end, partial=True)
                self._notebook.write(Entry.of(self.game, deck))
        except DeckError as error:
            self._error = sentence(str(error))
        else:
            self._refresh(solve=bool(text.strip()) or self._whole.is_asked)

    def on_entry_solve(self) -> None:
        """Solve in spite of unknown cards, or think longer."""
        self._whole.think()

    def on_entry_line(self) -> None:
        """The board can't show unknown cards, so a line among them is followed by playing along."""
        entry, best = self._notebook.entry, self._whole.best
        if best and HIDDEN in entry.deck:
            self._notebook.choose("tab", "along")
            self.on_entry_restart()
        elif best:
            made_up = any(len(card) == 1 for card in entry.cards)
            heading = words.line_heading(self._choices["goal"], best, made_up_suits=made_up)
            self.table.enter(Entered(self.table, Play(self.game, entry.deck, best.moves), heading))

    def on_entry_play(self) -> None:
        if HIDDEN not in (deck := self._notebook.entry.deck):
            self.table.dealer.play_on(Play(self.game, deck))

    def on_entry_done(self) -> None:
        if self._is_along:
            self._write(self._along.after_run())

    def on_entry_draw(self) -> None:
        if self._is_along and (entry := self._along.after_draw()):
            self._write(entry)

    def on_entry_restart(self) -> None:
        self._write(self._notebook.entry._replace(steps=()))

    @property
    def _is_along(self) -> bool:
        return self._choices["tab"] == "along"

    @property
    def _would_erase(self) -> bool:
        entry = self._notebook.entry
        return self._choices["tab"] == "tap" and entry.cards[entry.cursor] != HIDDEN

    def _clear_text(self) -> None:
        self._text = ""
        self.table.effect("solve", "clear_text")

    def _write(self, entry: Entry) -> None:
        self._notebook.write(entry)
        self._refresh()

    def _refresh(self, *, solve: bool = False) -> None:
        self._error = ""
        self.table.agenda.cancel(JOB)
        if self._is_along:
            self._along.refresh(self._choices["goal"])
        else:
            self._whole.refresh(self._choices["goal"], solve=solve)
