"""What a player's recent games have in common."""

from collections.abc import Sequence
from typing import NamedTuple, get_args
from zlib import crc32

from ..rules import Move, Position
from ..rules.play import Play, Source, source_text
from ..rules.view import view_of
from ..steps import Steps
from .grades import Theme, theme_of
from .oracle import Oracle
from .story import story

THEMES: tuple[Theme, ...] = get_args(Theme)
MOST_HABITS = 3
MOST_ADVISED = 600  # moves; advice that has not won by then is going round in circles


class Account(NamedTuple):
    """All that the habits need of one game."""

    won: bool
    advice_wins: bool  # the same deal
    choices: int
    mistakes: tuple[tuple[int, Theme], ...]  # each after the moves made before it, gravest first


class Habit(NamedTuple):
    theme: Theme
    times: int
    game: int  # of its latest example, counted back from the newest
    made: int


def account_of(play: Play) -> Steps[Account]:
    told = yield from story(Oracle(), play.history, play.moves, helped=play.assisted)
    gravest = sorted(told.mistakes, key=told.gravity, reverse=True)
    mistakes = tuple((made, theme_of(play.line[made], told.notes[made])) for made in gravest)
    advice_wins = yield from _advice_wins(play.positions[0])
    return Account(play.position.status == "won", advice_wins, told.choices, mistakes)


def key_of(source: Source, moves: Sequence[Move]) -> str:
    """A short name for one way of playing one deal."""
    return f"{crc32(' '.join((source_text(source), *moves)).encode()):x}"


def restored(kept: object, moves: int) -> Account | None:
    """An account of a game of so many moves, as JSON gave it back. None if it is not one."""
    match kept:
        case [bool(won), bool(advice_wins), int(choices), [*listed]]:
            known = [(made, theme) for made in range(moves) for theme in THEMES]
            mistakes = tuple(tuple(one) for one in listed if isinstance(one, list | tuple))
            if len(listed) == len(mistakes) <= choices and all(one in known for one in mistakes):
                return Account(won, advice_wins, choices, tuple((int(n), t) for n, t in mistakes))
    return None


def accuracy(accounts: Sequence[Account]) -> float | None:
    """The share of choices that were no mistake."""
    choices = sum(account.choices for account in accounts)
    return 1 - sum(len(account.mistakes) for account in accounts) / choices if choices else None


def commonest(accounts: Sequence[Account]) -> list[Habit]:
    """`accounts` has the newest game first."""
    habits: dict[Theme, Habit] = {}
    for game, account in enumerate(accounts):
        for made, theme in account.mistakes:
            habit = habits.get(theme, Habit(theme, 0, game, made))
            habits[theme] = habit._replace(times=habit.times + 1)
    return sorted(habits.values(), key=lambda habit: -habit.times)[:MOST_HABITS]


def _advice_wins(position: Position) -> Steps[bool]:
    player = position.game.fair_player()
    for _ in range(MOST_ADVISED):
        if position.status != "playing":
            break
        position = position.play(player.choose(view_of(position)))
        yield
    return position.status == "won"
