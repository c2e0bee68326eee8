"""The share of Klondike deals that the solver decides in so much processor time."""

import argparse
from collections.abc import Sequence
from statistics import median
from time import process_time

from game import GAMES, Position, deal, search
from game.families.klondike.rules import Klondike
from game.rules.solving import UNDECIDED
from game.steps import finish, limited

BUDGETS = (0.2, 2, 20)


def seconds_to_decide(position: Position) -> float:
    """With its line, if it has one. More than the largest budget if that was not enough."""
    began = process_time()
    in_time = iter(lambda: process_time() - began <= BUDGETS[-1], False)
    finish(limited(search(position, effort=None), in_time, UNDECIDED))
    return process_time() - began


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks klondike", description=__doc__
    )
    parser.add_argument("--deals", type=int, default=300)
    numbers = range(1, parser.parse_args(arguments).deals + 1)
    for game in (game for game in GAMES.values() if isinstance(game, Klondike)):
        times = [seconds_to_decide(game.start(deal(number))) for number in numbers]
        shares = (
            f"{sum(t <= most for t in times) / len(times):.1%} in {most} s" for most in BUDGETS
        )
        print(f"{game.id}: {', '.join(shares)}; median {1e3 * median(times):.0f} ms", flush=True)
