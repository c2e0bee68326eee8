"""How the player stands: the figures of each game, and what is said of their safety."""

from collections.abc import Callable
from datetime import date

from ..rules import Game
from ..steps import Steps
from ..store.attempts import Attempt, State
from ..store.figures import Figures, badge_of, daily_results, days_in_a_row, figures_of
from ..store.migration import migrate
from ..store.profile import Profile
from ..store.vault import Trouble
from ..words import _, month_name, ngettext, sentences
from .output import Notice
from .scene import Today


class Standing:
    def __init__(self, profile: Profile, today: Callable[[], date]) -> None:
        self._profile, self._today = profile, today
        self.today = today()
        self.figures: dict[Game, Figures] = {}  # A game is missing until it has been counted.
        self._days: dict[Game, dict[date, State]] = {}
        self._streaks: dict[Game, int] = {}

    def recount(self, game: Game) -> Steps[None]:
        yield from migrate(self._profile)
        attempts = yield from self._profile.history.everything(game)
        self.figures[game] = yield from figures_of(attempts)
        self.today, self._days[game] = self._today(), daily_results(attempts)
        self._streaks[game] = days_in_a_row(self.days_won(game), self.today)

    def days(self, game: Game) -> dict[date, State]:
        return self._days.get(game, {})

    def days_won(self, game: Game) -> set[date]:
        return {day for day, state in self.days(game).items() if state == "won"}

    def streak(self, game: Game) -> int:
        return self._streaks.get(game, 0)

    def button(self, attempt: Attempt) -> Today:
        """Today's deal, of the game whose attempt is on the table."""
        state = self.days(attempt.game).get(self.today, "new")
        on_table, streak = attempt.day == self.today, self.streak(attempt.game)
        if state == "won":
            status = _("Won")
        elif on_table:
            status = _("Playing")
        else:
            status = {"lost": _("Try again"), "open": _("Resume")}.get(state, _("Play"))
        label = sentences(_("Today's deal: {status}.", status=status), streak_words(streak))
        return Today(state, on_table, streak, status, label)

    def month_words(self, game: Game, month: date) -> str:
        match badge_of(self.days_won(game), month):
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
        return _("Win any day's deal for this month's bronze badge.")


def streak_words(days: int) -> str:
    return ngettext("{n} day in a row.", "{n} days in a row.", days) if days else ""


SAFARI = "safari"  # the note that says whether the player has been told
GAMES_WORTH_KEEPING = 5
DAYS_WORTH_KEEPING = 2


def trouble_notice(trouble: Trouble) -> Notice:
    match trouble:
        case "not saving":
            text = _("This browser's storage is blocked or full, so your games won't be saved.")
            return Notice("saving", text, lasting=True)
        case "saving again":
            return Notice("saving", _("Storage has room again, and your games are saved."))
        case "found newer":
            text = _(
                "Some saved data is from a newer version, and is left as it is. Your games here "
                "are saved beside it, but a setting may not be. Update to use it all."
            )
        case "found damaged":
            text = _("Some saved data was damaged. It is kept aside, and is part of any export.")
    return Notice(trouble, text, lasting=True)


def safari_notice(profile: Profile, standing: Standing, game: Game) -> Notice | None:
    """Once, and only when there is something to lose."""
    games, days_won = standing.figures.get(game, Figures()).played, len(standing.days_won(game))
    worth_keeping = games >= GAMES_WORTH_KEEPING or days_won >= DAYS_WORTH_KEEPING
    if not worth_keeping or profile.note(SAFARI, told=False)["told"]:
        return None
    profile.set_note(SAFARI, {"told": True})
    text = _("Safari may erase your saved games if you stay away for a week.")
    return Notice(SAFARI, text, _("Keep them"), "show-safari-advice", lasting=True)
