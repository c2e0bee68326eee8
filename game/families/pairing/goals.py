"""Lines for each goal and target of a pairing game, and the floors that prune the search.

Each floor takes the kinds one at a time, as though any two of its cards that do not block each
other could be brought together.
"""

from collections.abc import Iterator
from copy import copy
from functools import cache

from ...rules import Position
from ...rules.layout import bits, mask_of
from ...rules.solving import Goal, Line, Solution, slots_of_rank
from ...rules.targets import COLLECTING, Target
from ...steps import Steps, in_strides
from .beam import Beam
from .removals import PASS, Removals
from .rules import REMOVAL_POINTS, Pairing
from .solver import PairingSearch

NEVER = 1000  # more moves than any line has


class Shortest:
    counts_moves = True

    def __init__(self, removals: Removals) -> None:
        self.removals = removals
        self.tableau = removals.position.table
        self.pairs_needed = cache(self._pairs_needed)

    def cost(self, cards: int, moves: int) -> int | None:
        return None if cards & self.tableau else moves

    def prospects(self, cards: int, moment: int, moves: int) -> tuple[float, int]:
        table, pairs_needed = cards & self.tableau, self.pairs_needed
        floor = moves + (table & self.removals.alone).bit_count()
        for kind in self.removals.kinds:
            floor += pairs_needed(cards & kind)
        return floor + moves / 5, floor  # Moves to come may yet double as draws.

    def can_wait(self, taken: int) -> bool:
        return not taken & self.tableau

    def _pairs_needed(self, cards: int) -> int:
        clearing = [left for left in _leftovers(self.removals, cards) if not left & self.tableau]
        return min(((cards ^ left).bit_count() // 2 for left in clearing), default=NEVER)


class WithinDraws(Shortest):
    """A line costs 0 if it wins within so many more draws. Any other has a floor of 1."""

    def __init__(self, removals: Removals, draws: int) -> None:
        super().__init__(removals)
        self.draws = draws

    def cost(self, cards: int, moves: int) -> int | None:
        return None if cards & self.tableau else 0

    def prospects(self, cards: int, moment: int, moves: int) -> tuple[float, int]:
        redeals = moment // PASS - self.removals.position.redeals
        draws = moves - redeals - _removed(self.removals, cards)
        to_remove = super().prospects(cards, moment, 0)[1]
        return to_remove + draws * 0.5, int(draws > self.draws or to_remove >= NEVER)

    def can_wait(self, taken: int) -> bool:
        return False


class Points:
    """A line's cost is its points, negated. Only `rows` can be emptied, and `stuck` cards stay.

    Each row is given with its points, and with all that blocks it.
    """

    counts_moves = False

    def __init__(self, removals: Removals, rows: list[tuple[int, int]], stuck: int) -> None:
        self.removals = removals
        self.rows = rows
        self.stuck = stuck
        self.tableau = removals.position.table
        self.alone = removals.alone & ~stuck
        # The game ends with the tableau's last card, so it can pay to clear the hand first.
        beneath, has_hand = removals.game.layout.beneath, removals.cards != self.tableau
        self.last = mask_of(slot for slot in bits(self.tableau) if has_hand and not beneath[slot])
        self.hopes = cache(self._hopes)

    def cost(self, cards: int, moves: int) -> int | None:
        return -REMOVAL_POINTS * _removed(self.removals, cards) - self._bonus(cards)

    def prospects(self, cards: int, moment: int, moves: int) -> tuple[float, int]:
        count = _removed(self.removals, cards) + (cards & self.alone).bit_count()
        bonus = self._bonus(0)
        for kind in self.removals.kinds:
            pairs, rows = self.hopes(cards & kind)
            count += pairs
            bonus = min(bonus, rows)
        floor = -REMOVAL_POINTS * count - bonus
        return floor + 2 * moment / PASS, floor  # An earlier moment leaves more to choose from.

    def can_wait(self, taken: int) -> bool:
        return bool(taken & self.last)

    def _bonus(self, cards: int) -> int:
        return sum(points for row, points in self.rows if not row & cards)

    def _hopes(self, cards: int) -> tuple[int, int]:
        """The most pairs that a kind can make, and the most that it lets the rows earn."""
        free = cards & ~self.stuck
        leftovers = list(_leftovers(self.removals, free))
        most = max((free ^ left).bit_count() // 2 for left in leftovers)
        return most, max(map(self._bonus, leftovers))


class WinningPoints(Points):
    def cost(self, cards: int, moves: int) -> int | None:
        return None if cards & self.tableau else super().cost(cards, moves)


def _removed(removals: Removals, cards: int) -> int:
    """How many removals leave these cards."""
    gone = removals.cards ^ cards
    return (gone.bit_count() + (gone & removals.alone).bit_count()) // 2


def _leftovers(removals: Removals, cards: int) -> Iterator[int]:
    """What can remain of these cards of one kind, once some of them are paired off."""
    if not cards:
        yield 0
        return
    card = cards & -cards
    for left in _leftovers(removals, cards ^ card):
        yield card | left
    for other in bits(removals.partners[card] & cards):
        yield from _leftovers(removals, cards ^ card ^ 1 << other)


STRIDE = 16  # A search of plans takes tiny steps, which would soon use up a goal's limit.


def better_lines(
    game: Pairing, position: Position, goal: Goal, found: Solution
) -> Iterator[Line | None]:
    if goal.kind == "shortest":
        removals = Removals(game, position)
        return Beam(removals, Shortest(removals), len(found.moves)).lines()
    if goal.kind == "winning-points":
        return _most_points(game, position, found, measure=WinningPoints)
    if goal.kind == "points":
        return _most_points(game, position, found)
    # The goal "reveals" has the rank of an unknown card, which counts once it is exposed.
    slots, own = slots_of_rank(position, goal.rank), goal.kind == "rank"
    targets = [(game.layout.blockers[slot] | own << slot) & position.table for slot in slots]
    return _most_of(game, position, targets)


def meet(game: Pairing, position: Position, target: Target) -> Steps[Solution]:
    if target.kind == "passes":
        stricter = copy(game)
        stricter.passes = target.amount
        return (yield from _clear(stricter, position._replace(game=stricter), position.table))
    if target.kind in COLLECTING:
        slots = bits(target.wanted(position) & position.table)
        sets = [_with_blockers(position, 1 << slot) for slot in slots]
        lines = _most_of(game, position, sets, target.amount - target.progress(position))
    elif target.kind == "draws":
        removals = Removals(game, position)
        lines = Beam(removals, WithinDraws(removals, target.amount - position.draws), 1).lines()
    else:
        found = yield from _clear(game, position, position.table)
        if target.cut(position, found.moves):
            return found
        lines = _most_points(game, position, found, target.amount - position.points)
    for line in lines:
        if line and target.cut(position, line):
            return Solution(True, line)
        yield
    return Solution(False)


def _most_points(
    game: Pairing,
    position: Position,
    found: Solution,
    least: int = 0,
    measure: type[Points] = Points,
) -> Iterator[Line | None]:
    """Plans settle first how many rows can be emptied, and which cards can never go.

    The search of positions passes over lines that earn less than `least`.
    """
    line, rows = found.moves, []
    for row, points in reversed(game.row_points):
        if needed := _with_blockers(position, row):
            if not found.winnable:
                solution = yield from _clear(game, position, needed)
                if not solution.winnable:
                    break
                yield (line := solution.moves)
            rows.append((needed, points))
    removals, end, stuck = Removals(game, position), position.after(line), 0
    for slot in reversed(bits(end.table)):
        needed = _with_blockers(position, 1 << slot)
        if needed & stuck or not (yield from _clear(game, position, needed)).winnable:
            stuck |= 1 << slot
    to_beat = min(position.points - end.points, 1 - least)
    yield from Beam(removals, measure(removals, rows, stuck), to_beat).lines()


def _clear(game: Pairing, position: Position, needed: int) -> Steps[Solution]:
    yield
    return (yield from in_strides(PairingSearch(game, position, needed).run(), STRIDE))


def _with_blockers(position: Position, slots: int) -> int:
    for slot in bits(slots):
        slots |= position.game.layout.blockers[slot]
    return slots & position.table


def _most_of(
    game: Pairing, position: Position, targets: list[int], least: int = 0
) -> Iterator[Line | None]:
    """Clears as many as it can of these sets of slots, trying the smallest first. It passes over
    lines that clear fewer than `least`."""
    best = least - 1

    def extend(needed: int, count: int, rest: list[int]) -> Iterator[Line | None]:
        nonlocal best
        if count + len(rest) <= best:
            return
        solution = yield from _clear(game, position, needed)
        if not solution.winnable:
            return
        if count > best:
            best = count
            yield solution.moves
        for n, target in enumerate(rest):
            yield from extend(needed | target, count + 1, rest[n + 1 :])

    return extend(0, 0, sorted(targets, key=int.bit_count))
