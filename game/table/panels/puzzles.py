"""Choosing a puzzle: today's, one of a level, or one of the player's own mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...coach import puzzles
from ...store.progress import Progress
from ...text.words import puzzles as words
from ..attempts import next_mistake
from ..modes.puzzle import Puzzling
from .base import Panel

if TYPE_CHECKING:
    from ..table import Table

FINDING = "panel-puzzle"


class Choices(NamedTuple):
    game: str
    offered: bool  # whether this game has puzzles
    rating: str
    level: str  # the one that suits the rating
    daily_solved: bool
    status: str


class PuzzlesPanel(Panel):
    name = "puzzles"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._offered = self.game.id in puzzles.WITH_PUZZLES
        self._progress = Progress(table.profile, self.game)
        self._daily = puzzles.daily_number(self.game, table.world.today())
        self._status = "" if self._offered else words.none_for(self.game)

    def part(self) -> Choices:
        progress = self._progress
        standing = f"{progress.rating:,}", progress.level, self._daily in progress.solved
        return Choices(self.game.name, self._offered, *standing, self._status)

    def on_daily_puzzle(self) -> None:
        self._find(self._daily)

    def on_puzzle(self, level: str = "") -> None:
        self._find(puzzles.number_at(level or self._progress.level, self.table.world.pick()))

    def on_practise(self) -> None:
        def show(found: puzzles.Puzzle | None) -> None:
            if found:
                self._show(found, None)
            else:
                self.on_no_mistakes()

        self._status = words.LOOKING_BACK
        self.table.agenda.start(FINDING, next_mistake(self.table.profile, self.game), show)

    def on_no_mistakes(self) -> None:
        self._status = words.NO_MISTAKES

    def _find(self, number: int) -> None:
        self._status = words.FINDING
        steps = puzzles.puzzle(self.game, number)
        self.table.agenda.start(FINDING, steps, lambda found: self._show(found, number))

    def _show(self, found: puzzles.Puzzle, number: int | None) -> None:
        self.table.enter(Puzzling(self.table, found, number))
