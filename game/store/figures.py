"""Every figure that a player is shown of one game, counted from its attempts."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import Literal, NamedTuple

from ..steps import Steps
from .attempts import CARRIED_OVER, Attempt

PER_STEP = 500  # attempts
SILVER = 10  # days of a month; the first earns bronze, and gold takes them all

Badge = Literal["", "bronze", "silver", "gold"]


class Figures(NamedTuple):
    results: Sequence[Attempt] = ()  # the one that decides each deal, oldest first
    won: int = 0
    unaided: int = 0  # wins
    streak: int = 0
    best_streak: int = 0
    # The attempt that first reached each best.
    most_points: Attempt | None = None
    best_score: Attempt | None = None
    quickest_win: Attempt | None = None
    longest_chain: Attempt | None = None

    @property
    def played(self) -> int:
        return len(self.results)


def counts(attempt: Attempt) -> bool:
    """Whether it is a game of the statistics: an ordinary one on a numbered deal, with a move."""
    ordinary = attempt.origin in ("own", "daily") and not attempt.target
    return ordinary and attempt.begun and isinstance(attempt.source, int)


def decisive(earlier: Attempt | None, later: Attempt) -> Attempt:
    """Of two attempts on a deal, the one that gives its result.

    The first win is final. Until then a deal is lost once an attempt has run out of moves, and
    otherwise stands as its latest attempt does: going back to a game that was left takes the loss
    back.
    """
    if earlier and (earlier.state == "won" or (earlier.state == "lost" and later.state != "won")):
        return earlier
    return later


def figures_of(attempts: Sequence[Attempt]) -> Steps[Figures]:
    """`attempts` are oldest first."""
    by_deal: dict[object, Attempt] = {}
    played_out = []
    for index, attempt in enumerate(attempts, start=1):
        if counts(attempt):
            earlier = by_deal.get(attempt.source)
            if attempt.state == "lost" and not (earlier and earlier.state == "won"):
                played_out.append(attempt)
            if decisive(earlier, attempt) is attempt:
                by_deal.pop(attempt.source, None)  # This keeps them in order of time.
                by_deal[attempt.source] = attempt
        if not index % PER_STEP:
            yield
    results = list(by_deal.values())
    streak = best_streak = 0
    for result in results:
        if result.state != "open":
            streak = streak + 1 if result.state == "won" else 0
            best_streak = max(best_streak, streak)
    yield
    # A game that had help sets no best. Results from earlier formats keep those that they set.
    rivals = [
        one
        for one in sorted(results + played_out, key=lambda attempt: attempt.at)
        if one.id == CARRIED_OVER or (one.ended and not one.help)
    ]
    yield
    wins = [result for result in results if result.state == "won"]
    scored = [one for one in rivals if one.ended and one.points is not None]
    yield
    return Figures(
        results,
        len(wins),
        sum(not win.help for win in wins),
        streak,
        best_streak,
        max(scored, key=lambda one: one.points or 0, default=None),
        max(rivals, key=lambda one: one.score, default=None),
        min(
            (one for one in rivals if one.state == "won"), key=lambda one: one.seconds, default=None
        ),
        max(rivals, key=lambda one: one.chain, default=None),
    )


def first_tries(recent: Sequence[Attempt]) -> list[Attempt]:
    """For the coach, one ended attempt on each deal: the first that was played out, or else the
    last that was left. Both lists are newest first."""
    tries: dict[object, Attempt] = {}
    for attempt in filter(counts, reversed(recent)):
        if attempt.source not in tries or not tries[attempt.source].played_out:
            tries[attempt.source] = attempt
    return sorted((one for one in tries.values() if one.ended), key=lambda one: -one.at)


def days_in_a_row(won: set[date], today: date) -> int:
    """Up to today, or up to yesterday while today is still to be won."""
    last = today if today in won else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in won)


def days_of(month: date) -> list[date]:
    first = month.replace(day=1)
    return [day for n in range(31) if (day := first + timedelta(n)).month == first.month]


def badge_of(won: set[date], month: date) -> tuple[Badge, int]:
    """The month's badge, and how many more days the next one takes."""
    days = days_of(month)
    wins = len(won.intersection(days))
    if wins < SILVER:
        return ("bronze", SILVER - wins) if wins else ("", 1)
    return "silver" if wins < len(days) else "gold", len(days) - wins
