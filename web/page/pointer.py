"""Taps, right-clicks and drags on cards, by mouse or by any number of fingers."""

from typing import NamedTuple

from pyscript import document

from game.table.intents import Drop, Tap, Touch

from . import board, dom, screen
from .controls import CONTROL, intent_of
from .driver import send

DRAG_THRESHOLD = 8  # pixels
TAP_SLACK = 16  # pixels; a press that ends this near its start is a tap all the same
DOUBLE_TAP_MS = 300  # from lifting a finger to putting it down again on the same spot


class Press(NamedTuple):
    x: float
    y: float
    target: object  # "card", or the intent of a button, or None
    place: int | None  # of the card under it
    draggable: bool


class Pointer:
    def __init__(self) -> None:
        self._presses: dict[int, Press] = {}  # those still down, by pointer
        self._dragged: dict[int, int] = {}  # the place of the card that follows each pointer
        self._last: Press | None = None
        self._lifted_at = 0.0
        self._again = False  # the newest press is the second half of a double click or tap
        self._strays = False  # and it has landed on something other than the first half did
        self._handled = False  # the press has had its effect, so its click must have none
        self._by_touch = False

    def on_down(self, event: dom.Event) -> None:
        self._handled, self._by_touch = False, event.pointerType != "mouse"
        element, last = event.target, self._last
        place = board.place_of(element)
        button = element.closest(CONTROL) if place is None else None
        target = "card" if place is not None else intent_of(button) if button else None
        draggable = place is not None and board.cards[place].live and screen.takes_moves()
        press = self._last = Press(event.clientX, event.clientY, target, place, draggable)
        alike = (None, target, "card") if target == "draw" else (None, target)  # The stock empties.
        self._strays = bool(last and last.target not in alike)
        is_quick = self._by_touch and event.timeStamp - self._lifted_at < DOUBLE_TAP_MS
        self._again = bool(is_quick and last and _distance(last, event) <= TAP_SLACK)
        if event.button or target not in ("card", "draw"):
            return
        self._presses[event.pointerId] = press
        if draggable:
            element.setPointerCapture(event.pointerId)
        send(Touch(place))

    def on_mouse_down(self, event: dom.Event) -> None:
        """The system knows how quick this player's double clicks are."""
        if not self._by_touch:
            self._again = event.detail % 2 == 0

    def on_move(self, event: dom.Event) -> None:
        press = self._presses.get(event.pointerId) if self._presses else None
        if not press or press.place is None or not press.draggable:
            return
        if event.pointerId in self._dragged or _distance(press, event) > DRAG_THRESHOLD:
            self._dragged[event.pointerId] = press.place
            board.drag(press.place, event.clientX - press.x, event.clientY - press.y)

    def on_up(self, event: dom.Event) -> None:
        if not self._again:  # Or steady tapping on one spot would be ignored for ever.
            self._lifted_at = event.timeStamp
        pointer = event.pointerId
        press = self._presses.pop(pointer, None)
        if not press:
            return
        travelled = _distance(press, event) > TAP_SLACK
        dropped = self._dragged.get(pointer) if travelled else None
        piles = bool(screen.scene.deal and screen.scene.deal.has_piles)
        targets = () if dropped is None else board.targets_under(dropped, piles=piles)
        self._let_go(pointer)
        if travelled and not press.draggable:
            return  # The press may have been taken back: leave that to the browser.
        # A click comes late after a touch, and not at all after a long one or soon after a swipe.
        self._handled = True
        if dropped is not None:
            send(Drop(dropped, targets))
        elif self._again and self._strays:
            return
        elif press.place is None:
            send("draw")
        else:
            send(Tap(press.place, self._again))

    def on_cancel(self, event: dom.Event) -> None:
        self._presses.pop(event.pointerId, None)
        self._let_go(event.pointerId)

    def on_click(self, event: dom.Event) -> None:
        """This sees every click first. One from a key or a screen reader has no count."""
        if event.detail and (self._handled or (self._again and self._strays)):
            event.stopPropagation()
            event.preventDefault()
        elif (place := board.place_of(event.target)) is not None:
            send(Tap(place))
        self._handled = False

    def on_touch_move(self, event: dom.Event) -> None:
        """Or Chromium takes a drag for a fling, and spends the next tap on stopping it."""
        if self._dragged and event.cancelable and dom.style_of(event.target).touchAction == "none":
            event.preventDefault()

    def on_touch_end(self, event: dom.Event) -> None:
        """The mouse events that follow a touch would cost the browser two more paints."""
        if self._handled and event.cancelable:
            event.preventDefault()
            self._handled = False

    def on_context_menu(self, event: dom.Event) -> None:
        event.preventDefault()
        # A finger that rests before it drags raises this event too.
        resting = self._by_touch and self._presses
        if (place := board.place_of(event.target)) is not None and not resting:
            send(Drop(place))

    def _let_go(self, pointer: int) -> None:
        if pointer in self._dragged:
            board.release(self._dragged.pop(pointer))


def _distance(press: Press, event: dom.Event) -> float:
    return float(max(abs(event.clientX - press.x), abs(event.clientY - press.y)))


def start() -> None:
    pointer, cards = Pointer(), dom.find("#cards")
    dom.listen(document, "pointerdown", pointer.on_down)
    dom.listen(document, "mousedown", pointer.on_mouse_down)
    dom.listen(cards, "pointermove", pointer.on_move)
    dom.listen(document, "pointerup", pointer.on_up)
    dom.listen(document, "pointercancel", pointer.on_cancel)
    dom.listen(document, "click", pointer.on_click, capture=True)
    dom.listen(cards, "touchmove", pointer.on_touch_move)
    dom.listen(dom.find("#stage"), "touchend", pointer.on_touch_end)
    dom.listen(cards, "contextmenu", pointer.on_context_menu)
