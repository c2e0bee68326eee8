"""The one grader. It goes only by what could be seen, and by the figures of `chances`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..fair.advice import advised_plays, kept_to, why_good, why_worse
from ..fair.lookahead import merit
from ..measured import Tip
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.view import view_of
from ..steps import Steps
from .chances import Chances, Estimator, corrected, shows_a_card

# A "forced" move was the only one. Only the review's hindsight can make a move "unlucky".
Grade = Literal["forced", "best", "fine", "mistake", "unlucky"]
# What a mistake lacked: one of the tips, or else one of these.
Habit = Tip | Literal["waits", "places", "looks"]

COSTLY = 0.04  # A mistake gives up this much of the chance of winning,
SLIM = 0.02  # or half of a chance that was no slimmer than this.
ABOUT_AS_GOOD = 0.2  # in `merit`: a chance of 55% beside one of 60%, or 8.3% beside 10%
TIE = 0.01  # A move that gives up no more than this share of the chance is as good as the best.

_HABITS: dict[Habit, tuple[str, ...]] = {
    "digs": ("leaves-cover", "leaves-deeper"),
    "uncovers": ("uncovers-less",),
    "chains": ("shorter-chain", "breaks-run"),
    "twins": ("leaves-twin",),
    "scarce": ("few-steps", "spends-step", "no-step", "too-few-steps"),
    "partners": ("few-partners", "too-few-partners", "knot-under", "knot-on", "knot-mixed"),
    "table": ("clears-less",),
    "spare": ("wastes-partner",),
    "waits": ("out-of-reach",),
    "places": ("takes-a-place", "goes-up-early"),
}


class Judgement(NamedTuple):
    grade: Grade
    cost: float = 0.0  # the chance that it gave up
    better: tuple[Move, ...] = ()  # a move, or harmless ones and then the real choice
    reason: Reason | None = None  # against a mistake or bad luck, and for a best move
    for_better: Reason | None = None  # where nothing speaks against the mistake


def is_mistake(chance: float, cost: float) -> bool:
    costly = cost >= COSTLY or (chance >= SLIM and cost >= chance / 2)
    return costly and merit(max(0, chance - cost)) < merit(chance) - ABOUT_AS_GOOD


def judge(
    estimator: Estimator,
    history: Sequence[Position],
    moves: Sequence[Move],
    chances: Chances,
    n: int,
) -> Steps[Judgement]:
    """Grade the move that was made after `n` others."""
    position, move, chance, cost = history[n], moves[n], chances.before[n], chances.costs[n]
    view, player = view_of(position), position.game.fair_player()
    if len(position.moves()) == 1:
        return Judgement("forced")
    if not chance:
        return Judgement("fine")
    if is_mistake(chance, cost) and not player.is_harmless(view, move):
        better = yield from _instead_of(estimator, position, move)
        if len(better) == 1 and (reason := why_worse(view, move, better[0])):
            return Judgement("mistake", cost, better, reason)
        view = view_of(position.after(better[:-1]))
        if move in view.moves() and (reason := why_worse(view, move, better[-1])):
            return Judgement("mistake", cost, better, reason)
        good = kept_to(view, why_good(view, better[-1]), advised_plays(view, better[-1]))
        return Judgement("mistake", cost, better, for_better=good)
    # Of moves with equal chances, one that clears nothing may only be marking time.
    clears = history[n + 1].cards_left < position.cards_left
    if cost <= TIE * chance and (clears or move == player.choose(view)):
        line = (moves[later] for later in range(n, len(moves)))
        return Judgement("best", cost, reason=kept_to(view, why_good(view, move), line))
    return Judgement("fine", cost)


def is_sound(estimator: Estimator, position: Position, move: Move) -> Steps[bool]:
    """Whether a legal move is about as good as Advice's."""
    best = corrected(position.game, (yield from estimator.of(position)))
    own = corrected(position.game, (yield from estimator.after(position, move)))
    return merit(own) >= merit(best) - ABOUT_AS_GOOD


def habit_of(move: Move, judged: Judgement) -> Habit:
    """What a mistake lacked. It follows from the reason, so that the two tell one story."""
    if not cards_of(move):
        return "plays"
    kind = judged.reason.kind if judged.reason else ""
    habit: Habit = next((one for one, kinds in _HABITS.items() if kind in kinds), "looks")
    # The other tips choose between plays, so they cannot be the lesson of a draw.
    return habit if cards_of(judged.better[-1]) or habit in ("partners", "spare") else "waits"


def _instead_of(estimator: Estimator, position: Position, move: Move) -> Steps[tuple[Move, ...]]:
    """Advice's move, unless that is a harmless one, which only puts off the real choice."""
    player, view = position.game.fair_player(), view_of(position)
    advised = player.choose(view)
    if not player.is_harmless(view, advised):
        return (advised,)
    worths = {}
    for other in position.moves():
        is_real = other != move and not player.is_harmless(view, other)
        if is_real and cards_of(other) != cards_of(advised):
            worths[other] = yield from estimator.after(position, other)
    best = max(worths, key=worths.__getitem__, default=None)
    if best and (yield from is_sound(estimator, position, best)):
        return (best,)
    after = position.play(advised)
    if shows_a_card(position, after) or move not in after.moves():
        return (advised,)
    rest = yield from _instead_of(estimator, after, move)
    return (advised,) if rest[-1] == move else (advised, *rest)
