"""The chance of winning as it looks to the player: how often the advice wins from such a view."""

from math import exp, log
from operator import mul

from ..measured import MEASURED
from ..rules import Game, Position
from ..rules.view import view_of

SURE = 1e-4  # An estimate this close to 0 or 1 is taken to be that close.


def terms(estimate: float) -> tuple[float, float, float]:
    """The log of the odds where they are against, the same where they are for, and a constant."""
    bounded = min(max(estimate, SURE), 1 - SURE)
    log_odds = log(bounded / (1 - bounded))
    return min(log_odds, 0), max(log_odds, 0), 1


def corrected(game: Game, estimate: float) -> float:
    """A fair player's estimate, made to agree with how often it really wins."""
    return 1 / (1 + exp(-sum(map(mul, terms(estimate), MEASURED[game.id].correction))))


def chance_of(position: Position) -> float:
    if position.status != "playing":
        return float(position.status == "won")
    view, player = view_of(position), position.game.fair_player()
    if player.dead_end(view):
        return 0.0
    return corrected(position.game, max(player.chances(view).values()))
