"""Klondike's casual player. Levels and daily deals rest on it, so it must never change."""

from collections.abc import Iterator

from ...rules import Position
from .board import Board, each


def play_casually(position: Position, dice: Iterator[int]) -> int:
    """Turn a card over if a step does, and else make any, at random. Take nothing back.

    Returns 0 for a win, and otherwise one more than the cards that are left face down.
    """
    board = Board(position)
    state = board.start
    while not board.is_solved(state):
        placed, raised = board.legal(state)
        placed &= ~(state[3] | raised)
        cards = each((placed | raised) & state[1] & board.covering or placed | raised)
        if not cards:
            return board.face_down(state) + 1
        card = cards[next(dice) % len(cards)]
        state = board.after(state, card, bool(card & raised))
    return 0
