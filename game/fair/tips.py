"""A simple player who knows only some tips. It measures them, and sets their drills."""

from collections.abc import Collection
from typing import cast

from ..measured import Tip
from ..rules import Move, cards_of
from ..rules.advising import Teacher
from ..rules.view import View

A_PLAY = 500  # beside a draw's 0; more than other tips can take off, unless one forbids the play


def favourites(view: View, tips: Collection[Tip]) -> list[Move]:
    """The moves that these tips like best."""
    moves, teacher = view.moves(), teacher_of(view)
    if len(moves) == 1:
        return moves
    points = {
        move: round(A_PLAY * ("plays" in tips) + teacher.points(view, move, tips), 2)
        for move in filter(cards_of, moves)
    }
    most = max(points.get(move, 0) for move in moves)
    return [move for move in moves if points.get(move, 0) == most]


def teacher_of(view: View) -> Teacher:
    """The game must be one that has measured tips."""
    return cast("Teacher", view.seen.game.fair_player())
