"""The review of a game, with its one lesson held back until the player has had a try."""

from ...coach.chances import Estimator
from ...coach.grades import Habit, habit_of, is_sound
from ...coach.levels import LEVELS
from ...coach.oracle import Oracle
from ...coach.review import Review, review
from ...rules import Move, Position, spelled
from ...rules.manner import Marks
from ...rules.play import Play
from ...rules.view import view_of
from ...store.attempts import Attempt
from ...text import verdicts
from ...words import _
from ..intents import Intent, Tap
from ..jobs import Job
from ..output import Output, Sound
from ..parts import PlayOn, Request, Told
from ..scene import Graph, Scene, Viewer
from .handling import GESTURES, Handling
from .stepping import Stepping, Watching


class Reviewing(Stepping):
    name = "review"
    accepts = Stepping.accepts | {
        *("resume-here", "go-to-lesson", "try-better", "show-answer", "show-win", "think-longer"),
        *(Tap, "draw"),
    }

    def __init__(
        self,
        play: Play,
        oracle: Oracle,
        output: Output,
        attempt: Attempt | None,
        *,
        is_own: bool = False,
        habit: Habit | None = None,
    ) -> None:
        """It opens at the mistake that matters most, or at one that lacked this `habit`."""
        super().__init__(play, output, _("Reviewing…"), play.cursor)
        self.oracle, self._own, self._helped = oracle, is_own, bool(attempt and attempt.help)
        self.found: Review | None = None
        self.lesson: int | None = None  # the moves made before its mistake
        self._habit, self._winnable = habit, bool(attempt and attempt.winnable)
        self._by_level = bool(attempt and attempt.choice in LEVELS)
        self._learnt = ""  # the lesson in words, once the try is over
        self._graph: Graph | None = None
        self._is_unsure = False  # the search gave up somewhere

    def begin(self) -> Request:
        super().begin()
        if not self.found:
            self.jobs.start("review", self._review())
        return Told(self.play)

    def handle(self, intent: Intent) -> Request:
        match intent:
            case "go-to-lesson" if self.lesson is not None:
                self.stop_at(self.lesson)
            case "try-better" if self.found and self._is_asking:
                return Trying(self, self.found)
            case Tap() | "draw" if self.found and self._is_asking:  # A move answers the question.
                return Trying(self, self.found, intent)
            case "show-answer":
                self.reveal(None)
            case "resume-here":
                return None if (made := self._retry) is None else PlayOn(self.play, made)
            case "show-win":
                return Watching(self.play, self.oracle, self.output, self.made, back=self)
            case "think-longer":
                self.oracle.think_longer()
                return "review"
            case _:
                return super().handle(intent)
        return None

    def dress(self, scene: Scene) -> Scene:
        return scene._replace(viewer=self.viewer(), graph=self._graph)

    def viewer(self) -> Viewer:
        viewer, found, made = super().viewer()._replace(has_graph=True), self.found, self.made
        if not found:
            return viewer
        judged = found.judgements[made] if made < len(found.judgements) else None
        dead_deal, asking = found.winnable[0] is False, self._is_asking
        offers = {
            "try": asking,
            "answer": asking,
            "lesson": self.lesson not in (None, made) and not self._learnt,
            "win": found.winnable[made] and self.position.cards_left and not asking,
            "longer": self._is_unsure,
            "winnable": dead_deal,
        }
        if (retry := self._retry) is None:
            resume = ""
        elif retry == made:
            resume = _("Try again from here") if self._own else _("Play from here")
        else:
            resume = _("Retry move {number}", number=retry + 1)
        is_learnt = self._learnt and made == self.lesson
        return viewer._replace(
            title=self._learnt if is_learnt else verdicts.heading(found, self.play, made),
            grade=(judged.grade, verdicts.grade_name(judged.grade))
            if judged and not self._is_explaining
            else None,
            caption=verdicts.chance(found, made, winnable=self._winnable),
            resume=resume,
            offers=tuple(name for name, offered in offers.items() if offered),
        )

    def comment(self) -> str:
        if not self.found:
            return super().comment()
        if self._is_explaining:
            return verdicts.why_dead(self.found)
        if self._is_asking:
            return verdicts.challenge(self.play, self.made)
        return verdicts.comment(self.found, self.play, self.made)

    def marks_here(self) -> Marks:
        found, made = self.found, self.made
        if found and self._is_explaining:
            return Marks(lit=found.dead_end.lit if found.dead_end else ())
        if not found or made == len(found.judgements):
            return super().marks_here()
        judged, move = found.judgements[made], self.play.line[made]
        if self._is_asking:
            return Marks(selected=move)
        lit = reason.lit if (reason := judged.reason or judged.for_better) else ()
        return Marks(move, judged.better[0], lit) if judged.better else Marks(hint=move, lit=lit)

    def reveal(self, better: Move | None) -> None:
        """End the try. `better` is the player's better move, if they found one."""
        if self.found and self.lesson is not None:
            self._learnt = verdicts.after_try(self.found, self.play, self.lesson, better)
            self.output.say(self._learnt)
            self.stop_at(self.lesson)

    @property
    def _retry(self) -> int | None:
        """Where trying again starts: never where the game is known to be lost."""
        made = self.found.retry_from(self.made) if self.found and not self._is_asking else None
        return made if made is not None and self.play.positions[made].status == "playing" else None

    @property
    def _is_asking(self) -> bool:
        return self.made == self.lesson and not self._learnt and not self._is_explaining

    @property
    def _is_explaining(self) -> bool:
        """Whether the board shows the start of a deal that could never be won."""
        dead_deal = bool(self.found and self.found.winnable[0] is False)
        return dead_deal and self.made == 0 and self.lesson != 0

    def _review(self) -> Job[None]:
        play = self.play
        found = yield from review(
            self.oracle,
            play.history,
            play.moves,
            helped=self._helped,
            winnable=self._winnable,
            by_level=self._by_level,
        )
        self._is_unsure = None in found.winnable
        habits = {
            made: habit_of(play.line[made], found.judgements[made]) for made in found.mistakes
        }
        self.lesson = min(habits, key=lambda made: habits[made] != self._habit, default=None)
        marks = [(made, one.grade) for made, one in enumerate(found.judgements) if one.better]
        lost = (0, 0) if found.winnable[0] is False else found.lost_between
        self._graph = Graph(tuple(found.chances), tuple(marks), lost)
        if self.made == play.cursor and self.lesson is not None:
            self.made = self.lesson
        elif self.made == play.cursor and found.winnable[0] is False:
            self.made = 0
        self.found, self.heading = found, verdicts.heading(found, play, self.made)
        self.output.say(self.heading)
        self.go_to(self.made)


class Trying(Handling):
    """The player makes one move, on the board before a mistake, to find a better one."""

    name = "try"
    accepts = GESTURES | {"show-answer", "back"}

    def __init__(self, reviewing: Reviewing, found: Review, first: Intent | None = None) -> None:
        """`first` is the gesture that began the try, if one did."""
        super().__init__(reviewing.play, reviewing.output)
        self._reviewing, self._found, self._first = reviewing, found, first
        self._said = verdicts.instructions(reviewing.play, reviewing.made)

    @property
    def position(self) -> Position:
        return self._reviewing.position

    def begin(self) -> Request:
        self.output.say(self._said)
        return self.handle(self._first) if self._first else None

    def handle(self, intent: Intent) -> Request:
        if intent == "show-answer":
            self._reviewing.reveal(None)
        elif intent != "back" and (intent != "escape" or self.marks.selected):
            return super().handle(intent)
        return self._reviewing

    def dress(self, scene: Scene) -> Scene:
        title = _("Find a better move")
        bar = self._reviewing.viewer()._replace(title=title, comment=self._said, grade=None)
        return self._reviewing.dress(scene)._replace(viewer=bar._replace(offers=("answer",)))

    def make(self, move: Move) -> Request:
        self.marks = Marks()
        if spelled(move) == self.play.line[self._reviewing.made]:
            self._refuse(_("That is the move you made. Try another."))
        else:
            self.jobs.start("judge", self._judge(spelled(move)))
        return None

    def _judge(self, move: Move) -> Job[Request]:
        """A try is judged as the move was: by what could be seen."""
        reviewing, position = self._reviewing, self.position
        if move != self._found.judgements[reviewing.made].better[0]:
            if position.game.fair_player().is_harmless(view_of(position), move):
                self._refuse(_("That never hurts, but it only puts off the choice. Try another."))
                return None
            if not (yield from is_sound(Estimator(), position, move)):
                self._refuse(_("Not that one. Try another move."))
                return None
        reviewing.reveal(move)
        return reviewing

    def _refuse(self, text: str) -> None:
        self._said = text
        self.output.say(text)
        self.output.do(Sound("refusal"))
