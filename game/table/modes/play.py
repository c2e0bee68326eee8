"""The player's own game, with the moves that the table makes unasked and a first game's lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...rules import Move, Position, cards_of
from ...rules.manner import Marks
from ...words import _, sentences
from .. import host, hud
from ..intents import Intent
from ..jobs import Job
from ..output import LONG_CHAIN, Earn, Notice, Sound
from ..parts import Request
from ..scene import Scene, Tools
from ..session import going_back_to, title_of
from .coaching import Coaching
from .handling import GESTURES, Handling
from .seat import Seat

if TYPE_CHECKING:
    from .ending import Ending

SAVE_DELAY = 0.05  # seconds; keeps storage out of the frame that answers a tap
LANDING = 0.25  # seconds that the table waits before a move of its own
FINISHING_PAUSE = 0.07
SMALL_GAIN = 15  # points; the most that a move earns without a chain or a bonus
MOVES_TAUGHT = 3


class Playing(Handling):
    name = "play"
    accepts = GESTURES | Coaching.accepts | {"undo", "redo", "restart", "review", "watch"}
    accepts |= {"onward", "skip-stage", "watch-rival"}

    def __init__(self, seat: Seat, *, teaching: bool) -> None:
        super().__init__(seat.session.play, seat.output)
        self._seat, self._session, self._preferences = seat, seat.session, seat.preferences
        self._teaching = teaching
        self.coaching = self.new_coaching()
        self._ending: Ending | None = None
        self._finish: list[Move] = []  # what is still to play of a game that is finishing itself
        self._unasked: dict[int, Position] = {}  # what the table's own moves led to, by cursor

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self._finish

    def begin(self) -> Request:
        game = self.play.game
        which = _("{game}, {deal}.", game=game.title, deal=title_of(self._session.attempt))
        self.output.say(sentences(which, game.manner.describe(self.position)))
        self._changed()
        return None

    def handle(self, intent: Intent) -> Request:
        match intent:
            case "undo":
                self._seek(self._past_unasked(self.play.cursor, -1) - 1, _("Undone."))
            case "redo" if self._session.attempt.after and self.play.line:
                attempt = self._session.attempt
                return going_back_to(attempt._replace(id=attempt.after))
            case "redo":
                was_over = self._session.attempt.played_out
                if self._session.seek(self._past_unasked(self.play.cursor + 2, 1) - 1):
                    return self._moved(was_over)
            case "restart":
                return intent if self.play.cursor else None
            case "onward" | "skip-stage" | "watch-rival":
                return self._ending.handle(intent) if self._ending else None
            case "undo-to-winnable":
                self.jobs.start("undo", self._undo_to_winnable())
            case "hint" | "advice" if self._ending:
                pass
            case "hint" | "advice" | "think-longer":
                self.coaching.handle(intent)
            case _:
                return super().handle(intent)
        return None

    def dress(self, scene: Scene) -> Scene:
        play, ending = self.play, self._ending
        can_redo, finding = play.cursor < len(play.line), self.coaching.is_finding_hint
        can_advise = not ending and "advice" in self.accepts
        tools = Tools(bool(play.cursor), can_redo, not ending, can_advise, finding)
        scene = scene._replace(tools=tools, indicator=self.coaching.indicator())
        return ending.dress(scene, self.coaching.prospect) if ending else scene

    def make(self, move: Move) -> Request:
        was_over = self._session.attempt.played_out
        self._session.make(move)
        return self._moved(was_over)

    def plan(self) -> None:
        """Look at the position afresh. Nothing moves on an untouched deal, or after an undo."""
        play, manner, settings = self.play, self.play.game.manner, self._preferences.settings
        self.coaching.assess()
        self.jobs.cancel("unasked")
        if not 0 < play.cursor == len(play.line) or self._session.attempt.state == "won":
            self._finish = []
        elif self._finish:
            self.jobs.start("unasked", self._make_unasked(self._finish[0], FINISHING_PAUSE))
        elif line := self._session.finishing_line():
            self._finish = line
            self.output.say(_("Nothing is left to decide. The rest go up by themselves."))
            self.jobs.start("unasked", self._make_unasked(line[0], LANDING))
        elif settings["autoplay"] == "on":
            move = manner.safe_move(play.position)
            if move and move not in play.line:  # If it is, the player has taken the card back.
                self.jobs.start("unasked", self._make_unasked(move, LANDING))

    def new_coaching(self) -> Coaching:
        return Coaching(self._seat, self.jobs, self.mark)

    def new_ending(self) -> Ending:
        from .ending import Ending

        return Ending(self._seat)

    def mark(self, marks: Marks) -> None:
        """A hint has come, which counts as help."""
        self.marks = marks
        self._session.note_help()
        self.jobs.start("save", self._save())

    def _make_unasked(self, move: Move, pause: float) -> Job[Request]:
        yield pause
        del self._finish[:1]
        request = self.make(move)
        self._unasked[self.play.cursor] = self.position
        return request

    def _past_unasked(self, cursor: int, step: int) -> int:
        """Undo and redo take a player's move together with all that it set off."""
        positions = self.play.positions
        while cursor < len(positions) and positions[cursor] is self._unasked.get(cursor):
            cursor += step
        return cursor

    def _seek(self, cursor: int, said: str) -> None:
        if self._session.seek(cursor):
            self.output.say(sentences(said, self.play.game.manner.describe(self.position)))
            self._changed()

    def _undo_to_winnable(self) -> Job[None]:
        made = yield from self.coaching.last_winnable()
        self._seek(made, _("Back to the last winnable position."))

    def _moved(self, was_over: bool) -> Request:
        play, output = self.play, self.output
        before, after = play.positions[play.cursor - 1 : play.cursor + 1]
        move = play.line[play.cursor - 1]
        if not self._finish:
            output.say(play.game.manner.narrate(before, move, after))
        self._changed()
        self.sound_move(move, after)
        self._show_gain(before, move, after)
        embedded = self._preferences.options.embedded
        if embedded:
            output.do(host.report("move", play))
        if was_over or not self._ending:
            return None
        output.say(self._ending.announcement())
        # Some browsers ask before they keep storage, so that waits for a result worth keeping.
        output.do(self._ending.report() if embedded else "keep-storage")
        return "recount"

    def _show_gain(self, before: Position, move: Move, after: Position) -> None:
        game = after.game
        if self._preferences.is_classic(game):
            gain, usual = after.score - before.score, after.chain
        else:
            gain, usual = after.points - before.points, game.chain_points(after.chain)
        is_bonus = gain > max(usual, SMALL_GAIN)
        if cards_of(move) and gain > 0 and (game.chains or is_bonus):
            place = min(map(after.deck.index, cards_of(move)))  # of a pair, the one on the tableau
            cheer = 0 if after.chain % LONG_CHAIN else min(after.chain // LONG_CHAIN, 3)
            self.output.do(Earn(place, "bonus" if is_bonus else "card", hud.gain(gain), cheer))
            if cheer and after.cards_left:
                self.output.do(Sound("chain", after.chain))

    def _changed(self) -> None:
        self.output.withdraw_passing()
        self.output.do("stop-dealing")
        self.marks = Marks()
        self.jobs.cancel("ending", "par", "undo")
        self.jobs.start("save", self._save())
        self._ending = None
        # Some deals have no move at all. They count as no game, but the player has to be told.
        if self._session.attempt.played_out or not self.position.moves():
            self._ending = self.new_ending()
            self.jobs.start("par", self._ending.comparing.play_advice())
            self.jobs.start("ending", self._ending.measure())
        self.plan()
        if self._teaching:
            self._teach()

    def _save(self) -> Job[None]:
        yield SAVE_DELAY
        self._session.save()

    def _teach(self) -> None:
        made, manner = self.play.cursor, self.play.game.manner
        self._teaching = made <= MOVES_TAUGHT and not self._ending
        if not self._teaching or self.output.notice:
            return
        if made == MOVES_TAUGHT:
            text = manner.last_lesson(self.position)
        else:
            text, lit = manner.lesson(self.position, first=not made)
            self.marks = Marks(lit=lit)
        self.output.post(Notice("lesson", text))
