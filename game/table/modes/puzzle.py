"""A puzzle: clear the table with every card face up. A move that loses is taken back, with why."""

from __future__ import annotations

from copy import copy
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ...coach import puzzles
from ...coach.puzzles import Line, Puzzle
from ...fair.advice import why_good, why_worse
from ...rules import Game, Move, cards_of
from ...rules.play import Play
from ...rules.view import View
from ...steps import Steps
from ...text.words import puzzles as words
from ...text.words.play import narrate
from ..attempts import Attempt, next_mistake
from ..board import Marks
from ..notices import Notice
from ..scene import Scene
from .handling import Handling

if TYPE_CHECKING:
    from ..table import Table

FINDING = "mode-puzzle"
JUDGING = "mode-judge"


class PuzzleBar(NamedTuple):
    title: str
    rating: str
    state: str  # "open", "right", "wrong" or "solved"
    comment: str
    piles: tuple[words.Spread, ...]
    finding: bool  # the next one


def open_puzzle(table: Table, game: Game, number: int) -> None:
    if game.id not in puzzles.WITH_PUZZLES:
        table.notices.post(Notice("link", words.none_for(game), lasting=True))
        return
    steps = puzzles.puzzle(game, number)
    table.agenda.start(FINDING, steps, lambda found: table.enter(Puzzling(table, found, number)))


@cache
def _face_up(game: Game) -> Game:
    shown = copy(game)
    shown.face_down = False
    return shown


class Puzzling(Handling):
    name = "puzzle"

    def __init__(self, table: Table, puzzle: Puzzle, number: int | None) -> None:
        """With no `number`, it is one of the player's own mistakes."""
        self.game = puzzle.position.game
        super().__init__(table, Play(_face_up(self.game), puzzle.deal, puzzle.prefix))
        self.subject = table.session.play
        self.puzzle, self.number = puzzle, number
        self.state, self.comment = "open", words.task(own=not number)
        daily = number == puzzles.daily_number(self.game, table.world.today())
        self._title = words.title(number, daily=daily)
        self._line = puzzle.line  # wins from the last move that has been judged
        self._judged = self.play.cursor
        self._attempt = Attempt(table.profile, puzzle, number)

    def begin(self) -> None:
        self.table.note_help(Play(self.game, self.puzzle.deal))
        self.table.effect("board", "deal", False)
        self.table.announce(f"{self.title()}. {self.comment}")

    def title(self) -> str:
        return self._title

    def query(self) -> str:
        return f"?game={self.game.id}&puzzle={self.number}" if self.number else super().query()

    def parts(self) -> Scene:
        position, finding = self.position, self.table.agenda.is_busy(FINDING)
        heading, rating = words.heading(self._title, self.number), self._attempt.rating
        piles = () if self.state == "solved" else words.spread(position, self.marks.lit)
        return super().parts() | {
            "status": "won" if self.state == "solved" else "playing",
            "puzzle": PuzzleBar(heading, rating, self.state, self.comment, piles, finding),
        }

    def make(self, move: Move) -> None:
        """The move shows at once, so that quick taps all count, and is judged just after."""
        before = self.position
        self.play.make(move)
        self.marks = Marks()
        self.table.notices.withdraw_passing()
        self.table.announce(narrate(before, move, self.position))
        self.table.agenda.start_now(JUDGING, self._judge(), lambda _: None)

    def on_hint(self) -> None:
        if self._line and not self.table.agenda.is_busy(JUDGING):
            move = self._line[0]
            reason = why_good(View(self.position), move)
            self._attempt.slip()
            self.marks = Marks(hint=move, lit=reason.lit)
            self._say("open", words.hint(self.game, move, reason))

    def on_new(self) -> None:
        table = self.table
        if self.number:
            number = puzzles.number_at(self._attempt.progress().level, table.world.pick())
            open_puzzle(table, self.game, number)
            return

        def go_on(found: Puzzle | None) -> None:
            if found:
                table.enter(Puzzling(table, found, None))
            else:
                table.on_open("puzzles")
                table.send("no-mistakes")

        self._attempt.close()
        table.agenda.start(FINDING, next_mistake(table.profile, self.game), go_on)

    def on_share_result(self) -> None:
        text = words.invitation(self.table.world.site.name, self.game, self.title())
        self.table.effect("share", "send_result", f"{text} {self.table.link(self.query())}")

    def on_close_puzzle(self) -> None:
        self.table.session.catch_up()
        self.table.show_game()

    def _judge(self) -> Steps[None]:
        play = self.play
        while self._judged < play.cursor:
            move, after = play.line[self._judged], play.positions[self._judged + 1]
            line: Line | None = self._line[1:]
            if move != self._line[0]:
                line = (yield from puzzles.winning_line(after)) if after.cards_left else ()
            if line is None:
                self._take_back(move)
                return
            self._line, self._judged = line, self._judged + 1
            self.sound("move", not line, bool(cards_of(move)), after.chain)
        if self._line:
            self._say("right", words.right(first=play.cursor == len(self.puzzle.prefix) + 1))
        else:
            self._attempt.close()
            self._say("solved", words.solved(flawless=self._attempt.flawless))

    def _take_back(self, move: Move) -> None:
        self.play.seek(self._judged)
        reason = why_worse(View(self.position), move, self._line[0])
        use = puzzles.better_use(self.position, move, self._line)
        self._attempt.slip()
        self.marks = Marks(lit=reason.lit if reason else use)
        for card in cards_of(move):
            self.table.effect("board", "shake", self.position.deck.index(card))
        self.sound("refusal")
        self._say("wrong", words.wrong(self.game, move, reason, use))

    def _say(self, state: str, comment: str) -> None:
        if (state, comment) != (self.state, self.comment) or state == "wrong":
            self.table.announce(comment)
        self.state, self.comment = state, comment
