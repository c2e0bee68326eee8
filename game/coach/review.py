"""A game's review: each move graded, the chance of winning, and where the win was lost."""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import Literal, NamedTuple

from ..fair.advice import about_as_good, instead_of, is_sensible, why_good, why_worse
from ..measured import MEASURED
from ..rules import Game, Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.view import view_of
from ..steps import Steps
from .oracle import Oracle, hindsight
from .reasons import has_secrets, proof_after, why_dead, why_lost

# A "forced" move was the only one. Only hindsight can make a move "unlucky".
Grade = Literal["forced", "best", "fine", "mistake", "unlucky"]
Lapse = Literal["drawing", "waiting", "chains", "uncovering", "partners", "steps", "choice"]

COSTLY = 0.04  # A mistake gives up this much of the chance of winning,
SLIM = 0.02  # or half of a chance that was no slimmer than this.
TIE = 0.99  # A move with this share of the best one's chance is as good.

_LAPSES: dict[str, Lapse] = {
    "shorter-chain": "chains",
    **dict.fromkeys(("uncovers-less", "leaves-cover", "leaves-deeper"), "uncovering"),
    **dict.fromkeys(("few-partners", "wastes-partner", "too-few-partners"), "partners"),
    **dict.fromkeys(("knot-under", "knot-on", "knot-mixed"), "partners"),
    **dict.fromkeys(("few-steps", "spends-step", "breaks-run", "takes-a-place"), "steps"),
    **dict.fromkeys(("no-step", "too-few-steps", "goes-up-early"), "steps"),
    "out-of-reach": "waiting",
}


class Judgement(NamedTuple):
    grade: Grade
    chance: float  # of winning, as it looked before the move
    better: Move | None = None  # for a mistake or bad luck
    reason: Reason | None = None  # against those, and for a best move
    cost: float = 0.0  # the chance that it gave up


class Review(NamedTuple):
    """A move is known by the number of moves made before it."""

    judgements: list[Judgement]  # one for each move
    chances: list[float]  # one for each position
    winnable: list[bool | None]  # the same, with every card known
    savings: dict[int, tuple[Move, int]]  # a move that would have won sooner, by so many draws
    par: int | None
    dead_end: Reason | None  # why a dead deal is dead
    fewest_left: int | None  # the cards that the best play of a dead deal leaves

    @property
    def lost_between(self) -> tuple[int, int] | None:
        """The moves made at the last sure win and at the first sure loss, if there are both."""
        if True not in self.winnable or False not in self.winnable:
            return None
        return self.winnable.count(True) - 1, self.winnable.index(False)

    @property
    def losing_move(self) -> int | None:
        between = self.lost_between
        return between[0] if between and between[1] == between[0] + 1 else None

    @property
    def mistakes(self) -> list[int]:
        """Gravest first: the move that lost; then the costliest, while there was a win to lose."""
        lost, judged = self.losing_move, self.judgements
        found = [made for made, one in enumerate(judged) if one.grade == "mistake"]
        return sorted(found, key=lambda n: (n != lost, self.winnable[n] is False, -judged[n].cost))

    @property
    def choices(self) -> int:
        """The moves that could have been a mistake."""
        chosen = (one for one in self.judgements if one.grade != "forced")
        return sum(one.chance > 0 or one.grade == "mistake" for one in chosen)


def review(
    oracle: Oracle, history: Sequence[Position], moves: Sequence[Move], *, helped: bool = False
) -> Steps[Review]:
    """A player who was `helped` is not blamed for a move that Hint would have given."""
    winnable, turns = yield from hindsight(oracle, history)
    judgements, savings = [], {}
    for made, move in enumerate(moves):
        winner = None
        if made in turns:
            before, after = turns[made]
            if not after.winnable:
                winner = yield from _winner(oracle, history[: made + 1], move, before.moves[0])
            elif before.par is not None and after.par is not None:
                savings[made] = before.moves[0], after.par - before.par
        judged = judge(history[made], move, winner)
        if helped and judged.grade == "mistake" and not winner:
            hinted = (yield from oracle.solve(history[: made + 1])).moves[:1]
            judged = Judgement("fine", judged.chance) if hinted == (move,) else judged
        judgements.append(judged)
        yield
    chances = [*(one.chance for one in judgements), chance_of(history[-1])]
    best, dead = (yield from oracle.solve(history[:1])), winnable[0] is False
    proof, left = (why_dead(history[0]), best.fewest_left) if dead else (None, None)
    return Review(judgements, chances, winnable, savings, best.par, proof, left)


def judge(position: Position, move: Move, winner: Move | None = None) -> Judgement:
    """Grade a move by what could be seen. `winner` would have won, if this move lost the game.

    A losing move is a mistake only if something in sight pointed to a win. With no card hidden, no
    other move is one: an estimate is not enough.
    """
    game, view = position.game, view_of(position)
    player, forced = game.fair_player(), len(position.moves()) == 1
    if player.dead_end(view):
        return Judgement("forced" if forced else "fine", 0.0)
    chances = player.chances(view)
    chance = corrected(game, max(chances.values()))
    if forced:
        return Judgement("forced", chance)
    if winner:
        plainly = not has_secrets(position) or player.dead_end(view.after(move))
        if plainly or (not is_sensible(view, move) and is_sensible(view, winner)):
            return Judgement("mistake", chance, winner, why_lost(position, move, winner))
        return Judgement("unlucky", chance, winner, proof_after(position, move))
    # Of moves with equal chances, one that clears nothing may only be marking time.
    clears = view.after(move).seen.cards_left < position.cards_left
    tied = clears and chances[move] >= TIE * max(chances.values())
    advised = move if tied or player.is_harmless(view, move) else instead_of(view, move)
    if advised == move:
        return Judgement("best", chance, reason=why_good(view, move))
    best, own = corrected(game, chances[advised]), corrected(game, chances[move])
    costly = best - own >= COSTLY or (best >= SLIM and own <= best / 2)
    if costly and has_secrets(position) and not about_as_good(chances[move], chances[advised]):
        return Judgement("mistake", chance, advised, why_worse(view, move, advised), best - own)
    return Judgement("fine", chance, cost=max(0.0, best - own))


def lapse_of(move: Move, judged: Judgement) -> Lapse:
    """What kind of mistake it was."""
    if not cards_of(move):
        return "drawing"
    if judged.reason and judged.reason.kind in _LAPSES:
        return _LAPSES[judged.reason.kind]
    return "choice" if judged.better and cards_of(judged.better) else "waiting"


def is_better(
    oracle: Oracle, history: Sequence[Position], found: Review, move: Move
) -> Steps[bool | None]:
    """Whether `move` mends the mistake that was made in the last position of `history`.

    None: the search gave up.
    """
    position, made = history[-1], len(history) - 1
    if move == found.judgements[made].better:
        return True
    if made == found.losing_move:
        return (yield from oracle.solve([*history, position.play(move)])).winnable
    return is_sensible(view_of(position), move)


def _winner(oracle: Oracle, history: Sequence[Position], lost: Move, known: Move) -> Steps[Move]:
    """The move to set against one that lost: Advice's if that wins, and else the solver's."""
    advised = instead_of(view_of(history[-1]), lost)
    yield
    if advised == lost:
        return known
    wins = (yield from oracle.solve([*history, history[-1].play(advised)])).winnable
    return advised if wins else known


SURE = 1e-4  # An estimate this close to 0 or 1 is taken to be that close.


def terms(estimate: float) -> tuple[float, float, float]:
    """The log of the odds where they are against, the same where they are for, and a constant."""
    bounded = min(max(estimate, SURE), 1 - SURE)
    log_odds = log(bounded / (1 - bounded))
    return min(log_odds, 0), max(log_odds, 0), 1


def corrected(game: Game, estimate: float) -> float:
    """A fair player's estimate, made to agree with how often it really wins."""
    return 1 / (1 + exp(-sum(map(mul, terms(estimate), MEASURED[game.id].correction))))


def chance_of(position: Position) -> float:
    if position.status != "playing":
        return float(position.status == "won")
    view, player = view_of(position), position.game.fair_player()
    if player.dead_end(view):
        return 0.0
    return corrected(position.game, max(player.chances(view).values()))
