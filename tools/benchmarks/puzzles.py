"""How long a puzzle takes to make in the real page, and how hard each level is.

Times are the main thread's CPU time.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from statistics import mean, median

from game import GAMES
from game.coach.puzzles import LEVELS, WITH_PUZZLES, Puzzle, puzzle, winning_line
from game.steps import finish
from tools.harness.chromium import chromium
from tools.harness.player import Player
from tools.harness.site import served_site

from .storage import thread_ms

MAKE = """
from game import GAMES
from game.coach.puzzles import puzzle
from game.steps import finish
finish(puzzle(GAMES[{!r}], {})).deal
"""


def pitfalls(found: Puzzle) -> int:
    """How many positions on the way to the win have a move that loses."""
    count, position = 0, found.position
    for move in found.line:
        others = [position.play(other) for other in position.moves() if other != move]
        count += any(other.cards_left and not finish(winning_line(other)) for other in others)
        position = position.play(move)
    return count


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks puzzles", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=90, help="of each game, from number 1")
    numbers = range(1, parser.parse_args(arguments).puzzles + 1)
    with served_site() as server, chromium() as browser:
        player = Player(browser.new_page(service_workers="block"), server.url).open()
        print(f"| Game | Median, ms | Worst, ms | Pitfalls: {', '.join(LEVELS)} |")
        print("| --- | ---: | ---: | --- |")
        for game_id in WITH_PUZZLES:
            makers = (partial(player.python, MAKE.format(game_id, n)) for n in numbers)
            times = [thread_ms(player, make) for make in makers]
            counts = [pitfalls(finish(puzzle(GAMES[game_id], n))) for n in numbers]
            means = ", ".join(f"{mean(counts[n :: len(LEVELS)]):.1f}" for n in range(len(LEVELS)))
            print(f"| `{game_id}` | {median(times):.0f} | {max(times):.0f} | {means} |", flush=True)
