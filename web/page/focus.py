"""Moves the keyboard's focus among the cards, and sees that it is never lost."""

from pyscript import document

from . import board, dom, screen

_by_key = False  # the last input was a key's or a screen reader's
_x = 0.0  # where the focus was at that time, across the screen
_seen: list[object] = []


def start() -> None:
    dom.listen(document, "pointerdown", _on_pointer)
    dom.listen(document, "click", _on_click, capture=True)
    screen.after_drawing.append(_rescue)


def note_key() -> None:
    global _by_key, _x
    _by_key, _x = True, _centre(document.activeElement)


def step(direction: int, *, live_only: bool) -> None:
    if stops := _stops(live_only=live_only):
        active = document.activeElement
        at = stops.index(active) if active in stops else -1 if direction > 0 else 0
        dom.focus(stops[(at + direction) % len(stops)])


def _on_pointer(_event: dom.Event) -> None:
    global _by_key
    _by_key = False


def _on_click(event: dom.Event) -> None:
    """A click with no count comes from a key or a screen reader."""
    if not event.detail:
        note_key()


def _stops(*, live_only: bool) -> list[dom.Element]:
    """The tableau, then the piles and their button.

    With `live_only`, the tableau goes from left to right, with one stop for each column.
    Otherwise it goes row by row, or down each column in turn.
    """
    stops = [
        (card, element)
        for card, element in zip(board.cards, board.elements, strict=True)
        if card.live or (card.label and not live_only)
    ]
    stops.sort(key=lambda stop: (stop[0].at, stop[0].depth) if stop[0].in_pile else ("", 0))
    if live_only:  # The last card of each pile stands for it, unless the focus is on another.
        stops.sort(key=lambda stop: stop[1] == document.activeElement)
        stops = list({card.at: (card, element) for card, element in stops}.values())
    tableau = [element for card, element in stops if card.at.startswith(("t", "c"))]
    piles = [element for card, element in stops if not card.at.startswith(("t", "c"))]
    if live_only:
        tableau.sort(key=_centre)
    draw = dom.find("#draw")
    return tableau + sorted(piles, key=_centre) + ([draw] if _is_visible(draw) else [])


def _rescue() -> None:
    """When what had the focus has left the table, hand it to the nearest thing of use."""
    if not _by_key:
        return
    scene = screen.scene
    # Looking forces a layout, so it waits for a change of the cards, or of which parts show.
    now = [scene.board, scene.viewer, screen.dialog and screen.dialog.name, *map(bool, scene)]
    if now == _seen:
        return
    _seen[:] = now
    active = document.activeElement
    if (place := board.place_of(active)) is not None:
        card = board.cards[place]
        # One Enter too many must not take a card back from the foundation that it has just reached.
        went_up = card.at.startswith("f") and _centre(active) != _x
        lost = went_up or (not card.live and (card.in_pile or card.at == "gone"))
    else:
        lost = active == document.body or not _is_visible(active)
    if not lost or screen.dialog:
        return
    if scene.viewer and not screen.takes_moves():
        dom.focus(dom.find("#viewer-run"))
    elif scene.victory:  # Not its button, or one Enter too many would deal again.
        dom.focus(dom.find("#victory"))
    elif scene.status == "playing" and (stops := _stops(live_only=True)):
        dom.focus(min(stops, key=lambda stop: abs(_centre(stop) - _x)))
    elif scene.defeat:
        dom.focus(dom.find("#ending"))


def _is_visible(element: dom.Element) -> bool:
    return bool(element.getClientRects().length) and dom.style_of(element).visibility == "visible"


def _centre(element: dom.Element) -> float:
    box = element.getBoundingClientRect()
    return float(box.left + box.width / 2)
