"""Deals that are proved winnable on the spot: at random, by level, or for a date."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count, islice
from zlib import crc32

from ..cards import LAST_DEAL, deal, random_deal_number
from ..catalog import GAMES, OPTION_OF
from ..measured import MEASURED
from ..rules import Game, Position
from ..rules.solving import UNDECIDED
from ..solver import search
from ..steps import Steps, limited
from .levels import casually_won, level_of

DAYS_RECOGNISED = 62
PATIENCE = 600  # steps


def winnable_deal(
    game: Game, level: str | None = None, pick: Callable[[], int] = random_deal_number
) -> Steps[int]:
    """Where most deals are winnable, the level rules out more of them, so it is asked first."""

    def has_level(start: Position) -> Steps[bool]:
        return not level or level == (yield from level_of(start))

    mostly_winnable = MEASURED[game.id].winnable > 0.5
    first, second = (has_level, soon_won) if mostly_winnable else (soon_won, has_level)
    while True:
        number = pick()
        start = game.start(deal(number))
        if (yield from first(start)) and (yield from second(start)):
            return number
        yield


def soon_won(start: Position) -> Steps[bool]:
    """In a game whose search may be long, a deal that is hard to decide is passed over."""
    steps = search(start)
    if start.game.work_limit:
        steps = limited(steps, range(PATIENCE), UNDECIDED)
    return bool((yield from steps).winnable)


def daily_deal(game: Game, day: date) -> Steps[int]:
    """The first deal that is proved winnable in a fixed sequence for that game and date.

    Neither a device nor a better solver can move it. It is picked by exact verdicts, on the game
    or on a stricter option of it. Where every search may give up, the casual player must win it.
    """
    candidates = _candidates(game, day)
    if judges := [one for one in _with_options(game) if not one.work_limit]:
        return (yield from winnable_deal(judges[0], pick=candidates.__next__))
    while True:
        number = next(candidates)
        if (yield from casually_won(game.start(deal(number)))):
            return number


def day_of(game: Game, number: int, today: date) -> Steps[date | None]:
    """The recent day whose daily deal has this number, if there is one."""
    for ago in range(-1, DAYS_RECOGNISED):  # A link may come from where it is tomorrow.
        day = today - timedelta(ago)
        may_be = number in islice(_candidates(game, day), _tries_needed(game))
        if may_be and number == (yield from daily_deal(game, day)):
            return day
        yield
    return None


def _candidates(game: Game, day: date) -> Iterator[int]:
    prefix = crc32(f"{game.id} {day.isoformat()} ".encode())
    return (crc32(b"%d" % tries, prefix) % LAST_DEAL + 1 for tries in count())


def _tries_needed(game: Game) -> int:
    """So many candidates hold a winnable one on all but one day in a million or so."""
    options = _with_options(game)
    tries = max(14 * MEASURED[one.id].deals // MEASURED[one.id].won for one in options)
    return tries * 2 if all(one.work_limit for one in options) else tries  # The casual player's.


def _with_options(game: Game) -> list[Game]:
    return [game, *(GAMES[option] for option, main in OPTION_OF.items() if main == game.id)]
