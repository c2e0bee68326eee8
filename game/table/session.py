"""Which of the player's games is on the table, and what becomes of the one before it.

No moves are dropped here without a word: a game that is set aside stays in storage, and one that
is replaced is offered as the way back.
"""

from typing import Literal, NamedTuple

from ..rules import Game, Move
from ..rules.play import Play, Source, source_text
from ..store.formats import encode
from ..store.profile import Profile
from ..store.records import Record
from . import picture
from .world import World

TABLES = "tables"  # the note that says, for each game, which deal was last on the table
LONGEST_TICK = 10.0  # seconds; a longer gap between two ticks means that the device was asleep

# Why a game is offered: it is still in progress, was left for a new game, was restarted, was
# replaced by other moves on the same deal, or was played differently in another tab.
Cause = Literal["beside", "left", "restarted", "replaced", "other-tab"]


class WayBack(NamedTuple):
    play: Play
    cause: Cause
    record: Record | None = None  # as it stood before the game was left


class Session:
    def __init__(self, profile: Profile, world: World, play: Play) -> None:
        """`play` is not saved until it is played, or put on the table by one of the methods."""
        self.profile = profile
        self.way_back: WayBack | None = None
        self._world = world
        self._running_since: float | None = None
        self._take_up(play)

    def latest(self, game: Game) -> Play | None:
        """The game as it was left. An unplayed deal never hides a game in progress."""
        last = self.profile.note(TABLES).get(game.id)
        games = [saved for saved in self.profile.saved(game) if not saved.left]
        games.sort(key=lambda saved: source_text(saved.source) != last)
        if games and not games[0].line:
            games.sort(key=lambda saved: not saved.in_progress)
        return next(filter(None, (self.profile.play(game, saved.source) for saved in games)), None)

    def open(self, game: Game, source: Source, daily: str | None = None) -> None:
        """Go to a deal as it was left. The game that was on the table stays in progress."""
        self.save()
        hidden = self.latest(game)
        play = self._saved_or_new(game, source)
        play.daily = play.daily or daily
        self._put_on_table(play)
        if hidden and hidden.source != source and hidden.can_go_on:
            self.way_back = WayBack(hidden, "beside")

    def switch(self, game: Game) -> bool:
        """Go to another game's table as it was left. False if it has none yet."""
        self.save()
        if play := self.latest(game):
            self._put_on_table(play)
        return bool(play)

    def start(self, game: Game, source: Source) -> None:
        """As `open`, but a game of the same kind that was in progress is given up, as a loss."""
        self.save()
        self.catch_up()
        old = self.play
        way_back = None if old.line else self.way_back  # A second slip keeps the first one's offer.
        if old.game is game and old.source != source and old.position.status != "won":
            record = self.profile.record(old)
            if old.line or record:
                old.left = True
                self.save()
            if old.can_go_on:
                way_back = WayBack(old, "left", record)
        self._put_on_table(self._saved_or_new(game, source))
        if way_back and way_back.play.game is game and way_back.play.source != source:
            self.way_back = way_back
        self.profile.tidy(self.play)

    def would_lose_moves(self, play: Play) -> bool:
        """Whether the player has a game on this deal with moves that `play` lacks."""
        self.save()
        saved = self.profile.play(play.game, play.source)
        return bool(saved and not _begins_with(play.line, saved.line))

    def replace(self, play: Play, cause: Cause = "replaced") -> None:
        """Put `play` on the table in place of the saved game on its deal, if there is one."""
        self.open(play.game, play.source)
        saved = self.play
        play.daily, play.assisted = saved.daily, play.assisted or saved.assisted
        way_back = self.way_back if _begins_with(play.line, saved.line) else WayBack(saved, cause)
        self._put_on_table(play)
        self.way_back = way_back

    def restart(self) -> None:
        """The same deal with no moves and no time. The cards have been seen, which is help."""
        fresh = Play(self.play.game, self.play.source)
        fresh.assisted = True
        self.replace(fresh, "restarted")

    def go_back(self) -> None:
        """Return to the game on offer, as if it had never been left."""
        if not self.way_back:
            return
        play, cause, record_then = self.way_back
        if cause not in ("beside", "left"):  # Storage no longer has it.
            self.replace(play)
            return
        record = self.profile.record(play)
        if record_then and record and record.result != "won":
            self.profile.set_record(play, record_then)
        self.open(play.game, play.source)
        self.way_back = None

    def catch_up(self) -> bool:
        """Take up this deal as another tab or an import has left it, unless moves are unsaved."""
        if self._moves() != self._saved_moves:
            return False
        if newer := self._changed_elsewhere():
            self._take_up(newer)
        return bool(newer)

    def run_clock(self, attended: bool) -> None:
        """Bring the clock up to date. It runs on only while a begun game is `attended`."""
        now, play = self._world.steady(), self.play
        if self._running_since is not None:
            play.seconds += min(now - self._running_since, LONGEST_TICK)
        running = attended and play.line and play.position.status == "playing"
        self._running_since = now if running else None

    def save(self) -> None:
        """A tab with no new moves leaves another tab's progress alone."""
        self.run_clock(self._running_since is not None)
        if encode(self.play) == self._saved:
            return
        if theirs := self._changed_elsewhere():
            if self._moves() == self._saved_moves:
                return
            self.play.assisted |= theirs.assisted
            if not _begins_with(self.play.line, theirs.line):
                self.way_back = WayBack(theirs, "other-tab")
        self._write()

    def _put_on_table(self, play: Play) -> None:
        self.way_back = None
        play.left = False
        self._take_up(play)
        self._write()

    def _write(self) -> None:
        play = self.play
        play.touched = round(self._world.now(), 3)
        self.profile.save(play)
        tables = self.profile.note(TABLES)
        if tables.get(play.game.id) != (source := source_text(play.source)):
            self.profile.set_note(TABLES, tables | {play.game.id: source})
        resumed = play if play.line else self.latest(play.game) or play
        picture.store(self._world.storage, play, resumed.source)
        self._remember()

    def _changed_elsewhere(self) -> Play | None:
        """This deal as it is stored, if someone else has saved it since this tab did."""
        stored = self.profile.play(self.play.game, self.play.source)
        return stored if stored and encode(stored) != self._saved else None

    def _take_up(self, play: Play) -> None:
        self.play = play
        self._running_since = None
        self._remember()

    def _remember(self) -> None:
        self._saved, self._saved_moves = encode(self.play), self._moves()

    def _moves(self) -> tuple[list[Move], int, bool]:
        return list(self.play.line), self.play.cursor, self.play.left

    def _saved_or_new(self, game: Game, source: Source) -> Play:
        if saved := self.profile.play(game, source):
            return saved
        play = Play(game, source)
        play.assisted = self.profile.record(play) is not None  # The cards have been seen before.
        return play


def _begins_with(line: list[Move], start: list[Move]) -> bool:
    return line[: len(start)] == start
