"""Fair hints: that they see nothing hidden, tell the truth, and play well."""

from collections import defaultdict
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game import GAMES, deal, solve
from game.cards import CARDS, LAST_DEAL, RANK
from game.coach.chances import Estimator
from game.coach.grades import is_sound
from game.coach.hints import fair_hint
from game.fair.advice import advise, play_out
from game.fair.lookahead import MOST_JUDGED, chances
from game.fair.network import Network
from game.families.klondike.rules import Klondike
from game.families.ladder.outlook import CONSOLATION, LadderOutlook
from game.families.ladder.rules import Ladder
from game.families.pairing.rules import Pairing
from game.rules import DRAW, REDEAL
from game.rules.layout import Layout, columns
from game.rules.view import view_of
from game.steps import finish
from tests.positions import arranged, wander, with_history
from tools.training.bands import take_first_play
from tools.training.export import encode
from tools.training.model import Batch
from tools.training.train import Plan, train

# Klondike's player has no network, and tests of its own.
NETWORKED = {game.id: game for game in GAMES.values() if not isinstance(game, Klondike)}
every_game = pytest.mark.parametrize("game", NETWORKED.values(), ids=NETWORKED)
seeds = st.integers(1, LAST_DEAL)


def is_sensible(position, move):
    return finish(is_sound(Estimator(), position, move))


def outlook_of(view):
    return view.seen.game.fair_player().outlook(view)


@every_game
@settings(max_examples=15)
@given(seed=seeds)
def test_shuffling_the_hidden_cards_changes_neither_view_nor_advice(game, seed):
    dice, history = Random(seed), list(with_history(game, seed))
    assume(history)  # A deal without a stock can be stuck from the start.
    position, shown = dice.choice(history)
    hidden = [card for card in position.deck if card not in shown]
    swap = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
    twin = position.renamed(swap)
    assert view_of(twin) == view_of(position)
    assert fair_hint(twin) == fair_hint(position)  # It is handed every card, so it could peek.


@every_game
def test_a_view_holds_exactly_the_cards_that_have_been_shown(game):
    for seed in range(1, 6):
        for position, shown in with_history(game, seed):
            view = view_of(position)
            assert {card for card in CARDS if repr(card) in repr(view)} == shown
            assert sum(view.unseen()) == len(CARDS) - len(shown)


@every_game
def test_the_look_ahead_follows_the_rules_and_calls_no_winnable_position_lost(game):
    for seed in range(1, 4):
        for position in wander(game, seed):
            view, moves = view_of(position), position.moves()
            outlook = outlook_of(view)
            if isinstance(game, Pairing) and any(move in RANK for move in moves):
                continue  # An outlook takes lone cards as gone already.
            legal = {outlook_of(view.after(move)) for move in moves}
            if (considered := set(outlook.successors())) != legal:
                (forced,) = considered
                assert forced in legal
                assert any(outlook.in_play(r) and not forced.in_play(r) for r in game.partner)
            if outlook.result() == 0:
                assert solve(position).winnable is False


@every_game
def test_revealing_a_card_gives_the_outlook_that_the_player_then_has(game):
    for position in wander(game, 2):
        for move in position.moves():
            after, blind = position.play(move), view_of(position).after(move)
            pairs = zip(after.deck, blind.seen.deck, view_of(after).seen.deck, strict=True)
            turned = [RANK[card] for card, before, now in pairs if before != now]
            if isinstance(game, Pairing) and not game.partner.keys() >= set(turned):
                continue  # A lone card is passed over for the one after it.
            outlook = outlook_of(blind)
            assert outlook.turned_up() >= len(turned)
            for rank in turned:
                outlook = outlook.reveal(rank)
            assert outlook == outlook_of(view_of(after))


class Undecided:
    """A network that makes every move look as good as any other, so that nothing is pruned."""

    asked = 0

    def chance(self, features):
        self.asked += 1
        return 0.5


def test_the_look_ahead_stops_at_its_limit():
    view, network = view_of(GAMES["giza"].start(deal(1))), Undecided()
    chances(network, [outlook_of(view.after(move)) for move in view.moves()])
    assert MOST_JUDGED / 2 < network.asked <= MOST_JUDGED


def test_it_counts_cards():
    # The 5 needs a 4 or a 6. Only the cards already played tell whether one is to come.
    def chance(stock):
        view = view_of(arranged("tripeaks", "5c", "9h", stock))
        return chances(view.seen.game.fair_player().network, [outlook_of(view.after(DRAW))])[0]

    assert chance("Tc 4c 6d") > chance("Tc Td Qd") + 0.3


def test_the_order_of_a_chain_matters():
    # Only 5, 6, 7, 8 clears the table: after the 7, either the 8 or the 5 is stranded.
    position = arranged("golf", "7c 5c 6c 8c", "6h")
    assert advise(view_of(position)).move == "5c"
    assert is_sensible(position, "5c")
    assert not is_sensible(position, "7c")


def test_an_equal_move_is_sensible_however_it_is_spelled():
    position = arranged("triangle", "6c 6d 7c 7d")
    assert all(is_sensible(position, move) for move in ("6c+7c", "6d+7d", "7d+6c"))


def test_drawing_away_the_only_win_is_not_sensible():
    position = arranged("tripeaks", "5c", "6h", "Tc")
    assert advise(view_of(position)).move == "5c"
    assert not is_sensible(position, DRAW)


def test_a_redeal_is_advised_when_nothing_else_is_left():
    position = arranged("pyramid", "6c", "7c 2c")
    assert advise(view_of(position)).move == REDEAL


def test_moves_called_sensible_lose_a_winnable_game_far_less_often_than_the_rest():
    lost = {True: [], False: []}
    for seed in range(1, 16):
        for position in wander(GAMES["tripeaks"], seed):
            if len(moves := position.moves()) > 1 and solve(position).winnable:
                for move in moves:
                    loses = not solve(position.play(move)).winnable
                    lost[is_sensible(position, move)].append(loses)
    assert np.mean(lost[False]) > 3 * np.mean(lost[True]) > 0


@pytest.mark.parametrize(("game_id", "deals"), [("tripeaks", 16), ("triangle", 60), ("giza", 15)])
def test_it_beats_taking_the_first_play(game_id, deals):
    starts = [GAMES[game_id].start(deal(number)) for number in range(1, deals + 1)]
    wins = sum(play_out(start).status == "won" for start in starts)
    assert wins >= sum(map(take_first_play, starts)) + 4


@pytest.mark.parametrize(
    "game",
    [
        Ladder("new", "New", Layout(columns(6, rows=3)), wraps=True, face_down=True),
        Pairing("new", "New", Layout(columns(6, rows=3)), wastes=2),
    ],
)
def test_a_game_that_it_was_not_tuned_on_needs_no_new_weights(game):
    assert any(play_out(game.start(deal(number))).status == "won" for number in range(1, 11))


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle"])
def test_tuning_is_repeatable_and_the_shipped_arithmetic_agrees_with_it(game_id):
    plan = Plan({game_id: 30}, widths=(12, 6), generations=2)
    model = train(plan)
    layers = [encode(layer) for layer in model.layers()]
    assert layers == [encode(layer) for layer in train(plan).layers()]

    features = [outlook_of(view_of(p)).features() for p in wander(GAMES[game_id], 1)]
    expected = model.chances(Batch.of(features))
    assert np.ptp(expected) > 0.05
    found = list(map(Network(plan.widths, *layers).chance, features))
    assert found == pytest.approx(expected.tolist(), abs=0.02)  # Weights are rounded to a byte.


def best_chance(position):
    """By trying every order of the hidden cards, and grouping those that look the same."""

    def chance(worlds):
        if not (moves := worlds[0].moves()):
            return CONSOLATION / left if (left := worlds[0].cards_left) else 1
        return max(after(worlds, move) for move in moves)

    def after(worlds, move):
        alike = defaultdict(list)
        for world in worlds:
            alike[view_of(world := world.play(move))].append(world)
        return sum(len(group) * chance(group) for group in alike.values()) / len(worlds)

    hidden = sorted(position.game.hidden(position))
    swaps = [dict(zip(hidden, order, strict=True)) for order in permutations(hidden)]
    worlds = [position.renamed(swap) for swap in swaps]
    return {move: after(worlds, move) for move in position.moves()}


def test_near_the_end_its_chances_are_exact():
    game, uncertain = GAMES["tripeaks"], 0
    player = game.fair_player()
    for number in range(1, 13):
        position = game.start(deal(number))
        position = position.after(solve(position).moves[:-5])
        while len(game.hidden(position)) > 4:
            position = position.play(DRAW)
        found = player.chances(view_of(position))
        assert found == pytest.approx(best_chance(position))
        uncertain += any(0.1 < chance < 0.9 for chance in found.values())
    assert uncertain >= 4


class FondOfSixes:
    """A network that can tell nothing apart, except that a six on the waste is a win."""

    def chance(self, top):
        return 1.0 if top == 6 else 0.5


def test_a_second_look_weighs_each_rank_that_could_turn_up(monkeypatch):
    # Either way a draw follows. Two of the eight cards to come are 7s, which take the 6.
    monkeypatch.setattr(LadderOutlook, "features", lambda outlook: outlook.top)
    view = view_of(arranged("golf", "6c 9c Jc", "Th", "7c 7d Ac Ad Ah 2c 2d 2h"))
    options = [outlook_of(view.after(move)) for move in ("9c", DRAW)]
    assert chances(FondOfSixes(), options) == [0.5, 0.5]
    assert chances(FondOfSixes(), options, second_look=True) == [0.625, 0.625]
