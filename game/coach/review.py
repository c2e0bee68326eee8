"""A game's review: where it could still be won, the move that lost it, and wasted draws."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .. import fair
from ..rules import Move, Position
from ..solver import Solution, Steps
from ..table.words import count, move_words
from .hints import ENDINGS
from .oracle import Oracle


class Turn(NamedTuple):
    """A move that made things worse."""

    kind: Literal["mistake", "luck", "waste"]
    better: Move
    draws_wasted: int = 0


class Review(NamedTuple):
    winnable: list[bool | None]  # for each position, from the start
    turns: dict[int, Turn]  # by the number of moves made before it
    par: int | None

    @property
    def losing_move(self) -> int | None:
        return next((made for made, turn in self.turns.items() if turn.kind != "waste"), None)

    @property
    def first_to_see(self) -> int:
        """The losing move, else the first wasted draw, else the start."""
        return min(self.turns, default=0) if self.losing_move is None else self.losing_move

    def mark(self, made: int) -> str | None:
        """How a timeline shows the move that follows `made` others."""
        if made in self.turns:
            return self.turns[made].kind
        return {True: "winnable", False: "dead", None: None}[self.winnable[made + 1]]


def review(oracle: Oracle, history: Sequence[Position], moves: Sequence[Move]) -> Steps[Review]:
    """Prospects never improve, so halving finds each move that changed them."""
    solved: dict[int, Solution] = {}
    winnable: list[bool | None] = [None] * len(history)
    turns: dict[int, Turn] = {}
    spans = [(0, len(moves))]
    while spans:
        first, last = spans.pop()
        for made in (first, last):
            if made not in solved:
                solved[made] = yield from oracle.solve(history[: made + 1])
        before, after = solved[first], solved[last]
        if (before.winnable, before.par) == (after.winnable, after.par):
            winnable[first : last + 1] = [before.winnable] * (last + 1 - first)
        elif last > first + 1:
            middle = (first + last) // 2
            spans += [(middle, last), (first, middle)]
        else:
            winnable[first], winnable[last] = before.winnable, after.winnable
            if before.winnable and after.winnable is not None:
                turns[first] = _judge(history[first], moves[first], before, after)
    return Review(_filled_in(winnable), turns, solved[0].par)


def _filled_in(winnable: list[bool | None]) -> list[bool | None]:
    """An unproved position is winnable if a later one is, and dead if an earlier one is."""
    return [
        True if True in winnable[made:] else False if False in winnable[: made + 1] else None
        for made in range(len(winnable))
    ]


def _judge(position: Position, move: Move, before: Solution, after: Solution) -> Turn:
    if after.par is not None and before.par is not None:
        return Turn("waste", before.moves[0], after.par - before.par)
    # One unseen card is no secret: it is the only one missing.
    unlucky = _unseen_cards(position) > 1 and fair.is_sensible(fair.view_of(position), move)
    return Turn("luck" if unlucky else "mistake", before.moves[0])


def _unseen_cards(position: Position) -> int:
    game = position.game
    in_stock = 0 if position.redeals else len(position.stock[game.open_stock :])
    return in_stock + (position.cards_left - len(position.exposed()) if game.face_down else 0)


def summary(found: Review, last: Position) -> str:
    if last.status == "won":
        if found.par is None:
            return "Won, so every move kept the win alive."
        wasted = last.draws - found.par
        verdict = f"{wasted} over par ({found.par})" if wasted else "which is par"
        return f"Won in {count(last.draws, 'draw')}, {verdict}."
    if found.winnable[-1]:
        return "This game can still be won."
    if found.winnable[0] is False:
        return f"{ENDINGS['never']} No move of yours lost it."
    if (made := found.losing_move) is None:
        return "Where this game was lost, if it was, is not proved yet."
    if found.turns[made].kind == "luck":
        return (
            f"Bad luck at move {made + 1}: it was sensible, but the hidden cards were against it."
        )
    return f"A mistake at move {made + 1} lost this game."


def comment(found: Review | None, moves: Sequence[Move], made: int) -> str:
    """What to say while the board shows the position after `made` moves."""
    state = {True: "Still winnable.", False: "No win from here.", None: "Not proved yet."}
    if made == len(moves):
        return "The last position."
    played = f"Move {made + 1}: {move_words(moves[made])}."
    if not found:
        return played
    if not (turn := found.turns.get(made)):
        return f"{played} {state[found.winnable[made]]}"
    if turn.kind == "waste":
        cost = count(turn.draws_wasted, "draw")
        return f"{played} This cost {cost}. Better: {move_words(turn.better)}."
    return f"{played} This lost the game. To win: {move_words(turn.better)}."
