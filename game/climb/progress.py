"""What a player's attempts add up to across every game: stars, days, mountains and feats."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from ..steps import Steps
from ..store.attempts import Attempt, State
from ..store.figures import PER_STEP, decisive
from ..words import N_
from .feats import Feats
from .stages import MOST_STARS, STAGES

METRES_PER_STAR = 10


class Mountain(NamedTuple):
    id: str  # also the name of its view, among the choices of scenery
    name: str
    metres: int


RANGE = (
    Mountain("arthurs-seat", N_("Arthur's Seat"), 251),
    Mountain("sugarloaf", N_("Sugarloaf"), 396),
    Mountain("preikestolen", N_("Preikestolen"), 604),
    Mountain("table-mountain", N_("Table Mountain"), 1085),
    Mountain("vesuvius", N_("Vesuvius"), 1281),
    Mountain("half-dome", N_("Half Dome"), 2694),
    Mountain("fuji", N_("Mount Fuji"), 3776),
    Mountain("matterhorn", N_("The Matterhorn"), 4478),
    Mountain("kilimanjaro", N_("Kilimanjaro"), 5895),
    Mountain("denali", N_("Denali"), 6190),
    Mountain("aconcagua", N_("Aconcagua"), 6961),
    Mountain("everest", N_("Everest"), 8849),
)
_TOPS = tuple(accumulate(mountain.metres for mountain in RANGE))  # Each starts from sea level.


def stars_at_stake(attempt: Attempt) -> int:
    """One for meeting the target, one for no hint, and one for the first try with no undo."""
    return MOST_STARS - attempt.help


class Progress:
    def __init__(self) -> None:
        self.stars: dict[date, list[int]] = {}  # for each stage of each day that has been tried
        self.stages: dict[tuple[date, int], State] = {}  # how the latest try of each stands
        self.dailies: dict[date, dict[str, Attempt]] = {}  # what decides each game's daily deal
        self.puzzles: set[date] = set()
        self.days: set[date] = set()  # those that count towards the streak
        self.metres = 0
        self.topped: list[Attempt] = []  # the attempt that reached each mountain's top
        self.feats = Feats()

    def stars_of(self, day: date) -> list[int]:
        return self.stars.get(day, [0] * len(STAGES))

    def ahead(self) -> tuple[Mountain, int] | None:
        """The mountain that is being climbed, and how far up it the player is."""
        if (index := len(self.topped)) == len(RANGE):
            return None
        return RANGE[index], self.metres - _TOPS[index] + RANGE[index].metres

    def add(self, attempt: Attempt) -> None:
        """In order of time."""
        day, is_won = attempt.day, attempt.state == "won"
        if day and attempt.stage:
            self._add_stage(attempt, day)
        elif day and attempt.origin == "daily":
            games = self.dailies.setdefault(day, {})
            games[attempt.game.id] = decisive(games.get(attempt.game.id), attempt)
        elif day and attempt.origin == "puzzle":
            self.puzzles.add(day)
        self.feats.add_attempt(attempt)
        if day and is_won:
            self.days.add(day)
            has_daily = any(one.state == "won" for one in self.dailies.get(day, {}).values())
            self.feats.add_day(attempt, day, self.stars_of(day), has_daily and day in self.puzzles)

    def _add_stage(self, attempt: Attempt, day: date) -> None:
        stars, index = self.stars.setdefault(day, self.stars_of(day)), attempt.stage - 1
        self.stages[day, attempt.stage] = attempt.state
        if attempt.state == "won" and (more := stars_at_stake(attempt) - stars[index]) > 0:
            stars[index] += more
            self.metres += more * METRES_PER_STAR
            if len(self.topped) < len(RANGE) and self.metres >= _TOPS[len(self.topped)]:
                self.topped.append(attempt)


def progress_of(attempts: Sequence[Attempt]) -> Steps[Progress]:
    """`attempts` are oldest first."""
    progress = Progress()
    for count, attempt in enumerate(attempts, start=1):
        if attempt.begun:
            progress.add(attempt)
        if not count % (PER_STEP // 5):
            yield
    return progress
