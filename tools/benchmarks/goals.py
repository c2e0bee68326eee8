"""The goals, on this Python. See docs/figures.md."""

import argparse
import csv
import tracemalloc
from collections.abc import Sequence
from itertools import count, islice
from pathlib import Path
from statistics import fmean, median
from time import process_time

from game import GAMES, Position, deal, search, solve
from game.rules import Game
from game.rules.solving import Goal, Solution
from game.solver import has_goals, pursue
from game.steps import finish

from .plain import ladder_points

GOALS = ("points", "shortest", "rank:A")
PLAIN_DEALS = 10
BUDGET = 2  # seconds, for each deal of known length


def main(arguments: Sequence[str] = ()) -> None:
    games = [game.id for game in GAMES.values() if has_goals(game)]
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks goals", description=__doc__)
    parser.add_argument("--deals", type=int, default=30, help="for each figure (default: 30)")
    parser.add_argument("--game", choices=games, action="append", help="default: all with goals")
    parser.add_argument(
        "--lengths",
        type=Path,
        help="compare pyramid's lines with this tab-separated table's `deck` and `shortest`",
    )
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    if options.lengths:
        print(_against_known_lengths(options.lengths, options.deals))
        return
    print("Median and worst ms, and the deals left unproved by the limit of `search`\n")
    print("| Game |", " | ".join(f"`{goal}`" for goal in GOALS), "| Peak |")
    print("| --- |" + " ---: |" * (len(GOALS) + 1))
    for game_id in options.game or games:
        print(
            f"| `{game_id}` |", " | ".join(_cells(GAMES[game_id], options.deals)), "|", flush=True
        )
    print(f"\n{_against_plain_search()}")


def _cells(game: Game, deals: int) -> list[str]:
    """Memory is traced only for the slowest search, as tracing slows it several times over."""
    cells, slowest = [], []
    for goal in GOALS:
        starts = (game.start(deal(number)) for number in count(1))
        suitable = (start for start in starts if goal != "shortest" or solve(start).winnable)
        runs = [(*_timed(start, goal), start) for start in islice(suitable, deals)]
        times = [1e3 * seconds for seconds, _, _ in runs]
        unproved = sum(not best.proved for _, best, _ in runs)
        cells.append(f"{median(times):,.0f}, {max(times):,.0f}, {unproved}")
        slowest.append((max(times), goal, runs[times.index(max(times))][2]))
    _, goal, start = max(slowest, key=lambda run: run[0])
    tracemalloc.start()
    _timed(start, goal)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [*cells, f"{peak / 1e6:.1f} MB"]


def _timed(start: Position, goal: str) -> tuple[float, Solution]:
    began = process_time()
    best = finish(search(start, goal=goal))
    return process_time() - began, best


def _against_plain_search() -> str:
    ours = plain = 0.0
    for number in range(1, PLAIN_DEALS + 1):
        start = GAMES["tripeaks"].start(deal(number))
        seconds, best = _timed(start, "points")
        began = process_time()
        if ladder_points(start) != best.value:
            raise AssertionError(f"the solver and plain search disagree on deal {number}")
        ours, plain = ours + seconds, plain + process_time() - began
    return f"TriPeaks points, {PLAIN_DEALS} deals: {plain / ours:.0f}× the speed of plain search"


def _against_known_lengths(table: Path, deals: int) -> str:
    with table.open(encoding="utf-8") as rows:
        known = [row for row in csv.DictReader(rows, delimiter="\t") if row["shortest"].isdigit()]
    known = known[:deals]
    found = [_within_budget(GAMES["pyramid"].start(row["deck"].split())) for row in known]
    ours, least = [len(best.moves) for best in found], [int(row["shortest"]) for row in known]
    if any(a < b or (best.proved and a > b) for a, b, best in zip(ours, least, found, strict=True)):
        raise AssertionError("the solver and the table disagree")
    return (
        f"{len(known)} winnable deals: {fmean(ours):.2f} moves, against {fmean(least):.2f}; "
        f"{sum(map(int.__eq__, ours, least))} shortest, {sum(best.proved for best in found)} proved"
    )


def _within_budget(start: Position) -> Solution:
    """The budget is in processor time, so that a busy machine does not eat into it."""
    deadline = process_time() + BUDGET
    in_time = iter(lambda: process_time() < deadline, False)
    return finish(pursue(start, Goal("shortest"), in_time, None))
