"""What the table asks of the browser itself: the address, the clipboard, files and its storage."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, assert_never

from pyodide.ffi import JsException
from pyscript import document, window

from game.table.intents import Pick
from game.table.output import ChangeLanguage, Hand

from . import dom
from .driver import send

LINES_ANNOUNCED = 5
_OWN_TITLE = document.title

_switch_version: Callable[[], None]
_downloaded = ""


def home_page() -> str:
    """The address of this copy of the site."""
    # Some hosts serve no directory index.
    page = "index.html" if window.location.pathname.endswith("/index.html") else ""
    return str(window.URL.new(dom.root.dataset.root + page, window.location.href).href)


def show_address(query: str, shown: str) -> None:
    """In place of the last one, so that the Back button leaves the site.

    The `query` goes where a reload finds it and a bookmark does not. first-paint.js reads it.
    """
    state = dom.js_object(query=query, seat=window.firstPaint.seat)
    with suppress(JsException):  # A sandboxed frame may not.
        window.history.replaceState(state, "", window.pageLanguage.addressFor(shown))


def show_title(title: str) -> None:
    document.title = title or _OWN_TITLE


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


def storage_risk() -> Literal["closing", "week"] | None:
    """When Safari, or any browser on iOS, erases our storage: see docs/storage.md."""
    navigator, location = window.navigator, window.location
    if not (navigator.vendor.startswith("Apple") or hasattr(navigator, "standalone")):
        return None
    if any(origin != location.origin for origin in getattr(location, "ancestorOrigins", ())):
        return "closing"
    in_window = window.matchMedia("(display-mode: standalone)").matches
    return None if in_window or getattr(navigator, "standalone", False) else "week"


def keep_storage() -> None:
    with suppress(AttributeError, JsException):
        window.navigator.storage.persist().catch(lambda _: None)
    if storage_risk():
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
    is_copied = await _copy(field.value)
    field.select()
    if is_copied:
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
        return _copy_by_command(text)
    return True


def _copy_by_command(text: str) -> bool:
    """The older way, which a frame may use without its host's leave."""
    focused, field = document.activeElement, dom.create("textarea", text, class_="unseen")
    field.readOnly = True  # Or a phone would open its keyboard.
    (document.querySelector("dialog[open]") or document.body).append(field)
    dom.focus(field)
    field.select()
    is_copied = bool(document.execCommand("copy"))
    field.remove()
    dom.focus(focused)
    return is_copied
