"""The solvers against plain search, on this Python. See docs/figures.md."""

import argparse
import platform
from collections.abc import Callable, Sequence
from math import ceil
from statistics import fmean, median

from game import GAMES
from game.families.klondike.rules import Klondike

from .measure import Figures, measure

COLUMNS = (
    *("Median", "99th", "Worst", "Longest step", "Peak", "Kept"),
    *("Plain: deals", "Plain: mean", "Plain: worst", "Speed-up"),
)


def main(arguments: Sequence[str] = ()) -> None:
    options = parse(arguments, "solver", __doc__)
    print_table(f"{platform.python_implementation()} {platform.python_version()}", measure, options)


def parse(arguments: Sequence[str], name: str, description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=f"python -m tools.benchmarks {name}", description=description
    )
    parser.add_argument("--deals", type=int, default=200, help="for each game (default: 200)")
    parser.add_argument(
        "--game", choices=GAMES, action="append", help="default: the ladder and pairing games"
    )
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    options.game = options.game or [
        game.id for game in GAMES.values() if not isinstance(game, Klondike)
    ]
    return options


def print_table(
    runtime: str, figures_of: Callable[[str, int], Figures], options: argparse.Namespace
) -> None:
    print(f"{runtime}, deals 1 to {options.deals}, times in ms\n")
    print("| Game |", " | ".join(COLUMNS), "|")
    print("| --- |" + " ---: |" * len(COLUMNS))
    for game_id in options.game:
        cells = _cells(figures_of(game_id, options.deals))
        print(f"| `{game_id}` |", " | ".join(cells), "|", flush=True)


def _cells(figures: Figures) -> list[str]:
    ranked, plain = sorted(figures.seconds), figures.plain_seconds
    percentile = ranked[ceil(0.99 * len(ranked)) - 1]
    times = median(ranked), percentile, ranked[-1], figures.longest_step
    cells = [f"{1e3 * seconds:.1f}" for seconds in times]
    cells += [f"{figures.peak_bytes / 1e6:.1f} MB", f"{figures.kept_bytes / 1e3:.0f} kB"]
    if plain:
        ours = sum(figures.seconds[: len(plain)])  # A coarse clock can make this zero.
        cells += [str(len(plain)), f"{1e3 * fmean(plain):,.0f}", f"{1e3 * max(plain):,.0f}"]
        cells.append(f"{sum(plain) / ours:.0f}×" if ours else "–")
    return cells + ["–"] * (len(COLUMNS) - len(cells))
