"""How long after `data-ready` the Today page shows, on a CPU four times slower.

A first visit opens it by a link, with nothing prepared. Another comes the next morning.
"""

import argparse
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import median

from playwright.sync_api import BrowserContext

from tools.harness.chromium import chromium
from tools.harness.player import PHONE, Player
from tools.harness.site import served_site

FIRST_DAY = date(2027, 1, 1)
SLOWDOWN = 4
WHOLE = "#route button:last-child b:not(:empty)"
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
    for (const selector of ["html[data-ready]", "#today[open]", "%s"])
        if (document.querySelector(selector)) times[selector] ??= performance.now();
}).observe(document, { attributes: true, childList: true, subtree: true });
""".replace("%s", WHOLE)
DATE = "Date = class extends Date { constructor(...a) { super(...(a.length ? a : [`%sT08:00`])) } }"
PREPARED = "() => Object.keys(localStorage).some((key) => key.endsWith(':prepared'))"


def visit(context: BrowserContext, site: str, day: date) -> tuple[float, float]:
    """The seconds until the page is open, and until it has every target."""
    with context.new_page() as page:
        page.add_init_script(STOPWATCH + DATE % day)
        player = Player(page, site)
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        player.open("?climb=today")[WHOLE].wait_for()
        ready, opened, whole = sorted(page.evaluate("Object.values(times)"))
        page.wait_for_function(PREPARED)
    return (opened - ready) / 1000, (whole - ready) / 1000


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks today", description=__doc__)
    parser.add_argument("--days", type=int, default=13, help=f"from {FIRST_DAY}")
    days = [FIRST_DAY + timedelta(n) for n in range(parser.parse_args(arguments).days)]
    pairs = []
    with served_site() as server, chromium() as browser:
        for day in days:
            with browser.new_context(**PHONE, service_workers="block") as context:  # type: ignore[arg-type]
                pairs.append([visit(context, server.url, day + timedelta(n)) for n in (0, 1)])
    print("| | Open | With every target, median | Worst |\n| --- | ---: | ---: | ---: |")
    for name, visits in zip(("First visit", "Next day"), zip(*pairs, strict=True), strict=True):
        opened, whole = zip(*visits, strict=True)
        print(f"| {name} | {median(opened):.2f} s | {median(whole):.2f} s | {max(whole):.2f} s |")
