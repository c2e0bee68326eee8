"""The pairing solver: searches plans of which card goes with which, not orders of moves.

Plans grow one kind at a time, in batches. A plan that loses even with the other kinds' cards out
of the way is dropped, and with it every way of completing it.
"""

from collections.abc import Iterator
from itertools import compress, islice, product

from ...cards import RANK
from ...rules import Position, move_of
from ...rules.solving import Goal, Line, Solution
from ...rules.targets import Target
from ...steps import Steps
from .plans import Kind, Pair, Plan, kinds_in, with_unknown_named
from .rules import Pairing
from .trial import Lanes, Trial

MOST_LANES = 2048  # Wider trials waste work on easy deals; narrower ones are slow on hard deals.

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class PairingSolver:
    def __init__(self, game: Pairing) -> None:
        self.game = game

    def search(self, position: Position) -> Steps[Solution]:
        return PairingSearch(self.game, position, position.table).run()

    def improve(self, position: Position, goal: Goal, found: Solution) -> Iterator[Line | None]:
        from .goals import better_lines

        return better_lines(self.game, position, goal, found)

    def meet(self, position: Position, target: Target) -> Steps[Solution]:
        from .goals import meet

        return meet(self.game, position, target)


class PairingSearch:
    """Looks for a way to remove the `needed` cards: a bit mask that has all their blockers."""

    def __init__(self, game: Pairing, position: Position, needed: int) -> None:
        self.game = game
        self.position, self.unknown = with_unknown_named(position)
        self.needed = needed
        self.kinds = list(kinds_in(game, self.position, needed))
        self.wipeouts = {kind.cards: 0 for kind in self.kinds}  # batches that it left empty

    def run(self) -> Steps[Solution]:
        if self.needed & self.unknown or not all(kind.matchings for kind in self.kinds):
            return Solution(False)
        plan = yield from self._complete(iter([0]), [])
        if plan is None:
            return Solution(False)
        return (yield from self._spell_out(plan))

    def _complete(self, plans: Iterator[Plan], chosen: list[Kind]) -> Steps[Plan | None]:
        """A winning plan for all kinds that extends one of these plans for the `chosen` kinds."""
        rest = [kind for kind in self.kinds if kind not in chosen]
        if not rest:
            return next(plans, None)
        while True:
            # Fail early: the kind with the fewest choices, or the one that has caused most trouble.
            kind = min(rest, key=lambda k: len(k.matchings) / (1 + self.wipeouts[k.cards]))
            batch = list(islice(plans, MOST_LANES // len(kind.matchings)))
            if not batch:
                return None
            longer: Iterator[Plan] = map(sum, product(kind.matchings, batch))
            if len(chosen) >= 2 or len(rest) == 1:  # Smaller games seldom repay their trial.
                won = yield from self._try(batch, chosen, kind)
                if not won:
                    self.wipeouts[kind.cards] += 1
                    continue
                longer = compress(longer, f"{won:b}"[::-1].encode().translate(_DIGIT_VALUES))
            if (plan := (yield from self._complete(longer, [*chosen, kind]))) is not None:
                return plan

    def _try(self, batch: list[Plan], chosen: list[Kind], kind: Kind) -> Steps[Lanes]:
        """Tries every matching of `kind` with every plan: a block of lanes for each matching."""
        block = (1 << len(batch)) - 1
        blocks = [block << n * len(batch) for n in range(len(kind.matchings))]
        every = sum(blocks)
        repeat = every // block
        pairs = [(pair, lanes * repeat) for pair, lanes in _lanes_by_pair(batch, chosen)]
        for number, pair in kind.pairs.items():
            has_pair = [matching >> number & 1 for matching in kind.matchings]
            pairs.append((pair, sum(compress(blocks, has_pair))))
        cards = self.unknown | kind.cards | sum(other.cards for other in chosen)
        yield
        return (
            yield from Trial(self.game, self.position, cards, every).winners(pairs, self.needed)
        )

    def _spell_out(self, plan: Plan) -> Steps[Solution]:
        """Plays the plan as its trial did, with the cards that go alone taken at once."""
        position, line = self.position, []
        planned = {
            move_of(position.deck[a], position.deck[b])
            for kind in self.kinds
            for number, (a, b) in kind.pairs.items()
            if plan >> number & 1
        }
        while position.table & self.needed:
            moves = position.moves()
            move = next((move for move in moves if move in planned or move in RANK), moves[-1])
            line.append(move)
            position = position.play(move)
            yield
        return Solution(True, tuple(line))


def _lanes_by_pair(plans: list[Plan], kinds: list[Kind]) -> list[tuple[Pair, Lanes]]:
    """For each pair, the plans that have it: a transposition, which text slices do fastest."""
    pairs = {number: pair for kind in kinds for number, pair in kind.pairs.items()}
    width = 1 + max(pairs, default=0)
    binary = f"0{width}b"
    rows = "".join([format(plan, binary) for plan in reversed(plans)])
    return [(pair, int(rows[width - 1 - number :: width], 2)) for number, pair in pairs.items()]
