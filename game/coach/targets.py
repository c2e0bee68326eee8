"""The coach of a challenge: a line that meets the target, and the move with which it slipped."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Position
from ..rules.solving import Solution
from ..rules.targets import Target
from ..solver import search_target
from ..steps import Steps
from .oracle import LONGER


class Slip(NamedTuple):
    made: int  # moves, when the target was last known to be in reach
    is_sure: bool  # the next move is proved to have lost it


class TargetOracle:
    """Remembers its lines, so that hints keep to one and cannot go round in circles."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self._known: dict[Position, Solution] = {}
        self._effort = 1

    def think_longer(self) -> None:
        self._effort *= LONGER
        self._known = {key: one for key, one in self._known.items() if one.winnable is not None}

    def solve(self, position: Position) -> Steps[Solution]:
        if position not in self._known:
            found = yield from search_target(position, self.target, self._effort)
            self._known[position], later = found, position
            for made, move in enumerate(found.moves, start=1):
                later = later.game.make(later, move)
                self._known[later] = found._replace(moves=found.moves[made:])
        return self._known[position]

    def slip(self, history: Sequence[Position]) -> Steps[Slip | None]:
        """None if it was never known to be in reach. A lost target stays lost, so this halves."""
        if not (yield from self.solve(history[0])).winnable:
            return None
        alive, beyond = 0, len(history)
        while beyond > alive + 1:
            middle = (alive + beyond) // 2
            if (yield from self.solve(history[middle])).winnable:
                alive = middle
            else:
                beyond = middle
        return Slip(alive, beyond < len(history) and self._known[history[beyond]].winnable is False)
