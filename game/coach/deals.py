"""Deals that are proved winnable on the spot: at random, by difficulty, or for a date."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import count
from zlib import crc32

from .. import difficulty
from ..cards import LAST_DEAL, deal, random_deal_number
from ..catalog import GAMES, OPTION_OF
from ..rules import Game
from ..solver import Steps, search
from ..store.records import Record


def winnable_deal(
    game: Game, level: str | None = None, pick: Callable[[], int] = random_deal_number
) -> Steps[int]:
    while True:
        number = pick()
        start = game.start(deal(number))
        solution = yield from search(start)
        if solution.winnable and (
            not level or level == (yield from difficulty.grade(start, solution))
        ):
            return number
        yield


def daily_deal(game: Game, day: date) -> Steps[int]:
    """The first winnable deal in a fixed sequence for that game and date.

    Only exact verdicts pick it, so neither a device nor a better solver can move it. A game whose
    search may give up is judged by its stricter option, where a win is a win in the game too.
    """
    judge = game
    if game.hard_to_solve:
        judge = next(GAMES[option] for option, main in OPTION_OF.items() if main == game.id)
    tries = count()

    def candidate() -> int:
        return crc32(f"{game.id} {day.isoformat()} {next(tries)}".encode()) % LAST_DEAL + 1

    return winnable_deal(judge, pick=candidate)


def daily_results(records: Iterable[Record]) -> dict[date, str]:
    return {date.fromisoformat(record.daily): record.result for record in records if record.daily}


def daily_streak(results: dict[date, str], today: date) -> int:
    """Days won in a row up to today, or up to yesterday while today's is still to be won."""
    last = today if results.get(today) == "won" else today - timedelta(1)
    return next(days for days in count() if results.get(last - timedelta(days)) != "won")
