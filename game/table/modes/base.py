"""What every mode has: the game on show, and the parts of the scene that follow from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...rules import Position
from ...rules.play import Play
from ...text import links
from ...text.words.basic import clock
from ...text.words.play import deal_title
from .. import hud
from ..board import NO_MARKS, cards_shown, draw_button
from ..scene import Scene

if TYPE_CHECKING:
    from ..table import Table


class Mode:
    name = ""
    viewing = True  # the board takes no moves, and a bar stands in place of the tools

    def __init__(self, table: Table, play: Play) -> None:
        self.table = table
        self.play = play  # whose positions the board shows
        self.subject = play  # the game that sharing, review and the solver's line are about
        self.marks = NO_MARKS
        self._choice = table.dealer.choice(play.game)

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def is_own(self) -> bool:
        """Whether the subject is the player's own game, with a time and a result of theirs."""
        return self.subject is self.table.session.play

    def begin(self) -> None:
        """Called once the mode has the board, to start its jobs."""

    def title(self) -> str:
        return deal_title(self.subject, capital=True)

    def query(self) -> str:
        """The address of what is on show."""
        return (links.deal_query if self.is_own else links.replay_query)(self.subject)

    def parts(self) -> Scene:
        position, own = self.position, self.table.session.play
        # Looking through moves wins and loses nothing, so the status stays that of the own game.
        status = (own.position if self.viewing else position).status
        return {
            "board": cards_shown(position, self.marks),
            "draw": draw_button(position, self.marks),
            "status": status,
            **hud.counters(self.table, position),
            "time": clock(own.seconds) if self.is_own else "–",
            "today": self.table.daily.button(),
            "address": self.query() + links.options_query(self.table.options),
            "deal": hud.deal(self.table, self.title(), self._choice),
        }


class Waiting(Mode):
    """The page has opened, and its first deal is still being looked for."""

    name = "waiting"

    def parts(self) -> Scene:
        return {}
