"""Draws the small parts around the board, which are there from the start."""

from itertools import cycle

from pyscript import document

from game.rules import Status
from game.table.output import LONG_CHAIN, Earn, Notice
from game.table.scene import (
    Counters,
    Deal,
    Defeat,
    DrawButton,
    Indicator,
    Look,
    Today,
    Tools,
    Victory,
)

from . import dom

WINS = ("sunrise", "spiral", "bird", "bunting")  # in styles/win.css
CHEERING = ("#cheer", "#fireworks")

# A change of name is what starts an animation again.
_turns = {marker: cycle(("odd", "even")) for marker in ("#gain", "#bonus", *CHEERING)}
_counters: Counters | None = None


def look(look: Look) -> None:
    for name, value in look.settings:
        dom.put("html", f"data-{name}", value)
    dom.find("#sound input").checked = ("sound", "on") in look.settings
    dom.put("html", "data-locked", look.locked)
    dom.put("h1 button", "disabled", look.locked)
    dom.put("html", "data-unaided", not look.hints)
    dom.root.style.setProperty("--felt", f"#{look.felt}" if look.felt else "")
    if ("deck", "four") in look.settings and not document.getElementById("four-colours"):
        address = f"{dom.root.dataset.assets}faces-four.css"
        document.head.append(dom.create("link", id="four-colours", rel="stylesheet", href=address))


def deal(deal: Deal) -> None:
    dom.put("html", "data-mode", deal.mode)
    dom.put("html", "data-viewing", deal.viewing)
    dom.put("html", "data-game", deal.game)
    dom.put("#cards", "data-pairs", deal.takes_pairs)
    dom.put("html", "data-win", WINS[sum(map(ord, deal.title)) % len(WINS)])
    for part in CHEERING:  # Or it would start again when it next comes into view.
        dom.put(part, "data-turn", None)
    dom.write("#deal-name", deal.title)
    dom.write("#deal-choice", deal.choice_name)
    dom.put("[data-action=new]", "aria-busy", deal.finding and "true")
    dom.put("html", "data-dealt", True)
    dom.put("html", "data-ready", True)


def status(status: Status) -> None:
    dom.put("html", "data-status", status)


def time(time: str) -> None:
    dom.write("#time", time)


def full_size(address: str) -> None:
    dom.put("#full-size", "href", address)


def counters(now: Counters) -> None:
    """A tap waits for these, so each is drawn only if it has changed."""
    global _counters
    was, _counters = _counters, now
    if not was or (was.cards_left, was.climbed) != (now.cards_left, now.climbed):
        dom.write("#cards-left", now.cards_left)
        dom.put("#scenery", "data-climbed", now.climbed)
    if not was or (was.points, was.score) != (now.points, now.score):
        dom.write("#points", now.points)
        dom.write("#score", now.score)
        dom.put("html", "data-points", str(now.points))
    if not was or (was.chain, was.next_card) != (now.chain, now.next_card):
        dom.write("#chain", now.chain)
        dom.write("#next-card", now.next_card)
        dom.put("#chain-meter", "data-heat", str(min(now.chain // LONG_CHAIN, 2)))
        dom.find("#chain").style.setProperty(
            "--length", now.chain and (now.chain - 1) % LONG_CHAIN + 1
        )


def draw_button(button: DrawButton) -> None:
    dom.write("#draw-name", button.name)
    dom.write("#draws-left", button.left)
    dom.write("#pass", button.which_pass)
    dom.enable("#draw", button.enabled)
    dom.put("#draw", "data-hint", button.hinted)
    dom.put("#draw", "data-lit", button.lit)


def tools(tools: Tools) -> None:
    usable = {"undo": tools.undo, "restart": tools.undo, "hint": tools.hint, "advice": tools.advice}
    for action, enabled in usable.items():
        dom.enable(f"[data-action={action}]", enabled)
    dom.show("[data-action=redo]", tools.redo)
    dom.put("[data-action=hint]", "aria-busy", tools.finding_hint and "true")


def today(button: Today) -> None:
    dom.put("#today-button", "data-state", button.state)
    dom.put("html", "data-daily", button.on_table)
    dom.put("#today-button", "data-streak", str(button.streak))
    dom.put("#today-button", "title", button.label)
    dom.write("#today-status", button.status)
    dom.write("#today-streak", button.streak)


def notice(notice: Notice) -> None:
    dom.put("#notice", "data-topic", notice.topic)
    dom.put("#cards", "data-teaching", notice.topic == "lesson")
    dom.write("#notice-text", notice.text)
    dom.put("#notice-text", "data-reason", notice.topic == "hint")
    dom.write("#notice-action", notice.offer)
    dom.put("#notice-action", "data-action", notice.topic == "update" and "update")
    for button, shown in (("#notice-action", notice.offer), ("#notice-dismiss", notice.lasting)):
        dom.show(button, shown)
        dom.put(button, "value", notice.topic)


def indicator(indicator: Indicator) -> None:
    dom.write("#indicator-text", indicator.text)
    dom.put("#indicator", "data-outlook", indicator.prospect)
    dom.show("#indicator-undo", indicator.offer_undo)
    dom.show("#indicator-longer", indicator.offer_longer)


def victory(victory: Victory) -> None:
    dom.write("#victory-title", victory.title)
    dom.write("#victory-total", victory.total)
    dom.write("#victory-against-best", victory.praise)
    dom.show("#victory .stars", victory.stars)
    dom.put("#victory .stars", "data-stars", str(victory.stars))
    dom.write("#victory-daily", victory.daily)
    dom.write("#victory-unassisted", victory.unaided)
    dom.put("#victory", "data-best", victory.is_best)
    dom.put("#victory", "data-badge", victory.badge)
    dom.fill_list("#victory-facts", victory.facts)


def defeat(defeat: Defeat) -> None:
    dom.write("#ending-title", defeat.title)
    dom.write("#ending-verdict", defeat.verdict)
    dom.write("#ending-summary", defeat.summary)
    dom.show("#ending-longer", defeat.offer_longer)
    dom.show("#ending-winnable", defeat.offer_winnable)


def earn(earned: Earn) -> None:
    """A bonus has a marker of its own, which a quick next card does not cut short."""
    marker = "#bonus" if earned.kind == "bonus" else "#gain"
    dom.write(f"{marker} b", earned.points)
    dom.put(marker, "data-at", f"t{earned.place}")
    dom.put(marker, "data-turn", next(_turns[marker]))
    if earned.cheer:
        for part in CHEERING:
            dom.put(part, "data-level", earned.cheer)
            dom.put(part, "data-turn", next(_turns[part]))
