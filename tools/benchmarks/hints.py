"""How long a fair hint takes on Pyodide in Chromium."""

from collections.abc import Sequence
from statistics import fmean, quantiles

from .browser import pyodide
from .solver import parse


def main(arguments: Sequence[str] = ()) -> None:
    options = parse(arguments, "hints", __doc__)
    with pyodide() as (runtime, call):
        print(f"{runtime}, deals 1 to {options.deals}, times in ms\n")
        print("| Game | Moves | Mean | 99th | Worst |\n| --- |" + " ---: |" * 4)
        for game_id in options.game:
            times = [1e3 * seconds for seconds in call("hint_seconds", game_id, options.deals)]
            figures = fmean(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
            cells = " | ".join(f"{figure:.1f}" for figure in figures)
            print(f"| `{game_id}` | {len(times):,} | {cells} |", flush=True)
