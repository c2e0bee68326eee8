"""Puzzles: late positions of real deals, in which one move wins and the obvious one does not.

A number means the same puzzle for good. So every choice here rests on the rules, a fixed order of
moves and exact verdicts. A solver's line only spares asking about a move that it shows to win.
"""

from datetime import date
from typing import NamedTuple
from zlib import crc32

from ..cards import LAST_DEAL, deal
from ..rules import Game, Move, Position, cards_of
from ..rules.play import Play, Source
from ..rules.solving import Line
from ..rules.view import View
from ..solver import search
from ..steps import Steps

WITH_PUZZLES = ("tripeaks", "triangle", "pyramid")

# Puzzles 1, 2 and 3 have these levels, and so on round. Each has so many cards on the tableau.
LEVELS = {"easy": (3, 7), "medium": (8, 11), "hard": (12, 16)}
LONGEST_STOCK = 12
MOST_IN_MISTAKE = 20  # cards on the tableau

# A long search lowers its demands, so that no number is slow.
PICKY_DEALS = 30
DEALS_PER_SPARE_CARD = 60
MOST_SPARE_CARDS = 3


class Puzzle(NamedTuple):
    deal: Source
    prefix: Line  # the moves that lead to it
    position: Position
    line: Line  # a way to clear the table. Of a numbered puzzle, only its first move is fixed.
    trap: Move  # a first move that loses: the obvious one, or the one that the player made


def level_of(number: int) -> str:
    return list(LEVELS)[(number - 1) % len(LEVELS)]


def number_at(level: str, roll: int) -> int:
    """The puzzle of this level that a random number picks. It is short enough to tell a friend."""
    return roll % 333_333 * len(LEVELS) + list(LEVELS).index(level) + 1


def daily_number(game: Game, day: date) -> int:
    return number_at("medium", crc32(f"{game.id} puzzle {day.isoformat()}".encode()))


def winning_line(position: Position) -> Steps[Line | None]:
    solution = yield from search(position, effort=None)
    return solution.moves if solution.winnable else None


def puzzle(game: Game, number: int) -> Steps[Puzzle]:
    """The game must be one of `WITH_PUZZLES`."""
    fewest, most = LEVELS[level_of(number)]
    tried = 0
    while True:
        dealt = crc32(f"{game.id} puzzle {number} {tried}".encode()) % LAST_DEAL + 1
        spare = min(tried // DEALS_PER_SPARE_CARD, MOST_SPARE_CARDS)
        picky = tried < PICKY_DEALS and tried % 3 > 0
        start = _played_down(game, dealt, most + spare)
        yield
        if start and (found := (yield from _walk(dealt, *start, max(3, fewest - spare), picky))):
            return found
        tried += 1


def mistake_in(play: Play) -> Steps[Puzzle | None]:
    """The position in which a lost game could last be won, if it is small enough to work out."""
    history = play.history
    made = next((n for n, at in enumerate(history) if at.cards_left <= MOST_IN_MISTAKE), None)
    if made is None or not (line := (yield from winning_line(history[made]))):
        return None
    lost = play.cursor
    if (yield from winning_line(play.position)) is not None:
        return None
    while lost > made + 1:
        middle = (made + lost) // 2
        if rest := (yield from winning_line(history[middle])):
            made, line = middle, rest
        else:
            lost = middle
    return Puzzle(play.source, tuple(play.line[:made]), history[made], line, play.line[made])


def best_try(position: Position) -> Steps[Line]:
    """How a lost position plays out: for the fewest cards left, or else as Advice plays it."""
    line = list((yield from search(position, effort=None)).moves)
    position, player = position.after(line), position.game.fair_player()
    while position.status == "playing":
        line.append(player.choose(View(position)))
        position = position.play(line[-1])
        yield
    return tuple(line)


def _played_down(game: Game, dealt: int, cards: int) -> tuple[Position, list[Move]] | None:
    """Take cards greedily until so many are left, then turn the stock until its last pass."""
    position, prefix = game.lay_out(deal(dealt)), []
    while position.cards_left > cards or game.may_redeal(position):
        plays = game.plays(position) if position.cards_left > cards else []
        if len(plays) > 1:
            plays.sort(key=lambda play: (game.make(position, play).cards_left, play))
        if not (move := plays[0] if plays else game.stock_move(position)):
            return None
        prefix.append(move)
        position = game.make(position, move)
    return position, prefix


def _walk(
    dealt: int, position: Position, prefix: list[Move], fewest: int, picky: bool
) -> Steps[Puzzle | None]:
    """Play on without losing, and draw whenever that is safe, until a position is a puzzle."""
    game, line = position.game, (yield from winning_line(position))
    while line and position.cards_left >= fewest:
        appeal = {move: _appeal(position, move) for move in sorted(position.moves())}
        moves = sorted(appeal, key=appeal.__getitem__, reverse=True)
        obvious, known = moves[0], line[0]
        subtle = bool(cards_of(known)) and appeal[known] < appeal[obvious]
        hopeful = (
            known != obvious and (subtle or not picky) and len(position.stock) <= LONGEST_STOCK
        )
        winners: list[tuple[Move, Line]] = []
        for move in sorted(moves, key=lambda move: bool(cards_of(move))):
            after = game.make(position, move)
            rest = line[1:] if move == known else (yield from winning_line(after))
            if rest is not None:
                winners.append((move, rest))
                if move != known or not hopeful:
                    break
        else:
            return Puzzle(dealt, tuple(prefix), position, line, obvious)
        move, line = winners[0]
        prefix.append(move)
        position = game.make(position, move)
    return None


def _appeal(position: Position, move: Move) -> tuple[int, ...]:
    """A play looks better than a draw; then one that takes more, uncovers more, or leads on."""
    if not cards_of(move):
        return (0,)
    after = position.game.make(position, move)
    return 1, -after.cards_left, len(after.exposed()), bool(position.game.plays(after))
