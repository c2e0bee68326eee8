"""Solitaire rules and exact solvers. The names below are the whole public API."""

from .cards import DeckError, deal
from .catalog import GAMES
from .decktext import read_deck
from .rules import IllegalMoveError, Position
from .solver import Solution, search, solve

__all__ = [
    "GAMES",
    "DeckError",
    "IllegalMoveError",
    "Position",
    "Solution",
    "deal",
    "read_deck",
    "search",
    "solve",
]
