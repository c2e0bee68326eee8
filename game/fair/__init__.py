"""Fair hints: advice that uses only what the player has seen."""

from .advice import Advice, advise, is_sensible, play_out
from .view import View, view_of

__all__ = ["Advice", "View", "advise", "is_sensible", "play_out", "view_of"]
