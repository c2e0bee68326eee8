"""All that one player has stored: their attempts, their settings, and each feature's notes."""

from ..rules import Game
from .attempts import Attempt
from .fields import Fields, field, game_named, one_of
from .history import History
from .vault import Vault

SETTINGS = "settings"
LAST_GAME = "last"
NOTE = "note:"
TABLES = "tables"  # the note that has, for each game, the id of the attempt last on its table
RIVALS = "rivals"  # the note that has friends' games from links
# Copies of what can be worked out again: positions for the first paint, and the next days' stages.
PICTURE, PREPARED = "picture:", "prepared"

Settings = dict[str, str]

# The values that each setting may take. The first is the default.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "felt": ("blue", "green", "wine", "slate"),
    "deck": ("two", "four"),
    "hand": ("right", "left"),
    "highlight": ("off", "on"),
    "sound": ("off", "on"),
    "hints": ("exact", "fair"),
    "indicator": ("off", "on"),
    "shortcuts": ("on", "off"),
    "scoring": ("points", "classic"),
    "back": ("sunrise", "night", "forest", "flower"),
    "print": ("off", "on"),
    "autoplay": ("off", "on"),
    "finish": ("on", "off"),
    "quiet": ("off", "on"),
    # The game's own place, or the view of a mountain that the player has climbed.
    "scenery": (
        *("own", "arthurs-seat", "sugarloaf", "preikestolen", "table-mountain", "vesuvius"),
        *("half-dome", "fuji", "matterhorn", "kilimanjaro", "denali", "aconcagua", "everest"),
    ),
}


class Profile:
    def __init__(self, vault: Vault, seat: str = "") -> None:
        """The embeds on a site share one profile, but each `seat` has tables of its own."""
        self.vault, self.seat = vault, seat
        self.history = History(vault)

    def chosen(self) -> Settings:
        """Only the settings that the player has changed."""
        return self.vault.read(SETTINGS, read_settings) or {}

    def settings(self) -> Settings:
        chosen = self.chosen()
        return {name: chosen.get(name, values[0]) for name, values in CHOICES.items()}

    def choose(self, **settings: str) -> None:
        self.vault.write(SETTINGS, self.chosen() | settings)

    def note(self, name: str, **defaults: object) -> Fields:
        """A feature's own JSON. A field that is missing, or not of its default's type, is that."""
        fields = self.vault.read(NOTE + name, read_note) or {}
        return fields | {k: v for k, v in defaults.items() if type(fields.get(k)) is not type(v)}

    def set_note(self, name: str, fields: Fields) -> None:
        """Replace a note. An empty one is removed."""
        if fields:
            self.vault.write(NOTE + name, {"fields": fields})
        else:
            self.vault.remove(NOTE + name)

    def last_game(self) -> Game | None:
        return self.vault.read(LAST_GAME, read_last_game)

    def set_last_game(self, game: Game) -> None:
        if self.last_game() is not game:
            self.vault.write(LAST_GAME, {"game": game.id})

    def on_table(self, game: Game) -> int:
        """The id of the attempt that was last on this game's table, or 0."""
        table = self._table(game)
        return int(self.note(TABLES, **{table: 0})[table])

    def resumed(self, game: Game) -> Attempt | None:
        """The game's table as it was left. An unplayed deal never hides a game in progress, and
        a challenge is gone back to only while it is one."""
        on_table, found = self.on_table(game), self.history.recent(game)
        found = [one for one in found if (one.in_progress if one.target else one.state != "left")]
        last = next((attempt for attempt in found if attempt.id == on_table), None)
        if last and last.begun:
            return last
        if self.seat:
            tables = self.note(TABLES).items()
            taken = [id for table, id in tables if table.startswith(f"{game.id} ")]
            found = [one for one in found if one.in_progress and one.id not in taken]
        return next((one for one in found if one.in_progress), last or next(iter(found), None))

    def put_on_table(self, game: Game, id: int) -> None:
        if self.on_table(game) != id:
            self.set_note(TABLES, self.note(TABLES) | {self._table(game): id})

    def _table(self, game: Game) -> str:
        return f"{game.id} {self.seat}" if self.seat else game.id


def read_settings(_name: str, fields: Fields) -> Settings:
    """A setting that this release does not know is kept, for the one that does."""
    settings = {name: field(fields, name, str) for name in fields if name != "v"}
    return {name: one_of(fields, name, CHOICES.get(name, (it,))) for name, it in settings.items()}


def read_note(_name: str, fields: Fields) -> Fields:
    note: Fields = field(fields, "fields", dict)
    return note


def read_last_game(_name: str, fields: Fields) -> Game:
    return game_named(field(fields, "game", str))
