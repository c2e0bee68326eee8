"""Draws the 52 card elements, touching only those that changed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import cycle, starmap
from operator import attrgetter

from game.rules.manner import Shown
from game.table.picture import attributes

from . import dom

elements = dom.find_all(".card")
cards = tuple(Shown("") for _ in elements)
_deals = cycle(("odd", "even"))
_dealing = False
_carried: dict[int, list[dom.Element]] = {}  # by the place of each card that is being dragged


def draw(shown: tuple[Shown, ...]) -> None:
    global cards
    for write in _writes(cards, shown):
        write()
    if any(map(attrgetter("faces"), cards + shown)):
        _tell_order(shown)
    cards = shown


def foresee(shown: tuple[Shown, ...]) -> None:
    """Work out how to draw this, for when the finger that is down is lifted."""
    _writes(cards, shown)


@lru_cache(maxsize=1)
def _writes(before: tuple[Shown, ...], after: tuple[Shown, ...]) -> list[Callable[[], object]]:
    changes: list[tuple[dom.Element, str, dom.Value]] = []
    for element, old, new in zip(elements, before, after, strict=True):
        if old != new:
            had = attributes(old).items() if old.at else ()
            changes += [(element, *each) for each in attributes(new).items() if each not in had]
    # A new tabindex on the focused card makes the browser restyle all that came before it.
    changes.sort(key=lambda change: change[1] != "tabindex")
    return list(starmap(dom.setter, changes))


def _tell_order(shown: tuple[Shown, ...]) -> None:
    """The elements stay in the deck's order, but a screen reader should go down each column."""
    order = sorted((card.at, card.depth, n) for n, card in enumerate(shown) if card.label)
    in_columns = any(card.faces for card in shown)
    dom.put("#cards", "aria-owns", in_columns and " ".join(f"card{n}" for _, _, n in order))


def place_of(target: dom.Element) -> int | None:
    """Which card of the deck this element is, if it is one."""
    return getattr(target, "place", None)


def drag(place: int, across: float, down: float) -> None:
    """The cards that lie on it in a column come along."""
    if place not in _carried:
        held = cards[place]
        _carried[place] = [
            element
            for element, card in zip(elements, cards, strict=True)
            if card.at == held.at and card.depth >= held.depth
        ]
        for element in _carried[place]:
            element.setAttribute("data-dragging", "")
    for element in _carried[place]:
        element.style.setProperty("--dragged", f"{across}px, {down}px")


def release(place: int) -> None:
    for element in _carried.pop(place, ()):
        element.removeAttribute("data-dragging")
        element.style.removeProperty("--dragged")


def targets_under(dragged: int, *, piles: bool) -> tuple[str, ...]:
    """What a dragged card overlaps most, first: columns and foundations, or else live cards."""
    if piles:
        targets = {pile.dataset.at: pile for pile in dom.find_all("#columns .pile")}
    else:
        targets = {card.face: elements[place] for place, card in enumerate(cards) if card.live}
        targets.pop(cards[dragged].face, None)
    held = elements[dragged].firstChild.getBoundingClientRect()
    shares = {name: _overlap(held, each.getBoundingClientRect()) for name, each in targets.items()}
    return tuple(sorted(filter(shares.get, shares), key=shares.__getitem__, reverse=True))


def _overlap(one: dom.Element, other: dom.Element) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return float(max(across, 0) * max(down, 0))


def deal(dealing: bool) -> None:
    global _dealing
    if dealing or _dealing:
        dom.put("#cards", "data-dealing", dealing and next(_deals))
    _dealing = dealing


def shake(place: int | None) -> None:
    """A card, or else the draw button."""
    element = dom.find("#draw") if place is None else elements[place]
    element.setAttribute("data-effect", "")


def _on_effect_end(event: dom.Event) -> None:
    if not event.pseudoElement and (element := event.target.closest("[data-effect]")):
        element.removeAttribute("data-effect")


for _place, _element in enumerate(elements):
    _element.place, _element.id = _place, f"card{_place}"
dom.listen(dom.find("#cards"), "animationend", _on_effect_end)
