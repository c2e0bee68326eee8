"""What all games share: positions, moves as text, and what a family of games must provide."""

from .game import Game, Place
from .position import (
    DRAW,
    REDEAL,
    IllegalMoveError,
    Move,
    Pile,
    Position,
    Status,
    cards_of,
    move_of,
    spelled,
    target_of,
)

IllegalMoveError.__module__ = __name__  # Tracebacks show the name that the docs give.

__all__ = [
    "DRAW",
    "REDEAL",
    "Game",
    "IllegalMoveError",
    "Move",
    "Pile",
    "Place",
    "Position",
    "Status",
    "cards_of",
    "move_of",
    "spelled",
    "target_of",
]
