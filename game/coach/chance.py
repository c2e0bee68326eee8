"""The chance of winning as it looks to the player: how often the advice wins from such a view."""

from math import exp, log
from operator import mul

from ..rules import Game

# A weight for each of `terms`. `tools.training.calibrate` fits them.
CORRECTIONS: dict[str, tuple[float, float, float]] = {
    "tripeaks": (1.07, 1.02, 0.01),
    "golf": (0.91, 0.83, 0.24),
    "pyramid-golf": (0.96, 0.81, -0.01),
    "triangle": (0.87, 1.08, 0.12),
    "triangle-one-waste": (0.93, 1.17, 0.35),
    "klondike": (0.87, 1.0, 0.07),
    "klondike-draw-three": (0.85, 1.04, -0.04),
    "pyramid": (0.81, 1.1, 0.31),
    "pyramid-one-pass": (0.98, 1.0, -0.21),
    "giza": (0.8, 1.07, -0.83),
    "pharaohs": (0.9, 0.99, -0.95),
    "eleven-triangle": (0.89, 1.11, 0.42),
}
UNCORRECTED = (1.0, 1.0, 0.0)
SURE = 1e-4  # An estimate this close to 0 or 1 is taken to be that close.


def terms(estimate: float) -> tuple[float, float, float]:
    """The log of the odds where they are against, the same where they are for, and a constant."""
    bounded = min(max(estimate, SURE), 1 - SURE)
    log_odds = log(bounded / (1 - bounded))
    return min(log_odds, 0), max(log_odds, 0), 1


def corrected(game: Game, estimate: float) -> float:
    """A fair player's estimate, made to agree with how often it really wins."""
    return 1 / (1 + exp(-sum(map(mul, terms(estimate), CORRECTIONS.get(game.id, UNCORRECTED)))))
