"""The modes that step through a line of moves: a replay, and the solver's line."""

from abc import abstractmethod
from itertools import count

from ...coach.oracle import Oracle
from ...rules import Position
from ...rules.manner import Marks
from ...rules.play import Play
from ...rules.solving import Line, Solution, read_goal
from ...solver import has_goals, pursue
from ...text.moves import best_leaves, move_name
from ...words import _, ngettext, sentences
from ..intents import Intent, Kind, Pick
from ..jobs import Job
from ..output import Output
from ..parts import Mode, PlayOn, Request, Told, deal_title
from ..scene import Scene, Viewer

STEP_DELAY = 0.75  # seconds
PATIENCE = 1_000  # steps spent on shortening a win; the player is waiting

STEPS: frozenset[Kind] = frozenset(
    {"step-to", "step-back", "step-on", "run-line", "back", "escape"}
)


class Stepping(Mode):
    accepts = STEPS | {"review", "watch"}
    first = 0  # moves that only set the board up, and are neither shown nor counted

    def __init__(
        self, play: Play, output: Output, heading: str, made: int = 0, back: Mode | None = None
    ) -> None:
        """Closing it goes `back` to that mode, or else to the player's own game."""
        super().__init__(play, output)
        self.heading, self.made, self._back = heading, made, back

    @property
    def position(self) -> Position:
        return self.play.positions[self.made]

    def begin(self) -> Request:
        self.output.do("stop-dealing")
        self.output.say(self.heading)
        self.go_to(self.made)
        return None

    def handle(self, intent: Intent) -> Request:
        match intent:
            case Pick("step-to", made):
                self.stop_at(self.first + int(made))
            case "step-back" | "step-on":
                self.stop_at(self.made + (1 if intent == "step-on" else -1))
            case "run-line" if self.jobs.is_busy("run"):
                self.jobs.cancel("run")
            case "run-line":
                self.run()
            case "resume-here":
                return PlayOn(self.play, self.made) if self.viewer().resume else None
            case "back" | "escape":
                return self._back or "back"
            case _:
                return intent
        return None

    def dress(self, scene: Scene) -> Scene:
        return scene._replace(viewer=self.viewer())

    def viewer(self) -> Viewer:
        running = self.jobs.is_busy("run")
        label = _("Pause") if running else _("Play the moves")
        made, length = self.made - self.first, self.play.cursor - self.first
        return Viewer(self.heading, self.comment(), made, length, running, label)

    def comment(self) -> str:
        if self.made < self.play.cursor:
            move = move_name(self.play.game, self.play.line[self.made])
            return _("Move {number}: {move}.", number=self.made - self.first + 1, move=move)
        return _("The last position.") if self.play.cursor else ""

    def marks_here(self) -> Marks:
        return Marks(hint=self.play.line[self.made] if self.made < self.play.cursor else None)

    def go_to(self, made: int) -> None:
        self.made = max(self.first, min(made, self.play.cursor))
        self.marks = self.marks_here()
        self.output.say(self.comment())

    def stop_at(self, made: int) -> None:
        self.jobs.cancel("run")
        self.go_to(made)

    def run(self) -> None:
        def step_on() -> Job[None]:
            while self.made < self.play.cursor:
                yield STEP_DELAY
                self.go_to(self.made + 1)

        if self.made == self.play.cursor:
            self.go_to(0)
        self.jobs.start("run", step_on())


class Replaying(Stepping):
    """A game from a link, with no verdict to spoil the deal."""

    name = "replay"
    accepts = Stepping.accepts | {"resume-here"}

    def __init__(self, play: Play, own: Play, output: Output) -> None:
        made = play.cursor if play.position.status == "playing" else 0
        super().__init__(play, output, _("Replay: {deal}", deal=deal_title(play.source)), made)
        self._is_news = own.line[: play.cursor] != play.moves  # One's own moves are no help.

    def begin(self) -> Request:
        super().begin()
        return Told(self.play) if self._is_news else None

    def viewer(self) -> Viewer:
        can_go_on = self.position.status == "playing"
        return super().viewer()._replace(resume=_("Play from here") if can_go_on else "")


class Showing(Stepping):
    """A line that has to be found first. It starts after `made` of the subject's moves."""

    name = "solution"

    def __init__(
        self, subject: Play, output: Output, heading: str, made: int, back: Mode | None
    ) -> None:
        super().__init__(subject.until(made), output, heading, made, back)
        self.subject = subject

    @abstractmethod
    def find(self) -> Job[tuple[str, Line]]:
        """The line, and a heading for it."""

    def begin(self) -> Request:
        super().begin()
        self.jobs.start("solve", self._show())
        return Told(self.subject)

    def _show(self) -> Job[None]:
        self.heading, line = yield from self.find()
        for move in line:
            self.play.make(move)
        self.output.say(self.heading)
        self.go_to(self.made)
        if line:
            self.run()


class Watching(Showing):
    """A deal's solution: the shortest win that can be found quickly."""

    accepts = Stepping.accepts | {"think-longer"}

    def __init__(
        self, subject: Play, oracle: Oracle, output: Output, made: int = 0, back: Mode | None = None
    ) -> None:
        super().__init__(subject, output, _("Looking for a win…"), made, back)
        self._oracle, self._is_unproved = oracle, False

    def handle(self, intent: Intent) -> Request:
        if intent != "think-longer":
            return super().handle(intent)
        if self._is_unproved:
            self._oracle.think_longer()
            self.heading, self._is_unproved = _("Looking for a win…"), False
            self.jobs.start("solve", self._show())
        return None

    def viewer(self) -> Viewer:
        return super().viewer()._replace(offers=("longer",) if self._is_unproved else ())

    def find(self) -> Job[tuple[str, Line]]:
        play, shortest = self.play, False
        solution = yield from self._oracle.solve(play.history)
        if solution.winnable and has_goals(play.game):
            best = yield from pursue(play.position, read_goal("shortest"), count(), PATIENCE)
            solution, shortest = solution._replace(moves=best.moves), best.proved
        self._is_unproved = solution.winnable is None
        return _heading(solution, from_start=not play.cursor, shortest=shortest), solution.moves


def _heading(solution: Solution, *, from_start: bool, shortest: bool) -> str:
    """It counts only the line's own moves, so it claims nothing of the deal's best."""
    if solution.winnable is None:
        return _("The search found no win in time, but there may be one.")
    if not solution.winnable:
        verdict = _("This deal cannot be won.") if from_start else _("There is no win from here.")
        return sentences(verdict, best_leaves(solution.fewest_left))
    moves = len(solution.moves)
    if from_start:
        way = ngettext("This wins in {n} move.", "This wins in {n} moves.", moves)
    else:
        way = ngettext("From here it takes {n} move.", "From here it takes {n} moves.", moves)
    return sentences(way, _("No win is shorter.") if shortest else "")
