"""Plays through the real page, with real input."""

from collections.abc import Iterable
from functools import cached_property
from textwrap import dedent
from typing import Any, Self

from playwright.sync_api import CDPSession, Frame, Locator, Page

from game.cards import Card
from game.rules import Move, Position, cards_of, target_of
from tools.builder.npm import NODE_MODULES

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_REACH = 17  # pixels
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
HINTED = """() => [...document.querySelectorAll("[data-hint]")]
    .map((hinted) => hinted.dataset.card ?? "draw").join("+")"""


class Player:
    def __init__(
        self, page: Page, site: str = "", *, touch: bool = False, frame: Frame | None = None
    ) -> None:
        self.page = page
        self.frame = frame or page.main_frame
        self.site = site
        self.touch = touch
        self._last_hit = 0.0, 0.0

    def __getitem__(self, selector: str) -> Locator:
        return self.frame.locator(selector)

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def open(self, query: str = "") -> Self:
        self.page.goto(self.site + query)
        return self.wait_until_ready()

    def wait_until_ready(self) -> Self:
        self["html[data-ready]"].wait_for(state="attached")
        return self

    def new_tab(self, query: str = "") -> "Player":
        return Player(self.page.context.new_page(), self.site).open(query)

    def python(self, code: str) -> Any:
        """Run Python in the page, and return its last expression."""
        return self.page.evaluate(
            """async (code) => {
                const core = await import(document.querySelector("link[href$='/core.js']").href);
                const { interpreter } = await core.whenDefined("py");
                const globals = interpreter.toPy({});
                const result = await interpreter.runPythonAsync(code, { globals });
                return result?.toJs?.() ?? result;
            }""",
            dedent(code),
        )

    def press(self, *selectors: str) -> None:
        for selector in selectors:
            self[selector].tap() if self.touch else self[selector].click()

    def action(self, *names: str) -> None:
        """On the table, or else in the menu."""
        for name in names:
            if self[f"#menu [data-action={name}]"].count():
                self.press("[data-action=menu]")
            self.press(f"[data-action={name}]")

    def card(self, card: Card) -> Locator:
        return self[f'[data-card="{card}"]']

    def centre(self, selector: str) -> tuple[float, float]:
        if self.frame is self.page.main_frame:  # several times quicker, but knows nothing of frames
            box = self.page.evaluate(BOX, selector)
        else:
            box = self[selector].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def play(self, moves: Iterable[Move]) -> None:
        """A move that names its destination is dragged there. Any other is tapped."""
        for move in moves:
            if target := target_of(move):
                self.drag(cards_of(move)[0], target)
                continue
            for selector in [f'[data-card="{card}"]' for card in cards_of(move)] or ["#draw"]:
                self.hit(selector)

    def hit(self, selector: str) -> None:
        """Press where it is, without Playwright's wait for it to settle: a player never has to."""
        point = self.centre(selector)
        # The same spot would make it a double tap.
        if self.touch and point == self._last_hit and selector != "#draw":
            point = point[0], point[1] + DOUBLE_TAP_REACH
        self._last_hit = point
        self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def drag(self, card: Card, onto: str) -> None:
        """Onto a card, or to the column of that number."""
        target = f".pile[data-at=c{int(onto) - 1}]" if onto.isdigit() else f'[data-card="{onto}"]'
        start, end = self.centre(f'[data-card="{card}"]'), self.centre(target)
        if self.touch:
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            for kind, (x, y) in [("touchStart", start), ("touchMove", middle), ("touchMove", end)]:
                event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
                self.devtools.send("Input.dispatchTouchEvent", event)
            self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)
            self.page.mouse.up()

    def hint(self, action: str = "hint") -> Move:
        """The move that a hint points to."""
        self.hit("[data-action=hint]") if action == "hint" else self.action(action)
        return str(self.frame.wait_for_function(HINTED).json_value())

    def follow_hints(self) -> None:
        """Until the game ends, which it may do by itself."""
        over = "document.documentElement.dataset.status != 'playing'"
        while self.status == "playing":
            self.hit("[data-action=hint]")
            move = self.frame.wait_for_function(f"() => ({HINTED})() || {over}").json_value()
            if move is not True:
                self.play([move])

    def menu(self, item: str) -> None:
        button = f":is([data-open={item}], [data-do={item}], [data-action={item}])"
        self.press("[data-action=menu]", f"#menu {button}")

    def close_dialog(self) -> None:
        self.press("dialog[open] [data-do=close]")

    def switch(self, game_id: str) -> None:
        self.press("h1 button", f"#games [value={game_id}]")
        self[f"html[data-game={game_id}]"].wait_for(state="attached")

    def type_deal(self, number: int | str) -> None:
        self.menu("deals")
        self["#deal-number"].fill(str(number))

    def enter_deal(self, number: int | str) -> None:
        self.type_deal(number)
        self["#deal-number"].press("Enter")

    def choose(self, **settings: str | bool) -> None:
        self.menu("settings")
        for name, value in settings.items():
            radio = f"[value={value}]" if isinstance(value, str) else ""
            self[f"#settings [name={name}]{radio}"].set_checked(bool(value))
        self.close_dialog()

    def statistics(self) -> dict[str, str]:
        self.menu("statistics")
        names, values = (self[f"#figures {tag}"].all_text_contents() for tag in ("dt", "dd"))
        self.close_dialog()
        return dict(zip(names, values, strict=True))

    def violations(self, part: str = "html") -> list[tuple[str, str]]:
        """What axe finds wrong with a part of the page: rules, and what breaks them."""
        if not self.frame.evaluate("'axe' in window"):
            self.frame.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        run = "(part) => axe.run(part, { preload: false }).then((result) => result.violations)"
        found = self.frame.evaluate(run, part)
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    @property
    def status(self) -> str:
        return str(self.frame.evaluate("document.documentElement.dataset.status"))

    @property
    def query(self) -> str:
        return str(self.frame.evaluate("location.search"))

    def assert_shows(self, position: Position) -> None:
        """Every card is where `position` has it, and named only if it lies face up."""
        backs = position.game.face_down_cards(position)
        wanted = {card: ["gone", None] for card in position.deck}
        for card, place in position.game.places(position).items():
            wanted[card] = [place.at, None if card in backs else card]
        read = "all => all.map(e => [e.dataset.at, e.dataset.card ?? null])"
        assert self[".card"].evaluate_all(read) == list(wanted.values())
        counters = self["#cards-left, #points"].all_text_contents()
        assert sorted(counters) == sorted([str(position.cards_left), f"{position.points:,}"])
