"""Each day's stages: pinned for good, met by the casual player, and varied."""

import json
from datetime import date, timedelta
from itertools import islice, pairwise

import pytest

from game import GAMES, deal
from game.cli import main
from game.climb.route import AIMS, FEWEST_MOVES, ROUTES, TRIES, stage_and_proof
from game.climb.stages import STAGES
from game.rules.targets import read_target
from game.steps import finish

FIRST = date(2027, 1, 1)
PINNED = """
627729642,points:7500 541138602,faces:10 1222693293,rank:A:4 597796355,chain:8 1480730730,win
1120753915,chain:7 395022583,rank:J:3 888968158,faces:5 1677843667,suit:s:10 2093672289,draws:16
2123807691,points:500 763788640,faces:5 1546576872,suit:d:8 688587246,peaks:3 2095656025,win
1837820827,faces:6 1149075976,rank:9:3 420024163,points:18500 1026481783,suit:h:7 495219669,win
1357562411,peaks:2 1551365188,faces:4 1399723593,chain:10 1445003460,points:18000 2095737037,win
90446147,suit:s:5 1390470333,chain:10 1935004262,rank:3:4 1642827423,points:325 272830503,draws:10
1143271526,faces:9 754315648,rank:9:3 816256158,suit:h:5 730634173,chain:7 709819790,win
679085721,suit:d:6 878194020,points:350 623205061,rank:5:3 1204969800,faces:7 1320153890,win
1701895080,rank:3:3 391942514,points:11000 2147311221,faces:8 1691802966,peaks:2 2083493922,win
1494746826,chain:5 639045685,rank:2:4 1472171661,points:325 1436376089,suit:d:5 1415525922,draws:14
782843870,faces:5 1970886832,chain:6 500733871,peaks:2 1713831319,rank:7:3 1181975950,win
697748894,suit:d:7 1557611349,rank:K:3 705829364,points:1275 2133079206,draws:13 1083245677,win
351724590,points:6000 1869406931,suit:d:8 699391930,faces:5 705565274,rank:A:3 312481224,win
"""


def stages_of(day, offered=tuple(GAMES)):
    return [finish(stage_and_proof(day, number, offered))[0] for number in STAGES]


def test_no_day_of_any_route_ever_moves():
    days = (stages_of(FIRST + timedelta(n)) for n in range(len(ROUTES)))
    found = [" ".join(f"{stage.deal},{stage.target}" for stage in day) for day in days]
    assert " ".join(found).split() == PINNED.split()


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_casual_players_games_are_legal_and_end_as_it_says(game):
    for number in (1, 2, 3):
        start = game.start(deal(number))
        for playout in islice(game.playouts(start), 2 if start.piles else 6):
            positions = [start]
            for move in playout.line():
                positions.append(positions[-1].play(move))
            end = positions[-1]
            assert (not playout.cards_left) == (not end.cards_left)
            for target in (read_target(f"rank:{rank}:1", game) for rank in "A27K"):
                assert (playout.cleared & target.wanted(start)).bit_count() == target.progress(end)
            if not end.piles:
                chain = max(position.chain for position in positions)
                assert playout[3:] == (end.draws, end.points, chain)


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle", "golf"])
def test_the_casual_player_sees_no_hidden_card(game_id):
    """With the last two cards of the stock changed over, it plays alike until one comes up."""
    game, deck = GAMES[game_id], deal(7)
    starts = game.start(deck), game.start((*deck[:-2], deck[-1], deck[-2]))
    one, other = (list(next(game.playouts(start)).line()) for start in starts)
    same = next(
        (n for n, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1), None
    )
    assert same is None or deck[-2] not in game.hidden(starts[0].after(one[:same]))


def test_a_stage_is_met_in_about_the_share_of_tries_that_it_aims_at():
    for stage in stages_of(FIRST + timedelta(20)):
        start = stage.game.start(deal(stage.deal))
        tries = islice(stage.game.playouts(start), TRIES)
        lines = [line for one in tries if (line := stage.target.cut(start, tuple(one.line())))]
        assert abs(len(lines) - AIMS[stage.number - 1]) <= 5
        assert len(lines[0]) >= FEWEST_MOVES


def test_routes_are_mostly_the_two_main_games_and_no_two_running_are_alike():
    plans = [list(zip(row[::2], row[1::2], strict=True)) for row in ROUTES]
    for plan in plans:
        assert sum(game in ("tripeaks", "triangle") for game, _ in plan) >= 3
        assert len({game for game, _ in plan}) >= 3
    for one, other in pairwise([*plans, plans[0]]):
        assert all(ours != theirs for ours, theirs in zip(one, other, strict=True))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_site_with_one_game_has_a_climb_of_it(game_id):
    assert {stage.game.id for stage in stages_of(FIRST, [game_id])} == {game_id}


def test_the_command_prints_moves_that_meet_each_stage_and_stop_there(capsys):
    assert main(["climb", "2027-01-07", "--json"]) == 0
    stages = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [stage["stage"] for stage in stages] == list(STAGES)
    for stage in stages:
        game = GAMES[stage["game"]]
        target, start = read_target(stage["target"], game), game.start(deal(stage["deal"]))
        assert target.is_met(start.after(stage["moves"]))
        assert not target.is_met(start.after(stage["moves"][:-1]))


def test_the_command_names_a_bad_date(capsys):
    assert main(["climb", "2027-02-30"]) == 2
    assert "'2027-02-30' is not a date" in capsys.readouterr().err
