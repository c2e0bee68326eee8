"""A game from a link, with no verdict to spoil the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...rules.play import Play
from ...text.words import review as words
from .stepping import Stepping, Viewer

if TYPE_CHECKING:
    from ..table import Table


class Replaying(Stepping):
    name = "replay"

    def __init__(self, table: Table, play: Play) -> None:
        over = play.position.status != "playing"
        super().__init__(table, play, words.replay_heading(play), 0 if over else play.cursor)

    def begin(self) -> None:
        moves = self.play.moves
        if self.table.session.play.line[: len(moves)] != moves:  # One's own moves are no help.
            self.table.note_help(self.play)
        super().begin()

    def viewer(self) -> Viewer:
        return super().viewer()._replace(resume=self.resume_label())
