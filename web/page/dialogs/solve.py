"""The dialog in which a deal is entered."""

from functools import cache, lru_cache

from game.cards import CARDS, RANKS
from game.rules.view import HIDDEN
from game.table.dialogs.solve import Form, Solve
from game.table.entering.sheets import Chip
from game.table.intents import Pick

from .. import dom
from ..driver import send

OFFERS = ("solve", "line", "done", "longer", "play")
TYPED = {rank.lower(): rank for rank in RANKS} | {"0": "T", "?": HIDDEN}  # so that "10" is a ten


def draw(solve: Solve) -> None:
    choices, sheet = dict(solve.choices), solve.sheet
    dom.write("#solve-game", solve.form.game)
    dom.put("#solve", "data-tab", choices["tab"])
    dom.put("#solve", "data-goals", solve.form.has_goals)
    _add_goals(solve.form.rank_goals)
    dom.fill_choices("#solve", solve.choices)
    for button, chip in zip(_lay_out(solve.form, len(sheet.chips)), sheet.chips, strict=True):
        _draw_chip(button, chip, is_current=chip.place is not None and chip.place == sheet.current)
    for key, button in _keys(solve.form.keys).items():
        button.ariaDisabled = "true" if key in solve.spent or sheet.current is None else "false"
    _draw_button.textContent = sheet.draw_label
    dom.write("#entry-error", solve.error)
    dom.write("#entry-verdict", sheet.message)
    dom.write("#entry-note", sheet.note)
    dom.write("#entry-question", sheet.question)
    dom.write("#entry-erase", solve.erase_label)
    for offer in OFFERS:
        dom.show(f"#entry-{offer}", offer in sheet.offers)


@cache
def _add_goals(goals: tuple[tuple[str, str], ...]) -> None:
    options = (dom.create("option", label, value=goal) for goal, label in goals)
    dom.find("#solve [name=goal]").append(*options)


def _draw_chip(button: dom.Element, chip: Chip, *, is_current: bool) -> None:
    if _drawn.get(id(button)) == (chip, is_current):
        return
    _drawn[id(button)] = chip, is_current
    button.disabled = chip.place is None
    dom.set_attribute(button, "value", None if chip.place is None else str(chip.place))
    dom.set_attribute(button, "aria-label", chip.label)
    dom.set_attribute(button, "aria-current", is_current and "true")
    dom.set_attribute(button, "data-chip", chip.face)
    dom.set_attribute(button, "data-state", chip.state)
    dom.set_attribute(button.firstChild, "data-order", chip.order or None)
    dom.set_attribute(button.firstChild, "data-caption", chip.caption)
    if is_current:  # Not scrollIntoView, which would scroll a host page too.
        places = dom.find("#entry-places")
        places.scrollTop = button.offsetTop - places.clientHeight // 2


@lru_cache(maxsize=1)
def _lay_out(form: Form, count: int) -> list[dom.Element]:
    """The tableau's chips in their rows, and the rest in a row or two of their own."""
    _drawn.clear()
    chips = [
        dom.create("button", dom.create("i"), class_="chip", data_do="choose-place")
        for _ in range(count)
    ]
    groups = [dom.create("div", class_="group") for _ in form.groups]
    for button, (group, row, x) in zip(chips, form.slots, strict=False):
        button.style.gridArea = f"{row + 1} / {x + 1} / span 1 / span 2"
        groups[group].append(button)
    rest = chips[len(form.slots) :]
    if count < len(CARDS):
        groups.append(dom.create("div", _draw_button, *rest, class_="piles"))
    elif rest:
        groups.append(
            dom.create("div", dom.create("small", form.stock_caption), *rest, class_="stock")
        )
    dom.find("#entry-places").replaceChildren(*groups)
    widths = [max(map(max, group)) // 2 + 1 for group in form.groups]
    across = max(*widths, sum(widths[:-1]) + 0.5)  # The last group goes under the others.
    dom.find("#entry-places").style.setProperty("--across", across)
    return chips


@lru_cache(maxsize=1)
def _keys(labels: tuple[tuple[str, str], ...]) -> dict[str, dom.Element]:
    keys = {
        key: dom.create(
            "button",
            class_="chip",
            data_do="enter-card",
            value=key,
            data_chip=key,
            aria_label=label,
        )
        for key, label in labels
    }
    dom.find("#keypad").replaceChildren(*keys.values())
    dom.put("#keypad", "data-suited", len(keys) == len(CARDS))
    return keys


def _on_key(event: dom.Event) -> None:
    key = str(getattr(event, "key", "")).lower()
    if event.ctrlKey or event.metaKey or event.altKey or event.target.matches("textarea, select"):
        return
    if key == "backspace":
        send("erase-card")
    elif key in TYPED:
        send(Pick("enter-card", TYPED[key]))


_drawn: dict[int, tuple[Chip, bool]] = {}
_draw_button = dom.create("button", class_="plain", data_do="entry-draw")
dom.listen(dom.find("#deck-text"), "input", lambda event: send(Pick("paste", event.target.value)))
dom.listen(dom.find("#solve"), "keydown", _on_key)
