"""Which game is on the table, and what becomes of the one before it."""

from collections.abc import Callable
from typing import NamedTuple

from .cards import random_deal_number
from .history import Play, Source
from .links import Link
from .rules import Game
from .store.formats import encode
from .store.profile import Profile
from .store.records import Record


class WayBack(NamedTuple):
    """A game that was on the table, and its record as it stood then."""

    play: Play
    record: Record | None = None


class Session:
    def __init__(self, profile: Profile, link: Link, now: Callable[[], float]) -> None:
        self.profile = profile
        self.way_back: WayBack | None = None
        self._now = now
        self._running_since: float | None = None
        game = link.game or profile.last_game()
        latest = self._latest(game)
        if link.source and not link.replay:
            self._take_up(self._saved_or_new(game, link.source))
            if latest and latest.in_progress and latest.source != link.source:
                self.way_back = WayBack(latest)
        else:
            self._take_up(latest or Play(game, random_deal_number()))
            self.save(even_unchanged=not link.replay)

    def switch(self, game: Game) -> None:
        """Go to another game's table as it was left."""
        # A deal from a link is kept unplayed too, unless it would hide a game in progress.
        self.save(even_unchanged=not self.way_back and not self.catch_up())
        self.resume(self._latest(game) or Play(game, random_deal_number()))

    def resume(self, play: Play) -> None:
        """Put `play` on the table. The game that was there stays in progress."""
        self.save()
        self.way_back = None
        self._take_up(play)
        self.save(even_unchanged=True)

    def start(self, game: Game, source: Source, daily: str | None = None) -> None:
        """Begin a deal, or go on with it if it was begun. Leaving one of the same game loses it."""
        self.save()
        old, way_back = self.play, self.way_back
        if old.game is game and old.source != source and old.in_progress:
            way_back = WayBack(old, self.profile.record(old))
            old.left = True
            self.save()
        play = self._saved_or_new(game, source)
        if play.position.status == "won":
            play = Play(game, source)
        play.daily = play.daily or daily
        self.resume(play)
        if way_back and way_back.play.game is game and way_back.play.source != source:
            self.way_back = way_back
        self.profile.tidy(play)

    def go_back(self) -> None:
        """Return to the game before this one, as if it had never been left."""
        if way_back := self.way_back:
            play = way_back.play
            record = self.profile.record(play)
            if way_back.record and record and record.result != "won":
                self.profile.set_record(play, way_back.record)
            self.resume(self.profile.play(play.game, play.source) or play)

    def catch_up(self) -> bool:
        """Take up this deal as another tab or an import has left it, if that is newer."""
        if newer := self._newer_copy():
            self._take_up(newer)
        return bool(newer)

    def run_clock(self, attended: bool) -> None:
        """Bring the clock up to date. It runs on only while a begun game is `attended`."""
        now, play = self._now(), self.play
        if self._running_since is not None:
            play.seconds += max(0.0, now - self._running_since)
        running = attended and play.line and play.position.status == "playing"
        self._running_since = now if running else None

    def save(self, *, even_unchanged: bool = False) -> None:
        """Unless told to, a tab that has nothing new does not write over another's progress."""
        self.run_clock(self._running_since is not None)
        play = self.play
        if not even_unchanged and (encode(play) == self._saved or self._newer_copy()):
            return
        play.touched = max(round(self._now(), 3), play.touched)
        self.profile.save(play)
        self._remember()

    def _newer_copy(self) -> Play | None:
        """This deal as saved by someone else since, provided that no move has been made here."""
        play = self.play
        if (play.line, play.cursor, play.left) != self._saved_moves:
            return None
        stored = self.profile.play(play.game, play.source)
        return stored if stored and stored.touched != play.touched else None

    def _take_up(self, play: Play) -> None:
        self.play = play
        self._running_since = None
        play.left = False
        self._remember()

    def _remember(self) -> None:
        self._saved = encode(self.play)
        self._saved_moves = (list(self.play.line), self.play.cursor, self.play.left)

    def _latest(self, game: Game) -> Play | None:
        return next((play for play in self.profile.plays(game) if not play.left), None)

    def _saved_or_new(self, game: Game, source: Source) -> Play:
        return self.profile.play(game, source) or Play(game, source)
