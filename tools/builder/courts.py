"""The Jacks, Queens and Kings of small cards: twelve portraits, from three figures."""

from collections.abc import Iterator
from typing import NamedTuple

from .art import data_address


class Colours(NamedTuple):
    robe: str  # warm for the red suits and cool for the black, in either deck
    trim: str
    skin: str
    hair: str


SUITS = {
    "h": Colours("#c8202f", "#33508f", "#ffd9b8", "#c9711f"),
    "d": Colours("#dd4a22", "#7a2458", "#b9784e", "#2e1c1c"),
    "s": Colours("#27396f", "#c8202f", "#f2c49c", "#4a4a5c"),
    "c": Colours("#1d5c50", "#8a3fa0", "#dca070", "#5c3018"),
}
GOLD = "#f5bd3c"

FACE = """<path fill="{skin}" d="M13 13h14v7a7 7.5 0 0 1-14 0z"/>
<path stroke-width="1.9" d="M17 18.4h0m6 0h0"/>"""
FIGURES = {
    "J": """<path fill="{robe}" d="M4 41q0-11 16-12 16 1 16 12z"/>
<path fill="{gold}" d="m10 31 4-1.5L30 41h-7z"/>
<path fill="{hair}" d="M11 12q-3 10 0 13h18q3-3 0-13z"/>
<path fill="#fff" d="m14 26-2 5 5 1 3-3 3 3 5-1-2-5z"/>{face}
<path fill="none" d="M17.5 23q3 2 5.5-.8"/>
<path fill="{gold}" d="M24 10Q26 0 38 1q-2 9-14 9z"/>
<path fill="{trim}" d="M12 15Q3 13 9 8q12-6 21 2 2 3-2 4z"/>""",
    "Q": """<path fill="{hair}" d="M12 10Q6 18 8 25q-4 6 3 9h18q7-3 3-9 2-7-4-15z"/>
<path fill="{robe}" d="M5 41q0-9 11-11h8q11 2 11 11z"/>
<path fill="{skin}" d="M17.5 25v4l-4 2q6.5 9 13 0l-4-2v-4z"/>{face}
<path fill="{hair}" d="M12 18q7-1 8-6 1 5 8 6v-7H12z"/>
<path stroke="none" fill="#c8202f" d="M17.5 23q2.5-1.2 5 0-2.5 3-5 0"/>
<path fill="{gold}" d="m12 12-2-7 5.5 3L20 2l4.5 6L30 5l-2 7q-8-3-16 0zm8 19 2 2.5-2 2.5-2-2.5z"/>
<path stroke="{trim}" stroke-width="2.6" d="M20 7.5h0"/>""",
    "K": """<path fill="{robe}" d="M2 41q0-13 18-14 18 1 18 14z"/>
<path fill="#fff" d="m11 27-4 4 8 10h10l8-10-4-4z"/><path d="m11 31 1 1.5m17-1.5-1 1.5"/>
<path fill="{hair}" d="M11 12q-3 9 0 13 2 9 9 13 7-4 9-13 3-4 0-13z"/>{face}
<path fill="{hair}" d="M20 21.5q-4-1-8 3 4 3 8-.5 4 3.5 8 .5-4-4-8-3z"/>
<path fill="{trim}" d="M12 10q0-7 8-7t8 7z"/>
<path fill="{gold}" d="M11 14 8 3l7 5.5L20 1l5 7.5L32 3l-3 11z"/>
<path stroke="{robe}" stroke-width="2.4" d="M15 11.5h0m5 0h0m5 0h0"/>""",
}
FRAME = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"'
PEN = 'stroke="#2a1c24" stroke-width=".8" stroke-linecap="round" stroke-linejoin="round"'


def rules() -> Iterator[str]:
    for rank, figure in FIGURES.items():
        for suit, colours in SUITS.items():
            drawing = figure.replace("{face}", FACE).format(gold=GOLD, **colours._asdict())
            address = data_address(f"<svg {FRAME} {PEN}>{drawing}</svg>")
            yield f'.card[data-face="{rank}{suit}"] b{{background-image:url("{address}")}}'
