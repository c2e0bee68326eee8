"""Goals and unknown cards, against plain exhaustive search and known answers."""

import os
import random
from functools import cache
from itertools import islice

import pytest

from game import GAMES, deal, search, solve
from game.cards import RANK, RANKS
from game.families.pairing import beam
from game.rules import DRAW
from game.rules.solving import Goal, GoalError, read_goal
from game.rules.view import HIDDEN, view_of
from game.solver import has_goals
from game.steps import finish
from tests.test_solver_exhaustive import LADDERS, PAIRINGS, cards_in_play, mid_games

POSITIONS = int(os.environ.get("GOAL_POSITIONS", "20"))  # for each game
MOST_CARDS = {"tripeaks": 16, "golf": 14}  # in a position that plain search is to finish
TRIPEAKS, PYRAMID = GAMES["tripeaks"], GAMES["pyramid"]


def small_positions(game_id):
    return islice(mid_games(game_id, most_cards=MOST_CARDS.get(game_id, 18)), POSITIONS)


def best_total(start, gain, at_end=lambda position: 0):
    """The most that any line's moves gain, with what its end is worth. None: it may not end."""

    @cache
    def best(position):
        totals = [at_end(position)]
        for move in position.moves():
            after = position.play(move)
            wastes = (after.wastes[0][-1:],) if start.game.chains else after.wastes
            rest = best(after._replace(wastes=wastes, draws=0, score=0, points=0))
            totals.append(None if rest is None else rest + gain(position, move, after))
        return max((total for total in totals if total is not None), default=None)

    return best(start)


def earned(before, move, after):
    return after.points - before.points


def turned_over(before, move, after):
    exposed = before.game.layout.exposed
    flipped = [after.deck[n] for n in exposed(after.table) if n not in exposed(before.table)]
    if len(after.stock) < len(before.stock) and not before.redeals:
        drawn = before.stock[: len(before.stock) - len(after.stock)]
        flipped += after.stock[:1] if before.game.open_stock else drawn
    return flipped.count(HIDDEN)


def total_of(position, line, gain):
    total = 0
    for move in line:
        total += gain(position, move, position := position.play(move))
    return total


def if_won(position):
    return None if position.table else 0


def check_points(position):
    best = solve(position, goal="points")
    assert best.proved
    assert best.value == total_of(position, best.moves, earned), position
    assert best.value == best_total(position, earned), position


def check_shortest(position):
    def gain(*step):
        return earned(*step) * position.game.chains - 1_000_000

    best, total = solve(position, goal="shortest"), best_total(position, gain, if_won)
    assert best.proved
    assert best.value == (None if total is None else len(best.moves)), position
    if total is not None:
        assert position.after(best.moves).status == "won", position
        assert total_of(position, best.moves, gain) == total, position
    return total is not None


def check_rank(position, rank):
    def gain(before, move, after):
        gone = before.table ^ after.table
        return sum(RANK.get(card) == rank for n, card in enumerate(before.deck) if gone >> n & 1)

    best = solve(position, goal=f"rank:{RANKS[rank - 1]}")
    assert best.proved
    assert best.value == total_of(position, best.moves, gain) == best_total(position, gain), (
        position
    )


def with_unknown(position, rng):
    cards = cards_in_play(position) + list(sum(position.wastes, ())[-1:])
    hidden = rng.sample(cards, min(len(cards), rng.choice((1, 2, 2, 6))))

    def masked(pile):
        return tuple(HIDDEN if card in hidden else card for card in pile)

    wastes = tuple(map(masked, position.wastes))
    return position._replace(
        deck=masked(position.deck), stock=masked(position.stock), wastes=wastes
    )


@pytest.mark.parametrize("game_id", LADDERS + PAIRINGS)
def test_each_goal_gets_the_best_line_from_the_middle_of_a_game(game_id):
    rng, verdicts = random.Random(game_id), set()
    for position in small_positions(game_id):
        check_points(position)
        check_rank(position, RANK[rng.choice(cards_in_play(position) or ["As"])])
        verdicts.add(check_shortest(position))
    assert verdicts == {True, False}


@pytest.mark.parametrize("game_id", LADDERS + PAIRINGS)
def test_unknown_cards_get_a_sure_win_or_else_the_most_turned_over(game_id):
    rng = random.Random(game_id)
    for known in small_positions(game_id):
        if not known.table:
            continue
        position = with_unknown(known, rng)
        best, wins = solve(position, goal="win"), check_shortest(position)
        assert best.proved
        assert best.winnable is (wins or None), position
        assert best.reveals == total_of(position, best.moves, turned_over), position
        assert (known.after(best.moves).status == "won") is wins, position
        assert wins or best.reveals == best_total(position, turned_over), position
        assert solve(position) == best
        check_points(position)
        check_rank(position, RANK[rng.choice(cards_in_play(known))])


@pytest.mark.parametrize("game_id", ["pyramid", "eleven-triangle"])
def test_a_search_too_wide_for_memory_comes_back_for_the_rest(game_id, monkeypatch):
    monkeypatch.setattr(beam, "WIDTHS", (1, 2))
    for position in small_positions(game_id):
        check_points(position)
        check_shortest(position)


@pytest.mark.parametrize(
    ("number", "points", "points_at_par", "aces"),
    [
        (1, 28100, 25700, 3),
        (2, 33500, 20500, 0),
        (3, 51500, 37700, 2),
        (4, 37900, 19900, 3),
        (5, 38700, 26500, 2),
        (7, 35100, 29100, 1),
    ],
)
def test_tripeaks_goals_match_an_independent_search(number, points, points_at_par, aces):
    start = TRIPEAKS.start(deal(number))
    shortest = solve(start, goal="shortest")
    assert solve(start, goal="points").value == points
    assert solve(start, goal="rank:A").value == aces
    assert (shortest.value, start.after(shortest.moves).points) == (
        28 + shortest.par,
        points_at_par,
    )


def test_what_a_player_sees_of_a_deal_gets_a_line_through_the_whole_stock():
    start = TRIPEAKS.start(deal(1))
    best = solve(view_of(start).seen, goal="win")
    flipped = set(start.after(best.moves).exposed()) - set(start.exposed())
    assert (best.winnable, best.par, best.moves.count(DRAW)) == (None, None, 23)
    assert best.reveals == 23 + len(flipped)


def test_a_sure_win_needs_none_of_the_unknown_cards():
    deck = deal(4)
    best = solve(TRIPEAKS.lay_out((*deck[:-3], HIDDEN, HIDDEN, HIDDEN)), goal="shortest")
    assert (best.winnable, best.value, best.reveals) == (True, 28 + 15, 0)
    assert TRIPEAKS.start(deck).after(best.moves).status == "won"


def test_a_search_cut_short_keeps_its_best_line_and_says_so(monkeypatch):
    start, lengths = PYRAMID.start(deal(4)), []
    for limit in (30, 300):
        monkeypatch.setattr("game.solver.GOAL_WORK_LIMIT", limit)
        best = finish(search(start, goal="shortest"))
        assert (best.winnable, best.proved, best.value) == (True, False, len(best.moves))
        assert start.after(best.moves).status == "won"
        lengths.append(best.value)
    assert lengths[1] < lengths[0] <= len(solve(start).moves)


def test_a_budget_that_is_spent_at_once_claims_nothing():
    best = solve(TRIPEAKS.start(deal(1)), 0, goal="points")
    assert (best.winnable, best.moves, best.value, best.proved) == (None, (), 0, False)


def test_the_goal_win_gives_the_plain_answer():
    start = TRIPEAKS.start(deal(1))
    assert solve(start, goal="win") == solve(start)


@pytest.mark.parametrize(
    ("text", "rank"), [("rank:A", 1), ("Rank: a", 1), ("rank:10", 10), ("rank:T", 10)]
)
def test_a_rank_is_read_as_people_write_it(text, rank):
    assert read_goal(text) == Goal("rank", rank)


@pytest.mark.parametrize("text", ["", "rank", "rank:", "rank:14", "rank:A2", "points:A", "reveals"])
def test_what_is_no_goal_is_refused_before_any_step(text):
    with pytest.raises(GoalError, match="is not a goal; try win, shortest, points"):
        search(TRIPEAKS.start(deal(1)), goal=text)


def test_a_solver_without_goals_refuses_them(monkeypatch):
    monkeypatch.delattr(type(TRIPEAKS.solver()), "improve")
    start = TRIPEAKS.start(deal(1))
    assert not has_goals(TRIPEAKS)
    assert solve(start, goal="win").winnable
    with pytest.raises(GoalError, match="TriPeaks can be solved only for a win, not for points"):
        search(start, goal="points")
    with pytest.raises(GoalError, match="TriPeaks can be solved only with every card known"):
        solve(view_of(start).seen)
