"""One record for each numbered deal played, and the statistics that follow from them."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from ..rules.play import Play

T = TypeVar("T")

RESULTS = ("open", "lost", "won")  # a later one replaces an earlier one, never the reverse


class Record(NamedTuple):
    result: str
    at: float  # when it got its result, in seconds since 1970
    seconds: float
    score: int
    chain: int
    assisted: bool
    daily: str | None
    points: int | None = None  # None until the game ends, and in the first release's records


class Statistics(NamedTuple):
    played: int = 0
    won: int = 0
    unassisted: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    best_seconds: float | None = None
    longest_chain: int = 0
    best_points: int | None = None


NO_GAMES = Statistics()


def record_of(play: Play) -> Record:
    status = play.position.status
    result = "won" if status == "won" else "lost" if play.left or status == "stuck" else "open"
    return Record(
        result,
        play.touched,
        round(play.seconds, 1),
        0 if result == "open" else play.position.score,
        play.longest_chain,
        play.assisted,
        play.daily,
        None if result == "open" else play.position.points,
    )


def merged(one: Record, other: Record) -> Record:
    """Two accounts of one deal. Its first win is final, so playing it again never counts."""
    first, second = sorted((one, other), key=lambda record: record.at)
    daily = first.daily or second.daily
    same_win = second.result == "won" and second.at == first.at  # one may know more of it
    if first.result == "won" and not same_win:
        return first._replace(daily=daily)
    kept = second if RESULTS.index(second.result) > RESULTS.index(first.result) else first
    return kept._replace(
        score=max(first.score, second.score),
        chain=max(first.chain, second.chain),
        assisted=first.assisted or second.assisted,
        daily=daily,
        points=max(_known([first.points, second.points]), default=None),
    )


def statistics(records: Iterable[Record], before: Statistics = NO_GAMES) -> Statistics:
    """The figures of these games, and of the earlier ones that gave `before`."""
    games = sorted(records, key=lambda record: record.at)
    wins = [record for record in games if record.result == "won"]
    streak, best_streak = before.streak, before.best_streak
    for record in games:
        if record.result != "open":
            streak = streak + 1 if record.result == "won" else 0
            best_streak = max(best_streak, streak)
    times = _known([before.best_seconds, *(record.seconds for record in wins)])
    points = _known([before.best_points, *(record.points for record in games)])
    return Statistics(
        played=before.played + len(games),
        won=before.won + len(wins),
        unassisted=before.unassisted + sum(not record.assisted for record in wins),
        streak=streak,
        best_streak=best_streak,
        best_score=max([before.best_score, *(record.score for record in games)]),
        best_seconds=min(times, default=None),
        longest_chain=max([before.longest_chain, *(record.chain for record in games)]),
        best_points=max(points, default=None),
    )


def _known(values: list[T | None]) -> list[T]:
    return [value for value in values if value is not None]
