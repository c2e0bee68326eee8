"""One game's statistics, with two small charts."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from math import ceil
from typing import Literal, NamedTuple

from ...rules import Game
from ...store.attempts import Attempt
from ...store.figures import Figures
from ...words import (
    _,
    clock,
    in_turn,
    month_name,
    ngettext,
    number,
    percent,
    pgettext,
    short_date,
)
from ..intents import File, Intent
from ..output import Output
from ..parts import Dialog, Request
from ..scene import Fact
from ..standing import Standing
from .transfer import Transfer

SHORTEST_RUN = 5  # games, for one point of a chart
MOST_RUNS = 12
NOTHING = "–"


class Chart(NamedTuple):
    title: str
    latest: str  # the last point's value
    heights: tuple[float, ...]  # from 0 to 1, oldest first
    top: str  # what a height of 1 stands for
    since: str
    until: str
    description: str  # for a screen reader


class Statistics(NamedTuple):
    game: str
    figures: tuple[Fact, ...]
    charts: tuple[Chart, ...]
    no_charts: str  # why there are none
    status: str = ""
    busy: bool = False
    name: Literal["statistics"] = "statistics"


class StatisticsDialog(Dialog[Statistics]):
    accepts = frozenset({"export", "import", File})

    def __init__(self, game: Game, standing: Standing, transfer: Transfer, output: Output) -> None:
        super().__init__()
        self._game, self._standing, self._transfer, self._output = game, standing, transfer, output
        self._figures: Figures | None = None
        self._content = Statistics(game.title, (), (), _("Counting your games…"))
        if not transfer.is_busy:
            transfer.status = ""

    def content(self) -> Statistics:
        if (figures := self._standing.figures.get(self._game)) is not self._figures and figures:
            trends = charts(figures.results)
            why = "" if trends else _("Finish ten games to see a chart of how you are doing.")
            self._figures, facts = figures, tuple(_facts(self._game, figures))
            self._content = Statistics(self._game.title, facts, trends, why)
        return self._content._replace(status=self._transfer.status, busy=self._transfer.is_busy)

    def handle(self, intent: Intent) -> Request:
        if self._transfer.is_busy:
            return None
        if isinstance(intent, File):
            self._transfer.take_in(intent)
        elif intent == "export":
            self._transfer.export()
        else:
            self._output.do("choose-file")
        return None


def _facts(game: Game, found: Figures) -> Iterator[Fact]:
    yield pgettext("games", "Played"), number(found.played)
    yield pgettext("games", "Won"), number(found.won)
    yield _("Win rate"), percent(found.won / found.played) if found.played else NOTHING
    yield _("Win streak"), number(found.streak)
    yield _("Best streak"), number(found.best_streak)
    yield _("Won with no hint or undo"), number(found.unaided)
    yield _("Best time"), clock(found.quickest_win.seconds) if found.quickest_win else NOTHING
    yield _("Best points"), number(found.most_points.points or 0) if found.most_points else NOTHING
    if game.chains:
        yield _("Longest chain"), number(found.longest_chain.chain if found.longest_chain else 0)
    if game.scored:
        yield _("Best classic score"), number(found.best_score.score if found.best_score else 0)


def charts(results: Sequence[Attempt]) -> tuple[Chart, ...]:
    """Win rate and points, over runs of equal length. The last run takes the remainder."""
    ended = [result for result in results if result.state != "open"]
    if (count := min(MOST_RUNS, len(ended) // SHORTEST_RUN)) < 2:
        return ()
    length = len(ended) // count
    runs = [ended[n * length : (n + 1) * length if n < count - 1 else None] for n in range(count)]
    rates = [sum(result.state == "won" for result in run) / len(run) for run in runs]
    found = [_chart(_("Win rate"), runs, rates, 1, percent)]
    scored = [some for run in runs if (some := [one for one in run if one.points is not None])]
    if len(scored) > 1:
        means = [sum(one.points or 0 for one in run) / len(run) for run in scored]
        unit = 10 ** (len(str(int(max(means)))) - 1)
        top = max(1, ceil(max(means) / unit)) * unit
        found.append(_chart(_("Points a game"), scored, means, top, number))
    return tuple(found)


def _chart(
    title: str,
    runs: list[list[Attempt]],
    values: list[float],
    top: int,
    worded: Callable[[float], str],
) -> Chart:
    shown = list(map(worded, values))
    times = runs[0][0].at, runs[-1][-1].at
    days = [date(1970, 1, 1) + timedelta(min(at // 86_400, 10**6)) for at in times]
    far = (days[1] - days[0]).days > 180
    since, until = (month_name(day) if far else short_date(day, year=False) for day in days)
    return Chart(
        title,
        ngettext(
            "{value} in your last game",
            "{value} in your last {n} games",
            len(runs[-1]),
            value=shown[-1],
        ),
        tuple(value / top for value in values),
        worded(top),
        since,
        until,
        _(
            "{title}, from {since} to {until}: {values}.",
            title=title,
            since=since,
            until=until,
            values=in_turn(shown),
        ),
    )
