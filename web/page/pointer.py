"""Taps, right-clicks and drags on cards, by mouse or by touch."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pyscript import document

from game.table import gestures

from . import dom
from .table import Table

DRAG_THRESHOLD = 8  # pixels
TAP_SLACK = 16  # a press that ends this near its start is a tap all the same


class Grip(NamedTuple):
    pointer: int
    x: float
    y: float
    tap: Callable[[], None]  # what lifting it here will do
    draggable: int | None  # the card under it, if that may be dragged


class Pointer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.board = table.board
        self._grip: Grip | None = None
        self._dragged: int | None = None  # the card that is following the pointer
        self._handled = False  # this press has had its effect, so its click must have none
        self._by_touch = False
        table.listeners.append(lambda _: self._let_go())
        cards = dom.find("#cards")
        dom.listen(cards, "click", self._on_click)
        dom.listen(cards, "contextmenu", self._on_context_menu)
        dom.listen(document, "click", self._swallow_click, capture=True)
        dom.listen(document, "pointerdown", self._on_down)
        dom.listen(cards, "pointermove", self._on_move)
        dom.listen(document, "pointerup", self._on_up)
        dom.listen(dom.find("#stage"), "touchend", self._forestall_click)
        dom.listen(document, "pointercancel", lambda _: self._let_go())

    def _meaning(self, place: int | None) -> tuple[gestures.Intent, int | None]:
        """What a tap here means, and which card it counts for."""
        position = self.table.position
        if place is None:
            return gestures.turn_stock(position), None
        if position.deck[place] in position.stock:  # the edge of a lower card counts as the top
            place = position.deck.index(position.stock[0])
        return gestures.tap(position, self.table.selected, position.deck[place]), place

    def _on_click(self, event: dom.Event) -> None:
        if (place := self.board.place_of(event.target)) is not None:
            self.table.act(*self._meaning(place))

    def _swallow_click(self, event: dom.Event) -> None:
        """Or it would land on whatever the card has just uncovered. A key's click has no count."""
        if self._handled and event.detail:
            event.stopPropagation()
        self._handled = False

    def _forestall_click(self, event: dom.Event) -> None:
        """The mouse events that follow a touch would cost the browser two more paints."""
        if self._handled and event.cancelable:
            event.preventDefault()
            self._handled = False

    def _on_context_menu(self, event: dom.Event) -> None:
        event.preventDefault()
        place, position = self.board.place_of(event.target), self.table.position
        # A finger that rests before it drags raises this event too.
        if place is not None and not (self._by_touch and self._grip):
            self.table.act(gestures.alone(position, position.deck[place]), place)

    def _on_down(self, event: dom.Event) -> None:
        self._let_go()
        self._handled, self._by_touch = False, event.pointerType != "mouse"
        place = self.board.place_of(event.target)
        pressed = place is not None or event.target.closest("#draw")
        if not pressed or event.button or self.table.viewing:
            return
        intent, tapped = self._meaning(place)
        tap = partial(self.table.act, intent, tapped)
        draggable = place if place is not None and self.board.cards[place].live else None
        self._grip = Grip(event.pointerId, event.clientX, event.clientY, tap, draggable)
        if draggable is not None:
            event.target.setPointerCapture(event.pointerId)
        self.table.expect(intent)

    def _on_move(self, event: dom.Event) -> None:
        grip = self._grip
        if not grip or grip.draggable is None or event.pointerId != grip.pointer:
            return
        across, down = event.clientX - grip.x, event.clientY - grip.y
        element = self.board.elements[grip.draggable]
        if self._dragged is None and max(abs(across), abs(down)) > DRAG_THRESHOLD:
            self._dragged = grip.draggable
            element.setAttribute("data-dragging", "")
        if self._dragged is not None:
            element.style.setProperty("--dragged", f"{across}px, {down}px")

    def _on_up(self, event: dom.Event) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        travelled = max(abs(event.clientX - grip.x), abs(event.clientY - grip.y)) > TAP_SLACK
        dragged = self._dragged if travelled else None
        targets = [] if dragged is None else self.board.cards_under(dragged)
        self._let_go()
        if travelled and grip.draggable is None:
            return  # The press may have been taken back: leave that to the browser.
        # A click comes late after a touch, and not at all after a long one or soon after a swipe.
        self._handled = True
        if dragged is None:
            grip.tap()
        else:
            position = self.table.position
            self.table.act(gestures.drop(position, position.deck[dragged], targets), dragged)

    def _let_go(self) -> None:
        if self._dragged is not None:
            element = self.board.elements[self._dragged]
            element.removeAttribute("data-dragging")
            element.style.removeProperty("--dragged")
        self._grip = self._dragged = None
