"""The review's chance of winning, and the tools that fit and check it."""

from random import Random
from statistics import fmean

import pytest

from game import GAMES, deal
from game.coach.chances import Estimator, corrected
from game.coach.oracle import Oracle
from game.coach.review import review
from game.measured import MEASURED
from game.rules.view import view_of
from game.steps import finish
from tests.klondike import THREE, arranged
from tests.positions import lookalike
from tools.training import calibrate
from tools.training.logistic import fit
from tools.training.sampling import samples


@pytest.mark.parametrize("game_id", MEASURED)
def test_a_correction_keeps_the_order_of_the_estimates(game_id):
    chances = [corrected(GAMES[game_id], n / 20) for n in range(21)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == (0, 1)


@pytest.mark.parametrize("game_id", ["tripeaks", "pyramid", "klondike-draw-three"])
def test_a_reshuffle_moves_the_hidden_cards_and_no_others(game_id):
    position = GAMES[game_id].start(deal(1)).play("draw")
    twin = lookalike(position, Random(1))
    assert view_of(twin) == view_of(position)
    assert twin.stock != position.stock
    assert twin == GAMES[game_id].start(twin.deck).play("draw")


def test_the_fit_finds_known_weights():
    dice = Random(1)
    inputs = [(dice.uniform(-3, 3), 1) for _ in range(4000)]
    won = [dice.random() < 1 / (1 + 2.718 ** -(0.8 * x - 0.5)) for x, _ in inputs]
    assert fit(inputs, won) == pytest.approx((0.8, -0.5), abs=0.1)


def test_the_check_shows_a_chance_that_is_wrong(monkeypatch):
    game = GAMES["eleven-triangle"]
    sure = MEASURED[game.id]._replace(correction=(0, 0, 3))  # 95%, whatever the position
    monkeypatch.setitem(MEASURED, game.id, sure)
    trials = [calibrate.trial_of(game, number) for number in range(1, 41)]
    *others, highest = calibrate.gaps(game, trials, winnable=False)
    assert set(others) == {"–"}
    assert float(highest.split()[0]) < -50


def test_in_klondike_the_chance_tells_wins_from_losses():
    found = [(finish(Estimator().of(one)), won) for one, won in samples(THREE, range(1, 13))]
    won, lost = (fmean(chance for chance, end in found if end == it) for it in (True, False))
    assert won > lost + 0.2


def test_in_klondike_taking_the_only_place_from_a_card_that_hides_others_is_a_mistake():
    position = arranged(THREE, ["8s", "", "", "", "Kd 9c 9s Jd | 7h"], waste="7d")
    note = finish(review(Oracle(), [position, position.play("7d-8s")], ["7d-8s"])).judgements[0]
    assert (note.grade, note.better, note.reason.kind) == ("mistake", ("7h-8s",), "nothing-turns")
