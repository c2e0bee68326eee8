"""Fits and checks the review's chance of winning: `python -m tools.training.calibrate GAME...`.

A chance is right if following the advice wins that share of the games that reach it. Fitting and
checking use different deals.
"""

from argparse import ArgumentParser
from collections import defaultdict
from random import Random
from typing import NamedTuple

from game import GAMES, Position
from game.coach.reasons import has_secrets
from game.coach.review import corrected, terms
from game.fair.advice import play_out
from game.rules import Game
from game.rules.view import view_of

from .logistic import fit
from .sampling import reshuffled, samples

FIRST_FITTED = 3_000_001  # beyond the deals that the players were trained on
GAMES_A_TENTH = 1_500


class Trial(NamedTuple):
    deal: int
    position: Position
    estimate: float  # the fair player's, before it is corrected
    won: bool


def trials_by_tenth(game: Game, numbers: range) -> list[list[Trial]]:
    """A tenth that few games reach is made up by playing its positions again, reshuffled."""
    player, dice = game.fair_player(), Random(0)
    tenths: list[list[Trial]] = [[] for _ in range(10)]
    for number, position, won in samples(game, numbers):
        estimate = max(player.chances(view_of(position)).values())
        tenths[int(10 * corrected(game, estimate))].append(Trial(number, position, estimate, won))
    for trials in tenths:
        if any(has_secrets(trial.position) for trial in trials):
            missing = GAMES_A_TENTH - len({trial.deal for trial in trials})
            for trial in dice.choices(trials, k=missing):
                end = play_out(reshuffled(trial.position, dice))
                trials.append(trial._replace(won=end.status == "won"))
    return tenths


def gap(game: Game, trials: list[Trial]) -> str:
    """The share won less the chance shown, in points, and its standard error."""
    if not trials:
        return "–"
    misses = defaultdict(list)
    for trial in trials:
        misses[trial.deal].append(trial.won - corrected(game, trial.estimate))
    mean = sum(map(sum, misses.values())) / len(trials)
    # The positions of one deal stand or fall together, so the error is taken over deals.
    error = sum((sum(own) - mean * len(own)) ** 2 for own in misses.values()) ** 0.5 / len(trials)
    return f"{100 * mean:+.1f} ±{100 * error:.1f}"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.training.calibrate", description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=3_000)
    parser.add_argument("--fit", action="store_true", help="print corrections for game/measured.py")
    given = parser.parse_args()
    first = FIRST_FITTED if given.fit else 1
    for name in given.games:
        tenths = trials_by_tenth(GAMES[name], range(first, first + given.deals))
        if given.fit:
            trials = [trial for tenth in tenths for trial in tenth]
            weights = fit([terms(one.estimate) for one in trials], [one.won for one in trials])
            print(f'"{name}": {weights},', flush=True)
        else:
            cells = " | ".join(gap(GAMES[name], trials) for trials in tenths)
            print(f"| `{name}` | {given.deals:,} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
