"""A phone-sized page, touched at a person's pace, that times its answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from subprocess import run
from time import monotonic, sleep
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Playwright

from tools.harness.chromium import launch
from tools.harness.player import Player

THROTTLE = 4
LOOK_MS = (150, 450)  # between taps; it varies, so that taps meet every stage of an animation
DEALING_MS = 700  # until the last card of a new deal has landed
TOUCH_MS = 70  # how long a finger stays down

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


class Tap(NamedTuple):
    whole: float  # milliseconds from the event's own time stamp
    own: float  # and from when the browser handed it to the page


class Phone(Player):
    """DevTools touches it. That works anywhere, but each touch is stamped with the time and then
    held back for a forced frame, which counts against the page."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._random = Random(0)
        self._due = 0.0  # when the finger next comes down

    @staticmethod
    def launch(playwright: Playwright) -> Browser:
        return launch(playwright)

    @classmethod
    @contextmanager
    def visit(cls, browser: Browser, address: str, **options: Any) -> Iterator["Phone"]:
        with browser.new_context(
            service_workers="block",
            viewport={"width": 390, "height": 760},
            has_touch=True,
            **options,
        ) as context:
            page = context.new_page()
            page.add_init_script(PROBE)
            yield cls(page).open(address)

    def slow_down(self) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})

    def take_taps(self) -> list[Tap]:
        return [Tap(*times) for times in self.page.evaluate("probe.taps.splice(0)")]

    def take_gaps(self) -> list[float]:
        return list(self.page.evaluate("probe.gaps.splice(0)"))

    def enter_deal(self, number: int | str) -> None:
        super().enter_deal(number)
        self.page.wait_for_timeout(DEALING_MS)
        self.take_taps()

    def hit(self, selector: str) -> None:
        x, y = self.centre(selector)
        sleep(max(0, self._due - monotonic()))
        self._due = monotonic() + (TOUCH_MS + self._random.uniform(*LOOK_MS)) / 1000
        self._tap(x, y)

    def _tap(self, x: float, y: float) -> None:
        lift = monotonic() + TOUCH_MS / 1000
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        self.devtools.send("Input.dispatchTouchEvent", touch)
        sleep(max(0, lift - monotonic()))
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class X11Phone(Phone):
    """The X server touches it, so a touch takes the same way through the browser as a finger's."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        # Only a touch can tell where on the screen the page begins.
        self._origin = 0, 0
        page.goto("data:text/html,<html onpointerup='touched = [event.x, event.y]'>Touch me")
        page.wait_for_timeout(1000)  # a window takes no input until it has been painted
        self._tap(200, 400)
        x, y = page.wait_for_function("() => window.touched").json_value()
        self._origin = 200 - x, 400 - y

    @staticmethod
    def launch(playwright: Playwright) -> Browser:
        # Device 4 is the pointer that xdotool moves.
        return launch(playwright, "--touch-devices=4", "--window-position=0,0", headless=False)

    def _tap(self, x: float, y: float) -> None:
        left, top = self._origin
        # It lingers, as whatever runs next would compete with the page's answer.
        press = f"mousedown 1 sleep {TOUCH_MS / 1000} mouseup 1 sleep {min(LOOK_MS) / 2000}"
        run(f"xdotool mousemove {left + x:.0f} {top + y:.0f} {press}".split(), check=True)
