"""How the real page answers a player: input, hints, frames and memory."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from game import GAMES, deal, solve
from harness.chromium import launch
from harness.player import Player
from harness.server import StaticServer
from harness.site import build_site

THROTTLE = 4
GAMES_TIMED = ("tripeaks", "triangle")
HARD_DEALS = {"triangle": 1438, "pyramid": 2983}  # the longest searches in the first 3,000
LOOK_MS = 300  # how long the player looks at the board between taps
DEALING_MS = 700  # until the last card of a new deal has landed
TOUCH_MS = 70  # how long a finger stays down
WINS_TIMED = 3

# Times each input until the end of the handler that changed the board: `whole` from the event's
# own time stamp, and `own` from when the browser handed it to the page.
PROBE = """
window.probe = { whole: [], own: [], gaps: [] };
let lifted, handed;
addEventListener("pointerup", (event) => {
  [lifted, handed] = [event.timeStamp, performance.now()];
}, true);
new MutationObserver(() => {
  if (!lifted) return;
  probe.whole.push(performance.now() - lifted);
  probe.own.push(performance.now() - handed);
  lifted = 0;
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
# The frames that draw a new deal take as long with no search, so they are counted apart.
DEAL_AND_ASK = """async () => {
  probe.gaps.length = 0;
  document.querySelector("[data-do=numbered]").click();
  document.querySelector("[data-action=hint]").click();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return Math.max(...probe.gaps.splice(0));
}"""
PYTHON_HEAP = """async () => {
  const core = await import(document.querySelector("link[href$='/core.js']").href);
  return (await core.whenDefined("py")).interpreter._module.HEAP8.length;
}"""


class Phone(Player):
    """A player on a small touch screen, who plays at a person's pace."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def take(self, series: str) -> list[float]:
        values: list[float] = self.page.evaluate(f"probe.{series}.splice(0)")
        return values

    def hit(self, selector: str) -> None:
        x, y = self.centre(selector)
        for kind, points, wait in (
            ("touchStart", [{"x": x, "y": y}], TOUCH_MS),
            ("touchEnd", [], LOOK_MS),
        ):
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(wait)

    def enter_deal(self, number: int | str) -> None:
        super().enter_deal(number)
        self.page.wait_for_timeout(DEALING_MS)
        self.take("whole")
        self.take("own")


@contextmanager
def _phone(browser: Browser, address: str, **options: Any) -> Iterator[Phone]:
    with browser.new_context(
        service_workers="block", viewport={"width": 390, "height": 760}, has_touch=True, **options
    ) as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        yield Phone(page).open(address)


def _time_moves(phone: Phone, game_id: str) -> tuple[list[float], list[float]]:
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    solved = ((number, solve(GAMES[game_id].start(deal(number)))) for number in count(1))
    whole, own = [], []
    for number, solution in islice((each for each in solved if each[1].winnable), WINS_TIMED):
        phone.enter_deal(number)
        phone.page.wait_for_timeout(DEALING_MS)  # it takes longer on the slowed processor
        phone.play(solution.moves)
        whole += phone.take("whole")
        own += phone.take("own")
    return whole, own


def _time_exact_hints(phone: Phone) -> Iterator[float]:
    for number in range(1, 31):
        phone.enter_deal(number)
        phone.hint()
        yield phone.take("whole")[-1]


def _time_fair_hints(phone: Phone) -> Iterator[float]:
    phone.choose(hints="fair")
    phone.enter_deal(1)
    while phone.status == "playing":
        move = phone.hint()
        yield phone.take("whole")[-1]
        phone.play([move])


def _memory_over_deals(phone: Phone) -> Iterator[float]:
    """Megabytes of Python's heap and JavaScript's together, after every 50 deals."""
    for dealt in range(1, 251):
        phone.page.keyboard.press("n")
        phone.page.keyboard.press("h")
        phone.page.wait_for_selector("[data-hint]")
        if dealt % 50 == 0:
            phone.devtools.send("HeapProfiler.collectGarbage")
            script_heap = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
            yield (phone.page.evaluate(PYTHON_HEAP) + script_heap) / 1e6


def _longest_gaps(phone: Phone, number: int) -> tuple[float, float]:
    """While this deal is drawn, and from then until its hint shows."""
    phone.page.evaluate(WATCH_FRAMES)
    phone.type_deal(number)
    phone.page.wait_for_timeout(LOOK_MS)
    drawing = phone.page.evaluate(DEAL_AND_ASK)
    phone.page.wait_for_selector("[data-hint]")
    phone.page.wait_for_timeout(LOOK_MS)
    return drawing, max(phone.take("gaps"))


def _report(browser: Browser, site: str) -> None:
    with _phone(browser, site) as phone:
        phone.page.evaluate(WATCH_FRAMES)
        phone.page.wait_for_timeout(1500)
        frame = median(phone.take("gaps")[-30:])
    print(f"One frame of the idle page: {frame:.1f} ms\n")
    print("| Game | Until the DOM is updated | Taps | Median | 95th percentile | In frames |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")

    def row(game_id: str, name: str, times: list[float]) -> None:
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        figures = f"{len(times)} | {median(times):.1f} ms | {p95:.1f} ms | {p95 / frame:.1f}"
        print(f"| `{game_id}` | {name} | {figures} |", flush=True)

    notes = []
    for game_id in GAMES_TIMED:
        with _phone(browser, f"{site}?game={game_id}") as phone:
            whole, own = _time_moves(phone, game_id)
            row(game_id, f"A tap, CPU {THROTTLE}× slower", whole)
            row(game_id, "The page's own part of that", own)
        with _phone(browser, f"{site}?game={game_id}") as phone:
            row(game_id, "An exact hint on a new deal", list(_time_exact_hints(phone)))
            sizes = ", ".join(f"{size:.1f}" for size in _memory_over_deals(phone))
            notes.append(f"{game_id}, MB after each 50 more deals with a hint: {sizes}")
            row(game_id, "A fair hint", list(_time_fair_hints(phone)))
    for game_id, number in HARD_DEALS.items():
        with _phone(browser, f"{site}?game={game_id}", reduced_motion="reduce") as phone:
            drawing, solving = _longest_gaps(phone, number)
            gaps = f"{drawing:.0f} ms as it is drawn, {solving:.0f} ms as it is solved"
            notes.append(f"{game_id} deal {number}, longest frame gap: {gaps}")
    print("", *notes, sep="\n")


def main(arguments: list[str] | None = None) -> None:
    ArgumentParser(prog="python -m benchmarks input", description=__doc__).parse_args(arguments)
    with (
        TemporaryDirectory() as folder,
        StaticServer(build_site(Path(folder) / "site")) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        _report(browser, server.url)
