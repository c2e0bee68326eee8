"""Your habits: what the player's recent games have in common, worked out a game at a time."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ...coach import habits
from ...coach.habits import Account
from ...rules.play import Play
from ...steps import Steps
from ...store.fields import RefusedError
from ...store.saved import Saved
from ...text.words import habits as words
from ...text.words.story import LESSONS
from ..modes.review import Reviewing
from .base import Panel

if TYPE_CHECKING:
    from ..table import Table


class Bar(NamedTuple):
    accuracy: float
    won: bool
    label: str


class Fault(NamedTuple):
    theme: str
    title: str
    lesson: str


class Habits(NamedTuple):
    status: str
    accuracy: str = ""
    trend: str = ""
    bars: tuple[Bar, ...] = ()  # the oldest game first
    faults: tuple[Fault, ...] = ()
    wins: str = ""


class HabitsPanel(Panel):
    name = "habits"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.session.save()
        self._games: list[Saved] = []  # those worked out so far, the newest first
        self._accounts: list[Account] = []
        self._part = Habits("")
        table.agenda.start_idle("panel-habits", self._work_out())

    def part(self) -> Habits:
        return self._part

    def on_show_example(self, theme: str) -> None:
        for habit in habits.commonest(self._accounts):
            if habit.theme == theme:
                saved = self._games[habit.game]
                play = Play(saved.game, saved.source, saved.moves)
                self.table.enter(Reviewing(self.table, play, habit.made))

    def _work_out(self) -> Steps[None]:
        """Each game's account is kept, so that it is worked out only once."""
        profile, name = self.table.profile, f"habits-{self.game.id}"
        finished = {habits.key_of(s.source, s.moves): s for s in profile.finished(self.game)}
        kept = {key: value for key, value in profile.note(name).items() if key in finished}
        for done, (key, saved) in enumerate(finished.items()):
            self._part = self._summed_up(words.progress(done, len(finished)))
            yield
            with suppress(RefusedError):  # The store has no use for a damaged game either.
                play = saved.replayed()
                if not (account := habits.restored(kept.get(key), play.cursor)):
                    kept[key] = account = yield from habits.account_of(play)
                    profile.set_note(name, kept)
                self._games.append(saved)
                self._accounts.append(account)
        self._part = self._summed_up(words.source(self.game.name, len(self._games)))

    def _summed_up(self, status: str) -> Habits:
        accounts = self._accounts
        if not accounts:
            return Habits(status)
        bars = [
            Bar(share, account.won, words.bar(account))
            for account in reversed(accounts)
            if (share := habits.accuracy([account])) is not None
        ]
        faults = [
            Fault(habit.theme, words.habit(habit), LESSONS[habit.theme])
            for habit in habits.commonest(accounts)
        ]
        return Habits(
            status,
            words.percent(habits.accuracy(accounts)),
            words.trend(accounts),
            tuple(bars),
            tuple(faults),
            words.wins(accounts, sum(saved.assisted for saved in self._games)),
        )
