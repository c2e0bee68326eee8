"""The pairing solver: depth-first over pairs, each taken at its first chance.

Draws are not moves here: a pair carries the draws that bring its cards up. Cards that go alone
are left out, as taking one the moment it is live never hurts. A *kind* is the cards of two ranks
that pair; a pair is tried only if the rest of its kind could still leave the tableau.
"""

from functools import cache

from ..cards import RANK
from ..layout import bits, mask_of
from ..pairing import Pairing
from ..rules import Move, Position, move_of
from .result import UNDECIDED, Solution, Steps
from .stocks import NEVER, DealtStock, OpenStock

POSITIONS_PER_STEP = 50
MOST_REMEMBERED = 340_000  # keeps a search under 100 MB; forgetting costs time, never truth

# The pair's cards, those of them that come from the stock, and whether no other choice is better.
Option = tuple[int, int, bool]


class PairingSearch:
    def __init__(self, game: Pairing, position: Position) -> None:
        self.game = game
        self.position = position
        self.tableau = game.layout.full
        self.blockers = game.layout.blockers + (0,) * (len(position.deck) - game.layout.size)
        ranks = [RANK[card] for card in position.deck]
        of_rank = dict.fromkeys(game.partner, 0)
        for place, rank in enumerate(ranks):
            if rank in of_rank:
                of_rank[rank] |= 1 << place
        self.partners = [of_rank.get(game.partner.get(rank, 0), 0) for rank in ranks]
        self.kinds = [of_rank[a] | of_rank[b] for a, b in game.partner.items() if a <= b]
        in_hand = mask_of(map(position.deck.index, sum(position.wastes, position.stock)))
        self.cards = (position.table | in_hand) & sum(self.kinds)
        self.stock = (OpenStock if game.open_stock else DealtStock)(game, position, self.cards)
        self._viable: dict[int, list[int]] = {}

    def run(self, limit: int | None) -> Steps[Solution]:
        """`limit` is the most positions to look at."""
        tableau, kinds, take = self.tableau, self.kinds, self.stock.take
        if not all(self._can_clear(self.cards & kind) for kind in kinds):
            return Solution(False)
        covered_in, options_of = cache(self._covered), cache(self._options)
        earliest: dict[int, int] = {}
        path: list[int] = []
        todo = [(self.stock.clock, self.cards, 0)]
        looked_at = 0
        while todo:
            clock, cards, depth = todo.pop()
            if earliest.get(cards, NEVER) <= clock:
                continue
            earliest[cards] = clock
            path[depth:] = [cards]
            if not cards & tableau:
                return Solution(True, self._spell_out(path))
            covered, children, forced = covered_in(cards & tableau), [], False
            for kind in kinds:
                for pair, from_stock, safe in options_of(cards & kind, covered & kind):
                    later, now = take(cards, clock, from_stock) if from_stock else (clock, True)
                    if forced := safe and now:
                        children = [(later, cards ^ pair, depth + 1)]
                        break
                    if later < earliest.get(cards ^ pair, NEVER):
                        children.append((later, cards ^ pair, depth + 1))
                if forced:
                    break
            todo += sorted(children, reverse=True)
            looked_at += 1
            if not looked_at % POSITIONS_PER_STEP:
                if limit is not None and looked_at >= limit:
                    return UNDECIDED
                if len(earliest) > MOST_REMEMBERED:
                    earliest.clear()
                    covered_in.cache_clear()
                yield
        return Solution(False)

    def _covered(self, table: int) -> int:
        return sum(1 << n for n, above in enumerate(self.game.layout.blockers) if table & above)

    def _can_clear(self, kind: int) -> bool:
        return not kind & self.tableau or bool(self._viable_pairs(kind))

    def _viable_pairs(self, kind: int) -> list[int]:
        """The pairs that this kind could begin with, were no other card in its way."""
        if kind not in self._viable:
            free = [n for n in bits(kind) if not kind & self.blockers[n]]
            pairs = [
                1 << a | 1 << b for a in free for b in free if a < b and self.partners[a] >> b & 1
            ]
            self._viable[kind] = [pair for pair in pairs if self._can_clear(kind ^ pair)]
        return self._viable[kind]

    def _options(self, kind: int, covered: int) -> list[Option]:
        # With two cards left in the kind, they have no better use than each other.
        safe = kind.bit_count() == 2
        return [
            (pair, pair & ~self.tableau, safe)
            for pair in self._viable_pairs(kind)
            if not pair & covered
        ]

    def _spell_out(self, path: list[int]) -> tuple[Move, ...]:
        """Put the draws and the lone cards back between the pairs."""
        position, line = self.position, []
        pairs = [
            move_of(*(position.deck[place] for place in bits(before ^ after)))
            for before, after in zip(path, path[1:], strict=False)
        ]
        while moves := position.moves():
            if moves[0] in RANK:
                move = moves[0]
            else:
                move = pairs.pop(0) if pairs[0] in moves else moves[-1]
            line.append(move)
            position = position.play(move)
        return tuple(line)
