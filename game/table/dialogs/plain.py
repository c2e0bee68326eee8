"""The dialogs that are nearly all fixed markup: the menu, the games, the help and the settings."""

from typing import Literal, NamedTuple

from ...rules.play import Play
from ...text.links import replay_query
from ...words import _
from ..intents import Choose, Command, Intent
from ..output import Sound
from ..parts import C, Dialog, Mode, Request
from ..preferences import Preferences
from ..world import Site

BY_MODE: tuple[Command, ...] = ("review", "watch")  # the menu's entries that a mode may lack


class Menu(NamedTuple):
    offered: tuple[Command, ...]  # of `BY_MODE`
    name: Literal["menu"] = "menu"


class Games(NamedTuple):
    current: str
    name: Literal["games"] = "games"


class Help(NamedTuple):
    game: str
    feedback: str  # the start of a message to the site's owner
    name: Literal["help"] = "help"


class Settings(NamedTuple):
    chosen: tuple[tuple[str, str], ...]
    name: Literal["settings"] = "settings"


class Fixed(Dialog[C]):
    def __init__(self, content: C) -> None:
        super().__init__()
        self._content = content

    def content(self) -> C:
        return self._content


class SettingsDialog(Dialog[Settings]):
    accepts = frozenset({Choose})

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def content(self) -> Settings:
        return Settings(self._preferences.look().settings)

    def handle(self, intent: Intent) -> Request:
        if isinstance(intent, Choose):
            self._preferences.choose(*intent)
        return intent


class MenuDialog(Fixed[Menu]):
    accepts = frozenset({Choose})

    def __init__(self, mode: Mode, preferences: Preferences) -> None:
        super().__init__(Menu(tuple(command for command in BY_MODE if command in mode.accepts)))
        self._preferences, self._output = preferences, mode.output

    def handle(self, intent: Intent) -> Request:
        if isinstance(intent, Choose):  # the switch for sound, which gives a sample
            self._preferences.choose(*intent)
            self._output.do(Sound("draw"))
        return None


def help_on(play: Play, site: Site) -> Help:
    link = site.address + replay_query(play)
    return Help(play.game.title, "\n\n" + _("My game: {link}", link=link))
