"""Klondike's solver against a search of every legal move, and what its lines are like."""

from datetime import date
from itertools import islice, pairwise
from random import Random

import pytest

from game import search, solve
from game.coach import deals, oracle
from game.coach.levels import ease
from game.families.klondike import solver as searching
from game.families.klondike.board import ALL, Board
from game.families.klondike.solver import Search
from game.rules.solving import UNDECIDED
from game.steps import finish
from tests.klondike import ONE, THREE, arranged, plainly_winnable, reduced, start, wander

BOTH = pytest.mark.parametrize("game", [ONE, THREE], ids=["one", "three"])
# Four daily deals, and the ease of deals 1 to 3.
PINNED = {
    ONE.id: ([588585003, 545539231, 939515975, 1920787253], [6057, 1008, 7341]),
    THREE.id: ([1564071354, 699382172, 668814587, 1650347913], [379, 531, 3741]),
}


def checked(position):
    """The verdict that both agree on, or None if the plain search gave up on a dead position."""
    solution = solve(position)
    if solution.winnable:
        assert position.after(solution.moves).status == "won"
        return True
    verdict = plainly_winnable(position)
    assert solution.winnable is False, position
    assert verdict is not True, position
    return verdict


@BOTH
def test_no_pruning_loses_a_win_on_reduced_decks(game, monkeypatch):
    monkeypatch.setattr(searching, "LOOSER_BY", 2)  # so that a short talon has easier games
    dice, verdicts = Random(1), []
    for _ in range(50):
        position = reduced(game, dice, ranks=dice.choice((6, 7)), stock=dice.randrange(5))
        *_, later = wander(position, dice, dice.randrange(1, 15))
        verdicts.append(checked(later))
    assert min(verdicts.count(False), verdicts.count(True)) > 2


def test_late_positions_of_real_deals():
    dice, verdicts = Random(2), []
    for number in (2, 3, 4, 6):
        position = start(THREE, number)
        for move in solve(position).moves:
            position = position.play(move)
            if position.table.bit_count() < 9 and position.cards_left < 30:
                break
        verdicts += [checked(later) for later in islice(wander(position, dice, 40), 0, None, 8)]
    assert verdicts.count(True) > 5
    assert verdicts.count(False) > 2


def winnable_by_steps(board):
    """With no pruning, but on masks, which is quick enough for larger decks. None if too long."""
    seen, todo = {board.start}, [board.start]
    while todo:
        if len(seen) > 3000:
            return None
        state = todo.pop()
        if state[3] == ALL:
            return True
        later = {board.after(state, *step) for step in reversed(board.steps(state))} - seen
        seen |= later
        todo += sorted(later, key=lambda state: state[3].bit_count())
    return False


@pytest.mark.parametrize(
    ("game", "stocks", "looser_by", "fewest_dead"),
    [(ONE, (2, 7), 2, 20), (THREE, (2, 7), 2, 20), (THREE, (9, 16), 4, 5)],
    ids=["one", "three", "a long talon in threes"],
)
def test_no_pruning_loses_a_win_on_larger_decks(game, stocks, looser_by, fewest_dead, monkeypatch):
    monkeypatch.setattr(searching, "LOOSER_BY", looser_by)
    dice, dead = Random(3), 0
    for _ in range(200):
        position = reduced(game, dice, ranks=dice.choice((7, 8)), stock=dice.randrange(*stocks))
        *_, later = wander(position, dice, dice.randrange(1, 25))
        if finish(Search(later).plan()) is None:
            verdict = winnable_by_steps(Board(later))
            assert not verdict, later
            dead += verdict is False
    assert dead > fewest_dead


@pytest.mark.parametrize("strict", [0, 8, 16])
def test_an_easier_game_is_won_wherever_the_real_one_is(strict):
    position = start(THREE, 2)
    line = solve(position).moves
    for made in range(0, len(line), 10):
        assert finish(Search(position.after(line[:made]), strict).plan()) is not None


def test_a_state_that_was_dead_is_tried_again_with_more_on_offer():
    searcher = Search(arranged(THREE, [], "Ks Qs Js", built=(13, 13, 13, 10)))
    assert not finish(searcher.wins((*searcher.board.start[:4], 0)))
    assert finish(searcher.plan())


def test_verdicts_survive_forgetting(monkeypatch):
    dice = Random(5)
    starts = [reduced(THREE, dice, ranks=7, stock=4) for _ in range(20)]
    verdicts = [solve(position).winnable for position in starts]
    monkeypatch.setattr(searching, "MOST_DEAD", 5)
    assert [solve(position).winnable for position in starts] == verdicts
    assert set(verdicts) == {True, False}


def test_a_search_remembers_only_so_much(monkeypatch):
    monkeypatch.setattr(searching, "MOST_DEAD", 30)
    monkeypatch.setattr(searching, "MOST_WON", 30)
    searcher = Search(start(THREE, 442))
    list(islice(searcher.plan(), 50))
    while searcher:
        assert max(len(searcher._dead), len(searcher._won)) <= 30
        searcher = searcher._easier


@BOTH
def test_a_line_never_comes_back_to_a_position_and_seldom_shuffles(game):
    for number in (2, 3, 4):
        positions = [start(game, number)]
        for move in solve(positions[0]).moves:
            positions.append(positions[-1].play(move))
        assert len({(p.piles, p.stock, p.wastes) for p in positions}) == len(positions)
        idle = [
            a.piles != b.piles and Board(a).start == Board(b).start for a, b in pairwise(positions)
        ]
        assert sum(idle) <= 6
        assert not any(this and then for this, then in pairwise(idle))


@pytest.fixture
def searches(monkeypatch):
    made = []
    monkeypatch.setattr(oracle, "search", lambda *args: made.append(args) or search(*args))
    return made


@BOTH
def test_following_hints_wins_on_one_search(game, searches):
    proofs, history = oracle.Oracle(), [start(game, 2)]
    while history[-1].status == "playing":
        history.append(history[-1].play(finish(proofs.solve(history)).moves[0]))
    assert (history[-1].status, len(searches)) == ("won", 1)


def test_a_harmless_detour_needs_no_search(searches):
    proofs, history = oracle.Oracle(), [start(ONE, 2)]
    for _ in range(6):
        assert history[-1].after(finish(proofs.solve(history)).moves).status == "won"
        history.append(history[-1].play("draw"))
    assert len(searches) == 1


def test_a_draw_does_not_repeat_a_search_that_failed(searches, monkeypatch):
    monkeypatch.setattr(THREE, "work_limit", 3)
    proofs, history = oracle.Oracle(), [start(THREE, 442)]
    for _ in range(3):
        assert finish(proofs.solve(history)) == UNDECIDED
        history.append(history[-1].play("draw"))
    assert len(searches) == 1


def test_a_line_is_mended_only_where_it_still_wins():
    line = solve(start(THREE, 2)).moves
    assert finish(THREE.mended_line(start(THREE, 2).play("draw"), line))
    assert finish(THREE.mended_line(start(THREE, 302), line)) == ()


def test_a_winnable_deal_passes_over_a_hard_candidate():
    assert finish(deals.winnable_deal(THREE, pick=iter([442, 2]).__next__)) == 2


@BOTH
def test_daily_deals_and_ease_never_move(game):
    days = [date(2026, 12, 25), date(2027, 1, 1), date(2027, 6, 30), date(2040, 2, 29)]
    numbers = [finish(deals.daily_deal(game, day)) for day in days]
    eases = [finish(ease(start(game, number))) for number in (1, 2, 3)]
    assert (numbers, eases) == PINNED[game.id]
    assert finish(deals.day_of(game, numbers[0], date(2026, 12, 27))) == days[0]
