"""The few things that the page does to the DOM. Text only ever goes in as text."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from functools import cache, lru_cache, partial
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from game.words import number

Element = Any
Event = Any
Value = str | int | bool | None  # True sets a bare attribute; False, None and "" remove one

root: Element = document.documentElement

# For a function that draws: it is skipped while its arguments stay the same. That saves the work,
# and leaves the focus and the scrolling where the player has them.
when_changed = lru_cache(maxsize=1)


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


def setter(element: Element, name: str, value: Value) -> Callable[[], object]:
    """A call that sets an attribute. It runs no Python, so it is quick to make later."""
    if value is False or value in (None, ""):
        return partial(element.removeAttribute, name)
    return partial(element.setAttribute, name, "" if value is True else str(value))


def set_attribute(element: Element, name: str, value: Value) -> None:
    setter(element, name, value)()


def create(tag: str, *children: Element | str, **attributes: Value) -> Element:
    """Attribute names take `_` for `-`, and may end in one: `class_`."""
    element = document.createElement(tag)
    element.append(*children)
    for name, value in attributes.items():
        set_attribute(element, name.rstrip("_").replace("_", "-"), value)
    return element


def put(selector: str, attribute: str, value: Value) -> None:
    _fixed_setter(selector, attribute, value)()


@lru_cache(maxsize=256, typed=True)  # Looking a method up on an element is the slow part.
def _fixed_setter(selector: str, attribute: str, value: Value) -> Callable[[], object]:
    return setter(find(selector), attribute, value)


def write(selector: str, text: str | int) -> None:
    """Text that is already there is left alone, so that a screen reader does not repeat it."""
    element, shown = find(selector), number(text) if isinstance(text, int) else text
    if element.textContent != shown:
        element.textContent = shown


def show(selector: str, shown: object) -> None:
    put(selector, "hidden", not shown)


def enable(selector: str, enabled: object) -> None:
    put(selector, "aria-disabled", None if enabled else "true")


def fill_list(selector: str, entries: Iterable[tuple[str, str]]) -> None:
    """Fill a `<dl>` with these names and values."""
    rows = (create("div", create("dt", name), create("dd", value)) for name, value in entries)
    find(selector).replaceChildren(*rows)


def fill_choices(form: str, values: Iterable[tuple[str, str]]) -> None:
    """Make the fields of a `data-choices` element show these names and values."""
    chosen = dict(values)
    for field in find_all(f"{form} [name]"):
        if field.type in ("radio", "checkbox"):
            field.checked = field.value == chosen[field.name]
        elif chosen[field.name]:
            field.value = chosen[field.name]


def style_of(element: Element) -> Any:
    return window.getComputedStyle(element)


def focus(element: Element) -> None:
    """A frame must neither take the focus from its host nor scroll it.

    Android scrolls all the same to a field that opens its keyboard, so none is focused here.
    """
    if document.hasFocus():
        element.focus(js_object(preventScroll=True))


_tasks: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


def spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def soon(chore: Callable[[], object]) -> None:
    """Call `chore` in a task of its own, so that it does not hold up the next frame.

    Pyodide's loop picks the quickest way for each browser: a timer waits 4 ms, and a message
    channel is slow in Safari.
    """
    asyncio.get_event_loop().call_soon(chore)


_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout  # Each look-up is slow.


class Timer:
    """Calls `action` once after a delay. Starting it again replaces the earlier call."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._proxy = create_proxy(action)
        self._handle = 0

    def start(self, milliseconds: int) -> None:
        _clear_timeout(self._handle)
        self._handle = _set_timeout(self._proxy, milliseconds)


def from_template(selector: str, *texts: str) -> Element:
    """A copy of a `<template>`'s content, with a text for each of its `[data-text]`."""
    copy = find(selector).content.firstElementChild.cloneNode(True)
    for element, text in zip(copy.querySelectorAll("[data-text]"), texts, strict=True):
        element.textContent = text
    return copy
