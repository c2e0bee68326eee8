"""Time and bytes to the real cards and to the first move, against a stock PyScript page.

It prints the Markdown table that docs/figures.md shows.
"""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tools.builder.npm import NODE_MODULES
from tools.harness.chromium import launch, launch_profile
from tools.harness.server import StaticServer
from tools.harness.site import served_site

TIMEOUT_MS = 300_000
SETTLING_MS = 2000

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello")
document.documentElement.setAttribute("data-ready", "")
</script>
"""

# The page reads its own clock, so the time that Playwright takes to notice is left out.
STOPWATCH = """
globalThis.times = {};
new MutationObserver((changes) => {
  for (const { attributeName } of changes) {
    if (attributeName === "data-ready") times.ready ??= performance.now();
    // The cards count as showing once the frame after the mark has been painted.
    else requestAnimationFrame(() => setTimeout(() => (times.dealt ??= performance.now())));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-dealt", "data-ready"] });
"""

BLOCKING_FILES = """performance.getEntriesByType("resource")
  .filter((file) => file.renderBlockingStatus === "blocking").map((file) => file.name)"""


class Times(NamedTuple):
    """Seconds from navigation. The stock page deals no cards, so there the two are the same."""

    dealt: float
    ready: float


class Condition(NamedTuple):
    name: str
    warm: bool = False
    cpu_slowdown: int = 1
    megabits: int | None = None


PHONE = Condition("Cold, 10 Mbit/s, 40 ms, CPU 4× slower", cpu_slowdown=4, megabits=10)
CONDITIONS = (
    Condition("Cold"),
    Condition("Warm (second visit)", warm=True),
    Condition("Cold, CPU 4× slower", cpu_slowdown=4),
    Condition("Cold, 10 Mbit/s, 40 ms", megabits=10),
    PHONE,
)


def build_stock_page(out: Path) -> Path:
    shutil.copytree(NODE_MODULES / "pyodide", out / "pyodide")
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", out / "pyscript")
    (out / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return out


def visit(context: BrowserContext, url: str, condition: Condition) -> Times:
    """Open `url` in a new tab, and time its start."""
    page = context.new_page()
    # For a second or so a new browser or tab keeps a core busy, which is no cost of either page.
    page.goto(urljoin(url, "/elsewhere"))
    page.wait_for_timeout(SETTLING_MS)
    page.add_init_script(STOPWATCH)
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": condition.cpu_slowdown})
    if condition.megabits:
        speed = condition.megabits * 1e6 / 8
        link = {"latency": 40, "downloadThroughput": speed, "uploadThroughput": speed}
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached", timeout=TIMEOUT_MS)
    page.wait_for_function("() => times.dealt || !document.querySelector('[data-dealt]')")
    times = page.evaluate("times")
    return Times(times.get("dealt", times["ready"]) / 1000, times["ready"] / 1000)


def measure(playwright: Playwright, url: str, condition: Condition) -> Times:
    """One measurement, in a browser and a profile on disk that have never been used."""
    with tempfile.TemporaryDirectory() as profile, launch_profile(playwright, profile) as context:
        if condition.warm:
            visit(context, url, condition)
            first = context.pages[-1]
            if first.locator("link[rel=manifest]").count():  # Only the game works offline.
                first.wait_for_selector("html[data-offline]", state="attached")
            first.close()
        return visit(context, url, condition)


def bytes_to_ready(playwright: Playwright, server: StaticServer) -> int:
    """All that the server sends for the page itself. The service worker starts only later."""
    with launch(playwright) as browser:
        server.log.clear()
        visit(browser.new_context(service_workers="block"), server.url, CONDITIONS[0])
    return sum(served.size for served in server.log)


def bytes_to_cards(playwright: Playwright, server: StaticServer) -> int:
    """What the server sends to a page that is given only the files that hold up its first paint."""
    with launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(server.url)
        needed = {server.url, *page.evaluate(BLOCKING_FILES)}
        page.close()
        page = browser.new_page(service_workers="block")
        page.route(lambda url: url not in needed, lambda route: route.abort())
        server.log.clear()
        page.goto(server.url, wait_until="commit")
        page.wait_for_selector("html[data-dealt] [data-card]")
    return sum(served.size for served in server.log)


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks startup", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="for each median (default: 5)")
    runs = parser.parse_args(arguments).runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    with (
        tempfile.TemporaryDirectory() as scratch,
        served_site() as game,
        StaticServer(build_stock_page(Path(scratch, "stock"))) as stock,
        sync_playwright() as playwright,
    ):
        print("| | Summit Solitaire | Stock PyScript | Ratio |")
        print("| --- | ---: | ---: | ---: |")
        # This comes first because it also lets the servers gzip everything before a clock runs.
        sizes = [bytes_to_ready(playwright, server) / 1e6 for server in (game, stock)]
        _print_row("Download, to the first move", "MB", *sizes)
        cards = bytes_to_cards(playwright, game) / 1e3
        _print_row("Download, to the real cards", "KB", cards, sizes[1] * 1e3)
        for condition in CONDITIONS:
            # The two take turns, so that a change in the machine's load falls on both.
            pairs = [
                [measure(playwright, server.url, condition) for server in (game, stock)]
                for _ in range(runs)
            ]
            ours, theirs = (_medians(times) for times in zip(*pairs, strict=True))
            _print_row(condition.name, "s", ours.ready, theirs.ready)
            if condition == PHONE:
                _print_row("The same, to the real cards", "s", ours.dealt, theirs.ready)


def _medians(runs: Sequence[Times]) -> Times:
    return Times(*map(statistics.median, zip(*runs, strict=True)))


def _print_row(name: str, unit: str, game: float, stock: float) -> None:
    cells = (f"{value:,.{0 if unit == 'KB' else 2}f} {unit}" for value in (game, stock))
    print(f"| {name} | {' | '.join(cells)} | {game / stock:.3f} |", flush=True)
