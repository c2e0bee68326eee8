"""One move, judged by what could be seen when it was made."""

from typing import Literal, NamedTuple

from ..fair.advice import about_as_good, instead_of, is_harmless, why_good, why_worse
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.view import view_of
from .chance import corrected
from .reasons import has_secrets

# A "forced" move was the only one. Only hindsight can make a move "unlucky".
Grade = Literal["forced", "best", "fine", "mistake", "unlucky"]
Theme = Literal["drawing", "waiting", "chains", "uncovering", "partners", "steps", "choice"]

COSTLY = 0.04  # A mistake gives up this much of the chance of winning,
SLIM = 0.02  # or half of a chance that was no slimmer than this.
TIE = 0.99  # A move with this share of the best one's chance is as good.

_THEMES: dict[str, Theme] = {
    "shorter-chain": "chains",
    **dict.fromkeys(("uncovers-less", "leaves-cover", "leaves-deeper"), "uncovering"),
    **dict.fromkeys(("few-partners", "wastes-partner", "too-few-partners"), "partners"),
    **dict.fromkeys(("knot-under", "knot-on", "knot-mixed"), "partners"),
    **dict.fromkeys(("few-steps", "spends-step", "breaks-run", "takes-a-place"), "steps"),
    **dict.fromkeys(("no-step", "too-few-steps", "goes-up-early"), "steps"),
    "out-of-reach": "waiting",
}


class Note(NamedTuple):
    grade: Grade
    chance: float  # of winning, as it looked before the move
    better: Move | None = None  # for a mistake
    reason: Reason | None = None  # against a mistake, and for a best move
    cost: float = 0.0  # the chance that it gave up


def chance_of(position: Position) -> float:
    if position.status != "playing":
        return float(position.status == "won")
    view, player = view_of(position), position.game.fair_player()
    if player.dead_end(view):
        return 0.0
    return corrected(position.game, max(player.chances(view).values()))


def judge(position: Position, move: Move) -> Note:
    """With no card hidden, only a proof makes a move a mistake: an estimate is not enough."""
    game, view = position.game, view_of(position)
    player, forced = game.fair_player(), len(position.moves()) == 1
    if player.dead_end(view):
        return Note("forced" if forced else "fine", 0.0)
    chances = player.chances(view)
    chance = corrected(game, max(chances.values()))
    if forced:
        return Note("forced", chance)
    # Of moves with equal chances, one that clears nothing may only be marking time.
    clears = view.after(move).seen.cards_left < position.cards_left
    tied = clears and chances[move] >= TIE * max(chances.values())
    advised = move if tied or is_harmless(view, move) else instead_of(view, move)
    if advised == move:
        return Note("best", chance, reason=why_good(view, move))
    best, own = corrected(game, chances[advised]), corrected(game, chances[move])
    costly = best - own >= COSTLY or (best >= SLIM and own <= best / 2)
    if costly and has_secrets(position) and not about_as_good(chances[move], chances[advised]):
        return Note("mistake", chance, advised, why_worse(view, move, advised), best - own)
    return Note("fine", chance, cost=max(0.0, best - own))


def theme_of(move: Move, note: Note) -> Theme:
    """What kind of mistake it was."""
    if not cards_of(move):
        return "drawing"
    if note.reason and note.reason.kind in _THEMES:
        return _THEMES[note.reason.kind]
    return "choice" if note.better and cards_of(note.better) else "waiting"
