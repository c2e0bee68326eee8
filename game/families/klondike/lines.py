"""From steps that solve a board to moves that a person would be content to make."""

from collections.abc import Callable, Iterator, Sequence

from ...cards import KING, RANK, Card
from ...rules import Move, Position
from ...steps import Steps
from .board import BIT, CARD, Board, State, Step, each, mask
from .rules import COLUMN_NAMES, carried, goes_on


def move_for(position: Position, step: Step, plan: Sequence[Step] = ()) -> Move:
    """The next move towards a legal step: the step itself, a draw, or a shift to a twin."""
    game, card, raised = position.game, CARD[step[0]], step[1]
    if card not in game.live(position):
        return game.stock_move(position) or card
    if raised:
        riders = carried(position, card)[1:]
        return _onto_column(position, riders[0], plan) if riders else card
    return _onto_column(position, card, plan)


def moves_for(
    position: Position, step: Step, plan: Sequence[Step] = ()
) -> tuple[list[Move], Position]:
    """All the moves that make a legal step, and the position after them."""
    moves: list[Move] = []
    while not moves or not moves[-1].startswith(CARD[step[0]]):
        moves.append(move_for(position, step, plan))
        position = position.game.make(position, moves[-1])
    return moves, position


def _onto_column(position: Position, card: Card, plan: Sequence[Step]) -> Move:
    if RANK[card] == KING:
        return f"{card}-{COLUMN_NAMES[position.piles.index(())]}"

    def needed_at(end: Card) -> int:
        return plan.index((BIT[end], True)) if (BIT[end], True) in plan else len(plan)

    ends = [end for end in position.game.exposed(position) if goes_on(card, end)]
    return f"{card}-{max(ends, key=needed_at)}"


def still_solving(board: Board, state: State, plan: Sequence[Step]) -> list[Step] | None:
    """Those steps of a plan that can be made from a state, if they solve it."""
    made = []
    for step in plan:
        if board.is_solved(state):
            break
        if board.allows(state, step):
            made.append(step)
            state = board.after(state, *step)
    return made if board.is_solved(state) else None


def line_for(
    position: Position,
    board: Board,
    plan: list[Step],
    is_done: Callable[[Position], bool] = lambda position: not position.cards_left,
) -> Steps[tuple[Move, ...]]:
    """Follow a plan to its end, taking any short cut after which it still solves the board."""
    line: list[Move] = []
    state = board.start
    while not is_done(position):
        while plan and (shorter := still_solving(board, state, plan[1:])) is not None:
            plan = shorter
            yield
        for step in _in_order_of_ease(position, board, state, plan):
            after = board.after(state, *step)
            rest = plan[1:] if plan[:1] == [step] else still_solving(board, after, plan)
            yield
            if rest is not None:
                state, plan = after, rest
                break
        moves, position = moves_for(position, step, plan)
        line += moves
    return tuple(line)


def _in_order_of_ease(
    position: Position, board: Board, state: State, plan: list[Step]
) -> Iterator[Step]:
    """Legal steps that gain something, those that need the fewest draws first."""
    game, (placed, raised) = position.game, board.legal(state)
    # A card that the plan will want on a column stays off the foundations.
    raised &= ~sum({card for card, goes_up in plan if not goes_up})
    yield from ((card, True) for card in each(raised & mask(game.exposed(position))))
    yield from ((card, False) for card in each(placed & state[1] & board.covering))
    if plan and not plan[0][0] & state[2]:
        yield plan[0]
    while True:
        if top := mask(position.wastes[0][-1:]):
            if top & raised:
                yield top, True
            if plan and top == plan[0][0]:
                yield plan[0]
            if top & placed:
                yield top, False
        position = game.turn_stock(position)
