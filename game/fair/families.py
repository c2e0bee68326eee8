"""Which outlook and which network serve a game."""

from functools import cache

from ..ladder import Ladder
from ..pairing import Pairing
from ..rules import Game
from .ladder import LadderOutlook
from .network import Network
from .outlook import Outlook
from .pairing import PairingOutlook
from .view import View
from .weights import ladder, pairing


def outlook_of(view: View) -> Outlook:
    game = view.seen.game
    if isinstance(game, Ladder):
        return LadderOutlook.of(game, view)
    assert isinstance(game, Pairing)
    return PairingOutlook.of(game, view)


def network_of(game: Game) -> Network:
    weights = ladder if isinstance(game, Ladder) else pairing
    return _network(weights.WIDTHS, *weights.LAYERS)


_network = cache(Network)
