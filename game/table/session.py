"""The attempt on the table, kept in step with its moves, the clock and other tabs.

Nothing here overwrites a move that was made elsewhere, or an attempt that has ended. Wherever that
would happen, play goes on as another attempt.
"""

from ..climb.stages import stage_name
from ..rules import Move
from ..rules.play import Play
from ..store.attempts import HINTED, SEEN, Attempt, state_of
from ..store.history import begins_with
from ..store.profile import Profile
from ..words import _, ngettext, short_date
from . import picture
from .intents import Pick
from .output import Notice, Output
from .parts import deal_title
from .world import World

LONGEST_TICK = 10.0  # seconds; a longer gap between two ticks means that the device was asleep
WAY_BACK = "way-back"  # the topic of a notice that offers another attempt


class Session:
    def __init__(
        self, profile: Profile, world: World, output: Output, attempt: Attempt, play: Play
    ) -> None:
        """Puts the attempt on its game's table. If it had been left, another carries it on."""
        self._profile, self._history = profile, profile.history
        self._world, self._output = world, output
        self.attempt = attempt  # Its moves are those of the last save: `play` has the latest.
        self.play = play
        self._stored = self._history.get(attempt.game, attempt.id)  # as this tab last saw it
        self._has_moved = False  # since then
        self.is_attended = False  # in view, and being played
        self._running_since: float | None = None
        if attempt.state == "left":
            self._begin_another()
        self._write()

    def make(self, move: Move) -> None:
        self.play.make(move)
        self._moved()

    def seek(self, cursor: int) -> bool:
        """Undo or redo until so many moves are made. False if that changes nothing."""
        is_undo = cursor < self.play.cursor
        if not self.play.seek(cursor):
            return False
        if self.attempt.played_out and cursor < self.attempt.cursor:
            self._begin_another()
        if is_undo:
            self.note_help(SEEN)
        self._moved()
        return True

    def note_help(self, help: int = HINTED) -> None:
        if self.attempt.state == "left":
            self._begin_another()
        attempt = self.attempt
        if not attempt.ended:
            self.attempt = attempt._replace(help=max(attempt.help, help))
        elif attempt.target and self._history.help_on(attempt.game, attempt.source) < help:
            # This one may not change, but the next try must know: an unplayed one keeps it.
            id, at = self._history.fresh_id(attempt.game), attempt.at
            self._history.put(
                Attempt(attempt.game, id, attempt.source, attempt.target, at=at, help=help)
            )

    def finishing_line(self) -> list[Move]:
        """The moves that the table makes once nothing is left to decide, if the player wants that
        and they would miss no target."""
        position, target = self.play.position, self.attempt.challenge
        line = position.game.manner.finishing_line(position)
        if not line or self._profile.settings()["finish"] != "on":  # which reads storage
            return []
        return list(target.cut(position, tuple(line)) or ()) if target else line

    def run_clock(self) -> None:
        """Bring the clock up to date. It runs on only while a begun game is attended."""
        now, attempt = self._world.steady(), self.attempt
        if self._running_since is not None and not attempt.ended:
            seconds = attempt.seconds + min(now - self._running_since, LONGEST_TICK)
            self.attempt = attempt._replace(seconds=seconds)
        running = self.is_attended and self.play.line and not attempt.ended and not attempt.after
        self._running_since = now if running else None

    def save(self) -> None:
        self.run_clock()
        if self._has_moved or self._rounded() != self._stored:
            self._write()

    def settle(self) -> None:
        """Save, as the attempt is leaving the table. One that is finishing itself is won."""
        self.save()
        self.catch_up()
        if self.attempt.in_progress and not self.attempt.after:
            for move in self.finishing_line():
                self.make(move)

    def give_up(self) -> int:
        """Leave the attempt for another. Returns the id of the one to offer back, or 0."""
        self.settle()
        attempt = self.attempt
        if attempt.after or not attempt.begun:  # It has no move of its own.
            self._history.drop(attempt)
            return attempt.after
        if not attempt.ended:
            self.attempt = attempt._replace(
                state=state_of(self.play.position, attempt.challenge, leaving=True)
            )
            self._has_moved = True
            self._write()
        return self.attempt.id

    def catch_up(self) -> bool:
        """Take up what another tab or an import has made of it. True if the table has changed."""
        if self._has_moved:
            return False
        latest = self._history.get(self.attempt.game, self.attempt.id)
        if not latest or latest.ended:
            later = (one for one in self._others() if one.begun and one.at > self.attempt.at)
            latest = next(later, latest)
        if not latest or latest == self._stored:
            return False
        before, help = self.attempt, 0 if latest.ended else self.attempt.help
        moved = latest.cursor != self.play.cursor or latest.line != tuple(self.play.line)
        if moved and not (play := self._history.replayed(latest)):
            return False
        if moved and play:
            self.play = play
        self.attempt, self._stored = latest._replace(help=max(latest.help, help)), latest
        self._running_since = None
        return moved or latest.played_out != before.played_out

    def _moved(self) -> None:
        if self.attempt.played_out:  # A game that is stuck may still turn its stock.
            return
        if self.attempt.ended:
            self._begin_another()
        self.run_clock()
        state = state_of(self.play.position, self.attempt.challenge)
        self.attempt = self.attempt._replace(state=state, after=0)
        self.run_clock()  # It starts with the first move, and stops with the last.
        self._has_moved = True
        if self.attempt.ended:  # At once, so that the result counts however soon it is undone.
            self._write()

    def _begin_another(self) -> None:
        attempt = self.attempt
        help = self._history.help_on(attempt.game, attempt.source, tuple(self.play.line))
        id, help = self._history.fresh_id(attempt.game), max(attempt.help, help)
        self.attempt = attempt._replace(id=id, state="open", help=help)
        self._stored = None

    def _write(self) -> None:
        theirs = self._history.get(self.attempt.game, self.attempt.id)
        if theirs != self._stored and not self._reconciled(theirs):
            return
        if not (theirs and theirs.ended and theirs.id == self.attempt.id):
            # Attempts on a deal follow each other in time, even if the system's clock is set back.
            others = [] if self._stored else self._others()
            latest = max(one.at for one in (self.attempt, *others))
            at = round(max(self._history.stamp(self._world.now()), latest + 0.001), 3)
            self.attempt = self.attempt.with_moves(self.play)._replace(at=at)
            self._stored = self._rounded()
            self._history.put(self._stored)
        self._has_moved = False
        self._profile.set_last_game(self.attempt.game)
        self._profile.put_on_table(self.attempt.game, self.attempt.id)
        if not self.attempt.begun or (self.attempt.target and self.attempt.ended):
            picture.renew(self._profile, self.attempt.game)
        elif self.attempt.state != "left":
            picture.store(self._profile, self.attempt, self.play.position)

    def _reconciled(self, theirs: Attempt | None) -> bool:
        """Another tab has changed the attempt. Returns whether ours is still to be written."""
        if theirs and not theirs.ended:
            self.attempt = self.attempt._replace(help=max(self.attempt.help, theirs.help))
            if not self._has_moved:
                self._history.put(theirs._replace(help=self.attempt.help))
            known = tuple(self.play.line), self._stored.line if self._stored else ()
            if theirs.line == known[1] or begins_with(known[0], theirs.line):
                return self._has_moved
        if not self._has_moved:
            return False
        state = self.attempt.state
        other = next((one for one in self._others(theirs) if one.in_progress), None)
        self._begin_another()
        self.attempt = self.attempt._replace(state=state)
        if other:
            self._output.post(other_tab_notice(other))
        return True

    def _others(self, too: Attempt | None = None) -> list[Attempt]:
        """The other attempts in its slot, the latest first. `too` is its own copy, to keep."""
        found = self._history.in_slot(*self.attempt.slot)
        return [one for one in found if one.id != self.attempt.id or one == too]

    def _rounded(self) -> Attempt:
        return self.attempt._replace(seconds=round(self.attempt.seconds, 1))


def title_of(attempt: Attempt) -> str:
    if attempt.day and attempt.stage:
        day = short_date(attempt.day)
        return _("{stage}, {date}", stage=stage_name(attempt.stage), date=day)
    if attempt.day:
        return _("Daily deal, {date}", date=short_date(attempt.day))
    return deal_title(attempt.source)


def going_back_to(attempt: Attempt) -> Pick:
    return Pick("resume", f"{attempt.game.id}:{attempt.id}")


def other_tab_notice(theirs: Attempt) -> Notice:
    text = ngettext(
        "Another tab has made {n} move on this deal. That game is kept too.",
        "Another tab has made {n} moves on this deal. That game is kept too.",
        len(theirs.line),
    )
    return Notice(WAY_BACK, text, _("Go to it"), going_back_to(theirs), lasting=True)
