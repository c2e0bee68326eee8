"""What the table asks of the browser itself: the address, the clipboard, files and its storage."""

from collections.abc import Callable
from contextlib import suppress
from typing import assert_never

from pyodide.ffi import JsException
from pyscript import window

from game.table.intents import Pick
from game.table.output import ChangeLanguage, Hand

from . import dom
from .driver import send

LINES_ANNOUNCED = 5

_switch_version: Callable[[], None]
_downloaded = ""


def show_address(query: str) -> None:
    """In place of the last one, so that the Back button leaves the site."""
    with suppress(JsException):  # A sandboxed frame may not.
        window.history.replaceState(None, "", query + window.pageLanguage.suffix)


def hand_over(handed: Hand) -> None:
    match handed.to:
        case "screen-reader":
            _announce(handed.text)
        case "host":
            window.parentLink.post(handed.text)
        case "clipboard":
            dom.spawn(_copy_field(dom.find(f"#{handed.text}")))
        case "share-sheet":
            dom.spawn(_share(handed.text))
        case "download":
            _download(handed.text)
        case "console":
            window.console.error(handed.text)
        case _:
            assert_never(handed.to)


def offer_update(switch_version: Callable[[], None]) -> None:
    global _switch_version
    _switch_version = switch_version
    send("update-ready")


def update() -> None:
    _switch_version()


def change_language(change: ChangeLanguage) -> None:
    window.pageLanguage.change(*change)


def is_at_risk() -> bool:
    """In a tab of Safari, or of any browser on iOS, rather than on the Home Screen or the Dock."""
    navigator = window.navigator
    is_webkit = navigator.vendor.startswith("Apple") or hasattr(navigator, "standalone")
    in_window = window.matchMedia("(display-mode: standalone)").matches
    return is_webkit and not (in_window or getattr(navigator, "standalone", False))


def keep_storage() -> None:
    with suppress(AttributeError, JsException):
        window.navigator.storage.persist().catch(lambda _: None)
    if is_at_risk():
        dom.soon(lambda: send("storage-at-risk"))


def _announce(text: str) -> None:
    """A new line each time, so that quick moves queue up and a repeat is heard again."""
    log = dom.find("#announcer")
    log.append(dom.create("p", text))
    if log.childElementCount > LINES_ANNOUNCED:
        log.firstElementChild.remove()


def _download(text: str) -> None:
    from game.store.backup import FILE_NAME

    global _downloaded
    window.URL.revokeObjectURL(_downloaded)
    blob = window.Blob.new(window.Array.of(text), dom.js_object(type="application/json"))
    _downloaded = window.URL.createObjectURL(blob)
    dom.create("a", href=_downloaded, download=FILE_NAME).click()


async def _copy_field(field: dom.Element) -> None:
    field.select()
    if await _copy(field.value):
        send("copied")
    else:
        dom.focus(field)
        send("not-copied")


async def _share(text: str) -> None:
    """By the share sheet on a phone, else the clipboard, else the dialog."""
    if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
        try:
            await window.navigator.share(dom.js_object(text=text))
            return
        except JsException as error:
            if error.name == "AbortError":  # The player changed their mind.
                return
    send("result-copied" if await _copy(text) else Pick("not-shared", text))


async def _copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        return False
    return True
