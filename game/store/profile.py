"""A player's games, results, settings and notes, by game and deal rather than by stored name."""

from ..catalog import GAMES
from ..rules import Game
from ..rules.play import Play, Source
from ..steps import Steps, finish
from .fields import Fields
from .formats import LAST_GAME, NOTE, PLAY, RESULT, SETTINGS, Note, name_of
from .ledger import Ledger
from .records import Record, merged, record_of
from .saved import Saved, saved_of
from .settings import DEFAULTS, Settings
from .shelf import Shelf
from .summary import Summary
from .vault import Vault


class Profile:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self._ledgers: dict[Game, Ledger] = {}

    def settings(self) -> Settings:
        chosen = self.vault.read(SETTINGS, dict) or {}
        return {name: chosen.get(name, default) for name, default in DEFAULTS.items()}

    def choose(self, name: str, value: str) -> None:
        self.vault.write(SETTINGS, (self.vault.read(SETTINGS, dict) or {}) | {name: value})

    def note(self, name: str, **defaults: object) -> Fields:
        """A feature's own JSON. A field that is missing, or not of its default's type, is that."""
        note = self.vault.read(f"{NOTE}:{name}", Note)
        fields = note.fields if note else {}
        return fields | {k: v for k, v in defaults.items() if type(fields.get(k)) is not type(v)}

    def set_note(self, name: str, fields: Fields) -> None:
        """Replace a note. An empty one is removed."""
        if fields:
            self.vault.write(f"{NOTE}:{name}", Note(fields))
        else:
            self.vault.remove(f"{NOTE}:{name}")

    def last_game(self) -> Game:
        last = self.vault.read(LAST_GAME, object)
        return last if isinstance(last, Game) else next(iter(GAMES.values()))

    def play(self, game: Game, source: Source) -> Play | None:
        return Shelf(self.vault, game).play(source)

    def saved(self, game: Game) -> list[Saved]:
        """Games to go back to, the most recently played first."""
        return Shelf(self.vault, game).saved()

    def finished(self, game: Game) -> list[Saved]:
        """The last thirty games that were won, lost or left, the most recent first."""
        return Shelf(self.vault, game).finished()

    def save(self, play: Play) -> None:
        self.vault.write(name_of(PLAY, play.game, play.source), saved_of(play))
        self.vault.write(LAST_GAME, play.game)
        before = self.record(play)
        if before or (play.number and play.line):
            now = record_of(play)
            if (record := merged(before, now) if before else now) != before:
                self.set_record(play, record)

    def record(self, play: Play) -> Record | None:
        return self.ledger(play.game).record(play.number) if play.number else None

    def set_record(self, play: Play, record: Record) -> None:
        self.vault.write(name_of(RESULT, play.game, play.source), record)

    def has_played(self, game: Game) -> bool:
        return bool(self.ledger(game).names())

    def summary(self, game: Game) -> Steps[Summary]:
        """Statistics, daily results and trend. It pauses only while `upkeep` is behind."""
        return self.ledger(game).summary()

    def tidy(self, current: Play) -> None:
        """Drop this game's untouched deals and its older finished ones. Their records stay."""
        finish(Shelf(self.vault, current.game).tidy(current.source))

    def upkeep(self) -> Steps[None]:
        """Pack records and tidy games, so that all else stays quick. It may stop at any step."""
        from .packing import pack

        stored = {name.split(":")[1] for name in self.vault.names() if ":" in name}
        last = self.last_game()
        for game in sorted(GAMES.values(), key=lambda game: game is not last):
            if game.id in stored:
                yield
                yield from Shelf(self.vault, game).tidy(None)
                yield
                yield from pack(self.ledger(game))

    def ledger(self, game: Game) -> Ledger:
        return self._ledgers.setdefault(game, Ledger(self.vault, game))
