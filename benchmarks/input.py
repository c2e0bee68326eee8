"""How the real page answers a player: input, hints, frames and memory."""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from game import GAMES, deal, solve
from harness.chromium import launch
from harness.player import Player
from harness.server import StaticServer
from harness.site import build_site

THROTTLE = 4
GAMES_TIMED = ("tripeaks", "triangle")
HARD_DEALS = {"triangle": 1438, "pyramid": 2983}  # the longest searches in the first 3,000
LOOK_MS = (150, 450)  # between taps; it varies, so that taps meet every stage of an animation
DEALING_MS = 700  # until the last card of a new deal has landed
TOUCH_MS = 70  # how long a finger stays down
WINS_TIMED = 6
# Chromium's flags for the two ways that DevTools can touch a page. A held touch is stamped with the
# time and then waits for a forced frame. A prompt one goes straight in, but never becomes a click.
TOUCHES = {"prompt": ["--enable-features=SyntheticPointerActions"], "held": []}

# Times each tap until the end of the handler that changed the board.
PROBE = """
window.probe = { taps: [], gaps: [] };
let lifted, handed;
addEventListener("pointerup", (event) => {
  [lifted, handed] = [event.timeStamp, performance.now()];
}, true);
new MutationObserver(() => {
  if (!lifted) return;
  probe.taps.push([lifted, handed].map((start) => performance.now() - start));
  lifted = 0;
}).observe(document, { subtree: true, attributeFilter: ["data-at", "aria-pressed", "data-hint"] });
"""
# The least that any page could do with a tap. Its times are the browser's alone.
BARE_PAGE = (
    "data:text/html,<body style='height:90vh' onpointerup='this.toggleAttribute(`data-at`)'>"
)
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


class Tap(NamedTuple):
    whole: float  # milliseconds from the event's own time stamp
    own: float  # and from when the browser handed it to the page


class Phone(Player):
    """A player on a small touch screen, who plays at a person's pace."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)
        self._random = Random(0)
        self._due = 0.0  # when the finger next comes down or lifts

    def slow_down(self) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})

    def take_taps(self) -> list[Tap]:
        return [Tap(*times) for times in self.page.evaluate("probe.taps.splice(0)")]

    def take_gaps(self) -> list[float]:
        return list(self.page.evaluate("probe.gaps.splice(0)"))

    def hit(self, selector: str) -> None:
        x, y = self.centre(selector)
        self._touch("touchStart", [{"x": x, "y": y}], then_ms=TOUCH_MS)
        self._touch("touchEnd", [], then_ms=self._random.uniform(*LOOK_MS))

    def _touch(self, kind: str, points: list[dict[str, float]], then_ms: float) -> None:
        sleep(max(0, self._due - monotonic()))
        self._due = monotonic() + then_ms / 1000
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def enter_deal(self, number: int | str) -> None:
        super().enter_deal(number)
        self.page.wait_for_timeout(DEALING_MS)
        self.take_taps()


@contextmanager
def _phone(browser: Browser, address: str, **options: Any) -> Iterator[Phone]:
    with browser.new_context(
        service_workers="block", viewport={"width": 390, "height": 760}, has_touch=True, **options
    ) as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        yield Phone(page).open(address)


def _time_bare_taps(phone: Phone) -> list[Tap]:
    phone.page.goto(BARE_PAGE)
    phone.slow_down()
    for _ in range(100):
        phone.hit("body")
    return phone.take_taps()


def _time_moves(phone: Phone, game_id: str) -> Iterator[Tap]:
    phone.slow_down()
    solved = ((number, solve(GAMES[game_id].start(deal(number)))) for number in count(1))
    for number, solution in islice((each for each in solved if each[1].winnable), WINS_TIMED):
        phone.enter_deal(number)
        phone.page.wait_for_timeout(DEALING_MS)  # it takes longer on the slowed processor
        phone.play(solution.moves)
        phone.page.wait_for_selector("html[data-status=won]")
        yield from phone.take_taps()


def _time_exact_hints(phone: Phone) -> Iterator[Tap]:
    for number in range(1, 31):
        phone.enter_deal(number)
        phone.hint()
        yield phone.take_taps()[-1]


def _time_fair_hints(phone: Phone) -> Iterator[Tap]:
    phone.choose(hints="fair")
    phone.enter_deal(1)
    while phone.status == "playing":
        move = phone.hint()
        yield phone.take_taps()[-1]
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
    phone.page.wait_for_timeout(max(LOOK_MS))
    drawing = phone.page.evaluate(DEAL_AND_ASK)
    phone.page.wait_for_selector("[data-hint]")
    phone.page.wait_for_timeout(max(LOOK_MS))
    return drawing, max(phone.take_gaps())


def _frame(browser: Browser, site: str) -> float:
    with _phone(browser, site) as phone:
        phone.page.evaluate(WATCH_FRAMES)
        phone.page.wait_for_timeout(1500)
        return median(phone.take_gaps()[-30:])


def _row(page: str, what: str, taps: Iterable[Tap], frame: float) -> None:
    whole, own = zip(*taps, strict=True)
    p95, own_p95 = (quantiles(times, n=20, method="inclusive")[-1] for times in (whole, own))
    figures = f"{median(whole):.1f} ms | {p95:.1f} ms | {p95 / frame:.2f} | {own_p95:.1f} ms"
    print(f"| {page} | {what} | {len(whole)} | {figures} |", flush=True)


def _report_taps(browser: Browser, site: str, touch: str, frame: float) -> None:
    what = f"A {touch} tap, CPU {THROTTLE}× slower"
    with _phone(browser, site) as phone:
        _row("A bare page", what, _time_bare_taps(phone), frame)
    for game_id in GAMES_TIMED:
        with _phone(browser, f"{site}?game={game_id}") as phone:
            _row(GAMES[game_id].name, what, _time_moves(phone, game_id), frame)


def _report_hints(browser: Browser, site: str, frame: float) -> None:
    notes = []
    for game_id in GAMES_TIMED:
        name = GAMES[game_id].name
        with _phone(browser, f"{site}?game={game_id}") as phone:
            _row(name, "An exact hint on a new deal", _time_exact_hints(phone), frame)
            sizes = ", ".join(f"{size:.1f}" for size in _memory_over_deals(phone))
            notes.append(f"{game_id}, MB after each 50 more deals with a hint: {sizes}")
            _row(name, "A fair hint", _time_fair_hints(phone), frame)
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
    ):
        with launch(playwright) as browser:
            frame = _frame(browser, server.url)
        print(f"One frame of the idle page: {frame:.1f} ms\n")
        print("| Page | Input | Taps | Median | 95th percentile | In frames | The page's part |")
        print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
        for touch, flags in TOUCHES.items():
            with launch(playwright, *flags) as browser:
                _report_taps(browser, server.url, touch, frame)
        with launch(playwright) as browser:
            _report_hints(browser, server.url, frame)
