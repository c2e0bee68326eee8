"""A game's review: the grader's verdict on each move, and then what hindsight adds."""

from collections.abc import Sequence
from typing import NamedTuple

from ..measured import ROUGH_ON_WINNABLE
from ..rules import Move, Position
from ..rules.advising import Reason
from ..rules.view import view_of
from ..steps import Steps
from .chances import Estimator, chances_of, has_secrets
from .grades import Judgement, judge
from .hints import hinted_move
from .oracle import Oracle, hindsight
from .reasons import proof_after, why_dead

MOST_LESSONS_TRIED = 4  # for one whose better move also wins this very deal


class Review(NamedTuple):
    """A move is known by the number of moves made before it."""

    judgements: list[Judgement]  # one for each move
    chances: list[float]  # one for each position
    is_calibrated: bool  # The chances may be shown as numbers.
    mistakes: list[int]  # the lesson first, and then the costliest
    would_win: dict[int, bool | None]  # for some mistakes, whether the better move wins this deal
    winnable: list[bool | None]  # for each position, with every card known
    lost_between: tuple[int, int] | None  # the moves made at the last sure win and first sure loss
    savings: dict[int, tuple[Move, int]]  # a move that would have won sooner, by so many draws
    par: int | None
    dead_end: Reason | None  # why a dead deal is dead
    fewest_left: int | None  # the cards that the best play of a dead deal leaves

    @property
    def losing_move(self) -> int | None:
        between = self.lost_between
        return between[0] if between and between[1] == between[0] + 1 else None

    @property
    def given_up(self) -> float:
        return sum(judged.cost for judged in self.judgements)

    def retry_from(self, made: int) -> int | None:
        """The last position up to this one that is not known to be lost."""
        if self.winnable[made] is not False:
            return made
        return self.lost_between[0] if self.lost_between else None


def review(
    oracle: Oracle,
    history: Sequence[Position],
    moves: Sequence[Move],
    *,
    helped: bool = False,
    winnable: bool = False,
    by_level: bool = False,
) -> Steps[Review]:
    """A player who was `helped` is not blamed for a move that Hint would have given.

    `winnable`: the player knew that the deal was chosen as one that can be won.
    `by_level`: it was chosen by its level too, which the chances do not allow for.
    """
    estimator, judgements, savings = Estimator(), [], {}
    estimates = yield from estimator.through(history, moves)
    chances = chances_of(history[0].game, estimates, winnable=winnable)
    alive, turns = yield from hindsight(oracle, history)
    for made, move in enumerate(moves):
        judged = yield from judge(estimator, history, moves, chances, made)
        if made in turns:
            before, after = turns[made]
            if not after.winnable and judged.grade != "mistake":
                proof = proof_after(history[made], move)
                judged = Judgement(
                    "unlucky", judged.cost, _real_choice(history[made], before.moves), proof
                )
            elif after.winnable and before.par is not None and after.par is not None:
                savings[made] = before.moves[0], after.par - before.par
        elif helped and judged.grade == "mistake":
            hinted = yield from hinted_move(oracle, history[: made + 1])
            judged = Judgement("fine", judged.cost) if hinted == move else judged
        judgements.append(judged)
        yield

    between = (alive.count(True) - 1, alive.index(False)) if {True, False} <= {*alive} else None
    mistakes = [made for made, judged in enumerate(judgements) if judged.grade == "mistake"]
    losing = between[0] if between else None
    mistakes.sort(key=lambda made: (made != losing, alive[made] is False, -judgements[made].cost))
    would_win = {}
    for made in mistakes[:MOST_LESSONS_TRIED]:
        instead = [*history[: made + 1], history[made].after(judgements[made].better)]
        would_win[made] = alive[made] and (yield from oracle.solve(instead)).winnable
        if would_win[made]:
            mistakes.sort(key=made.__ne__)
            break
    best, dead = (yield from oracle.solve(history[:1])), alive[0] is False
    proof, left = (why_dead(history[0]), best.fewest_left) if dead else (None, None)
    is_rough = by_level or (winnable and history[0].game.id in ROUGH_ON_WINNABLE)
    is_calibrated = not (is_rough and has_secrets(history[0]))
    seen = judgements, chances.before, is_calibrated, mistakes
    return Review(*seen, would_win, alive, between, savings, best.par, proof, left)


def _real_choice(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """A winning line up to its first move that could have been wrong."""
    for made, move in enumerate(line, start=1):
        if not position.game.fair_player().is_harmless(view_of(position), move):
            return tuple(line[:made])
        position = position.play(move)
    return tuple(line)
