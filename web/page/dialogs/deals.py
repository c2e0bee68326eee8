"""The deals dialog and its calendar."""

from functools import lru_cache

from game.table.dialogs.deals import Calendar, Deals
from game.table.intents import Pick

from .. import dom
from ..driver import send


def draw(deals: Deals) -> None:
    for button in dom.find_all("[data-do=choose-deals]"):
        dom.set_attribute(button, "aria-pressed", str(button.value == deals.choice).lower())
    dom.write("#deals-status", deals.status)
    dom.put("#deal-number", "placeholder", deals.number)
    dom.write("#deal-number-error", deals.number_error)
    _draw_earlier(deals.earlier)
    _draw_calendar(deals.calendar)


# Each of these remembers its last call, as drawing the same again would drop the focus.
@lru_cache(maxsize=1)
def _draw_earlier(games: tuple[tuple[str, str], ...]) -> None:
    dom.show("#earlier", games)
    buttons = (dom.create("button", text, data_do="resume", value=deal) for deal, text in games)
    dom.find("#earlier-games").replaceChildren(*buttons)


@lru_cache(maxsize=1)
def _draw_calendar(calendar: Calendar) -> None:
    dom.write("#daily-streak", calendar.streak)
    dom.write("#month", calendar.month)
    dom.write("#month-progress", calendar.progress)
    dom.put("#month-progress", "data-badge", calendar.badge)
    dom.enable("#later-month", calendar.has_later)
    buttons = [
        dom.create(
            "button",
            str(day.date.day),
            data_do="day",
            value=day.date.isoformat(),
            data_result=day.result,
            disabled=day.is_future,
            aria_current=day.is_today and "date",
            aria_label=day.label,
        )
        for day in calendar.days
    ]
    buttons[0].style.gridColumn = calendar.days[0].date.isoweekday()
    dom.find("#calendar").replaceChildren(*buttons)


def _on_submit(event: dom.Event) -> None:
    event.preventDefault()
    send(Pick("numbered", dom.find("#deal-number").value))


def _on_key(event: dom.Event) -> None:
    if getattr(event, "key", "") == "Enter":  # Unless prevented, it presses the button behind.
        _on_submit(event)


dom.listen(dom.find("#deal-number"), "keydown", _on_key)
dom.listen(dom.find("#deal-number-play"), "click", _on_submit)
dom.listen(dom.find("#deals"), "close", lambda _: setattr(dom.find("#deal-number"), "value", ""))
