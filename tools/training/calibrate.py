"""Fits and checks the review's chance of winning: `python -m tools.training.calibrate GAME...`.

A chance is right if following the advice wins that share of the games that reach it. Fitting and
checking use different deals.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from game import GAMES, deal
from game.coach.chances import chances_of, evidence, terms_of
from game.coach.deals import soon_won
from game.measured import MEASURED
from game.rules import Game
from game.steps import finish

from .logistic import fit
from .sampling import FIRST_FITTED, Record, casual_opening, record_of

BANDS = 5
FEWEST_GAMES = 20  # in a band, for its gap to be shown


class Trial(NamedTuple):
    record: Record
    winnable: bool  # the deal could be chosen as a winnable one


def could_be_chosen(game: Game, number: int) -> bool:
    return finish(soon_won(game.start(deal(number))))


def trial_of(game: Game, number: int) -> Trial:
    return Trial(record_of(game, number, 1, casual_opening(number)), could_be_chosen(game, number))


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
    for index, (record, _) in enumerate(trials):
        chances = chances_of(game, record.estimates, winnable=winnable).before
        for made in _open_positions(record):
            band = min(int(BANDS * chances[made]), BANDS - 1)
            bands[band][index].append(record.won - chances[made])
    return [_gap(list(band.values())) if len(band) >= FEWEST_GAMES else "–" for band in bands]


def _gap(misses: list[list[float]]) -> str:
    """The positions of one deal stand or fall together, so the error is taken over deals."""
    positions = sum(map(len, misses))
    mean = sum(map(sum, misses)) / positions
    error = sum((sum(own) - mean * len(own)) ** 2 for own in misses) ** 0.5 / positions
    return f"{100 * mean:+.0f} ±{100 * error:.0f}"


def report(game: Game, deals: int) -> Iterator[str]:
    """A row for the first so many deals, and one for as many of the first winnable ones."""
    trials = {number: trial_of(game, number) for number in range(1, deals + 1)}
    yield _row(game, "random", gaps(game, list(trials.values()), winnable=False))
    winnable = islice(filter(partial(could_be_chosen, game), count(1)), deals)
    chosen = [trials.get(number) or trial_of(game, number) for number in winnable]
    yield _row(game, "winnable", gaps(game, chosen, winnable=True))


def _row(game: Game, kind: str, cells: Sequence[str]) -> str:
    return f"| `{game.id}` | {kind} | {' | '.join(cells)} |"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.training.calibrate", description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=2_000)
    parser.add_argument("--fit", action="store_true", help="print weights for game/measured.py")
    given = parser.parse_args()
    for game in map(GAMES.__getitem__, given.games):
        if given.fit:
            trials = [trial_of(game, FIRST_FITTED + n) for n in range(given.deals)]
            a, b, c = fitted_correction(trials)
            MEASURED[game.id] = MEASURED[game.id]._replace(correction=(a, b, c))
            print(f"{game.id}: {(a, b, c)}, {fitted_hindsight(game, trials)}", flush=True)
        else:
            print(*report(game, given.deals), sep="\n", flush=True)


if __name__ == "__main__":
    main()
