"""Klondike's exact solver. docs/solver.md has the method and the proofs.

It searches depth first. Whenever it backs up, it asks an easier game whether to go on at all. There
more of the talon can be had at any time, so it has far fewer states, and what is dead there is dead
here.
"""

from collections.abc import Iterator
from itertools import count

from ...rules import Position, cards_of, target_of
from ...rules.solving import Line, Solution
from ...rules.targets import Target
from ...steps import Steps
from .board import ALL, BIT, WHOLE_TALON, Board, Goal, State, Step
from .choices import Choice, choices, forced, settled, steps_of
from .lines import line_for, still_solving


class KlondikeSolver:
    def search(self, position: Position) -> Steps[Solution]:
        search = Search(position)
        plan = yield from search.plan()
        if plan is None:
            return Solution(False)
        return Solution(True, (yield from line_for(position, search.board, plan)))

    def around_unknown(self, position: Position) -> Iterator[Solution | None]:
        from .unknown import answers

        return answers(position)

    def sure_win(self, position: Position) -> Steps[Solution]:
        from .unknown import sure_win

        return sure_win(position)

    def meet(self, position: Position, target: Target) -> Steps[Solution]:
        from .targets import meet

        return meet(position, target)


def mended(position: Position, line: Line) -> Steps[Line]:
    board = Board(position)
    steps = [(BIT[card], not target_of(move)) for move in line for card in cards_of(move)]
    plan = still_solving(board, board.start, steps)
    return () if plan is None else (yield from line_for(position, board, plan))


STATES_PER_STEP = 24
LOOSER_BY = 8  # cards of the talon, from each game to the next easier one
# Each game remembers so many states. One more, and it forgets them all.
MOST_DEAD = 150_000
MOST_WON = 10_000

Route = tuple[Choice, ...]


class Search:
    def __init__(
        self,
        position: Position,
        strict: int = WHOLE_TALON,
        clock: Iterator[int] | None = None,
        goal: Goal | None = None,
    ) -> None:
        self.board = Board(position, strict, goal)
        self._clock = clock or count(1)
        self._easier = None
        if cards := self.board.strict.bit_count():
            fewer = (cards - 1) // LOOSER_BY * LOOSER_BY
            self._easier = Search(position, fewer, self._clock, goal)
        self._won: dict[State, Route] = {}  # with the choices that lead on
        self._dead: dict[int, int] = {}  # with every offered card that was no help

    def plan(self) -> Steps[list[Step] | None]:
        """Steps that solve the board, or None if there are none."""
        board, state = self.board, self.board.start
        if not (yield from self.wins(settled(board, state))):
            return None
        steps: list[Step] = []
        route: list[Choice] = []
        while route or not board.is_solved(state):
            if card := forced(board, state):
                choice = card, True, 0
            else:
                choice, *route = route or self._won[state]
            steps += steps_of(state, choice)
            state = board.after(state, *choice)
        return steps

    def wins(self, state: State) -> Steps[bool]:
        """`state` must be settled."""
        if state in self._won or self.board.is_solved(state):
            return True
        up, heads, talon, _, offered = state
        # Where the blanks are follows from the rest, since they never move.
        key = ((up & ALL) << 52 | heads & ALL) << 52 | talon & ALL
        tried = self._dead.get(key)
        if tried is not None and not offered & ~tried:
            return False
        if next(self._clock) % STATES_PER_STEP == 0:
            yield
        easier = self._easier
        for n, (_, after, route) in enumerate(self._options(state)):
            if n == 1 and easier and not (yield from easier.wins(easier._adopted(state))):
                break
            if (yield from self.wins(after)):
                if len(self._won) >= MOST_WON:  # Never in the real game, which stops at a win.
                    self._won.clear()
                self._won[state] = route
                return True
        if len(self._dead) >= MOST_DEAD:
            self._dead.clear()
        self._dead[key] = offered | tried if tried else offered
        return False

    def _adopted(self, state: State) -> State:
        """A stricter game's state, as one of this game's."""
        return settled(self.board, self.board.loosened(state))

    def _options(self, start: State) -> list[tuple[int, State, Route]]:
        """The states that are one lasting change away, the most promising first.

        A choice that can be undone is only a way to others, so the search meets no cycle.
        """
        board, options = self.board, []
        routes: dict[State, Route] = {start: ()}
        alike = [start]
        for state in alike:
            for choice in choices(board, state):
                after, route = settled(board, board.after(state, *choice)), (*routes[state], choice)
                if after[1] != start[1] or after[2] != start[2] or board.is_solved(after):
                    # Turn a card over, in the deepest column; and build up as much as can be.
                    depth = board.depth.get(choice[0] & start[1])
                    promise = (10 + depth if depth else 0) + 2 * after[3].bit_count()
                    options.append((-promise, after, route))
                elif after not in routes:
                    routes[after] = route
                    alike.append(after)
        return sorted(options)
