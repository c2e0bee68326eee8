"""Facts for and against a move in Klondike, which the player can check on the table."""

from functools import lru_cache

from ...cards import KING, RANK, Card
from ...rules import Move, Position, cards_of, target_of
from ...rules.advising import Reason
from ...rules.view import HIDDEN
from .assists import best_move, is_safe
from .board import ALL, CARD, Board, State, Step, each
from .choices import choices, settled
from .rules import COLUMNS, face_down_count, goes_on, goes_up, pile_of

MOST_STATES_TRIED = 60  # in the proof that no card can be turned over


def reason(position: Position, move: Move, aim: Step | None) -> Reason:
    """`aim` is the step that the fair player is working towards."""
    if not cards_of(move):
        return _for_turning_the_stock(position, aim)
    card, after = cards_of(move)[0], position.game.make(position, move)
    if not after.cards_left:
        return Reason("wins")
    if after.table != position.table:
        left = _face_down_under(position, move)
        return Reason("turns-over-of", left) if left > 1 else Reason("turns-over", 1)
    if not target_of(move) and is_safe(position, card):
        return Reason("not-needed", cards=(card,))
    waiting = [other for other in _waiting(after) if other != card]
    placed = [c for c in waiting if _has_place(after, c) and not _can_play(position, c)]
    if after.piles[:COLUMNS].count(()) > position.piles[:COLUMNS].count(()):
        kings = [other for other in placed if RANK[other] == KING]
        return Reason("room-for-king", cards=(kings[0],)) if kings else Reason("empties-column")
    if placed:
        return Reason("makes-a-place", cards=(placed[0],))
    if opened := [c for c in _raisable(after) if c != card and c not in _raisable(position)]:
        return Reason("lets-up", cards=(opened[0],))
    if fresh := [c for c in waiting if _can_play(after, c) and c not in _waiting(position)]:
        return Reason("brings-up", cards=(fresh[0],))
    if not target_of(move):
        return Reason("builds-up")
    return Reason("shortens-waste" if card in position.wastes[0] else "rearranges")


def _for_turning_the_stock(position: Position, aim: Step | None) -> Reason:
    waste = position.wastes[0]
    if aim and CARD[aim[0]] in waste[:-1] + position.stock:
        return coming_up(position, CARD[aim[0]])
    if not any(best_move(position, card) for card in _useful(position)):
        return Reason("nothing-plays" if not position.game.plays(position) else "nothing-helps")
    return Reason("looks-first" if HIDDEN in position.stock else "holding-back")


def coming_up(position: Position, card: Card) -> Reason:
    """How many draws bring a card to the top of the waste, if they do in the pass at hand."""
    position = position if position.stock else position.game.turn_stock(position)
    draws = 0
    while position.stock:
        position, draws = position.game.turn_stock(position), draws + 1
        if position.wastes[0][-1] == card:
            return Reason("draws-towards", draws, (card,))
    return Reason("comes-round", cards=(card,))


def drawback(position: Position, move: Move, better: Move) -> Reason | None:
    own, other = _face_down_under(position, move), _face_down_under(position, better)
    if other > own:
        return Reason("leaves-deeper", other) if own else Reason("uncovers-less", 1)
    after, otherwise = (position.game.make(position, one) for one in (move, better))
    waiting = [card for card in _waiting(position) if card not in cards_of(move)]
    for card in waiting:
        kept = card in cards_of(better) or _is_ready(otherwise, card)
        if kept and _is_ready(position, card) and not _is_ready(after, card):
            if card not in _waiting(after):
                return Reason("out-of-reach", cards=(card,))
            if _has_place(position, card):
                return Reason("takes-a-place", cards=(card,))
    if move in _raisable(position) and move in position.exposed():
        riders = [card for card in waiting if goes_on(card, move) and not goes_up(after, card)]
        return Reason("goes-up-early", cards=(riders[0],)) if riders else None
    return None


def dead_end(position: Position) -> Reason | None:
    if not position.table:
        return None
    for n, column in enumerate(position.piles[:COLUMNS]):
        for depth, card in enumerate(column[: face_down_count(position, n) + 1]):
            under = [other for other in column[:depth] if HIDDEN not in (card, other)]
            parents = [other for other in under if goes_on(card, other)]
            lower = [other for other in under if other[1] == card[1] and RANK[other] < RANK[card]]
            if len(parents) == 2 and lower:
                return Reason("lies-on-its-way", cards=(card,), others=(*parents, lower[0]))
    return Reason("nothing-turns") if _nothing_turns(position) else None


def _nothing_turns(position: Position) -> bool:
    if HIDDEN in position.wastes[0] + position.stock or HIDDEN in position.game.exposed(position):
        return False
    board = Board(position)
    return nothing_turns(board, board.start)


def nothing_turns(board: Board, start: State) -> bool:
    """Whether a short search proves that no card which was face down at first can be turned."""
    covering = board.start[1] & board.covering
    states = [settled(board, start)]
    for state in states:
        if covering & ~state[1] or len(states) > MOST_STATES_TRIED:
            return False
        later = (settled(board, board.after(state, *choice)) for choice in choices(board, state))
        states += [after for after in later if after not in states]
    return True


def _face_down_under(position: Position, move: Move) -> int:
    """How many face-down cards the column has in which a move turns one over, or else 0."""
    if position.game.make(position, move).table == position.table:
        return 0
    return face_down_count(position, pile_of(position, cards_of(move)[0]) or 0)


def _useful(position: Position) -> list[Card]:
    """The cards in sight that it would gain something to move."""
    board = Board(position)
    heads = [CARD[head] for head in each(board.start[1]) if head in CARD]
    return [*heads, *position.wastes[0][-1:], *_raisable(position)]


@lru_cache(maxsize=4)  # A reason asks several times about each position.
def _waiting(position: Position) -> list[Card]:
    """The seen cards that hide others, the deepest first, and those that draws can bring up."""
    board = Board(position)
    _, heads, talon, _, offered = board.start
    cards = each((heads & board.covering | offered | talon & board.loose) & ALL)
    return [CARD[card] for card in sorted(cards, key=lambda card: -board.depth.get(card, 0))]


def _has_place(position: Position, card: Card) -> bool:
    if RANK[card] == KING:
        return () in position.piles[:COLUMNS]
    return any(goes_on(card, end) for end in position.exposed())


def _can_play(position: Position, card: Card) -> bool:
    return _has_place(position, card) or goes_up(position, card)


def _is_ready(position: Position, card: Card) -> bool:
    return card in _waiting(position) and _can_play(position, card)


def _raisable(position: Position) -> list[Card]:
    """The cards that one move takes to a foundation."""
    return [move for move in position.game.plays(position) if not target_of(move)]
