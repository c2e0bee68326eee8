"""Klondike with unknown cards: a win is called sure only if it is."""

from itertools import permutations
from random import Random

import pytest

from game import deal, solve, view_of
from game.rules.targets import Target
from game.rules.view import HIDDEN
from game.solver import solve_target
from tests.klondike import ONE, THREE, reduced, start


def masked(position, cards):
    return position.renamed(dict.fromkeys(cards, HIDDEN))


@pytest.mark.parametrize("game", [ONE, THREE], ids=lambda game: game.id)
def test_a_sure_win_stays_sure_as_each_card_shows_in_any_order(game):
    dice, claims, dead = Random(3), 0, 0
    for _ in range(40):
        position = reduced(game, dice, dice.choice((6, 8)), dice.choice((3, 9)))
        secret = dice.sample(sorted(game.face_down_cards(position)), dice.choice((2, 3)))
        found = solve(masked(position, secret))
        assert found.winnable is not False
        worlds = [position.renamed(dict(zip(secret, p, strict=True))) for p in permutations(secret)]
        ends = [world.after(found.moves) for world in worlds]
        if found.winnable:
            claims += 1
            assert all(wins(end) for end in ends), str(position)
        else:
            dead += not all(wins(world) for world in worlds)
    assert claims >= 10
    assert dead >= 1


def wins(position):
    """By a line that is played out, so that the solver's word is not taken for it."""
    return not position.after(solve(position).moves).cards_left


def test_the_last_face_down_cards_need_not_be_known():
    position = start(ONE, 2)
    for move in solve(position).moves:
        if position.table.bit_count() == 1:
            break
        position = position.play(move)
    seen = masked(position, ONE.face_down_cards(position))
    assert seen.deck.count(HIDDEN) > 1
    assert solve(seen).winnable


@pytest.mark.parametrize("game", [ONE, THREE], ids=lambda game: game.id)
def test_from_what_shows_at_first_the_line_turns_up_what_it_says(game):
    for number in range(1, 9):
        real = game.start(deal(number))
        seen = view_of(real).seen
        found = solve(seen)
        assert (found.winnable, found.proved) == (None, True)
        assert found.reveals == 45 - len(game.hidden(real.after(found.moves)))
        for target in (Target("rank", 1, 1), Target("points", 10), Target("passes", 3)):
            met = solve_target(seen, target)
            assert met.winnable is (target.is_met(real.after(met.moves)) or None)
