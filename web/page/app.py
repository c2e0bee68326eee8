"""Opens the table in the real browser, and connects the page's events to it."""

import gc
import json
import time
from datetime import date

from pyscript import document, window

from game.table.intents import Pick
from game.table.table import Table
from game.table.world import Site, World

from . import browser, controls, dom, driver, early, keyboard, offline, pointer, screen
from .driver import send
from .storage import BrowserStorage

STORAGE_QUIET_MS = 200  # Another tab raises an event for each key, and may change thousands.


def start() -> None:
    if dom.root.lang != "en":
        from . import language

        language.adopt()
    site = _site()
    dom.put("#own-tab", "href", site.address)
    world = World(
        site,
        BrowserStorage(),
        time.time,
        time.monotonic,
        _today,
        _seconds_today,
        early.deal_picker(),
        window.firstPaint.seat,
        browser.storage_risk() == "closing",
        window.firstPaint.luggage,
    )
    table = Table(world, window.firstPaint.query, window.location.search)
    controls.start()
    pointer.start()
    keyboard.start()
    dom.listen(document, "visibilitychange", lambda _: send("hide" if document.hidden else "show"))
    dom.listen(window, "pagehide", lambda _: send("hide"))
    dom.listen(window, "pageshow", lambda _: send("show"))
    dom.listen(window, "focus", lambda _: send("catch-up"))
    catching_up = dom.Timer(lambda: send("catch-up"))
    dom.listen(window, "storage", lambda _: catching_up.start(STORAGE_QUIET_MS))
    kept_input = early.take_input()
    driver.start(table, screen.draw, screen.perform)
    if table.dealer.has_dealt and early.was_showing(table.dealer.session.play):
        if kept_input and screen.dialog and screen.dialog.name == "today":
            send("close")  # The morning's page must not interrupt someone who has begun to play.
        for action in kept_input:
            action()
    window.loadingStatus.finish()
    if dom.root.hasAttribute("data-embed"):
        dom.listen(window.parentLink, "message", lambda event: send(Pick("message", event.detail)))
    elif not window.firstPaint.framed:  # itch.io would gain a whole copy with every upload.
        offline.start(lambda: dom.show("#offline-ready", True), browser.offer_update)
    gc.freeze()  # Nothing made so far is garbage, and skipping it keeps collections short.


def _site() -> Site:
    fields = json.loads(dom.root.getAttribute("data-site"))
    # A host that frames the whole site, as itch.io does, may move it with every upload.
    is_lodged = window.firstPaint.framed and not dom.root.hasAttribute("data-embed")
    public = fields.pop("url")
    site = Site(public if public and is_lodged else browser.home_page(), **fields)
    return site._replace(games=tuple(site.games))


def _today() -> date:
    now = window.Date.new()  # Only JavaScript knows the player's time zone.
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def _seconds_today() -> float:
    now = window.Date.new()
    return float((now.getHours() * 60 + now.getMinutes()) * 60 + now.getSeconds())
