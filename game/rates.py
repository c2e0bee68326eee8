"""How many deals of each game can be won with every card known. docs/census.md has the method."""

from typing import NamedTuple


class Count(NamedTuple):
    deals: int
    won: int
    undecided: int


# Each count is over the numbered deals from 1.
CENSUS: dict[str, Count] = {
    "tripeaks": Count(1000, 970, 0),
    "triangle": Count(1000, 210, 0),
    "triangle-one-waste": Count(1000, 97, 0),
    "golf": Count(200, 48, 0),
    "pyramid": Count(60, 46, 1),
    "pyramid-one-pass": Count(1000, 92, 0),
    "pyramid-golf": Count(1000, 150, 0),
    "giza": Count(200, 91, 0),
    "pharaohs": Count(200, 1, 0),
    "eleven-triangle": Count(200, 38, 0),
}
