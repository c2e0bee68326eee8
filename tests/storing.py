"""Storage with a browser's limit, and files that go in and out of it."""

from game.steps import finish
from game.store import backup
from game.store.attempts import Attempt, state_of
from game.store.profile import Profile
from game.store.vault import Vault
from tests.support import Memory


def exported(profile):
    return finish(backup.export(profile))


def imported(profile, text):
    return finish(backup.take_in(profile, finish(backup.read(text.encode()))))


def attempt_of(play, id=1, *, left=False, **fields):
    state = state_of(play.position, leaving=left)
    return Attempt(play.game, id, play.source, state=state, **fields).with_moves(play)


class Limited(Memory):
    """Counts characters as a browser does, and what is read. A write that shrinks always fits."""

    def __init__(self, stored=(), room=10**9):
        super().__init__(stored)
        self.used = sum(_size(name, text) for name, text in self.items())
        self.quota = self.used + room
        self.reads = 0

    def get(self, name):
        self.reads += 1
        return super().get(name)

    def set(self, name, text):
        growth = _size(name, text) - _size(name, dict.get(self, name))
        self._check(growth > 0 and self.used + growth > self.quota)
        super().set(name, text)
        self.used += growth

    def remove(self, name):
        self.used -= _size(name, dict.get(self, name))
        super().remove(name)


def _size(name, text):
    return 0 if text is None else len("summit-solitaire:") + len(name) + len(text)


class Device:
    """One storage, with no table. Each `profile` is a tab of its own."""

    def __init__(self, stored=(), room=10**9):
        self.storage = Limited(stored, room)
        self.reports = []

    def profile(self):
        return Profile(Vault(self.storage, self.reports.append))
