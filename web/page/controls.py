"""Buttons and fields say in their markup which intent they send.

`data-action` marks the one documented button for each move, and `data-do` any other. A button's
`value`, if it has one, goes with the intent. `data-open` opens a dialog. A changed field inside
`data-choices` sends `Choose` with its name and value.
"""

from pyscript import document

from game.table.intents import Choose, Intent, intent_named

from . import dom
from .driver import send

CONTROL = ":is([data-action], [data-do], [data-open]):not(:disabled)"


def start() -> None:
    dom.listen(document, "click", _on_click)
    dom.listen(document, "change", _on_change)
    # Not on the click, which also comes when a text selection is dragged out of a dialog.
    dom.listen(document, "mousedown", _on_press)
    dom.listen(document, "close", _on_dialog_closed, capture=True)


def intent_of(button: dom.Element) -> Intent:
    if dialog := button.getAttribute("data-open"):
        return intent_named("open", dialog)
    name = button.getAttribute("data-do") or button.getAttribute("data-action")
    return intent_named(name, button.getAttribute("value") or None)


def _on_click(event: dom.Event) -> None:
    if button := event.target.closest(CONTROL):
        if button.matches("#menu [data-action]"):  # What it does is to be seen on the table.
            send("close")
        send(intent_of(button))


def _on_change(event: dom.Event) -> None:
    field = event.target
    if field.closest("[data-choices]"):
        is_off = field.type == "checkbox" and not field.checked
        send(Choose(field.name, "off" if is_off else field.value))


def _on_press(event: dom.Event) -> None:
    # A dialog's content fills it, so this is the backdrop. A double click has only just opened it.
    if event.target.tagName == "DIALOG" and event.detail < 2:
        event.preventDefault()
        send("close")


def _on_dialog_closed(_event: dom.Event) -> None:
    """The browser closes a dialog itself on Escape or Back."""
    if not document.querySelector("dialog[open]"):
        send("close")
