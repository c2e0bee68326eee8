"""One game's stored games: those in progress, the last few finished, and more for the coach."""

from ..rules import Game
from ..rules.play import Play, Source
from ..steps import Steps
from .formats import PAST, PLAY, name_of
from .saved import Saved, saved_of
from .vault import Vault

FINISHED_LISTED = 3  # one in progress is never dropped
FINISHED_KEPT = 30


class Shelf:
    def __init__(self, vault: Vault, game: Game) -> None:
        self.vault = vault
        self.game = game

    def play(self, source: Source) -> Play | None:
        return self.vault.open(name_of(PLAY, self.game, source), Saved, Saved.replayed)

    def saved(self) -> list[Saved]:
        return list(filter(None, map(self._with_status, self._read(PLAY))))

    def finished(self) -> list[Saved]:
        games = {saved.source: saved for saved in self._read(PAST)}
        games |= {saved.source: saved for saved in self.saved() if saved.finished}
        return sorted(games.values(), key=lambda saved: -saved.touched)[:FINISHED_KEPT]

    def tidy(self, current: Source | None) -> Steps[None]:
        """Retire the older finished games. With a `current` deal, drop other untouched ones."""
        finished = 0
        for listed in self._read(PLAY):
            yield
            name = name_of(PLAY, self.game, listed.source)
            saved = self._with_status(self.vault.read(name, Saved))  # as it is after the pause
            if not saved or saved.source == current:
                continue
            finished += saved.finished
            if saved.finished and finished > FINISHED_LISTED:
                self.vault.remove(name)
                if finished <= FINISHED_KEPT:
                    self.vault.store(name_of(PAST, self.game, saved.source), saved)
            elif current and not saved.line:
                self.vault.remove(name)
        for saved in self._read(PAST)[FINISHED_KEPT - FINISHED_LISTED :]:
            self.vault.remove(name_of(PAST, self.game, saved.source))

    def _read(self, kind: str) -> list[Saved]:
        """The most recently played first."""
        games = (self.vault.read(n, Saved) for n in self.vault.names(name_of(kind, self.game)))
        return sorted(filter(None, games), key=lambda saved: -saved.touched)

    def _with_status(self, saved: Saved | None) -> Saved | None:
        """A game that the first release stored is replayed, once, to learn how it stands."""
        if not saved or saved.status:
            return saved
        if not (play := self.play(saved.source)):
            return None
        self.vault.store(name_of(PLAY, self.game, saved.source), saved_of(play))
        return saved_of(play)
