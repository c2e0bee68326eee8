"""A short search through the moves that turn up no card, where the choice looks close.

Positions are opened likeliest first, until a fixed number have been judged. What hidden cards
may bring is left to the network, which is told how many of each rank are unseen.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import exp, log

from .network import Network
from .outlook import Outlook

MOST_JUDGED = 50  # positions; a count, so that every device gives the same advice
DOUBT = 0.25  # a move this far behind the best, in `merit`, is taken to be e times less likely
LEAST_LIKELIHOOD = 0.03  # of a position worth opening


def merit(chance: float) -> float:
    """The log of the odds, softened so that a certain win and a certain loss are finite."""
    return log((chance + 0.0001) / (1.05 - chance))


def chances(network: Network, options: Sequence[Outlook]) -> list[float]:
    """The estimated chance of winning from each of `options`."""
    search = _Search(network)
    search.run(options)
    return [search.chance(option) for option in options]


class _Search:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.judged: dict[Outlook, float] = {}
        self.opened: dict[Outlook, Sequence[Outlook]] = {}
        self.queue: list[tuple[float, int, Outlook]] = []
        self.queued = 0  # breaks ties in the queue, first come first served

    def run(self, options: Sequence[Outlook]) -> None:
        if self._offer(options, 1.0) < 2:
            return
        while self.queue:
            priority, _, outlook = heappop(self.queue)
            if outlook in self.opened:
                continue
            moves = outlook.successors()
            if len(self.judged) + len(moves) > MOST_JUDGED:
                return
            self.opened[outlook] = moves
            self._offer(moves, -priority)

    def chance(self, outlook: Outlook) -> float:
        """The verdict on a judged position, in the light of all that was opened beyond it."""
        if moves := self.opened.pop(outlook, None):
            self.judged[outlook] = max(map(self.chance, moves))
        return self.judged[outlook]

    def _offer(self, moves: Sequence[Outlook], likelihood: float) -> int:
        """Judge rival moves, and queue those worth opening. Returns how many are in the running."""
        merits = [merit(self._judge(move)) for move in moves]
        best, running = max(merits), 0
        for move, own in zip(moves, merits, strict=True):
            if (share := likelihood * exp((own - best) / DOUBT)) < LEAST_LIKELIHOOD:
                continue
            running += 1
            if not move.turned_up() and move.result() is None:
                self.queued += 1
                heappush(self.queue, (-share, self.queued, move))
        return running

    def _judge(self, outlook: Outlook) -> float:
        if (chance := self.judged.get(outlook)) is None:
            if (chance := outlook.result()) is None:
                chance = self.network.chance(outlook.features())
            self.judged[outlook] = chance
        return chance
