"""The fair player of the pairing games."""

from collections.abc import Collection

from ...fair.network import Network
from ...fair.player import NetworkPlayer
from ...fair.reasons import common_reason
from ...measured import Tip
from ...rules import Move, cards_of
from ...rules.advising import Reason
from ...rules.view import View
from . import weights
from .outlook import PairingOutlook
from .reasons import dead_end, drawback, fact, reason_for_play
from .rules import Pairing
from .tips import points


class PairingPlayer(NetworkPlayer):
    network = Network(weights.WIDTHS, *weights.LAYERS)

    def __init__(self, game: Pairing) -> None:
        self.game = game

    def outlook(self, view: View) -> PairingOutlook:
        return PairingOutlook.of(self.game, view)

    def harmless_move(self, view: View) -> Move | None:
        """A card that goes alone, or the last pair of a kind."""
        moves = view.moves()
        if alone := [move for move in moves if len(cards_of(move)) == 1]:
            return alone[0]
        if len(forced := self.outlook(view).successors()) == 1:
            return next((move for move in moves if self.outlook(view.after(move)) in forced), None)
        return None

    def reason(self, view: View, move: Move) -> Reason:
        return common_reason(view, move) or reason_for_play(self.game, view, move)

    def drawback(self, view: View, move: Move, better: Move) -> Reason | None:
        return drawback(self.game, view, move, better)

    def dead_end(self, view: View) -> Reason | None:
        return dead_end(self.game, view)

    def points(self, view: View, move: Move, tips: Collection[Tip]) -> float:
        return points(self.game, view, move, tips)

    def fact(self, view: View, move: Move, tip: Tip) -> Reason | None:
        return fact(view, move, tip)
