"""The deals dialog."""

from game.table.dialogs.deals import Deals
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


@dom.when_changed
def _draw_earlier(games: tuple[tuple[str, str], ...]) -> None:
    dom.show("#earlier", games)
    buttons = (dom.create("button", text, data_do="resume", value=deal) for deal, text in games)
    dom.find("#earlier-games").replaceChildren(*buttons)


def _on_submit(event: dom.Event) -> None:
    event.preventDefault()
    send(Pick("numbered", dom.find("#deal-number").value))


def _on_key(event: dom.Event) -> None:
    if getattr(event, "key", "") == "Enter":  # Unless prevented, it presses the button behind.
        _on_submit(event)


dom.listen(dom.find("#deal-number"), "keydown", _on_key)
dom.listen(dom.find("#deal-number-play"), "click", _on_submit)
dom.listen(dom.find("#deals"), "close", lambda _: setattr(dom.find("#deal-number"), "value", ""))
