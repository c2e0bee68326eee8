"""Measure the fair player on deals from 1: its wins and its speed."""

import argparse
from statistics import fmean, quantiles
from time import process_time

from game import GAMES, Position, deal
from game.cli.census import Count, interval
from game.fair.advice import advise
from game.families.klondike.rules import Klondike
from game.rules.view import view_of


def follow_hints(position: Position, seconds: list[float]) -> bool:
    """Whether the fair player wins. The processor time of each hint is added to `seconds`."""
    while position.status == "playing":
        began = process_time()
        advice = advise(view_of(position))
        seconds.append(process_time() - began)
        position = position.play(advice.move)
    return position.status == "won"


def take_first_play(position: Position) -> bool:
    """Whether a player wins who takes the first play in sight, and draws when there is none."""
    while moves := position.moves():
        position = position.play(moves[0])
    return position.status == "won"


def rate(wins: list[bool]) -> str:
    low, high = interval(Count(len(wins), sum(wins), 0))
    return f"{sum(wins):,} of {len(wins):,}, {fmean(wins):.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.measure", description=__doc__)
    # Where cards move between columns, the first play in sight can go back and forth for ever.
    parser.add_argument(
        "game", choices=[game.id for game in GAMES.values() if not isinstance(game, Klondike)]
    )
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()

    seconds: list[float] = []
    starts = [GAMES[options.game].start(deal(number)) for number in range(1, options.deals + 1)]
    print("fair player:", rate([follow_hints(start, seconds) for start in starts]))
    print("first play:", rate(list(map(take_first_play, starts))))
    times = fmean(seconds), quantiles(seconds, n=100)[-1], max(seconds)
    mean, percentile, worst = (f"{1e3 * time:.1f}" for time in times)
    print(f"ms a move: mean {mean}, 99th percentile {percentile}, worst {worst}")


if __name__ == "__main__":
    main()
