"""A deal's solution: the shortest win that can be found quickly."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from ...rules.play import Play
from ...rules.solving import Solution, read_goal
from ...solver import has_goals, pursue
from ...steps import Steps
from ...text.words import review as words
from .base import Mode
from .stepping import Stepping, Viewer

if TYPE_CHECKING:
    from ..table import Table

PATIENCE = 1_000  # steps spent on shortening a win; the player is waiting


class Watching(Stepping):
    name = "solution"
    runs_by_itself = True

    def __init__(
        self, table: Table, subject: Play, made: int = 0, back: Mode | None = None
    ) -> None:
        """The line starts after `made` of the subject's moves. Closing it goes `back`."""
        opening = Play(subject.game, subject.source, subject.line[:made])
        super().__init__(table, opening, words.SOLVING, made)
        self.subject = subject
        self._back = back
        self._unproved = False

    def begin(self) -> None:
        self.table.note_help(self.subject)
        super().begin()
        self._solve()

    def viewer(self) -> Viewer:
        return super().viewer()._replace(offers=("longer",) if self._unproved else ())

    def on_think_longer(self) -> None:
        if self._unproved:
            self.table.oracle.think_longer()
            self._solve()

    def on_close_viewer(self) -> None:
        if self._back:
            self.table.enter(self._back)
        else:
            super().on_close_viewer()

    def _solve(self) -> None:
        self.heading, self._unproved = words.SOLVING, False
        self.table.agenda.start("mode", self._best_line(), self._show)

    def _best_line(self) -> Steps[tuple[Solution, bool]]:
        """The line, and whether it is proved to be the shortest."""
        solution = yield from self.table.oracle.solve(self.play.history)
        if not solution.winnable or not has_goals(self.play.game):
            return solution, False
        best = yield from pursue(self.play.position, read_goal("shortest"), count(), PATIENCE)
        return solution._replace(moves=best.moves), best.proved

    def _show(self, found: tuple[Solution, bool]) -> None:
        solution, shortest = found
        from_start = not self.play.cursor
        for move in solution.moves:
            self.play.make(move)
        self.heading = words.line_heading(solution, from_start=from_start, shortest=shortest)
        self._unproved = solution.winnable is None
        self.table.announce(self.heading)
        self.go_to(self.made)
        self.run(self.runs_by_itself and bool(solution.moves))
