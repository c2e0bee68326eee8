"""The solvers' interface, and their answers against tables from an independent search."""

import csv
import tracemalloc
from pathlib import Path

import pytest

from game import GAMES, deal, search, solve, solver
from game.cards import CARDS, RANK
from game.catalog import OPTION_OF
from game.families.klondike.rules import Klondike
from game.families.ladder.tableaux import tableaux_of
from game.families.pairing import solver as pairing
from game.rules.solving import UNDECIDED
from game.steps import finish

TABLES = sorted((Path(__file__).parent / "answers").glob("*.tsv"))
KLONDIKES = ["klondike", "klondike-draw-three"]


def opening(game_id, number):
    return GAMES[game_id].start(deal(number))


def winnable_opening(game_id):
    openings = (opening(game_id, number) for number in range(1, 1000))
    return next(start for start in openings if solve(start).winnable)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.stem)
def test_known_answers(table):
    for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t"):
        start = opening(table.stem, int(row["deal"]))
        solution = finish(search(start, effort=None))
        end = start.after(solution.moves)
        assert solution.winnable is (row["winnable"] == "1"), row
        assert (end.status == "won") is solution.winnable, row
        if "par" in row:
            assert solution.par == (None if row["par"] == "-" else int(row["par"])), row
            assert solution.par in (None, end.draws), row
            assert solution.fewest_left == end.cards_left == int(row["fewest_left"]), row
        else:
            assert bool(solution.moves) is solution.winnable, row


@pytest.mark.parametrize(
    "game_id", [id for id, game in GAMES.items() if not isinstance(game, Klondike)]
)
def test_following_the_first_move_of_each_fresh_solution_wins(game_id):
    position = winnable_opening(game_id)
    par = solve(position).par
    while position.status == "playing":
        solution = solve(position)
        assert (solution.winnable, solution.par) == (True, par)
        position = position.play(solution.moves[0])
    assert position.status == "won"
    assert solve(position)[:3] == (True, (), par)


@pytest.mark.parametrize("game_id", ["triangle", "pyramid", "giza"])
def test_a_tableau_of_kings_alone_is_won_by_taking_them(game_id):
    start = GAMES[game_id].start(reversed(CARDS))
    position = start._replace(table=0b111)
    assert {RANK[card] for card in position.deck[:3]} == {13}
    assert sorted(solve(position).moves) == sorted(position.deck[:3])


@pytest.mark.parametrize(("option", "main"), OPTION_OF.items())
def test_an_option_is_never_easier_than_its_main_game(option, main):
    numbers = range(2, 5) if isinstance(GAMES[main], Klondike) else range(1, 201)
    won = [number for number in numbers if solve(opening(option, number)).winnable]
    assert won
    assert all(solve(opening(main, number)).winnable for number in won)


@pytest.mark.parametrize("game_id", ["triangle", "pyramid", "giza", "eleven-triangle"])
def test_verdicts_do_not_depend_on_the_size_of_a_batch(game_id, monkeypatch):
    starts = [opening(game_id, number) for number in range(1, 21)]
    verdicts = [solve(start).winnable for start in starts]
    monkeypatch.setattr(pairing, "MOST_LANES", 50)
    assert [solve(start).winnable for start in starts] == verdicts


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle"])
def test_a_paused_search_is_not_disturbed_by_others(game_id):
    start = opening(game_id, 1)
    paused, abandoned = search(start), search(opening(game_id, 2))
    for _ in range(5):
        next(paused)
        next(abandoned)
    abandoned.close()
    expected = solve(start)
    assert finish(paused) == expected


def test_the_work_limit_stops_only_a_hard_game_and_effort_raises_it(monkeypatch):
    start = opening("pyramid", 1)
    steps = sum(1 for _ in search(start))
    monkeypatch.setattr(start.game, "work_limit", steps // 2 + 1)
    assert solve(start) == UNDECIDED
    assert finish(search(start, effort=2)).winnable is not None
    assert finish(search(start, effort=None)).winnable is not None
    assert solve(start, budget=1e9).winnable is not None
    assert [game.id for game in GAMES.values() if game.work_limit] == [*KLONDIKES, "pyramid"]


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle"])
def test_a_spent_budget_leaves_the_deal_undecided(game_id, monkeypatch):
    monkeypatch.setattr(solver, "monotonic", iter(range(1000)).__next__)
    assert solve(opening(game_id, 1), budget=3) == UNDECIDED


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle"])
def test_a_search_leaves_nothing_behind(game_id):
    solve(opening(game_id, 1))  # The first search of a layout fills its tables.
    tracemalloc.start()
    for number in range(2, 22):
        solve(opening(game_id, number))
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 200_000
    assert peak < 5_000_000


@pytest.mark.parametrize(
    ("game_id", "count"), [("tripeaks", 22_932), ("pyramid-golf", 1430), ("golf", 6**7)]
)
def test_tableaux_are_numbered_without_gaps(game_id, count):
    assert sum(finish(tableaux_of(GAMES[game_id].layout)).cleared) == (1 << count) - 1
