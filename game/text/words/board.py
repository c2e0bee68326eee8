"""The cards and the draw button in words."""

from math import ceil

from ...cards import RANK, Card
from ...rules import REDEAL, Game, Position
from .basic import NAME, rank_name

REFUSED = "That can't be played."
_ORDINALS = ("first", "second", "third")


def card_label(game: Game, face: Card, at: str, covers: list[Card]) -> str:
    """For screen readers. A card that lies face down is "", and in the stock it has no label."""
    if at == "stock":
        return face and f"{NAME[face]}, stock"
    if at.startswith("w"):
        which = f"{_ORDINALS[int(at[1:])]} " if game.wastes > 1 else ""
        return f"{NAME[face]}, {which}waste"
    return NAME.get(face, "face-down card") + _covered_by(covers)


def _covered_by(faces: list[Card]) -> str:
    if faces == ["", ""]:
        return ", covered by two face-down cards"
    names = [f"the {NAME[face]}" if face else "a face-down card" for face in faces]
    return f", covered by {' and '.join(names)}" if names else ""


def draws_left(position: Position) -> int:
    return ceil(len(position.stock) / position.game.cards_per_draw)


def draw_button(position: Position) -> tuple[str, str]:
    """Its name, and how many times it can still be used or what it costs."""
    game = position.game
    if game.stock_move(position) != REDEAL:
        return "Draw", f"{draws_left(position)} left"
    if game.passes:
        return "Redeal", f"{game.passes - 1 - position.redeals} left"
    cost = min(game.redeal_cost, position.points)
    return "Redeal", f"costs {cost}" if cost else ""


def which_pass(position: Position) -> str:
    passes = position.game.passes
    return f"Pass {position.redeals + 1} of {passes}" if passes and passes > 1 else ""


def mismatch(game: Game, first: Card, second: Card) -> str:
    """Why two cards are no pair, and what the first one needs."""
    one, other, total = RANK[first], RANK[second], game.total
    for rank in (one, other):
        if rank not in game.partner:
            return f"A {rank_name(rank)} goes alone: just tap it."
    needs = f"The {rank_name(one)} needs {a_rank(game.partner[one])}."
    if max(one, other) >= total:
        return f"Picture cards pair only with their own rank. {needs}"
    return f"{_valued(one)} and {_valued(other)} make {one + other}, not {total}. {needs}"


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def _valued(rank: int) -> str:
    return str(rank) if 2 <= rank <= 10 else f"{rank_name(rank)} ({rank})"
