"""Redraws the icons, the home page's link preview and the README's pictures.

Run it as `python -m tools.harness.pictures`. They are committed, so that a build needs no browser.
"""

from pathlib import Path

from playwright.sync_api import Browser

from game import GAMES, deal, solve
from tools.builder import ROOT, WEB

from .chromium import chromium
from .player import Player
from .site import served_site

ICONS = WEB / "icons"
PICTURES = ROOT / "docs/pictures"
DEAL = 11
DAY = "2026-12-23"
MOVES_SHOWN = 5  # in the middle of a chain


def draw_icon(browser: Browser, size: int) -> None:
    # With square corners, since the system cuts an app's icon to its own shape.
    style = "<style>body { margin: 0 } svg { display: block } g { clip-path: none }</style>"
    with browser.new_page(viewport={"width": size, "height": size}) as page:
        page.set_content(style + (ICONS / "icon.svg").read_text(encoding="utf-8"))
        page.screenshot(path=ICONS / f"icon-{size}.png")


def draw_table(browser: Browser, site: str) -> None:
    page = browser.new_page(reduced_motion="reduce")
    player = Player(page, site).open(f"?game=tripeaks&deal={DEAL}")
    line = solve(GAMES["tripeaks"].start(deal(DEAL))).moves

    def take(path: Path, width: int, height: int) -> None:
        page.set_viewport_size({"width": width, "height": height})
        page.mouse.move(0, 0)
        page.screenshot(path=path, quality=80 if path.suffix == ".jpg" else None)

    player.play(line[:MOVES_SHOWN])
    take(ICONS / "preview.png", 1200, 630)
    take(PICTURES / "desktop.jpg", 1280, 800)
    take(PICTURES / "phone.jpg", 390, 844)
    player.play(line[MOVES_SHOWN:])
    player["#comparison div:last-child b:not(:empty)"].wait_for()
    take(PICTURES / "win.jpg", 390, 844)
    player.open(f"?climb={DAY}")["#route button:last-child b:not(:empty)"].wait_for()
    take(PICTURES / "today.jpg", 390, 844)


def main() -> None:
    with served_site() as server, chromium() as browser:
        draw_icon(browser, 192)
        draw_icon(browser, 512)
        draw_table(browser, server.url)


if __name__ == "__main__":
    main()
