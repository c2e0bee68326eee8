"""The player's own game when it has a target, as a stage of the climb has."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from ...climb.progress import stars_at_stake
from ...climb.stages import MOST_STARS, STAGES, stage_name
from ...coach.hints import Prospect
from ...coach.targets import TargetOracle
from ...rules import Move, Position
from ...rules.manner import Marks
from ...rules.targets import Target
from ...steps import Steps
from ...text.challenges import progress_words, task_words, why_missed
from ...words import _, clock, ngettext, number, sentences
from .. import host
from ..intents import Intent, Pick
from ..jobs import Job, Jobs
from ..output import Hand, Notice, Sound
from ..parts import Request
from ..scene import Defeat, Onward, Victory
from .coaching import Coaching
from .ending import Ending
from .play import Playing
from .seat import Seat


class Challenging(Playing):
    accepts = Playing.accepts - {"advice"}  # It plays for a win, and knows nothing of a target.

    def __init__(self, seat: Seat, target: Target, *, teaching: bool) -> None:
        self._target, self._oracle = target, TargetOracle(target)
        super().__init__(seat, teaching=teaching)

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self._session.attempt.played_out

    def begin(self) -> Request:
        super().begin()
        self.output.say(_("Target: {task}.", task=task_words(self._target, self.play.game)))
        if not self._session.attempt.stage:  # A stage is known to be possible.
            self.jobs.start("possible", self._say_if_impossible())
        return None

    def handle(self, intent: Intent) -> Request:
        if intent == "watch" or (intent == "review" and self._session.attempt.state != "won"):
            from .slipping import Meeting, Slipping

            return (Meeting if intent == "watch" else Slipping)(
                self.play, self._oracle, self.output
            )
        return super().handle(intent)

    def sound_move(self, move: Move, after: Position) -> None:
        if self._session.attempt.state == "won":
            self.output.do(Sound("win"))
        else:
            super().sound_move(move, after)

    def new_coaching(self) -> Coaching:
        return TargetCoaching(self._seat, self.jobs, self.mark, self._oracle)

    def new_ending(self) -> Ending:
        return ChallengeEnding(self._seat, self._target)

    def _say_if_impossible(self) -> Job[None]:
        if (yield from self._oracle.solve(self.play.positions[0])).winnable is False:
            text = _("This challenge is impossible: no way of playing the deal meets its target.")
            self.output.post(Notice("link", text, lasting=True))


class TargetCoaching(Coaching):
    """It works only when asked, and has no indicator, as that would cost a star unseen."""

    is_indicating = False

    def __init__(
        self, seat: Seat, jobs: Jobs[Request], mark: Callable[[Marks], None], oracle: TargetOracle
    ) -> None:
        super().__init__(seat, jobs, mark)
        self._for_target = oracle

    def assess(self) -> None:
        self._jobs.cancel("hint")

    def handle(self, intent: Literal["hint", "advice", "think-longer"]) -> None:
        if intent == "think-longer":
            self._for_target.think_longer()
        if not self._session.attempt.played_out:
            self._jobs.start("hint", self._find_hint())

    def last_winnable(self) -> Steps[int]:
        slip = yield from self._for_target.slip(self._play.history)
        return slip.made if slip else self._play.cursor

    def _find_hint(self) -> Job[None]:
        play, post = self._play, self._output.post
        found = yield from self._for_target.solve(play.position)
        if found.winnable is None:
            text = _("No way to the target was found in time, but there may be one.")
            post(Notice("hint", text, _("Think longer"), "think-longer"))
        elif found.winnable:
            self._mark(Marks(hint=found.moves[0]))
            move = play.game.manner.instruction(found.moves[0])
            post(Notice("hint", sentences(move, _("That keeps the target in reach."))))
        elif (yield from self._for_target.solve(play.positions[0])).winnable:
            self._mark(Marks())
            text = _("The target can no longer be met from here.")
            post(Notice("hint", text, _("Undo until it can"), "undo-to-winnable"))
        else:
            post(Notice("hint", _("No way of playing this deal meets the target.")))


class ChallengeEnding(Ending):
    def __init__(self, seat: Seat, target: Target) -> None:
        super().__init__(seat)
        self._target, self._is_met = target, self._attempt.state == "won"

    def measure(self) -> Job[None]:
        """How well the deal could be won is beside the point."""
        yield None

    def announcement(self) -> str:
        if self._is_met:
            return sentences(_("Target met!"), self._stars_words())
        return sentences(_("Target missed."), why_missed(self._target, self._end))

    def report(self) -> Hand:
        return host.report("met" if self._is_met else "missed", self._play)

    def onward(self) -> Onward:
        attempt, again = self._attempt, Onward(_("Try again"), "restart")
        if not (attempt.day and attempt.stage):
            return again if attempt.state == "lost" else super().onward()
        stars = self._standing.progress.stars_of(attempt.day)
        in_turn = [*STAGES[attempt.stage :], *STAGES[: attempt.stage - 1]]
        later = [Pick("stage", f"{attempt.day} {n}") for n in in_turn if not stars[n - 1]]
        if not self._is_met:
            return again._replace(skip=next(iter(later), None))
        if later:
            return Onward(_("Next stage"), later[0])
        return Onward(_("See the view"), Pick("climb", attempt.day.isoformat()))

    def victory(self) -> Victory:
        attempt, points = self._attempt, self._end.points
        facts = (_("Time"), clock(attempt.seconds)), (_("Moves"), number(attempt.cursor))
        total = ngettext("{n} point", "{n} points", points)
        if not attempt.stage:
            return Victory(_("Target met!"), total, facts)
        title = _("{stage} reached!", stage=stage_name(attempt.stage))
        return Victory(title, total, facts, self._stars_words(), stars=stars_at_stake(attempt))

    def defeat(self, prospect: Prospect | None) -> Defeat:
        attempt, target, end = self._attempt, self._target, self._end
        nearest = progress_words(target, end._replace(chain=self._chain))[0]
        verdict = why_missed(target, end)
        if attempt.stage:
            stars = MOST_STARS - max(self._help_next_time, 1)
            again = ngettext(
                "Another try can earn {n} star.", "Another try can earn {n} stars.", stars
            )
            verdict = sentences(verdict, again, self._what_costs_a_star() if stars > 1 else "")
        summary = f"{task_words(target, end.game)} · {nearest}"
        return Defeat(_("Target missed"), verdict, summary, False, False)

    @cached_property
    def _help_next_time(self) -> int:
        return self._seat.profile.history.help_on(self._attempt.game, self._attempt.source)

    def _what_costs_a_star(self) -> str:
        if self._seat.rival:
            return _("Watching your friend's game counts as a hint, as does a review.")
        return _("A review counts as a hint.") if self._has_hints else ""

    def _stars_words(self) -> str:
        words = (
            _("Three stars: first try, with no undo or hint."),
            _("Two stars. The third is for a first try with no undo."),
            _("One star. The others are for going without hints."),
        )
        return words[self._attempt.help] if self._attempt.stage else ""
