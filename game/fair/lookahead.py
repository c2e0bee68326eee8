"""A short search through the moves that turn up no card, where the choice looks close.

Positions are opened likeliest first, until a fixed number have been judged. What hidden cards
may bring is left to the network, which is told how many of each rank are unseen. A *second look*
at the closest rivals goes one hidden card further, through each rank that it could have.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import exp, log

from .network import Network
from .outlook import Outlook, expectation

MOST_JUDGED = 50  # positions; a count, so that every device gives the same advice
DOUBT = 0.25  # a move this far behind the best, in `merit`, is taken to be e times less likely
LEAST_LIKELIHOOD = 0.03  # of a position worth opening
CLOSE = 0.2  # in `merit`: the moves this near the best get a second look
HOPELESS = 0.02  # a chance that is not worth one
MOST_RIVALS = 3


def merit(chance: float) -> float:
    """The log of the odds, softened so that a certain win and a certain loss are finite."""
    return log((chance + 0.0001) / (1.05 - chance))


def chances(network: Network, options: Sequence[Outlook], second_look: bool = False) -> list[float]:
    """The estimated chance of winning from each of `options`."""
    search = _Search(network)
    search.run(options)
    first = [search.chance(option) for option in options]
    best = max(first)
    ranked = sorted(dict.fromkeys(options), key=search.chance, reverse=True)[:MOST_RIVALS]
    rivals = [option for option in ranked if merit(search.chance(option)) > merit(best) - CLOSE]
    if not second_look or len(rivals) < 2 or best < HOPELESS:
        return first
    second = {option: search.look_past(option) for option in rivals}
    scale = max(second.values()) / best  # The other moves keep their distance from the best.
    return [second.get(option, own * scale) for option, own in zip(options, first, strict=True)]


class _Search:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.judged: dict[Outlook, float] = {}
        self.opened: dict[Outlook, Sequence[Outlook]] = {}
        self.follow_ups: dict[Outlook, Outlook] = {}  # the best move from each opened position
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
            best = self.follow_ups[outlook] = max(moves, key=self.chance)
            self.judged[outlook] = self.judged[best]
        return self.judged[outlook]

    def look_past(self, outlook: Outlook) -> float:
        """Follows the best moves until a card turns up, and answers each rank that it may have."""
        while (result := outlook.result()) is None:
            if outlook.turned_up():
                return expectation(outlook, self._answer)
            outlook = self.follow_ups.get(outlook) or max(outlook.successors(), key=self._judge)
        return result

    def _answer(self, outlook: Outlook) -> float:
        if outlook.turned_up() or outlook.result() is not None:
            return self._judge(outlook)
        return max(map(self._judge, outlook.successors()))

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
