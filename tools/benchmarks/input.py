"""How the real page answers a player: input, hints, frames and memory."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import count, islice
from os import environ
from shutil import which
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from game import GAMES, deal, solve
from tools.harness.site import served_site

from .phone import DEALING_MS, LOOK_MS, THROTTLE, Phone, Tap, X11Phone

GAMES_TIMED = ("tripeaks", "triangle")
HARD_DEALS = {"triangle": 1438, "pyramid": 2983}  # the longest searches in the first 3,000
WINS_TIMED = 2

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
  document.querySelector("#deal-number-play").click();
  document.querySelector("[data-action=hint]").click();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return Math.max(...probe.gaps.splice(0));
}"""
PYTHON_HEAP = """async () => {
  const core = await import(document.querySelector("link[href$='/core.js']").href);
  return (await core.whenDefined("py")).interpreter._module.HEAP8.length;
}"""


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
    phone.enter_deal(1)
    while phone.status == "playing":
        move = phone.hint("advice")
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


def _row(page: str, what: str, taps: Iterable[Tap], frame: float) -> None:
    whole, own = zip(*taps, strict=True)
    p95, own_p95 = (quantiles(times, n=20, method="inclusive")[-1] for times in (whole, own))
    figures = f"{median(whole):.1f} ms | {p95:.1f} ms | {p95 / frame:.2f} | {own_p95:.1f} ms"
    print(f"| {page} | {what} | {len(whole)} | {figures} |", flush=True)


def _report(visit: Callable[..., AbstractContextManager[Phone]], site: str) -> None:
    slowed = f"A tap, CPU {THROTTLE}× slower"
    with visit(site) as phone:
        phone.page.evaluate(WATCH_FRAMES)
        phone.page.wait_for_timeout(1500)
        frame = median(phone.take_gaps()[-30:])
        print(f"One frame of the idle page: {frame:.1f} ms\n")
        print("| Page | Input | Taps | Median | 95th percentile | In frames | The page's part |")
        print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
        _row("A bare page", slowed, _time_bare_taps(phone), frame)
    for game_id in GAMES_TIMED:
        with visit(f"{site}?game={game_id}") as phone:
            _row(GAMES[game_id].name, slowed, _time_moves(phone, game_id), frame)
    notes = []
    for game_id in GAMES_TIMED:
        name = GAMES[game_id].name
        with visit(f"{site}?game={game_id}") as phone:
            _row(name, "An exact hint on a new deal", _time_exact_hints(phone), frame)
            sizes = ", ".join(f"{size:.1f}" for size in _memory_over_deals(phone))
            notes.append(f"{game_id}, MB after each 50 more deals with a hint: {sizes}")
            _row(name, "A fair hint", _time_fair_hints(phone), frame)
    for game_id, number in HARD_DEALS.items():
        with visit(f"{site}?game={game_id}", reduced_motion="reduce") as phone:
            drawing, solving = _longest_gaps(phone, number)
            gaps = f"{drawing:.0f} ms as it is drawn, {solving:.0f} ms as it is solved"
            notes.append(f"{game_id} deal {number}, longest frame gap: {gaps}")
    print("", *notes, sep="\n")


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.benchmarks input", description=__doc__)
    parser.add_argument("--x11", action="store_true", help="touch through X11, not DevTools")
    device = X11Phone if parser.parse_args(arguments).x11 else Phone
    if device is X11Phone and not (which("xdotool") and environ.get("DISPLAY")):
        parser.error("--x11 needs xdotool, and a display such as xvfb-run gives")
    with (
        served_site() as server,
        sync_playwright() as playwright,
        device.launch(playwright) as browser,
    ):
        _report(partial(device.visit, browser), server.url)
