"""Klondike's fair player.

It has no memory, yet cannot go round in circles. It aims at one step that cannot be undone, and
takes a shortest way there. Moves that can be undone never change that aim. Once nothing is
hidden, it aims only at a step after which the solver still wins.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...fair.certainty import in_full
from ...rules import Move, Position, cards_of
from ...rules.advising import Reason
from ...rules.view import HIDDEN, View
from ...steps import finish
from . import reasons
from .assists import best_move, finishing_line, safe_move
from .board import BIT, Board, State, Step
from .choices import forced, settled, steps_of
from .lines import move_for
from .odds import WEIGHTS, best_plan, chance
from .rules import goes_up
from .solver import Search


class Aim(NamedTuple):
    """The next step that cannot be taken back, and the first step on the way to it."""

    step: Step | None
    way: Step | None


class KlondikePlayer:
    def choose(self, view: View) -> Move:
        position, game = in_full(view) or view.seen, view.seen.game
        if not position.table and (move := _tidy_up(position)):
            return move
        aim, safe = _aim(rested(position)), safe_move(position)
        if safe and aim.way == aim.step and _spares(position, safe, aim.step):
            return safe
        if aim.way:
            return move_for(position, aim.way)
        return game.stock_move(position) or view.moves()[0]

    def chances(self, view: View) -> dict[Move, float]:
        return {move: self.chance_after(view, move) for move in view.moves()}

    def chance_after(self, view: View, move: Move) -> float:
        return chance(rested(view.after(move).seen))

    def reason(self, view: View, move: Move) -> Reason:
        aim = None if cards_of(move) else _aim(rested(in_full(view) or view.seen)).step
        return reasons.reason(view.seen, move, aim)

    def is_harmless(self, view: View, move: Move) -> bool:
        if view.seen.game.cards_per_draw > 1 and move in view.seen.wastes[0]:
            return False  # Taking it changes which other cards come up.
        return self.reason(view, move).kind in ("wins", "not-needed")

    def aim_of(self, view: View, line: Sequence[Move]) -> Reason | None:
        card = cards_of(next(filter(cards_of, line)))[0]
        is_known_aim = not cards_of(line[0]) and card in view.seen.wastes[0] + view.seen.stock
        return reasons.coming_up(view.seen, card) if is_known_aim else None

    def drawback(self, view: View, move: Move, better: Move) -> Reason | None:
        return reasons.drawback(view.seen, move, better)

    def dead_end(self, view: View) -> Reason | None:
        return reasons.dead_end(view.seen)


def _tidy_up(position: Position) -> Move | None:
    """With nothing face down, the win is certain once the talon is no obstacle."""
    game, talon = position.game, position.wastes[0] + position.stock
    if talon and game.cards_per_draw > 1:
        return next(iter(finishing_line(position)), None) if HIDDEN not in talon else None
    tops = (*game.exposed(position), *position.wastes[0][-1:])
    moves = [card for card in tops if goes_up(position, card)]
    moves += [move for card in position.wastes[0][-1:] if (move := best_move(position, card))]
    return moves[0] if moves else game.stock_move(position)


def _spares(position: Position, safe: Move, step: Step | None) -> bool:
    """Whether a step that is legal now is still legal after a safe move."""
    board = Board(position)
    return not step or board.allows(board.after(board.start, BIT[safe], True), step)


def rested(position: Position) -> Position:
    """The same position, but for what makes no difference to a plan, so that one plan serves."""
    waste, stock = position.wastes[0], position.stock
    if len(waste) % position.game.cards_per_draw == 0:
        waste, stock = waste + stock, ()
    return position._replace(stock=stock, wastes=(waste,), draws=0, redeals=0, points=0)


@lru_cache(maxsize=16)
def _aim(position: Position) -> Aim:
    board = Board(position)
    fixed = board.start[1] | board.start[2]
    ways = dict(board.shuffles(fixed))
    # The plan is made from the state with the most built up, which no shuffling changes.
    top = max(ways, key=lambda state: (state[3].bit_count(), state[3]))
    all_seen = HIDDEN not in position.wastes[0] + position.stock
    plan = best_plan(board, settled(board, top), WEIGHTS[position.game.cards_per_draw])
    steps: list[Step] = []
    if plan.first and (plan.gain > 0 or all_seen):
        steps += [s for s in steps_of(settled(board, top), plan.first) if s[0] & fixed][:1]
    if (steps or all_seen) and (card := forced(board, top)):
        steps.append((card, True))
    if all_seen:  # Even a lost game is not over while anything plays.
        steps += sorted({step for state in ways for step in board.steps(state) if step[0] & fixed})
    keeps_hope = _hope_test(position, board, all_seen=all_seen)
    doomed = None  # A step that is known to lose is the last resort.
    for step in steps:
        for state in (one for one in ways if board.allows(one, step)):
            aim = Aim(step, ways[state] or step)
            if keeps_hope(board.after(state, *step)):
                return aim
            doomed = doomed or aim
    return doomed or Aim(None, ways[top] if all_seen else None)


def _hope_test(position: Position, board: Board, *, all_seen: bool) -> Callable[[State], bool]:
    """Whether a state may still be won, as far as the cards in sight can tell."""
    if HIDDEN not in position.deck:
        search = Search(position)
        return lambda state: finish(search.wins(settled(board, state)))
    return lambda state: not (all_seen and reasons.nothing_turns(board, state))
