"""Today's deal on the table: opening it, knowing it when it comes by number, and the streak."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from ..rules import Game
from ..rules.play import Play
from ..store.badges import badge_of
from ..store.daily import daily_streak
from ..text.words import deals as words
from .dealer import SEARCH

if TYPE_CHECKING:
    from .table import Table


class DailyButton(NamedTuple):
    state: str  # "new", "open", "lost" or "won"
    on_table: bool
    streak: int
    status: str
    label: str  # all of it in one line, for screen readers


class Daily:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.take_in({})

    def take_in(self, results: dict[date, str]) -> None:
        """`results` are those of the game on the table."""
        self.results, self._today = results, self.table.world.today()
        self._streak = daily_streak(results, self._today)

    def button(self) -> DailyButton:
        state = self.results.get(self._today, "new")
        on_table = self.table.session.play.daily == self._today.isoformat()
        status = words.daily_status(state, on_table)
        label = words.daily_label(status, self._streak)
        return DailyButton(state, on_table, self._streak, status, label)

    def wins_in_month(self, month: date) -> int:
        first = month.replace(day=1)
        days = (first + timedelta(n) for n in range(31))
        return sum(self.results.get(day) == "won" for day in days if day.month == first.month)

    def badge(self, month: date) -> str:
        return badge_of(self.wins_in_month(month), month)

    def open(self, game: Game, day: date, then: Callable[[], None]) -> None:
        from ..coach.deals import daily_deal

        def put_on_table(number: int) -> None:
            self.table.session.open(game, number, day.isoformat())
            then()

        self.table.agenda.start(SEARCH, daily_deal(game, day), put_on_table)

    def recognise(self, play: Play) -> None:
        """A daily deal counts as that day's even when it is opened by its number."""
        if play.daily or not play.number:
            return
        from ..coach.deals import day_of

        def mark(day: date | None) -> None:
            if day:
                play.daily = day.isoformat()
                self.table.session.save()
                self.table.sum_up()

        self.table.agenda.start("mode-daily", day_of(play.game, play.number, self._today), mark)

    def on_daily(self, day: str = "") -> None:
        """`day` is a past date, or nothing for today."""
        table = self.table
        if not day and self.button()[:2] == ("won", True):  # Its win is on show already.
            table.send("open", "deals")
            return
        chosen = date.fromisoformat(day) if day else table.world.today()
        self.open(table.mode.subject.game, chosen, table.dealer.show)
