"""Choosing a puzzle: today's, one of a level, or one of the player's own mistakes."""

from typing import Literal, NamedTuple

from ...words import _, number
from ..hud import CHOICE_NAMES
from ..intents import Intent, Pick
from ..jobs import Job
from ..modes.puzzle import Puzzles, no_mistakes
from ..parts import Dialog, Request


class PuzzleChoices(NamedTuple):
    game: str
    offered: bool  # whether this game has puzzles
    rating: str
    level: str  # the one that suits the rating
    daily_solved: bool
    status: str
    name: Literal["puzzles"] = "puzzles"


class PuzzlesDialog(Dialog[PuzzleChoices]):
    accepts = frozenset({"daily-puzzle", "puzzle", "level", "practise"})

    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__()
        self._puzzles, self._rating = puzzles, puzzles.rating()
        self._status = puzzles.why_none()

    def content(self) -> PuzzleChoices:
        puzzles, rating = self._puzzles, self._rating
        level, solved = _(CHOICE_NAMES[rating.level]), rating.has_solved(puzzles.daily)
        standing = number(rating.value), level, solved
        return PuzzleChoices(puzzles.game.title, not puzzles.why_none(), *standing, self._status)

    def handle(self, intent: Intent) -> Request:
        puzzles = self._puzzles
        if puzzles.why_none():
            return None
        self._status = _("Making a puzzle…")
        match intent:
            case "daily-puzzle":
                self.jobs.start("find", puzzles.numbered(puzzles.daily))
            case "puzzle":
                self.jobs.start("find", puzzles.at_level())
            case Pick("level", level):
                self.jobs.start("find", puzzles.at_level(level))
            case "practise":
                self._status = _("Looking through your lost games…")
                self.jobs.start("find", self._find_mistake())
        return None

    def _find_mistake(self) -> Job[Request]:
        found = yield from self._puzzles.own_mistake()
        self._status = no_mistakes()
        return found
