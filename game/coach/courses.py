"""Courses: a lesson for each of a game's measured tips, with drills that are made on the spot."""

from collections.abc import Callable
from typing import NamedTuple

from ..cards import deal
from ..fair.advice import refutation
from ..fair.tips import favourites, teacher_of
from ..measured import TIPS, Tip
from ..rules import Game, Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.solving import Line
from ..rules.view import View, view_of
from ..steps import Steps
from .chances import Estimator, corrected
from .grades import is_mistake, is_sound

WITH_COURSES = ("tripeaks", "triangle")
WORTH_PLAYING = 0.15  # the least chance of winning in a drill
PICKY_DEALS = 8  # After these, a drill may be one that an earlier lesson would get right too.
EARLIEST = 3  # moves; before them a table has little shape


class Drill(NamedTuple):
    deal: int
    prefix: Line  # the moves that lead to it
    answers: Line  # The tip picks these, and the grader calls every other move a mistake.
    reasons: tuple[Reason, ...]  # one for each answer


def lessons_of(game: Game) -> list[Tip]:
    """The others build on playing when one can. They follow by their worth."""
    tips = TIPS[game.id] if game.id in WITH_COURSES else {}
    return sorted(tips, key=lambda tip: tip != "plays")


def drill(game: Game, tip: Tip, pick: Callable[[], int]) -> Steps[Drill]:
    """Plays random deals as the course teaches, until a position calls for this tip."""
    course, player = lessons_of(game), game.fair_player()
    tried = 0
    while True:
        number, prefix, tried = pick(), list[Move](), tried + 1
        position = game.start(deal(number))
        known = course[: course.index(tip)][: None if tried <= PICKY_DEALS else 1]
        while position.status == "playing":
            yield
            view = view_of(position)
            liked = favourites(view, course)
            if len(prefix) >= EARLIEST and (answers := _called_for(view, tip, known, liked)):
                if player.dead_end(view):
                    break
                reasons = tuple(filter(None, (_reason(view, tip, move) for move in answers)))
                if len(reasons) == len(answers) and (yield from _is_plain(position, answers)):
                    return Drill(number, tuple(prefix), tuple(answers), reasons)
            prefix.append(liked[0])
            position = game.make(position, liked[0])


def _called_for(view: View, tip: Tip, known: list[Tip], liked: list[Move]) -> list[Move]:
    """The tip's moves, if the whole course agrees and the `known` tips would not do."""
    if len(view.moves()) == 1 or (tip == "chains" and view.seen.chain):
        return []
    answers = favourites(view, ("plays", tip))
    earlier = favourites(view, known)
    return answers if set(liked) <= set(answers) and not set(earlier) <= set(answers) else []


def _reason(view: View, tip: Tip, move: Move) -> Reason | None:
    if tip != "partners":
        return teacher_of(view).fact(view, move, tip)
    proofs = ((refutation(view, rival, move), rival) for rival in filter(cards_of, view.moves()))
    return next((proof._replace(rival=rival) for proof, rival in proofs if proof), None)


def _is_plain(position: Position, answers: list[Move]) -> Steps[bool]:
    game, estimator = position.game, Estimator()
    best = corrected(game, (yield from estimator.of(position)))
    if best < WORTH_PLAYING:
        return False
    for move in position.moves():
        if move in answers:
            if not (yield from is_sound(estimator, position, move)):
                return False
        elif not is_mistake(
            best, best - corrected(game, (yield from estimator.after(position, move)))
        ):
            return False
    return True
