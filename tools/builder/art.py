"""Classic card faces, as stylesheets: one request each, and no wait when a card turns over."""

import re
from pathlib import Path
from urllib.parse import quote

from game.cards import CARDS, Card

IMAGES = "@heruka_urgyen/react-playing-cards/src/images"
# Smaller screens keep the large-index faces of styles/ranks.css, and so does large print. The
# screen decides, and not the card, so that a board that makes way for a review keeps its deck.
LARGE_SCREEN = "(min-width:1000px) and (min-height:600px)"
USUAL = "html:not([data-print=on])"

# The deck's pure inks, toned to match those faces.
INKS = {
    "red": "#c8202f",
    "black": "#1c1f26",
    "blue": "#1659c4",
    "green": "#12753a",
    "#44F": "#33508f",
    "#FC4": "#eebf4d",
}


def face_sheets(node_modules: Path) -> dict[str, str]:
    def rules(folder: str, scope: str, cards: list[Card]) -> str:
        paths = {card: node_modules / IMAGES / folder / f"{card.upper()}.svg" for card in cards}
        return "".join(
            f'{scope}[data-face="{card}"] b{{background-image:url("{_address(path)}")}}\n'
            for card, path in paths.items()
        )

    def sheet(body: str) -> str:
        return f"@media {LARGE_SCREEN}{{\n{body}}}\n"

    plain = f"{USUAL} .card b::before,{USUAL} .card b::after{{display:none}}\n"
    plain += f"{USUAL} .card b{{background-position:center;background-size:95% 97%}}\n"
    recoloured = [card for card in CARDS if card[1] in "cd"]
    return {
        "faces.css": sheet(plain + rules("2color", f"{USUAL} ", list(CARDS))),
        "faces-four.css": sheet(rules("4color", f"{USUAL}[data-deck=four] ", recoloured)),
    }


def _address(path: Path) -> str:
    svg = path.read_text(encoding="utf-8")
    svg = svg[svg.index("<svg") :]
    # The stylesheet draws the card itself.
    svg = re.sub(r'<rect width="239"[^>]*></rect>', "", svg)
    # Indices as large and bold as the margin allows: on a covered card they are all that shows.
    svg = svg.replace('height="32" x="-114.4" y="-156"', 'height="42" x="-121.5" y="-158"')
    svg = svg.replace('height="26.769" x="-111.784" y="-119"', 'height="36" x="-118.5" y="-112"')
    svg = svg.replace('stroke-width="80"', 'stroke-width="115"')
    svg = re.sub(r'(fill|stroke)="([^"]+)"', lambda m: f'{m[1]}="{INKS.get(m[2], m[2])}"', svg)
    # A court card is drawn 2,000 units high, so fractions of a unit cannot be seen.
    svg = re.sub(r' d="[^"]+"', lambda path: re.sub(r"(\.\d)\d+", r"\1", path[0]), svg)
    return data_address(svg)


def data_address(svg: str) -> str:
    text = svg.replace('"', "'").replace("\n", "")
    return "data:image/svg+xml," + quote(text, safe=" '=:/,<>()")
