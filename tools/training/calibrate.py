"""Fits and checks the review's chance of winning: `python -m tools.training.calibrate GAME...`.

A chance is right if following the advice wins that share of the games that reach it. Fitting and
checking use different deals.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import GAMES, deal, search
from game.coach.chances import chances_of, evidence, terms_of
from game.coach.deals import PATIENCE
from game.measured import MEASURED
from game.rules import Game
from game.rules.solving import UNDECIDED
from game.steps import finish, limited

from .logistic import fit
from .sampling import FIRST_FITTED, Record, casual_opening, record_of

BANDS = 5
FEWEST_GAMES = 20  # in a band, for its gap to be shown


class Trial(NamedTuple):
    record: Record
    winnable: bool  # the deal could be chosen as a winnable one


def trial_of(game: Game, number: int) -> Trial:
    steps = search(game.start(deal(number)))
    verdict = finish(limited(steps, range(PATIENCE), UNDECIDED) if game.work_limit else steps)
    return Trial(record_of(game, number, 1, casual_opening(number)), bool(verdict.winnable))


def _open_positions(record: Record) -> Iterator[int]:
    """Those from which it followed Advice, and whose chance is an estimate."""
    later = range(record.advised_from, len(record.estimates))
    return (made for made in later if 0 < record.estimates[made].advised < 1)


def fitted_correction(trials: Sequence[Trial]) -> tuple[float, ...]:
    rows = [(one, made) for one, _ in trials for made in _open_positions(one)]
    inputs = [terms_of(one.estimates[made].advised) for one, made in rows]
    return fit(inputs, [one.won for one, _ in rows])


def fitted_hindsight(game: Game, trials: Sequence[Trial]) -> tuple[float, ...]:
    inputs, results = [], []
    for record, winnable in (trial for trial in trials if not trial.record.won):
        found = evidence(record.estimates, *chances_of(game, record.estimates)[:2])
        for made in _open_positions(record):
            inputs.append(found[made][1])
            results.append(winnable)
    return fit(inputs, results)


def gaps(game: Game, trials: Sequence[Trial], *, winnable: bool) -> list[str]:
    """For each band, the share won less the chance shown, in points, and its standard error."""
    bands: list[dict[int, list[float]]] = [defaultdict(list) for _ in range(BANDS)]
    for index, (record, could_win) in enumerate(trials):
        if could_win or not winnable:
            chances = chances_of(game, record.estimates, winnable=winnable).before
            for made in _open_positions(record):
                band = min(int(BANDS * chances[made]), BANDS - 1)
                bands[band][index].append(record.won - chances[made])
    return [_gap(list(band.values())) if len(band) >= FEWEST_GAMES else "–" for band in bands]


def _gap(misses: list[list[float]]) -> str:
    """The positions of one deal stand or fall together, so the error is taken over deals."""
    count = sum(map(len, misses))
    mean = sum(map(sum, misses)) / count
    error = sum((sum(own) - mean * len(own)) ** 2 for own in misses) ** 0.5 / count
    return f"{100 * mean:+.0f} ±{100 * error:.0f}"


def report(game: Game, trials: Sequence[Trial]) -> Iterator[str]:
    for winnable, kind in ((False, "random"), (True, "winnable")):
        count = sum(trial.winnable or not winnable for trial in trials)
        cells = " | ".join(gaps(game, trials, winnable=winnable))
        yield f"| `{game.id}` | {count:,} {kind} | {cells} |"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.training.calibrate", description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=1_000)
    parser.add_argument("--fit", action="store_true", help="print weights for game/measured.py")
    given = parser.parse_args()
    first = FIRST_FITTED if given.fit else 1
    for game in map(GAMES.__getitem__, given.games):
        trials = [trial_of(game, number) for number in range(first, first + given.deals)]
        if given.fit:
            a, b, c = fitted_correction(trials)
            MEASURED[game.id] = MEASURED[game.id]._replace(correction=(a, b, c))
            print(f"{game.id}: {(a, b, c)}, {fitted_hindsight(game, trials)}", flush=True)
        else:
            print(*report(game, trials), sep="\n", flush=True)


if __name__ == "__main__":
    main()
