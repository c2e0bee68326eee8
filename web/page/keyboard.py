"""Shortcuts and arrow keys."""

from pyscript import document

from game.table.intents import Command, Key, Open

from . import board, dom, focus, screen
from .driver import send

SHORTCUTS: dict[str, Command] = {
    "d": "draw",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "a": "advice",
    "n": "new",
}
WITH_CONTROL: dict[str, Command] = {"z": "undo", "y": "redo"}
IN_VIEWER: dict[str, Command] = {"arrowleft": "step-back", "arrowright": "step-on"}
ARROWS = {"arrowleft": -1, "arrowright": 1, "arrowup": -1, "arrowdown": 1}
PILE_KEYS = tuple("1234567f")  # where the card in focus goes, in a game of columns
NEVER_HELD = ("enter", " ", "d", "n")  # held down, they would burn through the stock or the deals


def start() -> None:
    dom.listen(document, "keydown", on_key)
    focus.start()


def on_key(event: dom.Event) -> None:
    key = str(getattr(event, "key", "")).lower()  # Autofill sends an event with no key.
    if screen.dialog and event.repeat and key == "enter" and event.target.tagName == "BUTTON":
        event.preventDefault()  # The key that opened the dialog would close it again.
    if event.altKey or screen.dialog:
        return
    focus.note_key()
    if (event.repeat and key in NEVER_HELD) or _handle(key, event):
        event.preventDefault()


def _handle(key: str, event: dom.Event) -> bool:
    single_keys = ("shortcuts", "on") in screen.scene.look.settings
    intent: Command | None
    if event.ctrlKey or event.metaKey:
        intent = "redo" if key == "z" and event.shiftKey else WITH_CONTROL.get(key)
    elif key == "?" and single_keys:
        send(Open("help"))
        return True
    elif key == "escape":
        intent = "escape"
    elif not screen.takes_moves():
        intent = IN_VIEWER.get(key)
    elif key in ARROWS:
        focus.step(ARROWS[key], live_only=key in ("arrowleft", "arrowright"))
        return True
    elif key in PILE_KEYS and (place := board.place_of(document.activeElement)) is not None:
        send(Key(place, key))
        return True
    else:
        intent = SHORTCUTS.get(key) if single_keys else None
    if intent:
        send(intent)
    return bool(intent)
