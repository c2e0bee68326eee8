"""What a front end may ask of the table. Each is plain data."""

from typing import Literal, NamedTuple, cast, get_args

from .entering import EntryCommand, EntryPicked

Command = Literal[
    # from the browser
    "wake", "hide", "show", "catch-up", "update-ready", "update", "storage-at-risk",
    # anywhere
    "close", "back", "escape", "new", "winnable", "daily", "review", "watch", "share-result",
    "result-copied", "show-safari-advice",
    # in play
    "draw", "undo", "redo", "restart", "hint", "advice", "think-longer", "undo-to-winnable",
    "onward", "skip-stage", "watch-rival",
    # along a line of moves
    "step-back", "step-on", "run-line", "resume-here",
    "go-to-lesson", "try-better", "show-answer", "show-win", "show-why", "next-drill",
    # in a dialog
    "daily-puzzle", "puzzle", "practise", "export", "import", "copied", "not-copied",
    EntryCommand,
]  # fmt: skip

Picked = Literal[
    "message", "follow-notice", "dismiss-notice", "switch", "choose-deals", "day", "resume",
    "climb", "stage", "day-puzzle", "view", "not-shared",
    "step-to", "numbered", "month", "show-example", "lesson", "level", "copy",
    EntryPicked,
]  # fmt: skip

DialogName = Literal[
    "menu", "games", "help", "settings", "deals", "habits", "puzzles", "share", "solve",
    "statistics", "today",
]  # fmt: skip


class Pick(NamedTuple):
    """A button's value, or the text of a field."""

    what: Picked
    value: str


class Open(NamedTuple):
    dialog: DialogName


class Choose(NamedTuple):
    """A field of the open dialog has changed."""

    name: str
    value: str


class Touch(NamedTuple):
    """A finger is down on a card, or on Draw.

    Here and below, a card is known by its place in the deck, so that a face-down one stays unnamed.
    """

    place: int | None


class Tap(NamedTuple):
    place: int
    again: bool = False  # it is the second half of a double tap


class Drop(NamedTuple):
    place: int
    targets: tuple[str, ...] | None = None  # the cards or piles under it; a right-click has none


class Key(NamedTuple):
    """A key, pressed while this card has the focus."""

    place: int
    key: str


class File(NamedTuple):
    """One to import. The browser does not read one that is too large, and may fail to read any."""

    size: int
    data: bytes | None


Intent = Command | Pick | Open | Choose | Touch | Tap | Drop | Key | File
# What a mode or a dialog lists in `accepts`.
Kind = Command | Picked | type[Open | Choose | Touch | Tap | Drop | Key | File]


def kind_of(intent: Intent) -> Kind:
    if isinstance(intent, str):
        return intent
    return intent.what if isinstance(intent, Pick) else type(intent)


def intent_named(name: str, value: str | None = None) -> Intent:
    """The intent that a button's markup names. Raises `ValueError` if there is none."""
    if name == "open" and value in get_args(DialogName):
        return Open(cast("DialogName", value))
    if value is None and name in get_args(Command):
        return cast("Command", name)
    if value is not None and name in get_args(Picked):
        return Pick(cast("Picked", name), value)
    raise ValueError(f"no intent is called {name!r} with the value {value!r}")
