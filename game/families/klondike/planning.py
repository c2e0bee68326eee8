"""Looking a few choices ahead, on a board whose hidden cards are blanks that never play."""

from typing import NamedTuple

from .board import Board, State, each
from .choices import Choice, choices, settled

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
