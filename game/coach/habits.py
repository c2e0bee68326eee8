"""What a player's recent games have in common."""

from collections.abc import Sequence
from typing import NamedTuple, get_args
from zlib import crc32

from ..rules import Move, Position
from ..rules.play import Play, Source, source_text
from ..rules.view import view_of
from ..steps import Steps
from .oracle import Oracle
from .review import Lapse, lapse_of, review

LAPSES: tuple[Lapse, ...] = get_args(Lapse)
MOST_HABITS = 3
MOST_ADVISED = 600  # moves; advice that has not won by then is going round in circles


class Account(NamedTuple):
    """All that the habits need of one game."""

    won: bool
    advice_wins: bool  # the same deal
    choices: int
    mistakes: tuple[tuple[int, Lapse], ...]  # each after the moves made before it, gravest first


class Habit(NamedTuple):
    lapse: Lapse
    times: int
    game: int  # of its latest example, counted back from the newest
    made: int


def account_of(play: Play, *, helped: bool) -> Steps[Account]:
    found = yield from review(Oracle(), play.history, play.moves, helped=helped)
    mistakes = tuple((n, lapse_of(play.line[n], found.judgements[n])) for n in found.mistakes)
    advice_wins = yield from _advice_wins(play.positions[0])
    return Account(play.position.status == "won", advice_wins, found.choices, mistakes)


def key_of(source: Source, moves: Sequence[Move]) -> str:
    """A short name for one way of playing one deal."""
    return f"{crc32(' '.join((source_text(source), *moves)).encode()):x}"


def restored(kept: object, moves: int) -> Account | None:
    """An account of a game of so many moves, as JSON gave it back. None if it is not one."""
    match kept:
        case [bool(won), bool(advice_wins), int(choices), [*listed]]:
            pairs = [one for one in listed if isinstance(one, list | tuple) and len(one) == 2]
            mistakes = tuple((int(n), t) for n, t in pairs if n in range(moves) and t in LAPSES)
            if len(listed) == len(mistakes) <= choices:
                return Account(won, advice_wins, choices, mistakes)
    return None


def accuracy(accounts: Sequence[Account]) -> float | None:
    """The share of choices that were no mistake."""
    choices = sum(account.choices for account in accounts)
    return 1 - sum(len(account.mistakes) for account in accounts) / choices if choices else None


def commonest(accounts: Sequence[Account]) -> list[Habit]:
    """`accounts` has the newest game first."""
    habits: dict[Lapse, Habit] = {}
    for game, account in enumerate(accounts):
        for made, lapse in account.mistakes:
            habit = habits.get(lapse, Habit(lapse, 0, game, made))
            habits[lapse] = habit._replace(times=habit.times + 1)
    return sorted(habits.values(), key=lambda habit: -habit.times)[:MOST_HABITS]


def _advice_wins(position: Position) -> Steps[bool]:
    player = position.game.fair_player()
    for _ in range(MOST_ADVISED):
        if position.status != "playing":
            break
        position = position.play(player.choose(view_of(position)))
        yield
    return position.status == "won"
