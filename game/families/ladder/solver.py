"""The ladder solver: breadth-first over draws, on whole sets of tableaux at once.

A forward sweep finds how far the tableau can be cleared, and by which draw. A backward sweep
marks the tableaux from which that is still possible, and the line is read off them.
"""

from collections.abc import Iterator

from ...rules import DRAW, Move, Position
from ...rules.layout import bits
from ...rules.solving import Goal, Line, Solution
from ...rules.targets import Target
from ...rules.view import UNKNOWN, ranks_of
from ...steps import Steps
from .rules import Ladder
from .tableaux import Tableaux, tableaux_of

ByRank = dict[int, int]  # a set of tableaux for each rank


class LadderSolver:
    def __init__(self, game: Ladder) -> None:
        self.game = game

    def search(self, position: Position) -> Steps[Solution]:
        tableaux = yield from tableaux_of(self.game.layout)
        return (yield from LadderSearch(self.game, position, tableaux).run())

    def improve(self, position: Position, goal: Goal, found: Solution) -> Iterator[Line | None]:
        from .goals import best_line

        tableaux = yield from tableaux_of(self.game.layout)
        yield (yield from best_line(LadderSearch(self.game, position, tableaux), goal))

    def meet(self, position: Position, target: Target) -> Steps[Solution]:
        from .goals import line_for_target

        tableaux = yield from tableaux_of(self.game.layout)
        line = yield from line_for_target(LadderSearch(self.game, position, tableaux), target)
        return Solution(False) if line is None else Solution(True, line)


class LadderSearch:
    def __init__(self, game: Ladder, position: Position, tableaux: Tableaux) -> None:
        self.game = game
        self.position = position
        self.tableaux = tableaux
        self.start = tableaux.number(position.table)
        self.follows = {UNKNOWN: (), **game.follows}
        self.ranks = ranks_of(position.deck)
        self.tops = ranks_of((position.wastes[0][-1], *position.stock))
        # For each rank, its cards: where each is exposed, and the shift that takes it.
        self.cards: dict[int, list[tuple[int, int]]] = {rank: [] for rank in self.follows}
        for slot in bits(position.table):
            self.cards[self.ranks[slot]].append((tableaux.exposed[slot], tableaux.weight[slot]))

    def run(self) -> Steps[Solution]:
        reached = yield from self.sweep_forward()
        left, goal = next(
            (left, goal)
            for left, tables in enumerate(reversed(self.tableaux.cleared))
            if (goal := tables & reached[-1])
        )
        line = yield from self.line_to(goal, reached)
        par = None if left else self.position.draws + line.count(DRAW)
        return Solution(not left, line, par, left)

    def line_to(self, goal: int, reached: list[int]) -> Steps[Line]:
        """A line with the fewest draws to any tableau of `goal`."""
        draws = next(draw for draw, tables in enumerate(reached) if tables & goal)
        good = yield from self.sweep_back(goal, reached[: draws + 1])
        return (yield from self._read_line(good))

    def sweep_forward(self, past_win: bool = False) -> Steps[list[int]]:
        """The tableaux within reach of each number of draws, up to the first that wins."""
        follows, cards, won = self.follows, self.cards, self.tableaux.cleared[-1]
        # A draw is always legal, so a play that was tried at an earlier draw has nothing to add.
        untried = dict.fromkeys(cards, 0)
        for rank in cards:
            for exposed, _ in cards[rank]:
                untried[rank] |= exposed
        reached, tables = [], 1 << self.start
        for top in self.tops:
            pending = dict.fromkeys(follows[top], tables)
            while pending:
                rank = next(iter(pending))
                if fresh := pending.pop(rank) & untried[rank]:
                    untried[rank] ^= fresh
                    after = 0
                    for exposed, weight in cards[rank]:
                        after |= (fresh & exposed) << weight
                    tables |= after
                    for near in follows[rank]:
                        pending[near] = pending[near] | after if near in pending else after
                    yield
            reached.append(tables)
            if tables >= won and not past_win:
                break
        return reached

    def sweep_back(self, goal: int, reached: list[int]) -> Steps[list[ByRank]]:
        """For each draw and each rank on the waste, the tableaux that still get to `goal`."""
        follows, cards = self.follows, self.cards
        precedes = {rank: [top for top in follows if rank in follows[top]] for rank in follows}
        stages = []
        for top, tables in reversed(list(zip(self.tops, reached, strict=False))):
            goal &= tables
            good = dict.fromkeys(cards, goal)
            pending = dict(good)
            while pending:
                rank = next(iter(pending))
                after, before = pending.pop(rank), 0
                for exposed, weight in cards[rank]:
                    before |= after >> weight & exposed
                if before := before & tables:
                    for near in precedes[rank]:
                        if (grown := good[near] | before) != good[near]:
                            good[near] = pending[near] = grown
                yield
            stages.append(good)
            goal = good[top]
        return stages[::-1]

    def _read_line(self, stages: list[ByRank]) -> Steps[Line]:
        """Of equally good moves, a play comes before a draw, and one that frees cards first."""
        layout, deck, weight = self.game.layout, self.position.deck, self.tableaux.weight
        ranks, table, number = self.ranks, self.position.table, self.start
        line: list[Move] = []
        for top, good in zip(self.tops, stages, strict=False):
            rank = top
            while choices := [
                slot
                for slot in layout.exposed(table)
                if ranks[slot] in self.follows[rank]
                and good[ranks[slot]] >> number + weight[slot] & 1
            ]:
                slot = max(choices, key=lambda slot: layout.freed(table, slot))
                table, number, rank = table ^ 1 << slot, number + weight[slot], ranks[slot]
                line.append(deck[slot])
            line.append(DRAW)
            yield
        return tuple(line[:-1])
