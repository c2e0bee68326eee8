"""The two ways to use an entered deal: solve it as dealt, or play along with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...coach.oracle import LONGER
from ...rules import Game, Position
from ...rules.advising import Reason
from ...rules.play import Play
from ...rules.solving import Solution
from ...rules.view import HIDDEN
from ...solver import has_goals, search
from ...text.words import solve as words
from .chips import Chip, chips_in_play, dealt_chips
from .entry import Entry, step_for
from .guide import Guide, Run
from .notebook import Notebook

if TYPE_CHECKING:
    from ..table import Table

JOB = "panel-solve"


class Sheet(NamedTuple):
    """What a tab shows."""

    chips: tuple[Chip, ...]
    current: int | None  # the place that the next key fills; None hides the keys
    message: str
    note: str = ""
    offers: tuple[str, ...] = ()  # the buttons to show: "solve", "line", "done", "longer", "play"
    question: str = ""  # that the keys answer
    draw_label: str = ""


class Whole:
    """The deal as it is dealt, and its verdict."""

    def __init__(self, table: Table, game: Game, notebook: Notebook) -> None:
        self._table, self._game, self._notebook = table, game, notebook
        self.best: Solution | None = None
        self._effort = 0  # no search has been asked for
        self._goal = ""

    @property
    def is_asked(self) -> bool:
        return bool(self._effort)

    def refresh(self, goal: str, *, solve: bool) -> None:
        """A deal with unknown cards may be half entered, so it waits to be told to `solve`."""
        self.best, self._effort, self._goal = None, 0, goal
        if solve or HIDDEN not in self._notebook.entry.deck:
            self.think()

    def think(self) -> None:
        """Search, or search for longer."""
        deck = self._notebook.entry.deck
        if HIDDEN not in deck or has_goals(self._game):
            self.best, self._effort = None, self._effort * LONGER or 1
            steps = search(self._game.lay_out(deck), self._effort, goal=self._goal)
            self._table.agenda.start(JOB, steps, self._solved)

    def sheet(self) -> Sheet:
        entry, game, best = self._notebook.entry, self._game, self.best
        unknown = entry.deck.count(HIDDEN)
        chips = dealt_chips(game, entry)
        if best:
            offered = {"line": best.moves, "longer": not best.proved, "play": not unknown}
            offers = tuple(filter(offered.get, offered))
            return Sheet(chips, entry.cursor, words.finding(self._goal, best), "", offers)
        if self.is_asked:
            return Sheet(chips, entry.cursor, words.SOLVING)
        offers = ("solve",) if unknown < len(entry.cards) and has_goals(game) else ()
        return Sheet(chips, entry.cursor, "", words.progress(game, unknown), offers)

    def _solved(self, best: Solution) -> None:
        self.best = best
        if HIDDEN not in (deck := self._notebook.entry.deck):
            self._table.note_help(Play(self._game, deck))


class Along:
    """The deal as it stands in the other app. Entering a card that the advised moves turn up also
    says that they were made, so a player who follows the advice taps once for each card."""

    def __init__(self, table: Table, game: Game, notebook: Notebook) -> None:
        self._table, self._game, self._notebook = table, game, notebook
        self._guide = Guide()
        self._goal = ""
        self._position: Position
        self._wanted: list[int] = []
        self._run: Run | None = None
        self._chosen: int | None = None  # a card to correct
        self._selected: int | None = None  # the first card of a pair

    def refresh(self, goal: str) -> None:
        self._entry, self._position = self._notebook.entry.replayed(self._game)
        self._wanted = self._entry.wanted(self._position)
        self._run = self._chosen = self._selected = None
        self._goal = "shortest" if goal == "win" else goal
        if self._position.moves() and not self._wanted:
            steps = self._guide.run(self._entry, self._position, self._goal)
            self._table.agenda.start(JOB, steps, self._advised)

    def entry_for_key(self) -> Entry:
        """The entry that a key would be put into."""
        return self._entry if self._chosen is not None or self._wanted else self.after_run()

    def after_run(self) -> Entry:
        return self._entry._replace(
            steps=self._entry.steps + (self._run.steps if self._run else ())
        )

    def after_draw(self) -> Entry | None:
        may_draw = not self._wanted and self._game.stock_move(self._position)
        return self._entry._replace(steps=(*self._entry.steps, ())) if may_draw else None

    def after_tap(self, place: int) -> Entry | None:
        """A tap plays a card that can play, and otherwise picks it to be entered again."""
        position = self._position
        legal = [] if self._wanted else [step_for(position, move) for move in position.moves()]
        steps = [step for step in legal if place in step]
        steps = [step for step in steps if self._selected in step] or steps
        if len(steps) == 1:
            return self._entry._replace(steps=(*self._entry.steps, steps[0]))
        self._selected = place if steps and place != self._selected else None
        self._chosen = place if not steps and place != self._chosen else None
        return None

    def sheet(self) -> Sheet:
        position, run = self._position, self._run if self._chosen is None else None
        chips = chips_in_play(self._entry, position, run.steps if run else (), self._selected)
        sheet = Sheet(chips, None, words.THINKING, draw_label=words.draw_label(position))
        if self._chosen is not None or self._wanted:
            place = self._wanted[0] if self._chosen is None else self._chosen
            note = "" if self._entry.steps else words.RANKS_ONLY
            question = words.ask(position, place)
            return sheet._replace(current=place, message="", note=note, question=question)
        if position.status != "playing":
            message, note = words.ENDS[position.status]
            return sheet._replace(message=message, note=note)
        if not run:
            return sheet
        if isinstance(run.basis, Reason):
            note = words.why(run.basis, self._game)
        else:
            note = words.aim(self._goal, run.basis, begun=bool(self._entry.steps))
        sheet = sheet._replace(message=words.instruction(run.moves), note=note)
        if run.wanted is None:
            return sheet._replace(offers=("done",) if run.moves else ())
        question = words.ask_after_moves(self._game, run.wanted)
        return sheet._replace(current=run.wanted, question=question)

    def _advised(self, run: Run) -> None:
        self._run = run
        if HIDDEN not in self._entry.deck:
            self._table.note_help(Play(self._game, self._entry.deck))
