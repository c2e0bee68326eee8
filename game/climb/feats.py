"""Feats. Each is a figure to reach, and remembers the attempt that first reached it."""

from collections import Counter
from datetime import date
from typing import Literal, NamedTuple

from ..catalog import OPTION_OF
from ..store.attempts import Attempt
from ..store.figures import counts, days_of
from ..words import N_

Figure = Literal[
    "summits", "unhinted-summits", "stars-in-a-day", "full-days", "days-in-a-row", "gold-months",
    "tries", "chain", "tripeaks-points", "quick-wins", "triangle-wins", "draw-three-wins",
    "games-won", "wins",
]  # fmt: skip
QUICK = 60  # seconds


class Feat(NamedTuple):
    name: str
    how: str
    figure: Figure
    goal: int = 1


FEATS = (
    Feat(N_("Top of the world"), N_("Meet all five stages of a climb."), "summits"),
    Feat(N_("No ropes"), N_("Finish a climb without a hint."), "unhinted-summits"),
    Feat(N_("Clear skies"), N_("Earn all 15 stars of a climb."), "stars-in-a-day", 15),
    Feat(N_("Mountaineer"), N_("Finish 10 climbs."), "summits", 10),
    Feat(N_("Mountain guide"), N_("Finish 100 climbs."), "summits", 100),
    Feat(N_("Never say die"), N_("Meet a stage after missing it four times."), "tries", 5),
    Feat(N_("Full house"), N_("Finish one day's climb, daily deal and puzzle."), "full-days"),
    Feat(N_("Week on the trail"), N_("Keep a streak of 7 days."), "days-in-a-row", 7),
    Feat(N_("Expedition"), N_("Keep a streak of 30 days."), "days-in-a-row", 30),
    Feat(N_("Above the clouds"), N_("Keep a streak of 100 days."), "days-in-a-row", 100),
    Feat(N_("Solid gold"), N_("Earn a month's gold badge."), "gold-months"),
    Feat(N_("Rockfall"), N_("Make a chain of 12 cards, unaided."), "chain", 12),
    Feat(N_("Avalanche"), N_("Make a chain of 18 cards, unaided."), "chain", 18),
    Feat(N_("Thin air"), N_("Score 25,000 in TriPeaks, unaided."), "tripeaks-points", 25_000),
    Feat(N_("Speed ascent"), N_("Win TriPeaks within a minute, unaided."), "quick-wins"),
    Feat(N_("Overhang"), N_("Win 10 games of Triangle, unaided."), "triangle-wins", 10),
    Feat(N_("Gold rush"), N_("Win Klondike, draw three, unaided."), "draw-three-wins"),
    Feat(N_("Explorer"), N_("Win five different games."), "games-won", 5),
    Feat(N_("Century"), N_("Win 100 deals."), "wins", 100),
    Feat(N_("Old hand"), N_("Win 1,000 deals."), "wins", 1000),
)


class Feats:
    """Is told of attempts in order of time."""

    def __init__(self) -> None:
        self.reached: dict[Figure, int] = {}
        self.earned: dict[Feat, Attempt] = {}
        self._counted: dict[Figure, set[object]] = {}
        self._tries: Counter[tuple[date | None, int]] = Counter()
        self._met: set[tuple[date | None, int]] = set()
        self._runs: dict[int, int] = {}  # for each end of a run of days, its other end

    def add_attempt(self, attempt: Attempt) -> None:
        game, is_won = attempt.game.id, attempt.state == "won"
        if attempt.stage and (stage := (attempt.day, attempt.stage)) not in self._met:
            self._tries[stage] += attempt.played_out
            if is_won:
                self._met.add(stage)
                self._reach("tries", self._tries[stage], attempt)
        is_ordinary = counts(attempt)
        if not attempt.help and attempt.ended and (is_ordinary or attempt.stage):
            self._reach("chain", attempt.chain, attempt)
            if game == "tripeaks":
                self._reach("tripeaks-points", attempt.points or 0, attempt)
        if is_won and is_ordinary:
            self._add_win(attempt)

    def _add_win(self, attempt: Attempt) -> None:
        game, deal = attempt.game.id, (attempt.game.id, attempt.source)
        self._count("wins", deal, attempt)
        self._count("games-won", OPTION_OF.get(game, game), attempt)
        if attempt.help:
            return
        if game == "tripeaks" and attempt.seconds < QUICK:
            self._count("quick-wins", deal, attempt)
        elif OPTION_OF.get(game, game) == "triangle":
            self._count("triangle-wins", deal, attempt)
        elif game == "klondike-draw-three":
            self._count("draw-three-wins", deal, attempt)

    def add_day(self, attempt: Attempt, day: date, stars: list[int], has_extras: bool) -> None:
        """It has won something of that day's. The extras are a daily deal and the puzzle."""
        self._reach("stars-in-a-day", sum(stars), attempt)
        if all(stars):
            self._count("summits", day, attempt)
            if min(stars) > 1:
                self._count("unhinted-summits", day, attempt)
            if has_extras:
                self._count("full-days", day, attempt)
        if (n := day.toordinal()) not in self._runs:  # A day may join two runs, being made up late.
            first, last = self._runs.get(n - 1, n), self._runs.get(n + 1, n)
            self._runs |= {n: n} | {first: last, last: first}
            self._reach("days-in-a-row", last - first + 1, attempt)
            if last - first >= 27:
                month = days_of(day)
                if first <= month[0].toordinal() and month[-1].toordinal() <= last:
                    self._count("gold-months", month[0], attempt)

    def _count(self, figure: Figure, thing: object, attempt: Attempt) -> None:
        things = self._counted.setdefault(figure, set())
        things.add(thing)
        self._reach(figure, len(things), attempt)

    def _reach(self, figure: Figure, value: int, attempt: Attempt) -> None:
        if value > self.reached.get(figure, 0):
            self.reached[figure] = value
            for feat in FEATS:
                if feat.figure == figure and value >= feat.goal:
                    self.earned.setdefault(feat, attempt)
