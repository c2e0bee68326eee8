"""What the coach says as a game ends: how it was played, and apart from that how the cards fell."""

from typing import NamedTuple

from ...coach.skill import Played
from ...rules.play import Play
from ...steps import Steps
from ...store.accounts import Accounts
from ...store.attempts import HINTED, Attempt
from ...store.profile import Profile
from ...words import _, ngettext

SLIGHT = 0.03  # of the chance, given up in a whole game
NOTABLE_LUCK = 0.25  # wins
CAUGHT_UP = 3  # earlier games, such as those that were left and so had no ending


class HowItWent(NamedTuple):
    play: str
    cards: str = ""  # empty after a hint, which brings luck of its own
    blames_cards: bool = False


def how_it_went(profile: Profile, attempt: Attempt, play: Play) -> Steps[HowItWent]:
    """`attempt` has ended and is stored, and `play` has its moves. It is rated on the way."""
    accounts = Accounts(profile, attempt.game)
    played = yield from accounts.work_out(attempt, play)
    for earlier in accounts.due()[:CAUGHT_UP]:
        yield from accounts.catch_up(earlier)
    if attempt.help == HINTED:
        return HowItWent(_("You had help, so this game is not rated."))
    cards = _cards_words(played.luck, won=attempt.state == "won")
    return HowItWent(_play_words(played), cards, played.luck < -NOTABLE_LUCK)


def _play_words(played: Played) -> str:
    if played.mistakes:
        return ngettext("You made {n} mistake.", "You made {n} mistakes.", played.mistakes)
    if played.account.given_up > SLIGHT:
        return _("You played well, with only small slips.")
    if played.account.at_stake:
        return _("You played it as well as we know how.")
    return _("No move of yours could have changed it.")


def _cards_words(luck: float, *, won: bool) -> str:
    if luck > NOTABLE_LUCK:
        return _("The cards were kind.") if won else _("The cards gave you a good chance.")
    if luck < -NOTABLE_LUCK:
        return _("The cards were against you.")
    return _("The cards fell about as usual.")
