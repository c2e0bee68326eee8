"""Choosing a deal: by kind, by date, by number, or one begun earlier."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from ...cards import DeckError
from ...measured import MEASURED
from ...rules.play import source_text
from ...text.links import read_deal_number
from ...text.words import deals as words
from ...text.words.basic import sentence
from ..dealer import SEARCH
from .base import Panel

if TYPE_CHECKING:
    from ..table import Table

MOST_EARLIER = 12  # the games in progress come first


class Day(NamedTuple):
    date: date
    result: str | None
    is_today: bool
    is_future: bool
    label: str


class Calendar(NamedTuple):
    month: str
    days: tuple[Day, ...]
    has_later: bool
    badge: str  # "bronze", "silver", "gold" or nothing
    progress: str
    streak: str


class Deals(NamedTuple):
    choice: str
    status: str
    number: int | None
    number_error: str
    earlier: tuple[tuple[str, str], ...]  # each game's deal, and how it stands
    calendar: Calendar


class DealsPanel(Panel):
    name = "deals"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._error = ""
        self._today = table.world.today()
        self._month = self._today.replace(day=1)
        here = table.mode.subject.source
        others = [p for p in table.profile.saved(self.game) if p.line and p.source != here]
        others.sort(key=lambda play: not play.in_progress)
        self._sources = {source_text(play.source): play.source for play in others}
        self._earlier = tuple(
            (source_text(play.source), words.progress(play)) for play in others[:MOST_EARLIER]
        )
        table.sum_up()

    def part(self) -> Deals:
        table, count = self.table, MEASURED[self.game.id]
        looking = table.agenda.is_busy(SEARCH)
        return Deals(
            table.dealer.choice(self.game),
            words.LOOKING if looking else words.odds(self.game, count.won / count.deals),
            table.mode.subject.number,
            self._error,
            self._earlier,
            self._calendar(),
        )

    def on_numbered(self, text: str) -> None:
        try:
            number = read_deal_number(text)
        except DeckError as error:
            self._error = sentence(str(error))
        else:
            self.table.session.start(self.game, number)
            self.table.dealer.show()

    def on_earlier(self, deal: str) -> None:
        """The game is read afresh, as another tab may have played on since the list was made."""
        self.table.session.open(self.game, self._sources[deal])
        self.table.dealer.show()

    def on_month(self, step: str) -> None:
        month = (self._month + timedelta(15 + 30 * int(step))).replace(day=1)
        self._month = month if month <= self._today else self._month

    def _calendar(self) -> Calendar:
        first, today, daily = self._month, self._today, self.table.daily
        dates = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
        days = tuple(
            Day(day, result, day == today, day > today, words.day_label(day, result))
            for day in dates
            for result in [daily.results.get(day)]
        )
        return Calendar(
            words.month_name(first),
            days,
            dates[-1] < today,
            daily.badge(first),
            words.month_progress(daily.wins_in_month(first), first),
            words.streak(daily.button().streak),
        )
