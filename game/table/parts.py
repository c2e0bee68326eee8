"""Modes and dialogs: each is handed what it needs, and returns what it wants the table to do."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ..rules import Position
from ..rules.manner import Marks, Shown
from ..rules.play import Play, Source
from ..text import links
from ..words import _
from .intents import Intent, Kind
from .jobs import Jobs
from .output import Output
from .scene import ModeName, Scene

C = TypeVar("C", covariant=True)

Errand = Literal["recount", "imported", "not-imported"]  # an attempt has ended; an import has


class Told(NamedTuple):
    """The player has been told something of this deal that they could not see."""

    about: Play


class PlayOn(NamedTuple):
    """Make this game, after so many of its moves, the player's own."""

    play: Play
    made: int


class Part:
    accepts: frozenset[Kind] = frozenset()

    def __init__(self) -> None:
        self.jobs: Jobs[Request] = Jobs()

    def handle(self, intent: Intent) -> "Request":
        """Given only what it `accepts`. Returning the intent passes it on to the table."""
        return intent


class Mode(Part):
    """What the board is being used for."""

    name: ModeName
    viewing = True  # the board takes no moves

    def __init__(self, play: Play, output: Output) -> None:
        super().__init__()
        self.output = output
        self.play = play  # whose positions the board shows
        self.subject = play  # the game that sharing, a review and the solver's line are about
        self.marks = Marks()

    @property
    def position(self) -> Position:
        return self.play.position

    def begin(self) -> "Request":
        """Called whenever the mode gets the board, to start its jobs."""
        return None

    def title(self) -> str:
        """Asked only if the subject is not the player's own game. So is `query`."""
        return deal_title(self.subject.source)

    def query(self) -> str:
        return links.replay_query(self.subject)

    def progress(self) -> str:
        """What the player has done here that is neither stored nor in the address."""
        return ""

    def dress(self, scene: Scene) -> Scene:
        """The scene, with the parts that belong to this mode."""
        return scene


class Dialog(Part, ABC, Generic[C]):
    """Made afresh each time it opens."""

    query = ""  # the address while it is open, if a reload is to open it again

    @abstractmethod
    def content(self) -> C:
        """This is asked for often, so slow work belongs in a job."""


Request: TypeAlias = "Intent | Mode | Told | PlayOn | Errand | list[Request] | None"


@lru_cache(maxsize=2)  # the board on show, and the one that a finger now down leads to
def cards_shown(position: Position, marks: Marks) -> tuple[Shown, ...]:
    return position.game.manner.cards(position, marks)


def deal_title(source: Source) -> str:
    return _("Deal {number}", number=str(source)) if isinstance(source, int) else _("Custom deal")
