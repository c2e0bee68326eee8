"""Klondike's casual player. It must never change.

It looks through the stock before its first move, and so knows what that holds. Then it turns a card
over if a step does, and else makes any, at random. It takes nothing back.
"""

from collections.abc import Iterator
from functools import partial

from ...rules import Move, Position
from ...rules.casual import Playout, dice
from ...steps import finish
from .board import ALL, BIT, Board, Step, each


def playouts(start: Position) -> Iterator[Playout]:
    """A lost game has one more card left than lie face down. Draws and points are not counted."""
    board, rolls = Board(start), dice()
    places = {BIT[card]: 1 << place for place, card in enumerate(start.deck)}
    while True:
        state, steps = board.start, list[Step]()
        while not (is_solved := board.is_solved(state)):
            placed, raised = board.legal(state)
            placed &= ~(state[3] | raised)
            cards = each((placed | raised) & state[1] & board.covering or placed | raised)
            if not cards:
                break
            card = cards[next(rolls) % len(cards)]
            steps.append((card, bool(card & raised)))
            state = board.after(state, *steps[-1])
        left, built = (0, ALL) if is_solved else (board.face_down(state) + 1, state[3])
        cleared = sum(places[card] for card in each(built))
        yield Playout(left, cleared, partial(_line, start, steps, is_solved))


def _line(position: Position, steps: list[Step], is_solved: bool) -> Iterator[Move]:
    while not position.redeals and (turn := position.game.stock_move(position)):
        position = position.game.turn_stock(position)
        yield turn
    from .lines import line_for, moves_for

    for step in steps:
        moves, position = moves_for(position, step)
        yield from moves
    if is_solved:
        yield from finish(line_for(position, Board(position), []))
