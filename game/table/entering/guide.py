"""Advice for playing along with another app: the moves to make there, up to the next new card."""

from typing import NamedTuple

from ...fair.advice import advise
from ...rules import Move, Position, cards_of
from ...rules.advising import Reason
from ...rules.solving import UNDECIDED, Solution
from ...rules.view import HIDDEN, view_of
from ...solver import search
from ...steps import Steps, limited
from .entry import Entry, Taking, step_for

MOST_CARDS = 6  # in one run of plays, so that it can be followed at a glance
SURE_WIN_STEPS = 100  # With cards unknown, a win is found quickly or is hardly worth the wait.


class Run(NamedTuple):
    """Moves to make in one go. With none, the cards entered are proved not to win."""

    moves: tuple[Move, ...]
    steps: tuple[Taking, ...]
    wanted: int | None  # the place of the first card that they turn up
    basis: Reason | Solution  # why the first move looks good, or the solver's line that they begin


class Guide:
    def __init__(self) -> None:
        self._lines: dict[tuple[Position, str], Solution] = {}  # the rest of the latest line

    def run(self, entry: Entry, start: Position, goal: str) -> Steps[Run]:
        """`start` is where `entry` leads. It has a legal move, and no card is wanted."""
        best = yield from self._line(entry, start, goal)
        basis = best or advise(view_of(start)).reason
        position = start
        moves: list[Move] = []
        wanted: list[int] = []
        while position.moves() and not wanted:
            yield
            ahead = best.moves[len(moves) :] if best else (advise(view_of(position)).move,)
            if not ahead or not _belongs(ahead[0], moves, start):
                break
            moves.append(ahead[0])
            position = position.play(ahead[0])
            wanted = entry.wanted(position)
        steps = tuple(step_for(start, move) for move in moves)
        return Run(tuple(moves), steps, min(wanted, default=None), basis)

    def _line(self, entry: Entry, position: Position, goal: str) -> Steps[Solution | None]:
        """The solver's line, unless the fair player is the better guide."""
        known, game = _known(entry, position), position.game
        if (known, goal) not in self._lines:
            if known == view_of(position).seen and HIDDEN in known.deck:
                sure = yield from limited(
                    game.solver().search(known), range(SURE_WIN_STEPS), UNDECIDED
                )
                if not sure.winnable:
                    return None
            best = yield from search(known, goal=goal)
            self._lines, later = {(known, goal): best}, known
            for made, move in enumerate(best.moves, start=1):
                later = later.play(move)
                self._lines[later, goal] = best._replace(moves=best.moves[made:])
        best = self._lines[known, goal]
        return best if best.moves or best.winnable is False else None


def _known(entry: Entry, position: Position) -> Position:
    """`position` without the cards that only stand in for unknown ones."""
    deck = entry.deck
    stock = tuple(card if card in deck else HIDDEN for card in position.stock)
    return position._replace(deck=deck, stock=stock)


def _belongs(move: Move, moves: list[Move], start: Position) -> bool:
    """A run is a few plays of cards that are on the board at its start, and then one kind of turn
    of the stock."""
    if moves and not cards_of(moves[-1]):
        return move == moves[-1]
    shown = {*start.deck[: start.game.layout.size], *start.game.live(start)}
    taken = [card for made in (*moves, move) for card in cards_of(made)]
    return len(taken) <= MOST_CARDS and shown.issuperset(taken)
