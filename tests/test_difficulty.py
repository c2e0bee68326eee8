"""Deal levels: what they may depend on, and that they mean something."""

from collections import defaultdict
from itertools import count
from statistics import fmean

import pytest

from game import GAMES, deal, solve
from game.coach.deals import winnable_deal
from game.coach.levels import LEVELS, PLAY_OUTS, WIN, ease, level_of
from game.measured import MEASURED
from game.steps import finish
from tools.training.bands import take_first_play


def start_of(game_id, number):
    return GAMES[game_id].start(deal(number))


@pytest.mark.parametrize(
    ("game_id", "number", "points", "level"),
    [
        ("tripeaks", 2, 9232, "easy"),
        ("tripeaks", 1, 6973, "medium"),
        ("tripeaks", 7, 6220, "hard"),
        ("triangle", 2, 4069, "easy"),
        ("triangle", 1, 1957, "medium"),
        ("triangle", 19, 458, "hard"),
        ("triangle-one-waste", 11, 7192, "easy"),
        ("triangle-one-waste", 159, 2899, "medium"),
        ("triangle-one-waste", 2, 689, "hard"),
    ],
)
def test_a_deal_keeps_its_ease_and_its_level(game_id, number, points, level):
    start = start_of(game_id, number)
    assert finish(ease(start)) == points
    assert finish(level_of(start)) == level


def test_ease_falls_by_a_quarter_for_each_card_left():
    # Deal 1 has a Jack and a 2 in its first two summits, and neither plays on a 7.
    end = start_of("tripeaks", 1)._replace(stock=(), wastes=(("7h",),))
    eases = [finish(ease(end._replace(table=table))) for table in (0b00, 0b01, 0b11)]
    assert eases == [WIN, WIN * 3 // 4, WIN * 9 // 16]


def test_levels_are_about_equal_in_size_and_foretell_another_players_wins():
    wins = defaultdict(list)
    for number in range(1, 151):
        start = start_of("tripeaks", number)
        if solve(start).winnable:
            wins[finish(level_of(start))].append(take_first_play(start))
    assert all(35 <= len(wins[level]) <= 65 for level in LEVELS)
    easy, medium, hard = (fmean(wins[level]) for level in LEVELS)
    assert easy > medium + 0.1 > hard + 0.2


def test_grading_pauses_after_every_play_out():
    assert len(list(level_of(start_of("triangle", 1)))) == PLAY_OUTS


def test_every_game_has_three_levels():
    assert MEASURED.keys() == GAMES.keys()
    assert all(WIN > one.bands[0] > one.bands[1] > 0 for one in MEASURED.values())


@pytest.mark.parametrize("game_id", ["tripeaks", "klondike", "giza"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_deal_of_a_level_is_winnable_and_of_that_level(game_id, level):
    start = start_of(game_id, finish(winnable_deal(GAMES[game_id], level, count(1).__next__)))
    assert solve(start).winnable
    assert finish(level_of(start)) == level
