"""The dialog in which a deal is entered."""

from typing import get_args

from pyscript import document

from game.cards import RANKS, SUITS
from game.rules.view import HIDDEN
from game.table.dialogs.solve import Form, Key, Solve
from game.table.entering.chips import Chip, Row
from game.table.entering.sheets import Offer, Sheet
from game.table.intents import Pick

from .. import dom
from ..driver import send

# With "0" for a ten, "10" is one too.
TYPED = {key.lower(): key for key in RANKS + SUITS} | {"0": "T", "?": HIDDEN}
HOMES = {"slots": "#entry-tableau", "column": "#entry-tableau", "number": "#entry-numbers"}
MARGIN = 8  # pixels, around the cards that must be in view


def draw(solve: Solve) -> None:
    choices, sheet = dict(solve.choices), solve.sheet
    _fill_selects(solve.form)
    dom.put("#solve", "data-tab", choices["tab"])
    for name, value in solve.choices:
        _choose(name, value)
    dom.show("#entry-target", choices["rank"] or choices["amount"])
    dom.show("#solve [name=rank]", choices["rank"])
    dom.show("#entry-amount", choices["amount"])
    dom.write("#entry-amount span", solve.amount_label)
    _draw_keys(solve.keys)
    dom.write("#entry-error", solve.error)
    dom.write("#entry-last", solve.last)
    dom.write("#entry-verdict", sheet.message)
    dom.write("#entry-note", sheet.note)
    dom.write("#entry-question", sheet.question)
    dom.write("#entry-edit", solve.edit_label)
    dom.write("#entry-switch", solve.switch_label)
    dom.enable("#entry-undo", solve.can_undo)
    dom.show("#entry-none", choices["begun"] == "on")
    for offer in get_args(Offer):
        dom.show(f"#entry-{offer}", offer in sheet.offers)
    _draw_rows(solve.form, sheet)
    is_opening = not dom.find("#solve").open
    _follow_marks(is_opening, choices["tab"], sheet.current, sheet.message, solve.error)


@dom.when_changed
def _follow_marks(*_marks: object) -> None:
    _scroll_soon.start(0)  # A dialog that is opening has no layout yet.


def _choose(name: str, value: str) -> None:
    """A number that is half typed is left alone."""
    which = f"[value={value}]" if name == "tab" else ""
    field = dom.find(f"#solve [name={name}]{which}")
    if field.type in ("radio", "checkbox"):
        field.checked = value != "off"
    elif field.value != value and not (name == "amount" and field.matches(":focus")):
        field.value = value


@dom.when_changed
def _fill_selects(form: Form) -> None:
    for name, choices in (("game", form.games), ("goal", form.goals), ("rank", form.ranks)):
        options = (dom.create("option", label, value=value) for value, label in choices)
        dom.find(f"#solve [name={name}]").replaceChildren(*options)
    widths = [max(map(max, group)) // 2 + 1 for group in form.groups]
    across = max(*widths, sum(widths[:-1]) + 0.5)  # The last group goes under the others.
    dom.find("#entry-places").style.setProperty("--across", across)


class _Drawn:
    """A row's elements. They stay while they can, so that the focus does."""

    def __init__(self, form: Form, shape: str, caption: str, counter: str) -> None:
        self.buttons: list[dom.Element] = []
        self.chips: dict[int, tuple[Chip, bool]] = {}
        self.select = dom.create("select", name=counter) if counter else None
        self.holder = dom.create("div")
        head = (
            dom.create("label", caption, self.select) if counter else dom.create("small", caption)
        )
        self.elements = [dom.create("div", head, self.holder, class_=f"as-{shape}")]
        if shape == "slots":
            self.elements = [dom.create("div", class_="as-slots") for _ in form.groups]
            for group, row, x in form.slots:
                self._add(self.elements[group]).style.gridArea = f"{row + 1}/{x + 1}/span 1/span 2"

    def draw(self, row: Row, current: int | None) -> None:
        while len(self.buttons) > len(row.chips):
            self.buttons.pop().remove()
            del self.chips[len(self.buttons)]
        for n, chip in enumerate(row.chips):
            button = self.buttons[n] if n < len(self.buttons) else self._add(self.holder)
            look = chip, chip.place is not None and chip.place == current
            if self.chips.get(n) != look:
                self.chips[n] = look
                _draw_chip(button, *look)
        if self.select and (count := row.counter):
            if self.select.length != len(numbers := range(count.least, count.most + 1)):
                self.select.replaceChildren(*(dom.create("option", str(n)) for n in numbers))
            self.select.ariaLabel, self.select.value = count.label, str(count.value)

    def _add(self, parent: dom.Element) -> dom.Element:
        button = dom.create("button", dom.create("i"), class_="chip", data_do="choose-place")
        parent.append(button)
        self.buttons.append(button)
        return button


def _draw_rows(form: Form, sheet: Sheet) -> None:
    outline = tuple((r.shape, r.caption, r.counter.name if r.counter else "") for r in sheet.rows)
    for drawn, row in zip(_lay_out(form, outline), sheet.rows, strict=True):
        drawn.draw(row, sheet.current)
    _draw_button.textContent, _draw_button.hidden = sheet.draw_label, not sheet.draw_label


@dom.when_changed
def _lay_out(form: Form, outline: tuple[tuple[str, str, str], ...]) -> list[_Drawn]:
    rows = [_Drawn(form, *row) for row in outline]
    parts = {"#entry-tableau": [], "#entry-numbers": [], "#entry-piles": [_draw_button]}
    for drawn, (shape, _caption, _counter) in zip(rows, outline, strict=True):
        parts[HOMES.get(shape, "#entry-piles")] += drawn.elements
    for home, elements in parts.items():
        dom.find(home).replaceChildren(*elements)
    return rows


def _draw_chip(button: dom.Element, chip: Chip, is_current: bool) -> None:
    button.disabled = chip.place is None
    dom.set_attribute(button, "value", None if chip.place is None else str(chip.place))
    dom.set_attribute(button, "aria-label", chip.label)
    dom.set_attribute(button, "aria-current", is_current and "true")
    dom.set_attribute(button, "data-chip", chip.face)
    dom.set_attribute(button, "data-state", chip.state)
    dom.set_attribute(button, "data-target", chip.is_target)
    dom.set_attribute(button.firstChild, "data-order", chip.order or None)


def _scroll_to_marks() -> None:
    """As little as shows them, the first card to play above all. Not scrollIntoView, which would
    scroll a host page too."""
    is_along = dom.find("#solve").dataset.tab == "along"
    scroller = dom.find("#entry-tableau" if is_along else "#entry-places")
    for mark in ("[data-target]", "[data-order]", "[aria-current]", "[data-order='1']"):
        for element in scroller.querySelectorAll(mark):
            box, frame = element.getBoundingClientRect(), scroller.getBoundingClientRect()
            above, below = box.top - frame.top - MARGIN, box.bottom - frame.bottom + MARGIN
            if above < 0 or below > 0:
                scroller.scrollTop += min(above, 0) or below


def _draw_keys(keys: tuple[Key, ...]) -> None:
    buttons = _keypad(tuple(key.value for key in keys))
    for key in keys:
        if _keys_drawn.get(key.value) != key:
            _keys_drawn[key.value], button = key, buttons[key.value]
            dom.set_attribute(button, "data-chip", key.face)
            button.ariaLabel = key.label
            button.ariaDisabled = "true" if key.state == "spent" else "false"
            dom.set_attribute(button, "aria-pressed", key.state == "pressed" and "true")


@dom.when_changed
def _keypad(values: tuple[str, ...]) -> dict[str, dom.Element]:
    _keys_drawn.clear()
    keys = {
        it: dom.create("button", class_="chip", data_do="enter-card", value=it) for it in values
    }
    dom.find("#keypad").replaceChildren(*keys.values())
    return keys


def _on_key(event: dom.Event) -> None:
    """Heard on the document, as the focus falls out of the dialog when its button goes."""
    if not dom.find("#solve").open or event.ctrlKey or event.metaKey or event.altKey:
        return
    key = str(getattr(event, "key", "")).lower()
    if event.repeat or event.target.matches("textarea, select, [type=number]"):
        return
    if key == "backspace":
        send("entry-undo")
    elif key == "delete":
        send("no-card")
    elif key in TYPED:
        send(Pick("enter-card", TYPED[key]))


_keys_drawn: dict[str, Key] = {}
_draw_button = dom.create("button", class_="plain", data_do="entry-draw")
_scroll_soon = dom.Timer(_scroll_to_marks)
dom.listen(dom.find("#deck-text"), "input", lambda event: send(Pick("paste", event.target.value)))
dom.listen(document, "keydown", _on_key)
