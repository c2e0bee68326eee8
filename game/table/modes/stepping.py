"""A mode that steps through a line of moves, with a bar in place of the tools."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...rules import Position
from ...rules.play import Play
from ...text.words import review as words
from ..board import Marks
from ..scene import Scene
from .base import Mode

if TYPE_CHECKING:
    from ..table import Table

STEP_DELAY = 0.75  # seconds


class Viewer(NamedTuple):
    title: str
    comment: str
    made: int
    length: int  # of the line, in moves
    running: bool
    run_label: str
    resume: str = ""  # the label of the button that plays on from here, if one is offered
    offers: tuple[str, ...] = ()  # the other buttons on show
    has_graph: bool = False  # or will have, so that room is kept for it
    grade: tuple[str, str] | None = None  # of the next move, and its name
    caption: str = ""


class Stepping(Mode):
    def __init__(self, table: Table, play: Play, heading: str, made: int) -> None:
        super().__init__(table, play)
        self.heading = heading
        self.made = made
        self.running = False

    @property
    def position(self) -> Position:
        return self.play.positions[self.made]

    def begin(self) -> None:
        self.table.effect("board", "deal", False)
        self.table.announce(self.heading)
        self.go_to(self.made)

    def parts(self) -> Scene:
        return super().parts() | {"viewer": self.viewer()}

    def viewer(self) -> Viewer:
        label = words.PAUSE if self.running else words.RUN
        length = self.play.cursor
        return Viewer(self.heading, self.comment(), self.made, length, self.running, label)

    def comment(self) -> str:
        return words.played(self.play, self.made)

    def marks_here(self) -> Marks:
        return Marks(hint=self.play.line[self.made] if self.made < self.play.cursor else None)

    def go_to(self, made: int) -> None:
        self.made = max(0, min(made, self.play.cursor))
        self.marks = self.marks_here()
        self.table.announce(self.comment())

    def run(self, running: bool) -> None:
        self.running = running
        self.table.agenda.cancel("mode-step")
        if running:
            if self.made == self.play.cursor:
                self.go_to(0)
            self.table.agenda.later("mode-step", STEP_DELAY, self._run_on)

    def resume_label(self) -> str:
        if self.position.status != "playing":
            return ""
        return words.TRY_AGAIN if self.is_own else words.PLAY_FROM_HERE

    def on_step_to(self, made: int | str) -> None:
        self.run(False)
        self.go_to(int(made))

    def on_step_back(self) -> None:
        self.on_step_to(self.made - 1)

    def on_step_on(self) -> None:
        self.on_step_to(self.made + 1)

    def on_run_line(self) -> None:
        self.run(not self.running)

    def on_resume_here(self) -> None:
        table, play = self.table, self.play
        if not self.viewer().resume:
            return
        if self.is_own:
            play.seek(self.made)
            table.show_game()
        else:  # As a bare deck it stays out of the statistics.
            table.dealer.play_on(Play(play.game, play.position.deck, play.line[: self.made]))

    def on_close_viewer(self) -> None:
        self.table.session.catch_up()
        self.table.show_game()

    def on_escape(self) -> None:
        self.on_close_viewer()

    def _run_on(self) -> None:
        self.go_to(self.made + 1)
        self.run(self.made < self.play.cursor)
