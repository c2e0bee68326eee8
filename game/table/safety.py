"""What the player is told when their saved games are at risk."""

from ..rules import Game
from ..store.figures import Figures
from ..store.profile import Profile
from ..store.vault import Trouble
from ..words import _
from .output import Notice
from .standing import Standing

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


def forgetting_notice() -> Notice:
    text = _("When Safari closes, it erases games that were played inside another site.")
    return Notice(SAFARI, text, _("Keep them"), "show-safari-advice", lasting=True)


def safari_notice(profile: Profile, standing: Standing, game: Game) -> Notice | None:
    """Once, and only when there is something to lose."""
    games, days_won = standing.figures.get(game, Figures()).played, len(standing.progress.days)
    worth_keeping = games >= GAMES_WORTH_KEEPING or days_won >= DAYS_WORTH_KEEPING
    if not worth_keeping or profile.note(SAFARI, told=False)["told"]:
        return None
    profile.set_note(SAFARI, {"told": True})
    text = _("Safari may erase your saved games if you stay away for a week.")
    return Notice(SAFARI, text, _("Keep them"), "show-safari-advice", lasting=True)
