"""The fair player of the ladder games."""

from collections.abc import Collection

from ...fair.network import Network
from ...fair.player import NetworkPlayer
from ...fair.reasons import common_reason
from ...measured import Tip
from ...rules import Move
from ...rules.advising import Reason
from ...rules.view import View
from . import weights
from .outlook import LadderOutlook
from .reasons import dead_end, drawback, fact, reason_for_play
from .rules import Ladder
from .tips import points


class LadderPlayer(NetworkPlayer):
    network = Network(weights.WIDTHS, *weights.LAYERS)
    looks_deeper = True

    def __init__(self, game: Ladder) -> None:
        self.game = game

    def outlook(self, view: View) -> LadderOutlook:
        return LadderOutlook.of(self.game, view)

    def reason(self, view: View, move: Move) -> Reason:
        return common_reason(view, move) or reason_for_play(self.game, view, move)

    def drawback(self, view: View, move: Move, better: Move) -> Reason | None:
        return drawback(self.game, view, move, better)

    def dead_end(self, view: View) -> Reason | None:
        return dead_end(self.game, view)

    def points(self, view: View, move: Move, tips: Collection[Tip]) -> float:
        return points(self.game, view, move, tips)

    def fact(self, view: View, move: Move, tip: Tip) -> Reason | None:
        return fact(self.game, view, move, tip)
