"""The chance of winning, from a few facts about where the best line in sight leads."""

from functools import lru_cache
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from ...rules import Position
from .board import ALL, KINGS, SUIT_UP_TO, Board, each, free_cards, spaces, wanted_by
from .choices import settled
from .planning import WEIGHTS, best_plan
from .reasons import dead_end


class Facts(NamedTuple):
    """All but `no_gain` are about the end of the line."""

    always: float
    face_down: float  # the square root of their number, as the last few matter most
    deepest: float  # the most face-down cards in one column
    columns: float  # that still hide a card
    turned: float  # unseen cards that the line turns over
    lucky_turns: float  # how many of the first two can be expected to play at once
    talon: float
    unseen: float  # cards of the talon
    offered: float
    built: float
    lowest_built: float
    no_gain: float  # the whole talon has been seen, and no line gains anything


# What each fact adds to the log of the odds, by the cards in a draw: `tools.training.klondike`.
ODDS = {
    1: Facts(2.29, -1.35, -0.39, 0.29, 0.48, 0.29, 0.14, 0.06, 0.0, 0.06, 0.08, -0.3),
    3: Facts(1.27, -0.92, -0.32, 0.16, 0.29, 0.32, 0.0, 0.05, 0.14, 0.08, 0.05, -0.59),
}


@lru_cache(maxsize=64)
def chance(position: Position) -> float:
    if dead_end(position):
        return 0.0
    if not (found := facts(position)):
        return 1.0
    log_odds: float = sum(map(mul, found, ODDS[position.game.cards_per_draw]))
    return 1 / (1 + exp(-log_odds))


def facts(position: Position) -> Facts | None:
    """None if the line wins."""
    board = Board(position)
    plan = best_plan(board, settled(board, board.start), WEIGHTS[position.game.cards_per_draw])
    if board.is_solved(plan.end):
        return None
    up, heads, talon, built, offered = plan.end
    depths = [board.depth[head] for head in each(heads & board.covering)]
    turned, unseen = (up & ~ALL).bit_count(), (talon & ~ALL).bit_count()
    hidden = ALL & ~(up | talon | built)
    would_play = wanted_by(built) | free_cards(up & ALL, heads) >> 4
    would_play |= KINGS if spaces(up, heads) else 0
    return Facts(
        always=1,
        face_down=sqrt(sum(depths)),
        deepest=max(depths, default=0),
        columns=len(depths),
        turned=turned,
        lucky_turns=min(turned, 2) * (hidden & would_play).bit_count() / (hidden.bit_count() or 1),
        talon=talon.bit_count(),
        unseen=unseen,
        offered=offered.bit_count(),
        built=built.bit_count(),
        lowest_built=min((built & SUIT_UP_TO[king]).bit_count() for king in each(KINGS)),
        no_gain=not unseen and plan.gain <= 0,
    )
