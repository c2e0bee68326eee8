"""The review of a game: its story, with the one lesson held back until the player has had a try."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...coach.story import Story, story
from ...rules import Move
from ...rules.play import Play
from ...text.words import story as words
from ...text.words.review import REVIEWING
from ..board import Marks
from ..scene import Scene
from .solution import Watching
from .stepping import Stepping, Viewer
from .trying import Trying

if TYPE_CHECKING:
    from ..table import Table


class Graph(NamedTuple):
    chances: tuple[float, ...]  # one for each position
    marks: tuple[tuple[int, str], ...]  # the moves made before a mistake or bad luck, and its grade
    lost: tuple[int, int] | None  # the moves made at the last sure win, and at the first sure loss


class Reviewing(Stepping):
    name = "review"

    def __init__(self, table: Table, play: Play, lesson: int | None = None) -> None:
        """It opens at the move that matters most, or at the mistake after `lesson` moves."""
        super().__init__(table, play, REVIEWING, play.cursor if lesson is None else lesson)
        self.told: Story | None = None
        self.lesson = lesson
        self._learnt = ""  # the lesson in words, once the try is over
        self._graph: Graph | None = None

    def begin(self) -> None:
        table, play, helped = self.table, self.play, self.play.assisted
        table.note_help(play)
        super().begin()
        if not self.told:
            steps = story(table.oracle, play.history, play.moves, helped=helped)
            table.agenda.start("mode", steps, self._show)

    def parts(self) -> Scene:
        return super().parts() | ({"graph": self._graph} if self._graph else {})

    def viewer(self) -> Viewer:
        viewer, told, made = super().viewer(), self.told, self.made
        if not told:
            return viewer._replace(has_graph=True)
        note = told.notes[made] if made < len(told.notes) else None
        dead_deal = told.review.winnable[0] is False
        offers = {
            "try": self._asking,
            "answer": self._asking,
            "lesson": self.lesson not in (None, made) and not self._learnt,
            "win": told.review.winnable[made] and self.position.cards_left and not self._asking,
            "longer": None in told.review.winnable,
            "winnable": dead_deal,
        }
        if self._learnt and made == self.lesson:
            viewer = viewer._replace(title=self._learnt)
        return viewer._replace(
            has_graph=True,
            grade=(note.grade, words.GRADES[note.grade]) if note and not self._explaining else None,
            caption=words.chance(told, made),
            resume="" if dead_deal or self._asking else self.resume_label(),
            offers=tuple(name for name, offered in offers.items() if offered),
        )

    def comment(self) -> str:
        told, play = self.told, self.play
        if not told:
            return super().comment()
        if self._explaining:
            return words.why_dead(told)
        if self._asking:
            return words.challenge(play, self.made)
        return words.comment(told, play, self.made)

    def marks_here(self) -> Marks:
        told, made = self.told, self.made
        if told and self._explaining:
            return Marks(lit=told.dead_end.lit if told.dead_end else ())
        if not told or made == len(told.notes):
            return super().marks_here()
        note, move = told.notes[made], self.play.line[made]
        if self._asking:
            return Marks(selected=move)
        lit = note.reason.lit if note.reason else ()
        return Marks(move, note.better, lit) if note.better else Marks(hint=move, lit=lit)

    def reveal(self, found: Move | None) -> None:
        """End the try. `found` is the better move, if the player found one."""
        if self.told and self.lesson is not None:
            self._learnt = words.after_try(self.told, self.play, self.lesson, found)
            self.table.announce(self._learnt)
            self.on_step_to(self.lesson)

    def on_go_to_lesson(self) -> None:
        if self.lesson is not None:
            self.on_step_to(self.lesson)

    def on_try_better(self) -> None:
        if self.told and self._asking:
            self.run(False)
            self.table.enter(Trying(self, self.told))

    def on_tap(self, place: int, again: bool = False) -> None:
        """While the question stands, a move on the board answers it."""
        self._answer("tap", place, again)

    def on_draw(self) -> None:
        self._answer("draw")

    def on_show_answer(self) -> None:
        self.reveal(None)

    def on_show_win(self) -> None:
        self.run(False)
        self.table.enter(Watching(self.table, self.play, self.made, back=self))

    def on_think_longer(self) -> None:
        self.table.oracle.think_longer()
        self.table.enter(Reviewing(self.table, self.play))

    def _answer(self, intent: str, *arguments: object) -> None:
        if self.told and self._asking:
            self.on_try_better()
            self.table.send(intent, *arguments)

    @property
    def _asking(self) -> bool:
        return self.made == self.lesson and not self._learnt and not self._explaining

    @property
    def _explaining(self) -> bool:
        """Whether the board shows the start of a deal that could never be won."""
        dead_deal = bool(self.told and self.told.review.winnable[0] is False)
        return dead_deal and self.made == 0 and self.lesson != 0

    def _show(self, told: Story) -> None:
        found, moved = told.review, self.lesson is not None or self.made != self.play.cursor
        self.told, self.heading = told, words.summary(told, self.play.position)
        if self.lesson not in told.mistakes:
            self.lesson = told.lesson
        marks = [(made, note.grade) for made, note in enumerate(told.notes) if note.better]
        lost = (0, 0) if found.winnable[0] is False else found.lost_between
        self._graph = Graph(tuple(told.chances), tuple(marks), lost)
        self.table.announce(self.heading)
        if not moved:
            self.made = lost[0] if lost else self.made if self.lesson is None else self.lesson
        self.go_to(self.made)
