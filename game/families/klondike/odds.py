"""Looks a few choices ahead, on a board whose hidden cards are blanks that never play.

The chance of winning follows from a few facts about where the best line leads.
"""

from functools import lru_cache
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from ...rules import Position
from .board import ALL, KINGS, SUIT_UP_TO, Board, State, each, free_cards, spaces, wanted_by
from .choices import Choice, choices, settled
from .reasons import dead_end

DEPTH = 6
WIDTH = 4  # the lines that are followed further at each depth
PATIENCE = 0.9  # what a gain is worth if it comes one choice later, when more may be known


class Weights(NamedTuple):
    """What each fact adds to a state's worth, in which a face-down card counts -1."""

    buried: float  # for each two face-down cards in one column
    talon: float
    offered: float


# By the cards in a draw.
WEIGHTS = {
    1: Weights(buried=-0.2, talon=0.1, offered=0.0),
    3: Weights(buried=-0.2, talon=-0.05, offered=0.05),
}


class Plan(NamedTuple):
    end: State  # where it leads; the start, if no line gains anything
    first: Choice | None = None  # None if there is no choice that cannot be taken back
    gain: float = 0.0


def worth(board: Board, state: State, weights: Weights) -> float:
    _, heads, talon, _, offered = state
    depths = [board.depth[head] for head in each(heads & board.covering)]
    return (
        weights.buried * sum([depth * (depth - 1) for depth in depths]) / 2
        - sum(depths)
        + weights.talon * talon.bit_count()
        + weights.offered * offered.bit_count()
    )


def best_plan(board: Board, start: State, weights: Weights) -> Plan:
    """The most promising line from a settled state, by a beam search."""
    at_first = worth(board, start, weights)
    best, seen = Plan(start), {start}
    lines: list[tuple[float, float, State, Choice | None]] = [(0.0, at_first, start, None)]
    for depth in range(DEPTH):
        longer: list[tuple[float, float, State, Choice | None]] = []
        for gain, before, state, first in lines:
            for choice in choices(board, state):
                after = settled(board, board.after(state, *choice))
                if after not in seen and after[1:3] != state[1:3]:
                    seen.add(after)
                    now = worth(board, after, weights)
                    total = gain + PATIENCE**depth * (now - before)
                    longer.append((total, now, after, first or choice))
        lines = sorted(longer, key=lambda line: -line[0])[:WIDTH]
        if lines and (not best.first or lines[0][0] > best.gain):
            gain, _, end, first = lines[0]
            best = Plan(end if gain > 0 else start, first, gain)
    return best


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
