"""A deal's level: how close the casual player comes to winning it.

So a deal has the same level on every device, and whatever the solver does.
"""

from itertools import islice

from ..measured import MEASURED
from ..rules import Position
from ..steps import Steps

LEVELS = ("easy", "medium", "hard")
PLAY_OUTS = 48
WIN = 10_000  # the points for a win; each card left on the tableau takes off a quarter


def level_of(start: Position) -> Steps[str]:
    """The level of a deal, which means something only if the deal is winnable."""
    points = yield from ease(start)
    return LEVELS[sum(points < least for least in MEASURED[start.game.id].bands)]


def ease(start: Position) -> Steps[int]:
    """The casual player's mean points on this deal, from 0 to `WIN`."""
    points = 0
    for playout in islice(start.game.playouts(start), PLAY_OUTS):
        points += WIN * 3**playout.cards_left // 4**playout.cards_left
        yield
    return points // PLAY_OUTS


def casually_won(start: Position) -> Steps[bool]:
    """Whether the casual player wins any of its games on this deal."""
    for playout in islice(start.game.playouts(start), PLAY_OUTS):
        if not playout.cards_left:
            return True
        yield
    return False
