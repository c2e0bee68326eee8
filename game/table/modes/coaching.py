"""The coach during play: hints, advice, and whether the game can still be won."""

from collections.abc import Callable
from typing import Literal

from ...coach import hints
from ...coach.hints import Hint, Prospect
from ...coach.oracle import hindsight
from ...rules import Position
from ...rules.manner import Marks
from ...steps import Steps
from ...words import N_, _, ngettext, sentences
from ..intents import Kind
from ..jobs import Job, Jobs
from ..output import Notice
from ..parts import Request
from ..scene import Indicator
from .seat import Seat

INDICATIONS: dict[Prospect | None, str] = {
    None: N_("Checking…"),
    "winnable": N_("Still winnable"),
    "lost": N_("No longer winnable"),
    "never": N_("Never was winnable"),
    "dead": N_("Not winnable from here"),
    "unproved": N_("Too hard to tell yet"),
}
NO_WIN: dict[Prospect, str] = {
    "lost": N_("This deal could be won, but no longer from here."),
    "never": N_("This deal could never be won."),
    "dead": N_("There is no win from here."),
    "unproved": N_("It is too hard to tell yet whether you can win."),
}


class Coaching:
    accepts: frozenset[Kind] = frozenset({"hint", "advice", "think-longer", "undo-to-winnable"})

    def __init__(self, seat: Seat, jobs: Jobs[Request], mark: Callable[[Marks], None]) -> None:
        self._session, self._play, self._oracle = seat.session, seat.session.play, seat.oracle
        self._preferences, self._output = seat.preferences, seat.output
        self._jobs, self._mark = jobs, mark
        self.prospect: Prospect | None = None  # None until it is worked out
        self._has_hinted = False  # in this position

    @property
    def is_finding_hint(self) -> bool:
        return self._jobs.is_busy("hint")

    def assess(self) -> None:
        """Work ahead while the player looks at the board, so that a hint is ready in time."""
        self.prospect, self._has_hinted = None, False
        self._jobs.cancel("hint")
        self._jobs.start("prospect", self._find_prospect())

    def handle(self, intent: Literal["hint", "advice", "think-longer"]) -> None:
        if intent == "think-longer":
            wants_hint = self._has_hinted
            self._oracle.think_longer()
            self.assess()
            if not wants_hint:
                return
        if self._session.attempt.played_out:
            return
        if intent == "advice" or self._preferences.settings["hints"] == "fair":
            self._show(hints.fair_hint(self._play.position))
        else:
            self._jobs.start("hint", self._find_hint())

    def indicator(self) -> Indicator | None:
        if not self.is_indicating:
            return None
        prospect = self.prospect
        text = _(INDICATIONS[prospect])
        return Indicator(prospect, text, prospect == "lost", prospect in ("unproved", "dead"))

    def last_winnable(self) -> Steps[int]:
        """The moves that had been made when the game could last be won."""
        winnable, _turns = yield from hindsight(self._oracle, self._play.history)
        return winnable.count(True) - 1

    @property
    def is_indicating(self) -> bool:
        wanted = self._preferences.settings["indicator"] == "on" and self._preferences.options.hints
        return wanted and not self._session.attempt.played_out

    def _find_prospect(self) -> Job[None]:
        self.prospect = prospect = yield from hints.prospect(self._oracle, self._play.history)
        if self._session.attempt.state == "lost":
            self._output.say(verdict(prospect))
        elif self.is_indicating:
            self._session.note_help()
            self._session.save()
            if prospect != "winnable":
                self._output.say(_(INDICATIONS[prospect]))

    def _find_hint(self) -> Job[None]:
        self._show((yield from hints.exact_hint(self._oracle, self._play.history)))

    def _show(self, hint: Hint) -> None:
        self._has_hinted = True
        self._mark(Marks(hint=hint.move, lit=hint.reason.lit if hint.reason else ()))
        notice = Notice("hint", hint_words(hint, self._play.position))
        if hint.prospect in ("unproved", "dead"):
            notice = notice._replace(offer=_("Think longer"), intent="think-longer")
        elif hint.prospect == "lost":
            notice = notice._replace(offer=_("Go back to a win"), intent="undo-to-winnable")
        elif hint.prospect == "never":
            notice = notice._replace(offer=_("Winnable deal"), intent="winnable")
        self._output.post(notice)


def hint_words(hint: Hint, position: Position) -> str:
    from ...text.reasons import buried_words, dead_end_words, reason_words

    move, reason = position.game.manner.instruction(hint.move), hint.reason
    why = reason_words(reason, position.game) if reason and not hint.hopeless else ""
    why = sentences(why, buried_words(reason, position))
    if hint.prospect is None or (reason and reason.kind == "wins"):
        return sentences(move, why)
    if hint.prospect == "winnable":
        peeked = _("Hint looked at the hidden cards to find this win.")
        return sentences(move, why, peeked if hint.peeked else _("You can still win."))
    if (n := hint.fewest_left) is not None:
        aim = ngettext("You can get down to {n} card.", "You can get down to {n} cards.", n)
    elif hint.prospect == "unproved":
        aim = _("Here is a good guess.")
    else:
        aim = _("You can still play on.")
    proof = dead_end_words(reason) if reason and hint.hopeless else ""
    return sentences(_(NO_WIN[hint.prospect]), proof, aim, move, why)


def verdict(prospect: Prospect) -> str:
    """On a game that has run out of moves."""
    match prospect:
        case "lost":
            return _("This deal could have been won.")
        case "never":
            return _("This deal could never be won.")
    return _("It would take longer to tell whether this deal could be won.")
