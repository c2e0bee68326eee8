"""Find the limits that split a game's winnable deals into thirds, or check what they foretell."""

import argparse
from collections.abc import Iterator
from itertools import count, islice, takewhile
from statistics import fmean

from game import GAMES, Position, deal
from game.cli.census import Count, interval
from game.coach.deals import winnable_deal
from game.coach.levels import LEVELS, ease, level_of
from game.fair.advice import play_out
from game.rules import Game
from game.steps import finish

from . import FIRST_TUNING_DEAL


def take_first_play(position: Position) -> bool:
    """Whether a player wins who takes the first play in sight, and draws when there is none."""
    while moves := position.moves():
        position = position.play(moves[0])
    return position.status == "won"


def rate(wins: list[bool]) -> str:
    low, high = interval(Count(len(wins), sum(wins), 0))
    return f"{sum(wins):,} of {len(wins):,}, {fmean(wins):.1%} ({low:.1%} to {high:.1%})"


def winnable(game: Game, first: int) -> Iterator[int]:
    """The deals from `first` on that New game could offer as winnable."""
    numbers = count(first)
    while True:
        yield finish(winnable_deal(game, pick=numbers.__next__))


def limits(game: Game, deals: int) -> tuple[int, int]:
    """The least ease of the easiest third of so many winnable deals, and of the middle third."""
    numbers = islice(winnable(game, FIRST_TUNING_DEAL), deals)
    eases = sorted(finish(ease(game.start(deal(number)))) for number in numbers)
    return eases[2 * deals // 3], eases[deals // 3]


def check(game: Game, last: int) -> None:
    """Print how two other players fare at each level, on the winnable deals from 1 to `last`."""
    starts: dict[str, list[Position]] = {level: [] for level in LEVELS}
    for number in takewhile(lambda number: number <= last, winnable(game, 1)):
        start = game.start(deal(number))
        starts[finish(level_of(start))].append(start)
    for level, group in starts.items():
        row = f"{level}: fair {rate([play_out(start).status == 'won' for start in group])}"
        if game.passes:  # With no last pass, taking the first play may never end.
            row += f"; first play {rate([take_first_play(start) for start in group])}"
        print(row)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.bands", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=240, help="how many winnable deals to rank")
    parser.add_argument("--check", type=int, metavar="LAST", help="check on deals 1 to LAST")
    options = parser.parse_args()
    if options.check:
        check(GAMES[options.game], options.check)
    else:
        print(f'"{options.game}": {limits(GAMES[options.game], options.deals)},')


if __name__ == "__main__":
    main()
