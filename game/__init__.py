"""Solitaire rules and exact solvers. The names below are the whole public API."""

from .cards import DeckError, deal
from .catalog import GAMES
from .rules import IllegalMoveError, Position
from .rules.solving import GoalError, Solution
from .rules.targets import Target, read_target
from .rules.view import View, view_of
from .solver import search, search_target, solve
from .text.decks import read_deck, read_position

Best = Solution  # the public name of the answer for a goal


def advise(view: View) -> str:
    """The fair player's move. Raises `IllegalMoveError` if there is none to make."""
    if not view.moves():
        raise IllegalMoveError("no move is left")
    return view.seen.game.fair_player().choose(view)


__all__ = [
    "GAMES",
    "Best",
    "DeckError",
    "GoalError",
    "IllegalMoveError",
    "Position",
    "Solution",
    "Target",
    "View",
    "advise",
    "deal",
    "read_deck",
    "read_position",
    "read_target",
    "search",
    "search_target",
    "solve",
    "view_of",
]
