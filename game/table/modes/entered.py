"""A deal that the player has entered, with its line to step through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...rules.play import Play
from .stepping import Stepping

if TYPE_CHECKING:
    from ..table import Table


class Entered(Stepping):
    """It waits for each step, as the player is copying the moves into another app."""

    name = "entered"

    def __init__(self, table: Table, line: Play, heading: str) -> None:
        super().__init__(table, line, heading, 0)
        self.subject = Play(line.game, line.source)
