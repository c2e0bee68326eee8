"""How the real page answers a player: input, hints, frames and memory."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from game import GAMES, deal, solve
from game.rules import cards_of
from harness.chromium import launch
from harness.server import StaticServer
from harness.site import build_site

THROTTLE = 4
GAMES_TIMED = ("tripeaks", "triangle")
HARD_DEALS = {"triangle": 1438, "pyramid": 2983}  # the longest searches in the first 3,000

# Times each input from the event's own time stamp to the end of the handler that changed the board.
PROBE = """
window.probe = { latencies: [], gaps: [], pressed: 0 };
addEventListener("pointerup", (event) => (probe.pressed = event.timeStamp), true);
new MutationObserver(() => {
  if (probe.pressed) probe.latencies.push(performance.now() - probe.pressed);
  probe.pressed = 0;
}).observe(document, { subtree: true, attributeFilter: ["data-at", "aria-pressed", "data-hint"] });
"""
# Asking for every frame is work in itself, so this runs only where frames are what is measured.
WATCH_FRAMES = """() => {
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    probe.gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""
PYTHON_HEAP = """async () => {
  const core = await import(document.querySelector("link[href$='/core.js']").href);
  return (await core.whenDefined("py")).interpreter._module.HEAP8.length;
}"""
CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
LOOK_MS = 300  # how long the player looks at the board between taps
TOUCH_MS = 70  # how long a finger stays down
WINS_TIMED = 4


@contextmanager
def _table(browser: Browser, address: str, throttle: int = 1) -> Iterator[Page]:
    with browser.new_context(
        service_workers="block", viewport={"width": 390, "height": 760}, has_touch=True
    ) as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        yield page


def _taken(page: Page, series: str) -> list[float]:
    values: list[float] = page.evaluate(f"probe.{series}.splice(0)")
    return values


def _spread(values: list[float], frame: float) -> str:
    p95 = quantiles(values, n=20, method="inclusive")[-1]
    return (
        f"median {median(values):.1f} ms, 95th percentile {p95:.1f} ms "
        f"({p95 / frame:.2f} frames), worst {max(values):.1f} ms, of {len(values)}"
    )


def _enter_deal(page: Page, number: int) -> None:
    page.click("#deal-title")
    page.fill("#deal-number", str(number))
    page.keyboard.press("Enter")


def _time_input(page: Page, game_id: str) -> list[float]:
    starts = ((number, GAMES[game_id].start(deal(number))) for number in range(1, 99))
    lines = ((number, line) for number, start in starts if (line := solve(start)).winnable)
    finger, latencies = page.context.new_cdp_session(page), []
    for _ in range(WINS_TIMED):
        number, solution = next(lines)
        _enter_deal(page, number)
        page.wait_for_timeout(4 * LOOK_MS)
        _taken(page, "latencies")
        for move in solution.moves:
            for selector in [f'[data-card="{card}"]' for card in cards_of(move)] or ["#draw"]:
                points = [page.evaluate(CENTRE, selector)]
                finger.send(
                    "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points}
                )
                page.wait_for_timeout(TOUCH_MS)
                finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
                page.wait_for_timeout(LOOK_MS)
        latencies += _taken(page, "latencies")
    return latencies


def _time_hints(page: Page) -> list[float]:
    latencies = []
    for number in range(1, 31):
        _enter_deal(page, number)
        page.wait_for_timeout(LOOK_MS)
        _taken(page, "latencies")
        page.click("[data-action=hint]")
        page.wait_for_selector("[data-hint]")
        latencies += _taken(page, "latencies")
    return latencies


def _longest_gap(page: Page, number: int) -> float:
    """From a cold start on this deal until its hint shows."""
    page.evaluate(WATCH_FRAMES)
    _enter_deal(page, number)
    _taken(page, "gaps")
    page.keyboard.press("h")
    page.wait_for_selector("[data-hint]")
    page.wait_for_timeout(LOOK_MS)
    return max(_taken(page, "gaps"))


def _memory_over_deals(page: Page) -> list[float]:
    """Megabytes of Python's heap and JavaScript's together, after every 50 deals."""
    devtools, sizes = page.context.new_cdp_session(page), []
    for count in range(1, 251):
        page.keyboard.press("n")
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]")
        if count % 50 == 0:
            devtools.send("HeapProfiler.collectGarbage")
            script_heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
            sizes.append((page.evaluate(PYTHON_HEAP) + script_heap) / 1e6)
    return sizes


def _report(browser: Browser, site: str) -> None:
    with _table(browser, site) as page:
        page.evaluate(WATCH_FRAMES)
        page.wait_for_timeout(1000)
        frame = median(_taken(page, "gaps")[-30:])
    print(f"One frame of the idle page: {frame:.1f} ms")
    for game_id in GAMES_TIMED:
        with _table(browser, f"{site}?game={game_id}", THROTTLE) as page:
            spread = _spread(_time_input(page, game_id), frame)
            print(f"{game_id}, input to DOM, CPU {THROTTLE}x slower: {spread}")
        with _table(browser, f"{site}?game={game_id}") as page:
            print(f"{game_id}, hint {LOOK_MS} ms after a deal: {_spread(_time_hints(page), frame)}")
            sizes = ", ".join(f"{size:.1f}" for size in _memory_over_deals(page))
            print(f"{game_id}, MB after each 50 more deals with a hint: {sizes}")
    for game_id, number in HARD_DEALS.items():
        with _table(browser, f"{site}?game={game_id}") as page:
            gap = _longest_gap(page, number)
            print(f"{game_id}, longest frame gap while deal {number} is solved: {gap:.0f} ms")


def main(arguments: list[str] | None = None) -> None:
    ArgumentParser(prog="python -m benchmarks input", description=__doc__).parse_args(arguments)
    with (
        TemporaryDirectory() as folder,
        StaticServer(build_site(Path(folder) / "site")) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        _report(browser, server.url)
