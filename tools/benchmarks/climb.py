"""How often a middling player meets each stage of the climb at the first try, and how long it is.

Half of its moves are Advice's, which plays for a win and not for the target. The others are any
play at random, or a draw if nothing plays. It prints a table of docs/figures.md.
"""

import argparse
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from statistics import mean

from game import deal
from game.climb.route import stage_of
from game.climb.stages import STAGES, Stage
from game.rules.view import view_of
from game.steps import finish

FIRST_DAY = date(2027, 1, 1)
MOST_MOVES = 600  # Random moves can go round in circles in Klondike.


def first_try(stage: Stage, dice: Random) -> tuple[bool, int]:
    """Whether it is met, and after how many moves that is settled."""
    game, target = stage.game, stage.target
    position, player = game.start(deal(stage.deal)), game.fair_player()
    for made in range(MOST_MOVES):
        if target.is_met(position) or target.is_missed(position):
            return target.is_met(position), made
        if dice.random() < 0.5:
            move = player.choose(view_of(position))
        else:
            move = dice.choice(sorted(game.plays(position)) or position.moves())
        position = position.play(move)
    return False, MOST_MOVES


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks climb", description=__doc__)
    parser.add_argument("--days", type=int, default=365, help=f"from {FIRST_DAY}")
    days = [FIRST_DAY + timedelta(n) for n in range(parser.parse_args(arguments).days)]
    print("| Stage | Met at the first try | Moves, mean |\n| ---: | ---: | ---: |")
    for number in STAGES:
        dice = Random(number)
        tries = [first_try(finish(stage_of(day, number)), dice) for day in days]
        met, moves = (mean(column) for column in zip(*tries, strict=True))
        print(f"| {number} | {met:.0%} | {moves:.0f} |", flush=True)
