"""The best chains by which each tableau of a ladder game can be reached, a draw at a time.

A chain's nth card earns what a lone card does, and a fixed amount more for each of the n - 1
*links* to the cards before it. So of two lines to one tableau, that with more links earns more.

The links are counted in `Scores`, a list of sets on which one operation acts on every tableau. The
first has the tableaux that have a count at all; the next, those whose lowest bit is set; and so on.
"""

from collections.abc import Sequence
from itertools import zip_longest

from ...rules import DRAW
from ...rules.layout import bits
from ...rules.solving import Line
from ...steps import Steps
from .solver import ByRank, LadderSearch

Scores = list[int]


def higher(ours: Scores, theirs: Scores) -> Scores:
    """For each tableau of either, the higher score."""
    if not ours or not theirs:
        return ours or theirs
    planes = list(zip_longest(ours, theirs, fillvalue=0))
    if not ours[0] & theirs[0]:
        return [a | b for a, b in planes]
    ahead, differences = 0, [a ^ b for a, b in planes]
    for (a, _), differs in zip(planes, differences, strict=True):
        ahead ^= differs & (ahead ^ a)  # The highest bit that differs has the last word.
    return [b ^ differs & ahead for (_, b), differs in zip(planes, differences, strict=True)]


def plus(scores: Scores, gain: int) -> Scores:
    present, *planes = scores
    total, carry = [present], 0
    while planes or gain or carry:
        plane = planes.pop(0) if planes else 0
        if gain & 1:
            total.append(present ^ plane ^ carry)
            carry |= plane
        else:
            total.append(plane ^ carry)
            carry &= plane
        gain >>= 1
    return total


def score_of(scores: Scores, number: int) -> int | None:
    present, *digits = [plane >> number & 1 for plane in scores]
    return sum(digit << place for place, digit in enumerate(digits)) if present else None


def highest(scores: Scores, tables: int) -> int:
    """Those of `tables` that have the highest score."""
    tables &= scores[0]
    for plane in reversed(scores):
        tables = tables & plane or tables
    return tables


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
