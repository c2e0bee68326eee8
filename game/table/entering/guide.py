"""Advice for playing along with another app: the moves to make there, up to the next new card."""

from typing import NamedTuple

from ...fair.advice import advise
from ...rules import Move, Position, cards_of
from ...rules.advising import Reason
from ...rules.solving import UNDECIDED, Solution
from ...rules.view import View, view_of
from ...solver import has_goals, search_sure_win
from ...steps import Steps, limited
from . import goals
from .board import Board, Step
from .deal import Place
from .notebook import Found

# In one run of plays, so that it can be followed at a glance. A move to a pile takes more words.
MOST_CARDS = 6
MOST_PILE_MOVES = 2
GLANCE = 500  # steps. With cards unknown, a sure line is found quickly or is hardly worth the wait.


class Run(NamedTuple):
    """Moves to make in one go."""

    moves: tuple[Move, ...]
    steps: tuple[Step, ...]
    wanted: tuple[Place, ...]  # the unknown cards that they turn up
    reason: Reason | None  # for the first move, if the fair player chose it


def found_at(board: Board, best: Solution) -> Found:
    steps = (*board.steps, *map(board.step_for, best.moves))
    return Found(len(board.steps), best._replace(moves=steps))


def ahead(found: Found | None, board: Board) -> tuple[Step, ...] | None:
    """The rest of a line, unless the player has left it or has come to its end."""
    made = len(board.steps)
    if not found or found.made > made or found.answer.moves[:made] != board.steps:
        return None
    rest = found.answer.moves[made:]
    is_legal = len(board.after(rest[:1]).steps) > made
    return rest if is_legal or (not rest and found.made == made) else None


def find_line(board: Board, goal: str, effort: int) -> Steps[Found]:
    """One with no moves and no verdict leaves the advice to the fair player."""
    known, game = board.known, board.deal.game
    if goal == "win" and has_goals(game):
        goal = "shortest"  # Each move has to be copied.
    search = goals.answer(board, goal, effort)
    if board.unknown and not _sees_hidden_cards(known):
        if goals.target_of(goal, game):
            search = limited(search, range(GLANCE), UNDECIDED)
        else:
            sure = yield from limited(search_sure_win(known), range(GLANCE), UNDECIDED)
            if not (sure.winnable and has_goals(game)):
                return found_at(board, sure if sure.winnable else UNDECIDED)
    return found_at(board, (yield from search))


def next_run(start: Board, line: tuple[Step, ...]) -> Steps[Run]:
    """The start of the line or, with none, of the fair player's game. No card may be wanted."""
    board, reason = start, None
    moves: list[Move] = []
    while not (moves and (board.wanted or board.is_over or len(moves) == len(line))):
        yield
        if line:
            move = board.move_for(line[len(moves)])
        else:
            known = board.known
            move, why = advise(view_of(known) if _sees_hidden_cards(known) else View(known))
            reason = reason or why
        if moves and not _belongs(move, moves, start.position):
            break
        moves.append(move)
        board = board.after([board.step_for(move)])
    # Of cards drawn together, those underneath are asked for once the board can point to them.
    under = {board.places[card] for waste in board.position.wastes for card in waste[:-1]}
    wanted = tuple(place for place in board.wanted if place not in under)
    return Run(tuple(moves), board.steps[len(start.steps) :], wanted, reason)


def _sees_hidden_cards(known: Position) -> bool:
    """As after a restart. Where the stock goes round without limit, its order is no secret."""
    seen = view_of(known).seen
    return known.piles != seen.piles if known.game.passes is None else known != seen


def _belongs(move: Move, moves: list[Move], start: Position) -> bool:
    """A run is a few plays of cards that are on the board at its start, and then one kind of turn
    of the stock."""
    if not cards_of(moves[-1]):
        return move == moves[-1]
    tableau = sum(start.piles, ()) or start.deck[: start.game.layout.size]
    taken = [card for made in (*moves, move) for card in cards_of(made)]
    most = MOST_PILE_MOVES if start.piles else MOST_CARDS
    return len(taken) <= most and {*tableau, *start.game.live(start)}.issuperset(taken)
