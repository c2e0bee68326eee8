"""Easy, medium and hard: how close a casual player comes to winning a deal.

The casual player is `Game.play_casually`. Its dice are seeded, so a deal has the same level on
every device and whatever the solver does. See docs/levels.md.
"""

from collections.abc import Iterator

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
    dice, points = _dice(), 0
    for _ in range(PLAY_OUTS):
        left = start.game.play_casually(start, dice)
        points += WIN * 3**left // 4**left
        yield
    return points // PLAY_OUTS


def casually_won(start: Position) -> Steps[bool]:
    """Whether the casual player wins any of its games on this deal."""
    dice = _dice()
    for _ in range(PLAY_OUTS):
        if not start.game.play_casually(start, dice):
            return True
        yield
    return False


def _dice() -> Iterator[int]:
    """Lehmer's generator: `random` is slow to import and may change between Python versions."""
    state = 1
    while True:
        state = state * 48271 % (2**31 - 1)
        yield state
