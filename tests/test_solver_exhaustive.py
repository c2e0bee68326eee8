"""The solvers against plain exhaustive search, from random positions in the middle of a game."""

import os
import random
from itertools import product

import pytest

from game import GAMES, deal, solve
from game.cards import CARDS, RANK
from game.families.ladder.rules import Ladder
from game.families.pairing.rules import Pairing
from game.rules import DRAW
from game.rules.layout import Layout, columns
from tests.exhaustive import best_end, can_win
from tests.positions import shuffled

POSITIONS = int(os.environ.get("SOLVER_POSITIONS", "100"))  # for each game

LADDERS = [game.id for game in GAMES.values() if isinstance(game, Ladder)]
PAIRINGS = [game.id for game in GAMES.values() if isinstance(game, Pairing)]


def cards_in_play(position):
    """The cards that a later move could use. A ladder's waste is out of play."""
    wastes = () if position.game.id in LADDERS else position.wastes
    tableau = [card for slot, card in enumerate(position.deck) if position.table >> slot & 1]
    return [*tableau, *sum(wastes, position.stock)]


def reshuffled(position, rng):
    """The same shape with the cards in play dealt afresh, so that it owes the solver nothing."""
    return shuffled(position, cards_in_play(position), rng)


def mid_games(game_id, most_cards):
    """Random play seldom gets far, so follow a winning line, then shuffle or stray from it."""
    rng = random.Random(game_id)
    for count in range(POSITIONS):
        while count % 10 == 0:
            start = GAMES[game_id].start(deal(rng.randrange(1, 2**31)))
            if (solution := solve(start)).winnable:
                break
        position, size = start, rng.randint(most_cards // 2, most_cards)
        for move in solution.moves[:-1]:
            if len(cards_in_play(position)) > size:
                position = position.play(move)
        if rng.random() < 0.7:
            position = reshuffled(position, rng)
        for _ in range(rng.choice((0, 1, 2, 4, 8, 16))):
            if moves := position.moves():
                position = position.play(rng.choice(moves))
        yield position


@pytest.mark.parametrize("game_id", PAIRINGS)
def test_pairing_verdicts(game_id):
    verdicts = set()
    for position in mid_games(game_id, most_cards=30):
        solution = solve(position)
        assert solution.winnable is can_win(position), position
        assert (position.after(solution.moves).status == "won") is solution.winnable, position
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("game_id", LADDERS)
def test_ladder_lines_are_best_and_break_ties_by_play_then_flip(game_id):
    verdicts = set()
    for position in mid_games(game_id, most_cards=22):
        solution = solve(position)
        left, draws = best_end(position)
        assert (solution.winnable, solution.fewest_left) == (not left, left), position
        assert solution.par == (None if left else position.draws + draws), position
        for move in solution.moves:
            best = [m for m in position.moves() if end_after(position, m) == best_end(position)]
            assert move in best, position
            assert appeal(position, move) == max(appeal(position, m) for m in best), position
            position = position.play(move)
        assert best_end(position) == (position.cards_left, 0) == (left, 0), position
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


def end_after(position, move):
    left, draws = best_end(position.play(move))
    return left, draws + (move == DRAW)


def appeal(position, move):
    flipped = set(position.play(move).exposed()) - set(position.exposed())
    return move != DRAW, len(flipped)


def pairing_or_none(wastes, passes, open_stock, total):
    layout = Layout(columns(2, rows=5)) if wastes else Layout(columns(4, rows=13))
    options = {"wastes": wastes, "passes": passes, "open_stock": open_stock, "total": total}
    try:
        return Pairing("small", "Small", layout, **options)
    except ValueError:
        return None


OPTIONS = list(product(range(6), range(5), (False, True), range(10, 15)))
ACCEPTED = [options for options in OPTIONS if pairing_or_none(*options)]


def test_pairing_refuses_the_options_that_it_would_get_wrong():
    one_pass = [(0, 1, False), (1, 1, False), (2, 1, False), (3, 1, False), (2, 1, True)]
    supported = one_pass + [(1, passes, True) for passes in (1, 2, 3, 4)]
    assert set(ACCEPTED) == {(*options, total) for options in supported for total in (11, 13)}


@pytest.mark.parametrize("options", ACCEPTED, ids=str)
def test_every_accepted_pairing_game_is_solved_exactly_on_a_small_deck(options):
    game, rng, verdicts = pairing_or_none(*options), random.Random(str(options)), set()
    for _ in range(60):
        ranks = rng.sample(sorted(game.partner), 4)
        ranks += [game.partner[rank] for rank in ranks]
        suits = {kind: "cdhs"[: rng.choice((2, 2, 2, 4))] for kind in ranks}
        kind = {rank: min(rank, game.partner[rank]) for rank in ranks}
        cards = [c for c in CARDS if RANK[c] in ranks and c[1] in suits[kind[RANK[c]]]]
        rng.shuffle(cards)
        start = game.start([*cards, *(card for card in CARDS if card not in cards)])
        size = min(game.layout.size, len(cards))
        position = start._replace(table=(1 << size) - 1, stock=tuple(cards[size:]))
        solution = solve(position)
        assert solution.winnable is can_win(position), position
        assert (position.after(solution.moves).status == "won") is solution.winnable, position
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}
