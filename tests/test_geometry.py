from itertools import combinations

import pytest

from game import GAMES
from tools.builder import geometry

SLOTTED = [game for game in GAMES.values() if game.layout.slots]


@pytest.mark.parametrize("board", ["wide", "narrow", "balanced"])
@pytest.mark.parametrize("game", SLOTTED, ids=repr)
def test_every_arrangement_keeps_its_parts_apart_and_on_the_board(game, board):
    kind = {"narrow": board == "narrow", "balanced": board == "balanced"}
    for _, arrangement in geometry.best_arrangements(game, **kind):
        groups = [slot.group for slot in game.layout.slots]
        boxes = list(zip(groups, geometry.tableau(game, arrangement), strict=True))
        boxes += [("piles", box) for box in geometry.piles(game, arrangement)]
        assert min(min(box) for _, box in boxes) > -1e-9
        for (first, a), (second, b) in combinations(boxes, 2):
            gap = max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
            assert first == second or gap > 0
