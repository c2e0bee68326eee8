"""The best-scoring win, against plain exhaustive search."""

from itertools import islice

import pytest

from game import solve
from tests.test_goals import best_total, earned, if_won, small_positions
from tests.test_solver_exhaustive import LADDERS, PAIRINGS


@pytest.mark.parametrize("game_id", LADDERS + PAIRINGS)
def test_no_win_scores_more(game_id):
    for position in islice(small_positions(game_id), 8):
        best = solve(position, goal="winning-points")
        assert (best.value, best.proved) == (best_total(position, earned, if_won), True)
        assert position.after(best.moves).status == "won" or not best.winnable
