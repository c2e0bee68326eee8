"""Buttons say in their markup what they do; this finds the Python that does it.

`data-action` marks the one documented button for each move, `data-do` any other button, and
`data-open` one that opens a dialog.
"""

from collections.abc import Callable

from pyscript import document

from . import dom

_handlers: dict[str, Callable[[dom.Element], object]] = {}
_fillers: dict[str, Callable[[], object]] = {}


def on(name: str, handler: Callable[[], object]) -> None:
    _handlers[name] = lambda _: handler()


def on_button(name: str, handler: Callable[[dom.Element], object]) -> None:
    """For a handler that serves several buttons, and needs the `dataset` of the one pressed."""
    _handlers[name] = lambda button: handler(button.dataset)


def on_open(dialog: str, fill: Callable[[], object]) -> None:
    _fillers[dialog] = fill


def run(name: str) -> None:
    _handlers[name](None)


def open_dialog(name: str) -> None:
    close_dialog()
    if name in _fillers:
        _fillers[name]()
    dom.find(f"#{name}").showModal()
    dom.find(f"#{name} .body").scrollTop = 0


def close_dialog() -> None:
    if dialog := document.querySelector("dialog[open]"):
        dialog.close()


def start() -> None:
    on("close", close_dialog)
    dom.listen(document, "click", _on_click)
    # Not on the click, which also comes when a text selection is dragged out of a dialog.
    dom.listen(document, "mousedown", _on_press)


def _on_click(event: dom.Event) -> None:
    button = event.target.closest("[data-action], [data-do], [data-open]")
    if not button:
        return
    if dialog := button.getAttribute("data-open"):
        open_dialog(dialog)
    else:
        _handlers[button.getAttribute("data-do") or button.getAttribute("data-action")](button)


def _on_press(event: dom.Event) -> None:
    if event.target.tagName == "DIALOG":  # its content fills it, so this is the backdrop
        event.preventDefault()
        close_dialog()
