"""How near the rating comes to a player's true win rate. See docs/figures.md.

The players follow Advice at some share of their moves, and otherwise make any play. A true rate is
the share won of all the deals. A rating comes from 30 games, drawn at random from the first few.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from math import log
from random import Random
from statistics import fmean

from game import GAMES
from game.coach.chances import chances_of
from game.coach.skill import RATED_GAMES, Account, skill_of
from game.measured import SKILL
from game.rules import Game
from tools.training.sampling import FIRST_FITTED, Record, played, record_of

SHARES = (0, 0.5, 0.8, 1)
RATINGS = 2_000
NEAR = 0.06


def accounts_of(game: Game, records: Sequence[Record]) -> list[Account]:
    found = (chances_of(game, record.estimates) for record in records)
    return [Account(chances.given_up, chances.at_stake, {}) for chances in found]


def row(game: Game, share: float, records: Sequence[Record], wins: Sequence[bool]) -> str:
    dice, true, accounts = Random(0), fmean(wins), accounts_of(game, records)
    drawn = (skill_of(game, dice.choices(accounts, k=RATED_GAMES)) for _ in range(RATINGS))
    ratings = [skill.rate for skill in drawn if skill]
    near = fmean(abs(rating - true) <= NEAR for rating in ratings)
    error = 100 * (true * (1 - true) / len(wins)) ** 0.5
    figures = f"{100 * true:.1f} ±{error:.1f} | {100 * fmean(ratings):.1f} | {near:.0%}"
    return f"| `{game.id}` | {len(wins):,} | {share:.0%} | {figures} |"


def fitted_steepness(game: Game, records: Sequence[Record], wins: Sequence[bool]) -> float:
    """The one that gives the player of these games its true rate. It may have won none."""
    accounts, rate = accounts_of(game, records), (sum(wins) + 0.5) / (len(wins) + 1)
    slip = sum(one.given_up for one in accounts) / sum(one.at_stake for one in accounts)
    return round(log(SKILL[game.id].best / rate) / slip, 1)


def main(arguments: Sequence[str] = ()) -> None:
    parser = ArgumentParser(prog="python -m tools.benchmarks skill", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: four of them")
    parser.add_argument("--deals", type=int, default=2_000)
    parser.add_argument("--graded", type=int, default=300, help="how many of them are graded")
    parser.add_argument("--fit", action="store_true", help="print a steepness for measured.py")
    given = parser.parse_args(arguments)
    first = FIRST_FITTED if given.fit else 1
    numbers = range(first, first + given.deals)
    if not given.fit:
        print("| Game | Deals | Follows Advice | Wins in 100 | Mean rating | Within 6 |")
    for name in given.game or ("tripeaks", "triangle", "pyramid", "klondike"):
        for share in SHARES[:1] if given.fit else SHARES:
            game = GAMES[name]
            records = [record_of(game, number, share) for number in numbers[: given.graded]]
            wins = [played(game, number, share).position.status == "won" for number in numbers]
            if given.fit:
                print(f"{name}: {fitted_steepness(game, records, wins)}", flush=True)
            else:
                print(row(game, share, records, wins), flush=True)
