"""Lines that meet a target in Klondike.

A count of cards on the foundations is one more goal for the exact search. Draws, passes and points
depend on where the stock stands, which that search leaves out, so they have a search of their own.
It keeps the most promising positions of each depth, in ever wider runs. One that drops none is a
proof.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from ...cards import RANKS, SUITS
from ...rules import DRAW, REDEAL, Position
from ...rules.solving import UNDECIDED, Line, Solution
from ...rules.targets import Target
from ...rules.view import HIDDEN
from ...steps import Steps, limited
from .assists import finishing_line
from .board import BIT, SUIT_UP_TO, Board, State, Step, each
from .choices import Choice, choices, forced, settled, steps_of
from .lines import line_for, moves_for
from .rules import FOUNDATION_POINTS, FROM_WASTE_POINTS, TAKING_BACK_COST, TURNING_POINTS
from .solver import KlondikeSolver, Search

NARROW = (3, 12)  # positions kept at each depth, in one run after another
WIDE = (48, 192, 768, 3072, 12288)
NODES_PER_STEP = 16
GLANCE = 200  # steps spent on a plain win, in the hope that it earns the points


def meet(position: Position, target: Target) -> Steps[Solution]:
    if target.kind == "rank":
        return (yield from _build_up(position, target))
    unknown = HIDDEN in position.deck
    if target.needs_win and unknown:
        return UNDECIDED
    if target.needs_win:
        return (yield from Rationed(position, target).search(NARROW + WIDE))
    search = Scoring(position, target)
    if (found := (yield from search.search(NARROW))).winnable is not None:
        return found
    glance = range(0 if unknown else GLANCE)
    win = yield from limited(KlondikeSolver().search(position), glance, UNDECIDED)
    if target.cut(position, win.moves):
        return win
    return (yield from search.search(WIDE))


def _build_up(position: Position, target: Target) -> Steps[Solution]:
    suits = [SUIT_UP_TO[BIT[RANKS[target.rank - 1] + suit]] for suit in SUITS]

    def within(cards: int) -> list[int]:
        return [suit for suit in suits if not suit & ~cards]

    def is_near(board: Board, state: State) -> bool:
        """The search leaves loose cards in the talon until they are needed."""
        return len(within(state[3] | state[2] & board.loose)) >= target.amount

    search = Search(position, goal=is_near)
    if (plan := (yield from search.plan())) is None:
        return Solution(False)
    board = Board(position, goal=lambda _, state: len(within(state[3])) >= target.amount)
    state = board.start
    for step in plan:
        state = board.after(state, *step)
    loose = state[2] & board.loose
    plan += [(card, True) for card in each(sum(within(state[3] | loose)) & loose)]
    return Solution(True, (yield from line_for(position, board, plan, target.is_met)))


@cache
def _coming_up(size: int, drawn: int, per_draw: int) -> list[tuple[int, int, int]]:
    """Each place in a talon that can come to the top, with the fewest draws and redeals to it."""
    found, draws = {}, 0
    for redeals in (0, 1):
        while True:
            if drawn and drawn - 1 not in found:
                found[drawn - 1] = drawn - 1, draws, redeals
            if drawn == size:
                break
            drawn, draws = min(size, drawn + per_draw), draws + 1
        drawn = 0
    return list(found.values())


# A state, how many cards are in the waste, and a purse: the draws or redeals left, or the points.
Node = tuple[State, int, int]
Trail = tuple["Trail", Choice] | None
TURN_OVER: Choice = 0, False, 0  # draw to the end of the stock, and redeal


class TalonSearch(ABC):
    """Goes a move deeper at a time, keeping only the most promising positions of each depth.

    A run that drops none is a proof. Of two positions that differ only in the purse, the fuller
    is at least as good.
    """

    start: Node

    def __init__(self, position: Position, target: Target) -> None:
        self.position = position
        self.target = target
        self.per_draw = position.game.cards_per_draw
        self.board = Board(position, strict=0)
        self.board.loose = 0  # This search says which cards are offered, and at what price.
        self._talons: dict[int, list[int]] = {}

    @abstractmethod
    def following(self, node: Node) -> Iterator[tuple[Choice, Node]]:
        """Where each choice leads, but for those that put the target out of reach."""

    @abstractmethod
    def is_end(self, node: Node) -> bool: ...

    @abstractmethod
    def promise(self, node: Node) -> float: ...

    @abstractmethod
    def line(self, route: list[Choice]) -> Steps[Line]: ...

    def search(self, widths: tuple[int, ...]) -> Steps[Solution]:
        for width in widths:
            if (found := (yield from self._run(width))).winnable is not None:
                return found
        return UNDECIDED

    def _run(self, width: int) -> Steps[Solution]:
        layer: list[tuple[float, Node, Trail]] = [(0, self.start, None)]
        purses = {(self.start[0][:3], self.start[1]): self.start[2]}
        dropped = False
        while layer:
            deeper: dict[object, tuple[float, Node, Trail]] = {}
            for n, (_, node, trail) in enumerate(layer):
                if self.is_end(node):
                    return Solution(True, (yield from self.line(_unwound(trail))))
                if n % NODES_PER_STEP == 0:
                    yield
                for choice, after in self.following(node):
                    key = after[0][:3], after[1]
                    rival = deeper[key][1][2] if key in deeper else purses.get(key, -1)
                    if after[2] > rival:
                        deeper[key] = self.promise(after), after, (trail, choice)
            layer = sorted(deeper.values(), key=itemgetter(0), reverse=True)
            dropped |= len(layer) > width
            del layer[width:]
            purses |= {(node[0][:3], node[1]): node[2] for _, node, _ in layer}
        return UNDECIDED if dropped else Solution(False)

    def offers(self, talon: int, drawn: int) -> dict[int, tuple[int, int, int]]:
        """`_coming_up`, by card."""
        if talon not in self._talons:
            self._talons[talon] = [card for card in self.board.talon if card & talon]
        cards = self._talons[talon]
        return {cards[way[0]]: way for way in _coming_up(len(cards), drawn, self.per_draw)}


class Rationed(TalonSearch):
    """A win within so many draws or passes."""

    def __init__(self, position: Position, target: Target) -> None:
        super().__init__(position, target)
        self.counts_draws = target.kind == "draws"
        left = target.amount - target.progress(position)
        self.start = settled(self.board, self.board.start), len(position.wastes[0]), left

    def following(self, node: Node) -> Iterator[tuple[Choice, Node]]:
        (up, heads, talon, built, _), drawn, left = node
        board, size, prices = self.board, talon.bit_count(), {}
        for card, (place, draws, redeals) in self.offers(talon, drawn).items():
            rest = left - (draws if self.counts_draws else redeals)
            if rest >= 0 and (not self.counts_draws or rest * self.per_draw >= size - place - 1):
                prices[card] = place, rest
        state = up, heads, talon, built, sum(prices)
        for choice in choices(board, state):
            after = settled(board, board.after(state, *choice))
            yield choice, (after, *prices.get(choice[0], (drawn, left)))

    def is_end(self, node: Node) -> bool:
        return not (node[0][1] & self.board.covering or node[0][2])

    def promise(self, node: Node) -> float:
        state, drawn, left = node
        size = state[2].bit_count()
        to_see = left * self.per_draw if self.counts_draws else (left + 1) * size - drawn
        passes = min(to_see / (size + 1), 4)  # how often each card could yet come up
        return 40 * passes - 3 * self.board.face_down(state) - size + 0.3 * state[3].bit_count()

    def line(self, route: list[Choice]) -> Steps[Line]:
        board, state, plan = self.board, self.board.start, list[Step]()
        for choice in route:
            while card := forced(board, state):
                plan.append((card, True))
                state = board.after(state, card, True)
            plan += steps_of(state, choice)
            state = board.after(state, *choice)
        plan = yield from self._without_round_trips(plan)
        position, line = self.position, list[str]()
        for n, step in enumerate(plan):
            moves, position = moves_for(position, step, plan[n:])
            line += moves
        yield
        if position.table:  # The last cards turn over as those on them go up.
            return (*line, *(yield from KlondikeSolver().search(position)).moves)
        return (*line, *finishing_line(position))

    def _without_round_trips(self, plan: list[Step]) -> Steps[list[Step]]:
        """The search sends up any card that can come back. A person would leave it down."""
        board = Board(self.position, strict=0)
        for back in reversed(range(len(plan))):
            card, raised = plan[back] if back < len(plan) else (0, True)
            own = [n for n in range(back) if plan[n][0] == card]
            if raised or len(own) <= bool(card & board.loose) or not plan[own[-1]][1]:
                continue
            shorter = [step for n, step in enumerate(plan) if n not in (own[-1], back)]
            if _end_of(board, shorter) == _end_of(board, plan):
                plan = shorter
            yield
        return plan


class Scoring(TalonSearch):
    """So many points. Every legal step is tried, since the way that a card goes up counts."""

    def __init__(self, position: Position, target: Target) -> None:
        super().__init__(position, target)
        self.start = self.board.start, len(position.wastes[0]), position.points

    def following(self, node: Node) -> Iterator[tuple[Choice, Node]]:
        (up, heads, talon, built, _), drawn, points = node
        board, cost = self.board, self.position.game.redeal_cost
        offers = self.offers(talon, drawn)
        state = up, heads, talon, built, sum(offers)
        is_over = not (up or talon)
        if is_over or self._ceiling(state, points) < self.target.amount:
            return
        if cost and drawn:  # Points stop at 0, so a redeal may be cheaper now than when needed.
            yield TURN_OVER, (state, 0, max(0, points - cost))
        for card, raised in board.steps(state):
            place, purse = drawn, points
            gain = FOUNDATION_POINTS * raised
            if card & talon:
                place, _, redeals = offers[card]
                purse, gain = max(0, points - cost * redeals), gain or FROM_WASTE_POINTS
            elif card & built:
                gain = -TAKING_BACK_COST
            elif card & heads & board.covering:
                gain += TURNING_POINTS
            yield (card, raised, 0), (board.after(state, card, raised), place, max(0, purse + gain))

    def _ceiling(self, state: State, points: int) -> int:
        """At 0 points a card comes back from a foundation for nothing, and can earn again."""
        down, talon, built = self.board.face_down(state), state[2].bit_count(), state[3].bit_count()
        to_earn = TURNING_POINTS * down + FROM_WASTE_POINTS * talon
        to_earn += FOUNDATION_POINTS * (state[0].bit_count() + down + talon)
        return to_earn + max(points, FOUNDATION_POINTS * built)

    def is_end(self, node: Node) -> bool:
        return node[2] >= self.target.amount

    def promise(self, node: Node) -> float:
        state, drawn, points = node
        if points >= self.target.amount:
            return float("inf")
        price = self.position.game.redeal_cost / (state[2].bit_count() + 1)
        return points - price * drawn - 20 * self.board.face_down(state)

    def line(self, route: list[Choice]) -> Steps[Line]:
        position, line = self.position, list[str]()
        for choice in route:
            if choice == TURN_OVER:
                moves = [DRAW] * -(-len(position.stock) // self.per_draw) + [REDEAL]
                position = position.after(moves)
            else:
                moves, position = moves_for(position, choice[:2])
            line += moves
            yield
        return tuple(line)


def _end_of(board: Board, plan: list[Step]) -> State | None:
    """Where a plan leads, or None if one of its steps is not legal."""
    state = board.start
    for step in plan:
        if not board.allows(state, step):
            return None
        state = board.after(state, *step)
    return state


def _unwound(trail: Trail) -> list[Choice]:
    route = []
    while trail:
        trail, choice = trail
        route.append(choice)
    return route[::-1]
