"""The dialogs, and what each is handed. The larger ones are imported when they first open."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from ...coach.oracle import Oracle
from ...store.attempts import Attempt
from ...store.profile import Profile
from ...text import links
from ..climbs import Climbs
from ..dealer import Dealer
from ..intents import DialogName
from ..jobs import Jobs
from ..output import Output
from ..parts import Dialog, Mode, Request
from ..preferences import Preferences
from ..standing import Standing
from ..world import World
from . import plain
from .share import ShareDialog, result_of
from .transfer import Transfer

if TYPE_CHECKING:
    from .deals import Deals
    from .habits import Habits
    from .puzzles import PuzzleChoices
    from .share import Share
    from .solve import Solve
    from .statistics import Statistics
    from .today import Climb


# Each says in `name` which dialog it is for.
Content: TypeAlias = """(
    plain.Menu | plain.Games | plain.Help | plain.Settings
    | Deals | Habits | PuzzleChoices | Share | Solve | Statistics | Climb
)"""


class Dialogs:
    def __init__(
        self,
        profile: Profile,
        world: World,
        preferences: Preferences,
        standing: Standing,
        dealer: Dealer,
        climbs: Climbs,
        oracle: Oracle,
        output: Output,
        dealing: Jobs[Request],
    ) -> None:
        self._profile, self._world, self._preferences = profile, world, preferences
        self._standing, self._dealer, self._oracle = standing, dealer, oracle
        self._climbs, self._output, self._dealing = climbs, output, dealing
        self.transfer = Transfer(profile, output)  # It goes on when its dialog is closed.

    def opened(self, name: DialogName, mode: Mode, own: Attempt | None) -> Dialog[Content]:
        """`own` is the player's attempt, if that is what the mode is about."""
        profile, world, output, play = self._profile, self._world, self._output, mode.subject
        match name:
            case "menu":
                return plain.MenuDialog(mode, self._preferences)
            case "games":
                return plain.Fixed(plain.Games(play.game.id))
            case "help":
                return plain.Fixed(plain.help_on(play, world.site))
            case "settings":
                return plain.SettingsDialog(self._preferences)
            case "share":
                return self.share(mode, own, self.result(mode, own))
            case "today":
                from .today import TodayDialog

                handed = self._preferences, self._standing, self._climbs, output
                return TodayDialog(play.game, profile, world, *handed)
            case "deals":
                from .deals import DealsDialog

                parts = self._dealer, self._preferences, self._dealing
                return DealsDialog(play, own, profile.history, *parts)
            case "habits":
                from ..modes.lesson import Course
                from .habits import HabitsDialog

                return HabitsDialog(Course(play.game, profile, world, output), self._oracle)
            case "puzzles":
                from ..modes.puzzle import Puzzles
                from .puzzles import PuzzlesDialog

                return PuzzlesDialog(Puzzles(play.game, profile, world, output))
            case "solve":
                from .solve import SolveDialog

                games = () if self._preferences.options.lock else world.site.games
                return SolveDialog(play.game, profile, output, games)
            case "statistics":
                from .statistics import StatisticsDialog

                return StatisticsDialog(play.game, self._standing, self.transfer, output)

    def share(self, mode: Mode, own: Attempt | None, result: str) -> ShareDialog:
        play = mode.subject
        query = links.attempt_query(own, play) if own else links.deal_query(play)
        return ShareDialog(play, query, self._world.site, result, self._output)

    def result(self, mode: Mode, own: Attempt | None) -> str:
        play, classic = mode.subject, self._preferences.is_classic(mode.subject.game)
        streak = self._standing.streak if own and own.day else 0
        return result_of(self._world.site, play, own, streak, classic=classic)
