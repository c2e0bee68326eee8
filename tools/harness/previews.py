"""Redraws each game's link preview in `web/previews/`: `python -m tools.harness.previews`.

They are committed, so that building the site needs no browser.
"""

from game import GAMES
from tools.builder import WEB

from .chromium import chromium
from .site import served_site

# The game's name and its cards, without the controls.
STYLE = """
  #top > :not(h1), h1 svg, #dock, #draw, #loading { display: none !important }
  h1 { font-size: 3rem !important }
"""


def main() -> None:
    with served_site() as server, chromium() as browser:
        server.faults["pyodide.asm.wasm"] = "stalled"  # The first paint has the real cards.
        page = browser.new_page(
            viewport={"width": 1200, "height": 630}, reduced_motion="reduce", bypass_csp=True
        )
        for game in GAMES:
            page.goto(f"{server.url}?game={game}&deal=1")
            page.wait_for_selector("html[data-dealt] [data-card]")
            page.wait_for_function("[...document.styleSheets].some((s) => /faces/.test(s.href))")
            page.add_style_tag(content=STYLE)
            page.screenshot(path=WEB / f"previews/{game}.jpg", quality=60)


if __name__ == "__main__":
    main()
