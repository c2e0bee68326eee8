"""The coach's account of each rated game. It follows from the moves, and outlives them.

A note holds thirteen weeks of one game, so that a write stays small. Its fields are the attempts'
ids, so an import joins two devices' games. A value is a few numbers in hexadecimal: the coach's
version, the minute, the chance given up and at stake, and then each habit and its cost.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..coach.grades import Habit
from ..coach.skill import VERSION, Account, Played, account_of
from ..rules import Game
from ..rules.play import Play
from ..steps import Steps
from .attempts import Attempt
from .figures import counts
from .profile import NOTE, Profile

SPAN = 13 * 7 * 24 * 60  # minutes
SPANS_READ = 5  # the latest that have games: a year's worth, or more
FINE, COARSE = 1000, 10  # parts of a whole chance, for what was given up and what was at stake
LARGEST = 10**8  # of any number; as a minute, it is in the year 2160
# A habit is stored as its place here: only ever add at the end.
HABITS: tuple[Habit, ...] = (
    *("plays", "digs", "uncovers", "chains", "twins", "scarce", "partners", "table", "spare"),
    *("waits", "places", "looks"),
)


class Entry(NamedTuple):
    id: int
    at: float
    version: int
    account: Account


class Accounts:
    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile, self._game, self._prefix = profile, game, f"skill:{game.id}:"

    def entries(self) -> list[Entry]:
        """Newest first. One of an earlier coach stands once its game's moves are gone."""
        names = self._profile.vault.names(NOTE + self._prefix)[-SPANS_READ:]
        notes = (self._profile.note(name.removeprefix(NOTE)) for name in names)
        found = (_read(*field) for note in notes for field in note.items())
        # A game that was left and then carried on counts as the attempt that carried it on.
        replaced = {one.id for one in self._unaided()} - {one.id for one in self.rated()}
        kept = (entry for entry in found if entry and entry.id not in replaced)
        return sorted(kept, key=lambda entry: -entry.at)

    def rated(self) -> list[Attempt]:
        """The first tries without help that still have their moves, newest first.

        A later attempt on a deal is unaided only if it carries the first on.
        """
        latest: dict[object, Attempt] = {}
        for attempt in self._unaided():
            latest.setdefault(attempt.source, attempt)
        return [attempt for attempt in latest.values() if attempt.ended]

    def due(self) -> list[Attempt]:
        """Those that this coach has yet to look at."""
        return [attempt for attempt in self.rated() if not self._is_current(attempt)]

    def work_out(self, attempt: Attempt, play: Play) -> Steps[Played]:
        """It is kept if the game is rated."""
        played = yield from account_of(play, winnable=attempt.winnable)
        if any(one.id == attempt.id for one in self.rated()):
            for one in self._unaided():
                if one.source == attempt.source:
                    self._put(one, _written(one, played.account) if one.id == attempt.id else "")
        return played

    def catch_up(self, attempt: Attempt) -> Steps[None]:
        if play := self._profile.history.replayed(attempt):
            yield from self.work_out(attempt, play)

    def _unaided(self) -> Iterator[Attempt]:
        return (one for one in self._profile.history.recent(self._game) if is_rated(one))

    def _name(self, attempt: Attempt) -> str:
        return f"{self._prefix}{_minute(attempt) // SPAN:04}"

    def _is_current(self, attempt: Attempt) -> bool:
        key = f"{attempt.id:x}"
        entry = _read(key, self._profile.note(self._name(attempt)).get(key))
        return bool(entry and entry.version >= VERSION)

    def _put(self, attempt: Attempt, text: str) -> None:
        name = self._name(attempt)
        note = self._profile.note(name) | {f"{attempt.id:x}": text}
        self._profile.set_note(name, {key: value for key, value in note.items() if value})


def is_rated(attempt: Attempt) -> bool:
    return counts(attempt) and not attempt.help


def _minute(attempt: Attempt) -> int:
    return min(int(attempt.at // 60), LARGEST)


def _written(attempt: Attempt, account: Account) -> str:
    numbers = [VERSION, _minute(attempt), FINE * account.given_up, COARSE * account.at_stake]
    for habit, cost in account.habits.items():
        numbers += [HABITS.index(habit), FINE * cost]
    return " ".join(f"{round(number):x}" for number in numbers)


def _read(key: str, text: object) -> Entry | None:
    """An import can bring anything."""
    try:
        id, *numbers = (int(word, 16) for word in (key, *str(text).split()))
        version, minute, given_up, at_stake, *rest = numbers
        pairs = zip(rest[::2], rest[1::2], strict=True)
        if not 0 <= min(numbers) <= max(numbers) <= LARGEST:
            return None
        habits = {HABITS[place]: cost / FINE for place, cost in pairs}
    except (ValueError, IndexError):
        return None
    return Entry(id, 60 * minute, version, Account(given_up / FINE, at_stake / COARSE, habits))
