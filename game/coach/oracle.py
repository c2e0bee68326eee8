"""Remembers what has been proved about the deal in play, so that nothing is proved twice."""

from collections.abc import Sequence

from ..rules import Position
from ..rules.solving import Solution
from ..solver import search
from ..steps import Steps

MOST_REMEMBERED = 5_000
MOVES_PER_STEP = 50
LOOK_BACK = 200  # positions; a game that goes round in circles may have any number
LONGER = 5  # how much more work each "think longer" allows


def _key(position: Position) -> Position:
    return position._replace(chain=0, score=0, points=0)


class Oracle:
    def __init__(self) -> None:
        self._known: dict[Position, Solution] = {}
        self._running: tuple[Position, Steps[None]] | None = None
        self._start: Position | None = None
        self._effort = 1  # for the deal that began at `_start`

    def think_longer(self) -> None:
        self._effort *= LONGER
        self._running = None
        self._known = {key: s for key, s in self._known.items() if s.winnable is not None}

    def solve(self, history: Sequence[Position]) -> Steps[Solution]:
        """The best line from the last of `history`, a game's positions from its start."""
        key = _key(history[-1])
        if history[0] != self._start:
            self._start, self._effort = history[0], 1
        if key not in self._known:
            for earlier in (history[0], *history[-LOOK_BACK:]):
                known = self._known.get(_key(earlier))
                # Dead stays dead. Only a game that counts the cards left has more to find.
                if known and known.winnable is False and known.fewest_left is None:
                    return known
        while key not in self._known:
            # Whoever asks next joins the search under way, so abandoning this call loses nothing.
            if not self._running or self._running[0] != key:
                self._running = key, self._prove(history)
            for _ in self._running[1]:
                yield
            self._running = None
        return self._known[key]

    def _prove(self, history: Sequence[Position]) -> Steps[None]:
        position = history[-1]
        solution = (yield from self._carried_over(history)) or (
            yield from search(position, self._effort)
        )
        # Hints that keep to one line cannot go round in circles, and need no more search.
        proved = {_key(position): solution}
        for made, move in enumerate(solution.moves, start=1):
            position = position.game.make(position, move)
            proved[_key(position)] = solution._replace(moves=solution.moves[made:])
            if made % MOVES_PER_STEP == 0:
                yield
        if len(self._known) > MOST_REMEMBERED:
            self._known.clear()
        self._known |= proved

    def _carried_over(self, history: Sequence[Position]) -> Steps[Solution | None]:
        """What follows, with no search, from the latest earlier position that was looked at."""
        now, game = history[-1], history[-1].game
        earlier = map(_key, history[-2:-LOOK_BACK:-1])
        before = next((key for key in earlier if key in self._known), None)
        if not before:
            return None
        known = self._known[before]
        if known.winnable and (line := (yield from game.mended_line(now, known.moves))):
            return Solution(True, line)
        # Turning a stock that goes round for ever leaves the same search to fail again.
        only_turned = game.passes is None and now.piles == before.piles
        return known if known.winnable is None and only_turned else None


def hindsight(
    oracle: Oracle, history: Sequence[Position]
) -> Steps[tuple[list[bool | None], dict[int, tuple[Solution, Solution]]]]:
    """Whether each position could be won, and the moves that lost the win or wasted a draw.

    Such a move is keyed by the moves made before it, and has the solutions before and after it.
    Prospects never improve, so halving finds them all.
    """
    solved: dict[int, Solution] = {}
    turns = {}
    spans = [(0, len(history) - 1)]
    while spans:
        first, last = spans.pop()
        for made in (first, last):
            if made not in solved:
                solved[made] = yield from oracle.solve(history[: made + 1])
        before, after = solved[first], solved[last]
        if (before.winnable, before.par) == (after.winnable, after.par):
            continue
        if last > first + 1:
            middle = (first + last) // 2
            spans += [(middle, last), (first, middle)]
        elif before.winnable and after.winnable is not None:
            turns[first] = before, after
    alive = max((made for made in solved if solved[made].winnable), default=-1)
    dead = min((made for made in solved if solved[made].winnable is False), default=len(history))
    known = [True if n <= alive else False if n >= dead else None for n in range(len(history))]
    return known, turns
