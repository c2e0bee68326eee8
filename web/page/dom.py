"""The few things that the page does to the DOM. Text only ever goes in as text."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

Element = Any
Event = Any
Value = str | int | bool | None  # True sets a bare attribute; False, None and "" remove one
Target = tuple[str, str]  # a selector, and an attribute or "text"
Write = Callable[[], object]

root: Element = document.documentElement


@cache
def find(selector: str) -> Element:
    """An element of the page's fixed markup."""
    return document.querySelector(selector)


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def listen(
    target: Any, event: str, handler: Callable[[Event], object], *, capture: bool = False
) -> None:
    """For good: the handler's proxy is never freed."""

    def call(event: Event) -> None:
        handler(event)

    target.addEventListener(event, create_proxy(call), capture)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def writer(element: Element, name: str, value: Value) -> Write:
    """A call that sets an attribute, or "text". It runs no Python, so it is quick to make later."""
    if name == "text":
        return partial(element.replaceChildren, str(value))
    if value is False or value in (None, ""):
        return partial(element.removeAttribute, name)
    return partial(element.setAttribute, name, "" if value is True else str(value))


def set_attribute(element: Element, name: str, value: Value) -> None:
    writer(element, name, value)()


def create(tag: str, *children: Element | str, **attributes: Value) -> Element:
    """Attribute names take `_` for `-`, and may end in one: `class_`."""
    element = document.createElement(tag)
    element.append(*children)
    for name, value in attributes.items():
        set_attribute(element, name.rstrip("_").replace("_", "-"), value)
    return element


_shown: dict[Target, Value] = {}


class Patch:
    """Changes to fixed markup, worked out now and made later. Crossing into JavaScript is the slow
    part of drawing, so a value that is already there is skipped."""

    def __init__(self, values: dict[Target, Value]) -> None:
        self._changes = dict(each for each in values.items() if each not in _shown.items())
        self._writes = [
            writer(find(selector), name, value) for (selector, name), value in self._changes.items()
        ]

    def apply(self) -> None:
        for write in self._writes:
            write()
        _shown.update(self._changes)


def put(selector: str, attribute: str, value: Value) -> None:
    """A patch of one value, made at once."""
    if ((selector, attribute), value) not in _shown.items():
        Patch({(selector, attribute): value}).apply()


def write(selector: str, text: object) -> None:
    put(selector, "text", str(text))


def show(selector: str, shown: object) -> None:
    put(selector, "hidden", not shown)


def enable(selector: str, enabled: object) -> None:
    put(selector, "aria-disabled", None if enabled else "true")


def focus(element: Element) -> None:
    """A frame must neither take the focus from its host nor scroll it."""
    if document.hasFocus():
        element.focus(js_object(preventScroll=True))


_chores: deque[Callable[[], object]] = deque()
_channel = window.MessageChannel.new()  # Unlike a timer, a message is not held back by 4 ms.
_wake = partial(_channel.port2.postMessage, 0)


def soon(chore: Callable[[], object]) -> None:
    """Call `chore` in a task of its own, so that it does not hold up the next frame."""
    _chores.append(chore)
    if len(_chores) == 1:
        _wake()


def _do_chore(_event: Event) -> None:
    chore = _chores.popleft()
    if _chores:
        _wake()
    chore()


listen(_channel.port1, "message", _do_chore)
_channel.port1.start()


class Timer:
    """Calls `action` once after a delay. Starting it again replaces the earlier call."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._proxy = create_proxy(action)
        self._handle = 0

    def start(self, milliseconds: int) -> None:
        self.stop()
        self._handle = window.setTimeout(self._proxy, milliseconds)

    def stop(self) -> None:
        window.clearTimeout(self._handle)
