"""Looking back on a challenge: where its target slipped away, and a line that meets it."""

from ...coach.targets import Slip, TargetOracle
from ...rules import Move
from ...rules.manner import Marks
from ...rules.play import Play
from ...rules.solving import Line
from ...text.moves import move_name
from ...words import _, ngettext, sentences
from ..intents import Intent
from ..jobs import Job
from ..output import Output
from ..parts import Mode, Request, Told
from ..scene import Viewer
from .stepping import STEPS, Showing, Stepping


class Slipping(Stepping):
    name = "review"
    accepts = STEPS | {"resume-here", "show-win", "go-to-lesson"}

    def __init__(self, play: Play, oracle: TargetOracle, output: Output) -> None:
        super().__init__(play, output, _("Reviewing…"), play.cursor)
        self._oracle = oracle
        self._slip: Slip | None = None
        self._better: Move = ""

    def begin(self) -> Request:
        super().begin()
        if not self._slip:
            self.jobs.start("review", self._review())
        return Told(self.play)

    def handle(self, intent: Intent) -> Request:
        if intent == "show-win":
            return Meeting(self.play, self._oracle, self.output, self.made, back=self)
        if intent != "go-to-lesson":
            return super().handle(intent)
        if self._slip:
            self.stop_at(self._slip.made)
        return None

    def viewer(self) -> Viewer:
        viewer, slip = super().viewer(), self._slip
        if not slip:
            return viewer
        in_reach = self.made <= slip.made
        offers = ("win",) * in_reach + ("lesson",) * (self.made != slip.made)
        return viewer._replace(resume=_("Try again from here") if in_reach else "", offers=offers)

    def comment(self) -> str:
        if not self._is_at_slip or self.made == self.play.cursor:
            return super().comment()
        game = self.play.game
        return sentences(
            _("Your move: {move}.", move=move_name(game, self.play.line[self.made])),
            _("The way to the target: {move}.", move=move_name(game, self._better)),
        )

    def marks_here(self) -> Marks:
        return Marks(hint=self._better) if self._is_at_slip else super().marks_here()

    @property
    def _is_at_slip(self) -> bool:
        return bool(self._slip and self._slip.made == self.made)

    def _review(self) -> Job[None]:
        play = self.play
        if slip := (yield from self._oracle.slip(play.history)):
            self._better = (yield from self._oracle.solve(play.positions[slip.made])).moves[0]
        self._slip = slip
        if not slip:
            self.heading = _("No way to meet this target was found.")
        elif slip.made == play.cursor:
            self.heading = _("The target is still in reach.")
        elif slip.is_sure:
            self.heading = sentences(
                _("The target slipped away at move {number}.", number=slip.made + 1),
                _("Some cards were still hidden then.")
                if play.game.hidden(play.positions[slip.made])
                else "",
            )
        else:
            self.heading = _(
                "The target was in reach until move {number} at least.", number=slip.made + 1
            )
        self.output.say(self.heading)
        self.stop_at(slip.made if slip else self.made)


class Meeting(Showing):
    """A line that meets the target."""

    accepts = STEPS

    def __init__(
        self,
        subject: Play,
        oracle: TargetOracle,
        output: Output,
        made: int = 0,
        back: Mode | None = None,
    ) -> None:
        super().__init__(subject, output, _("Looking for a way…"), made, back)
        self._oracle = oracle

    def find(self) -> Job[tuple[str, Line]]:
        line = (yield from self._oracle.solve(self.play.position)).moves
        if not line:
            return _("No way to meet this target was found."), line
        heading = ngettext(
            "This meets the target in {n} move.", "This meets the target in {n} moves.", len(line)
        )
        return heading, line
