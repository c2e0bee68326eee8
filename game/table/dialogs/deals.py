"""Choosing a deal: by kind, by number, or one begun earlier."""

from typing import Literal, NamedTuple

from ...cards import DeckError
from ...measured import MEASURED
from ...rules.play import Play
from ...store.attempts import Attempt
from ...store.history import History
from ...text.links import read_deal_number
from ...words import _, ngettext, percent
from ..dealer import Dealer
from ..intents import Intent, Pick
from ..jobs import Jobs
from ..parts import Dialog, Request
from ..preferences import Preferences
from ..session import going_back_to, title_of

ENDED_LISTED = 3  # beside every game in progress


class Deals(NamedTuple):
    choice: str
    status: str
    number: int | None
    number_error: str
    earlier: tuple[tuple[str, str], ...]  # each attempt as "resume" takes it, and how it stands
    name: Literal["deals"] = "deals"


class DealsDialog(Dialog[Deals]):
    accepts = frozenset({"numbered"})

    def __init__(
        self,
        play: Play,
        own: Attempt | None,
        history: History,
        dealer: Dealer,
        preferences: Preferences,
        dealing: Jobs[Request],
    ) -> None:
        super().__init__()
        self._game, self._number = play.game, play.number
        self._dealer, self._preferences = dealer, preferences
        self._dealing = dealing
        self._error = ""
        listed = _to_go_back_to(history.recent(play.game), own)
        self._earlier = tuple((going_back_to(one).value, _progress(one)) for one in listed)

    def content(self) -> Deals:
        if self._dealing.tasks:
            status = _("Looking for a deal that can be won…")
        else:
            share = MEASURED[self._game.id].winnable
            status = _(
                "Of all {game} deals, {share} can be won. Winnable, Easy, Medium and Hard "
                "deal only those.",
                game=self._game.title,
                share=percent(share) if share >= 0.01 else _("under 1%"),
            )
        choice = self._preferences.deals(self._game)
        return Deals(choice, status, self._number, self._error, self._earlier)

    def handle(self, intent: Intent) -> Request:
        match intent:
            case Pick("numbered", text):
                try:
                    self._dealer.start(self._game, read_deal_number(text))
                except DeckError as error:
                    self._error = str(error)
                else:
                    return "back"
        return None


def _to_go_back_to(recent: list[Attempt], own: Attempt | None) -> list[Attempt]:
    """Every game in progress, then the last few deals that have none."""
    others = [one for one in recent if one.line and not (own and one.id == own.id)]
    going = [one for one in others if one.in_progress]
    ended = {one.slot: one for one in reversed(others) if one.ended}
    for one in (*going, own) if own else going:
        ended.pop(one.slot, None)
    return going + sorted(ended.values(), key=lambda one: -one.at)[:ENDED_LISTED]


def _progress(attempt: Attempt) -> str:
    deal, left = title_of(attempt), attempt.cards_left
    if attempt.target and not attempt.stage:
        deal = _("{deal}, with a target", deal=deal)
    if attempt.state == "won":
        return _("{deal}: won", deal=deal)
    return ngettext("{deal}: {n} card left", "{deal}: {n} cards left", left, deal=deal)
