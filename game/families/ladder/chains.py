"""The best chains by which each tableau of a ladder game can be reached, a draw at a time.

A chain's nth card earns what a lone card does, and a fixed amount more for each of the n - 1
*links* to the cards before it. So of two lines to one tableau, that with more links earns more.
"""

from collections.abc import Sequence

from ...rules import DRAW
from ...rules.layout import bits
from ...rules.solving import Line
from ...steps import Steps
from .scores import Scores, higher, plus, score_of
from .solver import ByRank, LadderSearch


class ChainSearch:
    def __init__(self, search: LadderSearch) -> None:
        self.search = search
        # The most links, before each draw's chain.
        self.scores: list[Scores] = [[1 << search.start]]

    def sweep(self, allowed: Sequence[ByRank | None]) -> Steps[None]:
        """`allowed` has an entry for each draw: None, or the tableaux to keep to, by rank."""
        follows = self.search.follows
        for draw, keep in enumerate(allowed):
            best = self.scores[-1]
            pending = dict.fromkeys(follows[self.search.tops[draw]], best)
            length = 0
            while pending:
                length += 1
                longer: dict[int, Scores] = {}
                ended: Scores = []
                for rank, scores in pending.items():
                    if after := self._play(scores, rank, keep):
                        ended = higher(ended, after)
                        for near in follows[rank]:
                            longer[near] = higher(longer.get(near, []), after)
                        yield
                if ended:
                    best = higher(best, plus(ended, self._links(draw, length)))
                pending = longer
            self.scores.append(best)

    def _play(self, scores: Scores, rank: int, keep: ByRank | None) -> Scores:
        after: Scores = []
        for exposed, weight in self.search.cards[rank]:
            able = scores[0] & exposed
            if able and keep:
                able &= keep[rank] >> weight
            if able:
                after = higher(after, [(plane & able) << weight for plane in scores])
        return after

    def _links(self, draw: int, length: int) -> int:
        """The first chain goes on from the position's own."""
        before = 0 if draw else self.search.position.chain
        return length * before + length * (length - 1) // 2

    def points(self, number: int) -> int:
        """What the best line to this tableau earns."""
        game, table = self.search.game, self.search.position.table
        links = score_of(self.scores[-1], number) or 0
        points = links * (game.chain_points(2) - game.chain_points(1))
        for slot in reversed(bits(table ^ self.search.tableaux.table(number))):
            table ^= 1 << slot
            points += game.chain_points(1) + game.bonus(table, slot)
        return points

    def line_to(self, number: int) -> Steps[Line]:
        """The best line to this tableau, traced back a chain at a time."""
        search = self.search
        line: Line = ()
        for draw in reversed(range(len(self.scores) - 1)):
            chain = yield from self._chain_to(number, draw)
            number -= sum(search.tableaux.weight[slot] for slot in chain)
            line = (*(search.position.deck[slot] for slot in chain), *(line and (DRAW, *line)))
        return line

    def _chain_to(self, end: int, draw: int) -> Steps[tuple[int, ...]]:
        """The slots played at this draw, found by putting cards back until the links add up."""
        search, before = self.search, self.scores[draw]
        ranks, follows, weight = search.ranks, search.follows, search.tableaux.weight
        beneath, wanted = search.game.layout.beneath, score_of(self.scores[draw + 1], end)
        todo: list[tuple[int, int, tuple[int, ...]]] = [(search.tableaux.table(end), end, ())]
        seen = set()
        while True:
            table, number, chain = todo.pop()
            if not chain or ranks[chain[0]] in follows[search.tops[draw]]:
                links = score_of(before, number)
                if links is not None and links + self._links(draw, len(chain)) == wanted:
                    return chain
                yield
            for slot in bits(search.position.table ^ table):
                fits = not chain or ranks[chain[0]] in follows[ranks[slot]]
                if fits and not beneath[slot] & ~table and (table, slot) not in seen:
                    seen.add((table, slot))
                    todo.append((table | 1 << slot, number - weight[slot], (slot, *chain)))
