"""Klondike with cards unknown: a win that is sure whatever they are, or else a way to see more.

A win is sure if the known cards alone solve the board, or if a line leads to the next sight of an
unknown card and the win is then sure for each card that it could be. Only a few such lines are
tried, so a sure win can be missed, and no loss is ever claimed.
"""

from collections.abc import Iterator

from ...cards import CARDS, Card
from ...rules import DRAW, Move, Position
from ...rules.layout import bits
from ...rules.solving import Line, Solution
from ...rules.view import HIDDEN
from ...steps import Steps
from .board import ALL, FIRST_BLANK, Board, State, Step
from .lines import moves_for, still_solving
from .solver import KlondikeSolver, Search

MOST_TRIED = 5  # unknown cards; with more, there are too many orders to try them all


def answers(position: Position) -> Iterator[Solution | None]:
    """Ever better answers, with None at each pause."""
    yield _answer(position, None, ())
    board = Board(position)
    if (line := (yield from _line_around(position, board))) is not None:
        yield _answer(position, True, line)._replace(proved=True)
        return

    best = _answer(position, None, ())
    for wanted in range(_turned_up(board.start) + 1, _within_reach(position) + 1):

        def is_enough(_: Board, state: State, wanted: int = wanted) -> bool:
            return _turned_up(state) >= wanted

        search = Search(position, goal=is_enough)
        if (plan := (yield from search.plan())) is None:
            break
        best = _answer(position, None, (yield from _line(position, search.board, plan)))
        yield best

    if (line := (yield from _line_for_every_order(position))) is not None:
        best = _answer(position, True, line)
    yield best._replace(proved=True)


def sure_win(position: Position) -> Steps[Solution]:
    """The sure win that `answers` would end with, without its search for cards to turn over."""
    line = yield from _line_around(position, Board(position))
    if line is None:
        line = yield from _line_for_every_order(position)
    return Solution(None) if line is None else Solution(True, line)


def _line_around(position: Position, board: Board) -> Steps[Line | None]:
    """Moves that solve the board and leave every unknown card where it is."""
    in_the_way = (board.covering | board.strict) & ~ALL
    if in_the_way or (plan := (yield from Search(position).plan())) is None:
        return None
    return (yield from _line(position, board, plan))


def _line_for_every_order(position: Position) -> Steps[Line | None]:
    if position.deck.count(HIDDEN) > MOST_TRIED:
        return None
    secret = [card for card in CARDS if card not in position.deck]
    return (yield from _sure_line(_filled(position, secret), secret, tidy=True))


def _turned_up(state: State) -> int:
    return (state[0] >> FIRST_BLANK).bit_count()


def _within_reach(position: Position) -> int:
    """An unknown card never moves, so a column can show only one."""
    return sum(HIDDEN in pile for pile in position.piles)


def _answer(position: Position, winnable: bool | None, line: Line) -> Solution:
    """Short of a win, the line goes on to draw the stock's unknown cards."""
    end = position.after(line)
    while not (winnable or end.redeals) and HIDDEN in end.stock:
        end, line = end.play(DRAW), (*line, DRAW)
    return Solution(winnable, line, proved=False, reveals=_unseen(position) - _unseen(end))


def _unseen(position: Position) -> int:
    down = [position.deck[slot] for slot in bits(position.table)]
    return down.count(HIDDEN) + (0 if position.redeals else position.stock.count(HIDDEN))


def _line(position: Position, board: Board, plan: list[Step]) -> Steps[Line]:
    """The moves of a plan, without the steps that it can do without."""
    for n in reversed(range(len(plan))):
        shorter = still_solving(board, board.start, plan[:n] + plan[n + 1 :])
        plan = plan if shorter is None else shorter
        if n % 8 == 0:
            yield
    return tuple(_moves(position, plan))


def _moves(position: Position, plan: list[Step]) -> Iterator[Move]:
    for step in plan:
        moves, position = moves_for(position, step, plan)
        yield from moves


def _sure_line(position: Position, secret: list[Card], tidy: bool = False) -> Steps[Line | None]:
    """Moves up to the next sight of a `secret` card, after which a win is sure whichever it is.

    The secret cards lie in `position` in an order that is only a guess. A win for the guess is
    followed until one of them shows, and then each card that it could be is tried in turn.
    """
    for first in secret:
        guess = position.renamed({secret[0]: first, first: secret[0]})
        yield
        if (plan := (yield from Search(guess).plan())) is None:
            return None
        if len(secret) == 1 and not tidy:
            return ()
        moves = (yield from KlondikeSolver().search(guess)).moves if tidy else _moves(guess, plan)
        line: Line = ()
        for move in moves:
            if _showing(guess, secret):
                break
            guess, line = guess.game.make(guess, move), (*line, move)
        if not (shown := _showing(guess, secret)):  # The board is solved, and they had no part.
            return line
        for card in secret:
            rest = [other for other in secret if other != card]
            swapped = guess.renamed({shown: card, card: shown})
            if rest and (yield from _sure_line(swapped, rest)) is None:
                break
        else:
            return line
    return None


def _showing(position: Position, secret: list[Card]) -> Card | None:
    return next((card for card in position.game.live(position) if card in secret), None)


def _filled(position: Position, cards: list[Card]) -> Position:
    """With these cards for the unknown ones. The search reads only the piles, not the deck."""
    spare = iter(cards)
    stock, waste, *piles = (
        tuple(next(spare) if card == HIDDEN else card for card in pile)
        for pile in (position.stock, *position.wastes, *position.piles)
    )
    return position._replace(stock=stock, wastes=(waste,), piles=tuple(piles))
