"""The end of a game: what was good about it, and what to do next."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from ..coach.hints import Outlook
from ..rules.solving import Solution
from ..solver import search
from ..text.words import ending as words
from ..text.words.ending import Fact
from . import hud

if TYPE_CHECKING:
    from .modes.play import Playing

CELEBRATION = 2  # seconds in which no long search competes with the win's animation


class Victory(NamedTuple):
    title: str
    total: str  # the points, or the classic score
    possible: str
    against_best: str
    is_best: bool
    facts: tuple[Fact, ...]
    daily: str  # what a daily deal's win has added to the streak and the month
    badge: str  # the month's badge, if the player has one
    unassisted: str


class Stuck(NamedTuple):
    verdict: str
    summary: str
    offer_longer: bool
    offer_winnable: bool


class Ending:
    """Made when a game is over and its result is saved."""

    def __init__(self, mode: Playing) -> None:
        table, self.play = mode.table, mode.play
        self.table = table
        self._record = table.profile.record(self.play)
        self._par: int | None = None
        self._most = 0  # the most points that the deal allows, once that is proved
        if self.play.position.status == "won" and self.play.game.chains:
            table.agenda.start("mode-end", table.oracle.solve(self.play.history[:1]), self._solved)
            table.agenda.later("mode-end", CELEBRATION, self._seek_most)

    def victory(self) -> Victory:
        play, found, daily = self.play, self.table.summary.statistics, self.table.daily
        total, best, counted = self._scores()
        is_best = counted and total >= best and found.played > 1
        day = date.fromisoformat(play.daily) if play.daily else None
        wins = daily.wins_in_month(day) if day else 0
        return Victory(
            words.title(play),
            words.total(total, self._classic),
            words.possible(self._most, total) if self._most and not self._classic else "",
            words.against_best(best, is_best) if best and found.played > 1 else "",
            is_best,
            words.facts(play, self._par, found.streak if counted else 0),
            words.daily_win(day, daily.button().streak, wins) if day else "",
            daily.badge(day) if day else "",
            "" if play.assisted else words.UNASSISTED,
        )

    def stuck(self, outlook: Outlook | None) -> Stuck:
        total, best, counted = self._scores()
        best = best if self.table.summary.statistics.played > 1 else 0
        earned = words.total(total, self._classic)
        summary = words.near_miss(self.play, earned, best, counted and total >= best > 0)
        return Stuck(words.verdict(outlook), summary, outlook == "dead", outlook == "never")

    @property
    def _classic(self) -> bool:
        return hud.is_classic(self.table, self.play.game)

    def _scores(self) -> tuple[int, int, bool]:
        """This game's total, the best in the same scoring, and whether this one is on record."""
        position, record, found = self.play.position, self._record, self.table.summary.statistics
        if self._classic:
            return position.score, found.best_score, bool(record and record.score == position.score)
        best = found.best_points or 0
        return position.points, best, bool(record and record.points == position.points)

    def _solved(self, solution: Solution) -> None:
        self._par = solution.par

    def _seek_most(self) -> None:
        steps = search(self.play.history[0], goal="points")
        self.table.agenda.start("mode-end-points", steps, self._found_most)

    def _found_most(self, best: Solution) -> None:
        self._most = (best.value or 0) if best.proved else 0
