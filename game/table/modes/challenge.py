"""The player's own game when it has a target, as a stage of the climb has."""

from typing import Literal

from ...climb.progress import stars_at_stake
from ...climb.stages import MOST_STARS, STAGES, stage_name
from ...coach.targets import TargetOracle
from ...rules import Move, Position
from ...rules.manner import Marks
from ...rules.targets import Target
from ...steps import Steps
from ...text.challenges import progress_words, task_words, why_missed
from ...words import _, clock, ngettext, number, sentences
from .. import host
from ..intents import Intent, Pick
from ..jobs import Job
from ..output import Hand, Notice, Sound
from ..parts import Request
from ..scene import Defeat, Onward, Scene, Victory
from .play import Playing, Seat


class Challenging(Playing):
    def __init__(self, seat: Seat, target: Target, *, teaching: bool) -> None:
        super().__init__(seat, teaching=teaching)
        self.target, self.target_oracle = target, TargetOracle(target)
        self._task = task_words(target, self.play.game)

    def begin(self) -> Request:
        super().begin()
        self.output.say(_("Target: {task}.", task=self._task))
        if not self._session.attempt.stage:  # A stage is known to be possible.
            self.jobs.start("possible", self._say_if_impossible())
        return None

    def handle(self, intent: Intent) -> Request:
        match intent:
            case "hint" | "advice" | "think-longer":
                self._ask(intent)
            case "review" | "watch" if self._session.attempt.state != "won" or intent == "watch":
                from .slipping import Meeting, Slipping

                mode = Slipping if intent == "review" else Meeting
                return mode(self.play, self.target_oracle, self.output)
            case _:
                return super().handle(intent)
        return None

    def dress(self, scene: Scene) -> Scene:
        return super().dress(scene)._replace(indicator=None)

    def sound_move(self, move: Move, after: Position) -> None:
        if self._session.attempt.state == "won":
            self.output.do(Sound("win"))
        else:
            super().sound_move(move, after)

    def _assess(self) -> None:
        self.jobs.cancel("hint")

    def _last_in_reach(self) -> Steps[int]:
        slip = yield from self.target_oracle.slip(self.play.history)
        return slip.made if slip else self.play.cursor

    def _conclude(self) -> None:
        """Whether the deal could be won, and how well, is beside the point."""

    def _outcome(self) -> str:
        if self._session.attempt.state == "won":
            return sentences(_("Target met!"), self._stars_words())
        return sentences(_("Target missed."), why_missed(self.target, self.position))

    def _report_end(self) -> Hand:
        return host.report("met" if self._session.attempt.state == "won" else "missed", self.play)

    def _victory(self) -> Victory:
        attempt, points = self._session.attempt, self.position.points
        facts = (_("Time"), clock(attempt.seconds)), (_("Moves"), number(self.play.cursor))
        title = _("Target met!")
        if attempt.stage:
            title = _("{stage} reached!", stage=stage_name(attempt.stage))
        daily, badge = self._standing.day_words(attempt.day) if attempt.day else ("", "")
        total = ngettext("{n} point", "{n} points", points)
        return Victory(title, total, "", self._stars_words(), False, facts, daily, badge, "")

    def _defeat(self) -> Defeat:
        attempt, target = self._session.attempt, self.target
        nearest = self.position._replace(chain=self.play.longest_chain)
        summary = f"{self._task} · {progress_words(target, nearest)[0]}"
        verdict = why_missed(target, self.position)
        if attempt.stage and (stars := min(stars_at_stake(attempt), MOST_STARS - 1)):
            again = ngettext(
                "Another try can earn {n} star.", "Another try can earn {n} stars.", stars
            )
            cost = _("A review counts as a hint.") if stars > 1 and self._has_hints else ""
            verdict = sentences(verdict, again, cost)
        return Defeat(_("Target missed"), verdict, summary, False, False)

    def _onward(self) -> Onward:
        attempt = self._session.attempt
        if not (attempt.day and attempt.stage):
            return (
                super()._onward() if attempt.state == "won" else Onward(_("Try again"), "restart")
            )
        stars = self._standing.progress.stars_of(attempt.day)
        in_turn = [*STAGES[attempt.stage :], *STAGES[: attempt.stage - 1]]
        later = [Pick("stage", f"{attempt.day} {n}") for n in in_turn if not stars[n - 1]]
        if attempt.state != "won":
            return Onward(_("Try again"), "restart", next(iter(later), None))
        if later:
            return Onward(_("Next stage"), later[0])
        return Onward(_("See the view"), Pick("climb", attempt.day.isoformat()))

    def _stars_words(self) -> str:
        attempt = self._session.attempt
        if not attempt.stage:
            return ""
        return (
            _("Three stars: first try, with no undo or hint."),
            _("Two stars. The third is for a first try with no undo."),
            _("One star. The others are for going without hints."),
        )[attempt.help]

    def _say_if_impossible(self) -> Job[None]:
        if (yield from self.target_oracle.solve(self.play.positions[0])).winnable is False:
            text = _("This challenge is impossible: no way of playing the deal meets its target.")
            self.output.post(Notice("link", text, lasting=True))

    def _ask(self, intent: Literal["hint", "advice", "think-longer"]) -> None:
        if intent == "think-longer":
            self.target_oracle.think_longer()
        if not self._session.attempt.played_out:
            self.jobs.start("hint", self._find_hint())

    def _find_hint(self) -> Job[None]:
        found = yield from self.target_oracle.solve(self.position)
        if found.winnable is None:
            text = _("No way to the target was found in time, but there may be one.")
            self.output.post(Notice("hint", text, _("Think longer"), "think-longer"))
        elif found.winnable:
            self._mark(Marks(hint=found.moves[0]))
            move = self.play.game.manner.instruction(found.moves[0])
            self.output.post(Notice("hint", sentences(move, _("That keeps the target in reach."))))
        elif (yield from self.target_oracle.solve(self.play.positions[0])).winnable:
            self._mark(Marks())
            text = _("The target can no longer be met from here.")
            self.output.post(Notice("hint", text, _("Undo until it can"), "undo-to-winnable"))
        else:
            self.output.post(Notice("hint", _("No way of playing this deal meets the target.")))
