"""How the player stands, in each game and on the climb."""

from collections.abc import Callable
from datetime import date
from typing import Literal

from ..catalog import GAMES
from ..climb.progress import RANGE, Progress, progress_of
from ..climb.stages import STAGES
from ..rules import Game
from ..steps import Steps
from ..store.attempts import Attempt
from ..store.figures import Figures, badge_of, days_in_a_row, figures_of
from ..store.history import by_time
from ..store.migration import migrate
from ..store.profile import Profile
from ..words import _, month_name, ngettext, sentences
from .scene import Today


class Standing:
    def __init__(self, profile: Profile, today: Callable[[], date]) -> None:
        self._profile, self._today = profile, today
        self.today = today()
        self.figures: dict[Game, Figures] = {}  # A game is missing until it has been counted.
        self.progress = Progress()
        self.streak = 0

    def recount(self, game: Game) -> Steps[None]:
        yield from migrate(self._profile)
        attempts = yield from self._profile.history.everything(game)
        self.figures[game] = yield from figures_of(attempts)
        for other in GAMES.values():
            attempts += (
                [] if other is game else (yield from self._profile.history.everything(other))
            )
        self.progress = yield from progress_of(sorted(attempts, key=by_time))
        self.today = self._today()
        self.streak = days_in_a_row(self.progress.days, self.today)

    def last_played_before(self, moment: float, likeliest: Game) -> bool:
        """False for someone who has never played. The likeliest game usually settles it."""
        has_played = False
        for game in (likeliest, *GAMES.values()):
            if last := next((one for one in self._profile.history.recent(game) if one.begun), None):
                if last.at >= moment:
                    return False
                has_played = True
        return has_played

    def button(self, attempt: Attempt) -> Today:
        met = sum(map(bool, self.progress.stars_of(self.today)))
        status = _("{met} of {stages} stages", met=met, stages=len(STAGES))
        label = sentences(_("Today's climb: {status}.", status=status), streak_words(self.streak))
        on_table = attempt.day == self.today and bool(attempt.stage)
        state: Literal["new", "open", "won"] = "open" if met else "new"
        return Today("won" if met == len(STAGES) else state, on_table, self.streak, status, label)

    def news(self, attempt: Attempt) -> tuple[str, ...]:
        """The mountains and feats that this attempt has earned."""
        progress, said = self.progress, []
        for mountain, by in zip(RANGE, progress.topped, strict=False):
            if by.name == attempt.name:
                text = _(
                    "You have climbed {mountain}! Its view is yours.", mountain=_(mountain.name)
                )
                said.append(text)
        for feat, by in progress.feats.earned.items():
            if by.name == attempt.name:
                said.append(sentences(_("New feat: {feat}.", feat=_(feat.name)), _(feat.how)))
        return tuple(said)

    def day_words(self, day: date) -> tuple[str, str]:
        """What a win has added to the streak and the month, and the month's badge."""
        in_a_row = streak_words(self.streak) if self.streak > 1 else ""
        return sentences(in_a_row, self.month_words(day)), badge_of(self.progress.days, day)[0]

    def month_words(self, month: date) -> str:
        match badge_of(self.progress.days, month):
            case "gold", _:
                return _("Gold badge: every day of {month} is won.", month=month_name(month))
            case "silver", more:
                return ngettext(
                    "Silver badge. Win {n} more day, past ones too, for gold.",
                    "Silver badge. Win {n} more days, past ones too, for gold.",
                    more,
                )
            case "bronze", more:
                return ngettext(
                    "Bronze badge. Win {n} more day, past ones too, for silver.",
                    "Bronze badge. Win {n} more days, past ones too, for silver.",
                    more,
                )
        return _("Win any stage or daily deal for this month's bronze badge.")


def streak_words(days: int) -> str:
    return ngettext("{n} day in a row.", "{n} days in a row.", days) if days else ""
