"""A fair player that rates each move with a trained network and a short look-ahead."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from ..rules import Move, cards_of
from ..rules.advising import Reason
from ..rules.view import View
from ..steps import finish
from .certainty import can_win, in_full
from .endgame import exact_chances
from .lookahead import chances
from .network import Network
from .outlook import Outlook

RELUCTANCE = 0.99  # drawing past a play has to be better, not merely as good


class NetworkPlayer(ABC):
    network: Network
    looks_deeper = False  # past the next hidden card where moves are close, and to the end near it

    @abstractmethod
    def outlook(self, view: View) -> Outlook:
        """The view as the look-ahead and the network take it."""

    @abstractmethod
    def reason(self, view: View, move: Move) -> Reason:
        """Why a legal move is worth making."""

    @abstractmethod
    def dead_end(self, view: View) -> Reason | None:
        """A short proof that no win is left, whatever the hidden cards are."""

    def is_harmless(self, view: View, move: Move) -> bool:
        return self.reason(view, move).kind in ("wins", "goes-alone", "last-pair")

    def aim_of(self, view: View, line: Sequence[Move]) -> Reason | None:
        return None

    def harmless_move(self, view: View) -> Move | None:
        """A move that is known never to hurt, if there is one."""
        return None

    def chances(self, view: View) -> dict[Move, float]:
        moves = view.moves()
        options = tuple(self.outlook(view.after(move)) for move in moves)
        found = _chances(self.network, options, view.seen.cards_left, self.looks_deeper)
        return dict(zip(moves, found, strict=True))

    def chance_after(self, view: View, move: Move) -> float:
        return self.chances(view)[move]

    def choose(self, view: View) -> Move:
        """The best-rated move that is not known to lose.

        Between equal chances, as in a game that is lost anyway, it clears the most cards.
        """
        moves = view.moves()
        if obvious := moves[0] if len(moves) == 1 else self.harmless_move(view):
            return obvious
        estimates = self.chances(view)

        def rating(move: Move) -> tuple[float, int]:
            chance = estimates[move] * (1 if cards_of(move) else RELUCTANCE)
            return chance, -view.after(move).seen.cards_left

        ranked = sorted(estimates, key=rating, reverse=True)
        if (known := in_full(view)) and (verdict := finish(can_win(known))) is not None:
            sound = (move for move in ranked if verdict and finish(can_win(known.play(move))))
        else:
            sound = (move for move in ranked if not self.dead_end(view.after(move)))
        return next(sound, ranked[0])


@lru_cache(maxsize=1)  # The choice of a move and its reason ask about the same position.
def _chances(
    network: Network, options: tuple[Outlook, ...], cards_left: int, deeper: bool
) -> list[float]:
    exact = exact_chances(options, cards_left) if deeper else None
    return exact or chances(network, options, second_look=deeper)
