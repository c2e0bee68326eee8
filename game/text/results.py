"""A result as a few lines for a chat. They give away no card and no move."""

from collections.abc import Sequence
from datetime import date

from ..climb.stages import MOST_STARS
from ..rules import Position
from ..words import _, ngettext, short_date

FULL, EMPTY, STAR = "🟩", "⬜", "⭐"
SQUARES = 7  # in each of a deal's two rows


def climb_lines(site: str, day: date, stars: Sequence[int], streak: int) -> list[str]:
    """A column for each stage, as high as its stars."""
    heights = range(MOST_STARS, 0, -1)
    grid = ["".join(STAR if earned >= height else EMPTY for earned in stars) for height in heights]
    total = _("{stars} of {most} stars", stars=sum(stars), most=MOST_STARS * len(stars))
    return [f"{site} ⛰️ {short_date(day)}", *grid, joined(total, in_a_row(streak))]


def cleared_grid(start: Position, end: Position) -> list[str]:
    """It fills from the bottom, and is full only for a win."""
    full = 2 * SQUARES * (start.cards_left - end.cards_left) // start.cards_left
    return [FULL * n + EMPTY * (SQUARES - n) for n in (max(0, full - SQUARES), min(full, SQUARES))]


def in_a_row(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days) if days > 1 else ""


def joined(*facts: str) -> str:
    return " · ".join(filter(None, facts))
