"""What a stage of the climb is."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from ..rules import Game
from ..store.attempts import LAST_STAGE
from ..words import N_, _

if TYPE_CHECKING:
    from ..rules.targets import Target

_NAMES = (N_("Base camp"), N_("Treeline"), N_("The ridge"), N_("High camp"), N_("Summit"))
STAGES = range(1, LAST_STAGE + 1)
MOST_STARS = 3  # for a stage


class Stage(NamedTuple):
    day: date
    number: int
    game: Game
    deal: int
    target: "Target"

    @property
    def slot(self) -> tuple[Game, int, str]:
        """That of the attempts at it."""
        return self.game, self.deal, str(self.target)


def stage_name(number: int) -> str:
    return _(_NAMES[number - 1])
