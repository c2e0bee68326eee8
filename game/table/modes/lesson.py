"""A lesson of a course: one tip, shown on the table and then drilled."""

from ...coach.courses import Drill, drill, lessons_of
from ...fair.advice import why_worse
from ...measured import Tip
from ...rules import Game, Move, cards_of, spelled
from ...rules.manner import Marks
from ...rules.play import Play
from ...rules.view import view_of
from ...store.profile import Profile
from ...store.ratings import pass_lesson
from ...text.habits import name_words, tip_words, worth_words
from ...text.moves import move_name
from ...text.reasons import buried_words, reason_words
from ...words import _, sentences
from ..intents import Intent, Open
from ..jobs import Job
from ..output import Notice, Output, Shake, Sound
from ..parts import Request
from ..scene import Scene, Viewer
from ..world import World
from .handling import GESTURES, Handling

TO_PASS = 4  # drills that are right at the first try


class Course:
    """Finds one game's drills. The job ends by asking for the board."""

    def __init__(self, game: Game, profile: Profile, world: World, output: Output) -> None:
        self.game, self.profile, self.output = game, profile, output
        self._pick = world.pick
        self.lessons = lessons_of(game)

    def resume(self, name: str, progress: str) -> Job[Request]:
        counts = {str(right): right for right in range(TO_PASS)}
        if name not in self.lessons:
            text = sentences(_("That link has a fault."), _("This game has no such lesson."))
            self.output.post(Notice("link", text, lasting=True))
        return self.lesson(name, counts.get(progress))

    def lesson(self, name: str, right: int | None = None) -> Job[Request]:
        """With no count of the drills that are `right`, it begins with an example."""
        for tip in self.lessons:
            if tip == name:
                return Drilling(self, tip, (yield from drill(self.game, tip, self._pick)), right)
        return None


class Drilling(Handling):
    name = "try"
    accepts = GESTURES | {"show-answer", "next-drill", "new"}

    def __init__(self, course: Course, tip: Tip, found: Drill, right: int | None) -> None:
        super().__init__(Play(course.game, found.deal, found.prefix), course.output)
        self._course, self._tip, self._drill, self._right = course, tip, found, right
        self._is_answered, self._counts = False, right is not None
        self._said = sentences(tip_words(tip), _("What would you do here?"))
        if right is None:
            self._show_answer(tip_words(tip))

    @property
    def takes_moves(self) -> bool:
        return not self._is_answered

    def begin(self) -> Request:
        self.output.do("stop-dealing")
        described = self.play.game.manner.describe(self.position)
        self.output.say(sentences(_("{title}.", title=self._heading()), self._said, described))
        return None

    def title(self) -> str:
        return _("Lesson {number}", number=self._course.lessons.index(self._tip) + 1)

    def query(self) -> str:
        return f"?game={self.play.game.id}&lesson={self._tip}"

    def progress(self) -> str:
        return "" if self._right in (None, TO_PASS) else str(self._right)

    def handle(self, intent: Intent) -> Request:
        match intent:
            case "show-answer" if not self._is_answered:
                self._counts = False
                self._show_answer("")
                self.output.say(self._said)
            case "next-drill" if not self._is_answered or self.jobs.is_busy("next"):
                return None
            case "next-drill" | "new":
                return self._go_on()
            case "escape" if not self.marks.selected:
                return "back"
            case _:
                return super().handle(intent)
        return None

    def dress(self, scene: Scene) -> Scene:
        said = _("Setting up the next one…") if self.jobs.is_busy("next") else self._said
        offers = ("next",) if self._is_answered else ("answer",)
        bar = Viewer(self._heading(), said, 0, 0, False, _("Play the moves"), offers=offers)
        return scene._replace(status="playing", viewer=bar)

    def make(self, move: Move) -> Request:
        move, position, found = spelled(move), self.position, self._drill
        if move in found.answers:
            self._right = (self._right or 0) + self._counts
            self._is_answered = True
            self._said = sentences(self._praise(), self._why(move))
            self.marks = Marks(hint=move, lit=found.reasons[found.answers.index(move)].lit)
            self.sound_move(move, position)
        else:
            reason = why_worse(view_of(position), move, found.answers[0])
            why = reason_words(reason, position.game) if reason else tip_words(self._tip)
            self._counts, self.marks = False, Marks(lit=reason.lit if reason else ())
            self._said = sentences(_("Not that one."), why, buried_words(reason, position))
            for card in cards_of(move):
                self.output.do(Shake(position.deck.index(card)))
            self.output.do(Sound("refusal"))
        if self._right == TO_PASS:
            pass_lesson(self._course.profile, position.game, self._tip)
        self.output.say(self._said)
        return None

    def _go_on(self) -> Request:
        if self._right == TO_PASS:
            return ["back", Open("habits")]
        self.jobs.start("next", self._course.lesson(self._tip, self._right or 0))
        return None

    def _heading(self) -> str:
        name = name_words(self._tip)
        if self._right is None:
            return _("{lesson}: an example", lesson=name)
        return _("{lesson}: {right} of {all} right", lesson=name, right=self._right, all=TO_PASS)

    def _praise(self) -> str:
        if self._right != TO_PASS:
            return _("Yes!")
        return sentences(_("Lesson passed!"), worth_words(self._tip, self.play.game))

    def _why(self, move: Move) -> str:
        reason = self._drill.reasons[self._drill.answers.index(move)]
        return sentences(reason_words(reason, self.play.game), buried_words(reason, self.position))

    def _show_answer(self, opening: str) -> None:
        move = self._drill.answers[0]
        self._is_answered, self.marks = True, Marks(hint=move, lit=self._drill.reasons[0].lit)
        here = _("The right move here: {move}.", move=move_name(self.play.game, move))
        self._said = sentences(opening, here, self._why(move))
