"""Shortcuts, arrow keys, and a focus that is never lost."""

from pyscript import document

from game.table.gestures import Intent

from . import commands, dom
from .table import Table

SHORTCUTS = {"d": "draw", "u": "undo", "r": "redo", "h": "hint", "n": "new"}
WITH_CONTROL = {"z": "undo", "y": "redo"}
IN_VIEWER = {"arrowleft": "step-back", "arrowright": "step-on", "escape": "close-viewer"}
ARROWS = {"arrowleft": -1, "arrowright": 1, "arrowup": -1, "arrowdown": 1}


class Keyboard:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.board = table.board
        self._x = 0.0  # where the focus last was, across the screen
        self._rescuer = dom.Timer(self._rescue_focus)
        self._by_key = False  # the last input was a key's or a screen reader's
        table.listeners.append(lambda _: self._rescuer.start(0) if self._by_key else None)
        dom.listen(document, "pointerdown", self._on_pointer)
        dom.listen(document, "keydown", self._on_key)
        dom.listen(document, "click", self._on_click)

    def _on_pointer(self, _event: dom.Event) -> None:
        self._by_key = False

    def _on_click(self, event: dom.Event) -> None:
        """A click with no count comes from a key or a screen reader."""
        if not event.detail:
            self._by_key = True
            self._rescue_focus()
            self._rescuer.start(0)

    def _on_key(self, event: dom.Event) -> None:
        key = str(getattr(event, "key", "")).lower()  # autofill sends one with no key
        if event.altKey or document.querySelector("dialog[open]"):
            return
        self._x = self._centre(document.activeElement)
        if self._handle(key, event):
            event.preventDefault()
            self._by_key = True
            if key not in ARROWS or self.table.viewing:
                self._rescue_focus()

    def _handle(self, key: str, event: dom.Event) -> bool:
        single_keys = self.table.settings["shortcuts"] == "on"
        if event.ctrlKey or event.metaKey:
            command = "redo" if key == "z" and event.shiftKey else WITH_CONTROL.get(key)
        elif key == "?" and single_keys:
            commands.open_dialog("help")
            return True
        elif self.table.viewing:
            command = IN_VIEWER.get(key)
        elif key in ARROWS:
            self._move_focus(ARROWS[key], live_only=key in ("arrowleft", "arrowright"))
            return True
        elif key == "escape":
            self.table.act(Intent())
            return True
        else:  # A key held down must not burn through the stock or the deals.
            repeats = event.repeat and key in "dn"
            command = SHORTCUTS.get(key) if single_keys and not repeats else None
        if command:
            commands.run(command)
        return bool(command)

    def _stops(self, *, live_only: bool) -> list[dom.Element]:
        """The tableau from left to right, or else row by row; then the piles and their button."""
        stops = [
            (element, card.at[0] == "t")
            for element, card in zip(self.board.elements, self.board.cards, strict=True)
            if card.live or (card.label and not live_only)
        ]
        tableau = [element for element, in_tableau in stops if in_tableau]
        piles = [element for element, in_tableau in stops if not in_tableau]
        if live_only:
            tableau.sort(key=self._centre)
        piles.sort(key=self._centre)
        return tableau + piles + ([dom.find("#draw")] if self.table.play.game.wastes else [])

    def _move_focus(self, step: int, *, live_only: bool) -> None:
        if stops := self._stops(live_only=live_only):
            active = document.activeElement
            at = stops.index(active) if active in stops else -1 if step > 0 else 0
            dom.focus(stops[(at + step) % len(stops)])

    def _rescue_focus(self) -> None:
        """When what had the focus has left the table, hand it to the nearest thing of use."""
        active = document.activeElement
        place = self.board.place_of(active)
        if place is not None:
            lost = not self.board.cards[place].live and self.board.cards[place].at[0] != "t"
        else:
            lost = active == document.body or not active.checkVisibility(
                dom.js_object(visibilityProperty=True)
            )
        if not lost:
            return
        status = self.table.position.status
        if self.table.viewing:
            dom.focus(dom.find("#viewer-run"))
        elif status == "playing":
            stops = self._stops(live_only=True)
            dom.focus(min(stops, key=lambda stop: abs(self._centre(stop) - self._x)))
        else:
            dom.focus(dom.find("#play-again" if status == "won" else "[data-action=undo]"))

    @staticmethod
    def _centre(element: dom.Element) -> float:
        box = element.getBoundingClientRect()
        return float(box.left + box.width / 2)
