"""Takes over from web/first-paint.js: the deal that it picked, and the input that it kept."""

from collections.abc import Callable
from itertools import chain

from pyscript import document, window

from game.cards import random_deal_number
from game.rules.play import Play, source_text
from game.table.intents import Drop, Tap

from . import board, dom, keyboard, screen
from .controls import intent_of
from .driver import send

_state = window.firstPaint


def deal_picker() -> Callable[[], int]:
    """Random deal numbers, starting with the one that is already on show."""
    first = [int(_state.deal)] if _state.picked and _state.deal else []
    return chain(first, iter(random_deal_number, None)).__next__


def take_input() -> list[Callable[[], object]]:
    """What the player did, in order. Call it while the cards are still as they were shown."""
    _state.listening.abort()
    for element in dom.find_all("[data-queued]"):
        element.removeAttribute("data-queued")
    return [_action(kept) for kept in _state.input]


def was_showing(play: Play) -> bool:
    return bool(_state.deal == source_text(play.source))


def _action(kept: dom.Event) -> Callable[[], object]:
    if event := getattr(kept, "event", None):
        if event.key in ("Enter", " "):
            return lambda: document.activeElement.click()
        return lambda: keyboard.on_key(event)
    element = kept.element
    if (place := board.place_of(element)) is None:
        return lambda: send(intent_of(element))
    if hasattr(kept, "across"):
        return lambda: _drag(place, kept.across, kept.down)
    # The stock has not moved yet, so every tap on it has landed on the same card.
    if element.matches("[data-at=stock]:not([data-face])"):
        return lambda: send("draw")
    return lambda: send(Tap(place, kept.again))


def _drag(place: int, across: float, down: float) -> None:
    board.drag(place, across, down)
    piles = bool(screen.scene.deal and screen.scene.deal.has_piles)
    targets = board.targets_under(place, piles=piles)
    board.release(place)
    send(Drop(place, targets))
