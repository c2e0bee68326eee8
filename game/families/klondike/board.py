"""A position as a few bit masks, without what never limits a move. See docs/solver.md.

Each rank has four bits, in two pairs. A pair holds twins: the two cards of one rank and colour.
The colours swap places from rank to rank, so the pair that a card goes on lies four bits up.
A board leaves out which card lies on which twin, and the draws that bring a card up.

It is solved once nothing is face down and no strict card is left: the lowest card left is then
loose or ends a column, so it can always go up.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import count

from ...cards import CARDS, KING, RANK, RANKS, Card
from ...rules import Position
from .rules import COLUMNS, face_down_count, needed_before

BIT = {c: 1 << 4 * (RANK[c] - 1) + ("csdh".index(c[1]) ^ RANK[c] % 2 * 2) for c in CARDS}
CARD = {bit: card for card, bit in BIT.items()}
ALL = (1 << len(CARDS)) - 1
FIRSTS = ALL // 3  # the first twin of every pair
LOW_PAIRS = ALL // 5
HIGH_PAIRS = LOW_PAIRS << 2
ACES = 0b1111
KINGS = ACES << 4 * (KING - 1)


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT.get(card, 0) for card in cards)


def each(cards: int) -> list[int]:
    """The bits of a mask, lowest rank first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRSTS) * 3


def successors(cards: int) -> int:
    """The next card of each one's suit. After a King comes a bit that is no card."""
    return (cards & LOW_PAIRS) << 6 | (cards & HIGH_PAIRS) << 2


def predecessors(cards: int) -> int:
    return (cards & LOW_PAIRS) >> 2 | (cards & HIGH_PAIRS) >> 6


def wanted_by(built: int) -> int:
    """The next card for each foundation."""
    return (successors(built) | ACES) & ~built


def free_cards(up: int, heads: int) -> int:
    """Both twins of each pair that has more cards face up than cards lying on them."""
    lying = (up & ~heads) << 4
    spare = (up & FIRSTS) + (up >> 1 & FIRSTS) - (lying & FIRSTS) - (lying >> 1 & FIRSTS)
    return ((spare | spare >> 1) & FIRSTS) * 3


SUIT_UP_TO = {BIT[card]: mask(rank + card[1] for rank in RANKS[: RANK[card]]) for card in CARDS}
SAFE_AFTER = {BIT[card]: mask(needed_before(card)) for card in CARDS}


# up:      the face-up cards of the columns
# heads:   those that have not moved since the deal, but for a King with nothing under it
# talon:   the stock and the waste
# built:   the foundations
# offered: the strict cards of the talon that draws and redeals can bring up
State = tuple[int, int, int, int, int]
Step = tuple[int, bool]  # a card, and whether it goes to a foundation rather than a column
Goal = Callable[["Board", State], bool]  # what a search looks for, in place of a win

WHOLE_TALON = 24
FIRST_BLANK = 64  # each card that a view hides gets a bit from here up, which never plays
MOST_OFFERS_KEPT = 20_000


@cache
def _within_reach(size: int, drawn: int) -> set[int]:
    """Which cards of a talon come up, three at a time, once `drawn` are in the waste."""
    return {n for n in (*range(drawn - 1, size, 3), *range(2, size, 3), size - 1) if n >= 0}


class Board:
    """The talon's first `strict` cards come up in threes. Any other can be had at any time."""

    def __init__(
        self, position: Position, strict: int = WHOLE_TALON, goal: Goal | None = None
    ) -> None:
        self._goal = goal
        blanks = (1 << n for n in count(FIRST_BLANK))
        self.under: dict[int, int] = {}
        self.depth: dict[int, int] = {}  # how many face-down cards lie under a head
        up = heads = 0
        for n, column in enumerate(position.piles[:COLUMNS]):
            cards = [BIT.get(card) or next(blanks) for card in column]
            down = face_down_count(position, n)
            self.under |= zip(cards[: down + 1], [0, *cards], strict=False)
            self.depth |= zip(cards, range(down + 1), strict=False)
            up |= sum(cards[down:])
            heads |= sum(cards[down : down + 1])
        self.covering = sum(card for card, under in self.under.items() if under)
        self._settled_kings = KINGS & ~self.covering

        waste = position.wastes[0]
        talon = [BIT.get(card) or next(blanks) for card in waste + position.stock]
        self.talon = talon
        self._order = talon[:strict] if position.game.cards_per_draw > 1 else []
        self._before = {card: sum(talon[:n]) for n, card in enumerate(self._order)}
        self._offers: dict[int, int] = {}
        self.strict = sum(self._order)
        self.loose = sum(talon) ^ self.strict

        built = sum(map(mask, position.piles[COLUMNS:]))
        offered = self._offered(self.strict, min(len(waste), len(self._order)))
        self.start: State = up, heads & ~self._settled_kings, sum(talon), built, offered

    def is_solved(self, state: State) -> bool:
        """Whether the lowest card that is left can always go up next, or the goal is reached."""
        if self._goal:
            return self._goal(self, state)
        return not (state[1] & self.covering or state[2] & self.strict)

    def face_down(self, state: State) -> int:
        return sum(self.depth[head] for head in each(state[1]))

    def legal(self, state: State) -> tuple[int, int]:
        """The cards that can go to a column, and those that can go to a foundation."""
        up, heads, talon, built, offered = state
        free, at_hand = free_cards(up, heads), offered | talon & self.loose
        placeable = free >> 4 | (KINGS if spaces(up, heads) else 0)
        tops = built & ~predecessors(built)
        return (heads | at_hand | tops) & placeable, (up & free | at_hand) & wanted_by(built) & ALL

    def steps(self, state: State) -> list[Step]:
        placed, raised = self.legal(state)
        return [(card, True) for card in each(raised)] + [(card, False) for card in each(placed)]

    def allows(self, state: State, step: Step) -> bool:
        return bool(step[0] & self.legal(state)[step[1]])

    def after(self, state: State, card: int, raised: bool, laid: int = 0) -> State:
        """After `laid` come to the columns and `card` moves. Its suit's lower cards go up first."""
        up, heads, talon, built, offered = state
        if card & heads:
            under = self.under[card]
            up |= under
            heads ^= card | under & ~self._settled_kings
        elif card & talon & self.strict:
            left = talon & self.strict ^ card
            offered = self._offered(left, (left & self._before[card]).bit_count())
        up |= laid | card
        built &= ~up
        if raised:
            up ^= card
            built |= SUIT_UP_TO[card]
        return up, heads, talon & ~(up | built), built, offered

    def loosened(self, state: State) -> State:
        """A state of a board on which more of the talon is strict, as it is on this one."""
        up, heads, talon, built, offered = state
        return (
            up,
            heads,
            talon,
            built,
            offered & self.strict | self._offered(talon & self.strict, 0),
        )

    def shuffles(self, fixed: int) -> Iterator[tuple[State, Step | None]]:
        """What the start leads to while `fixed` stay put, nearest first, with the first step.

        A card that is safe on its foundation stays there too.
        """
        found: list[tuple[State, Step | None]] = [(self.start, None)]
        seen = {self.start}
        for state, first in found:
            yield state, first
            for card, raised in self.steps(state):
                if card & fixed or not (SAFE_AFTER[card] | card) & ~state[3]:
                    continue
                if (after := self.after(state, card, raised)) not in seen:
                    seen.add(after)
                    found.append((after, first or (card, raised)))

    def _offered(self, cards: int, drawn: int) -> int:
        key = cards << 5 | drawn
        if key not in self._offers:
            if len(self._offers) > MOST_OFFERS_KEPT:
                self._offers.clear()
            left = [card for card in self._order if card & cards]
            self._offers[key] = sum([left[n] for n in _within_reach(len(left), drawn)])
        return self._offers[key]


def spaces(up: int, heads: int) -> int:
    return COLUMNS - (heads | up & KINGS).bit_count()


@lru_cache(maxsize=4)  # A table asks several times about each position.
def can_progress(position: Position) -> bool:
    """Whether some moves turn a card over, play from the stock, or add to the foundations."""
    board = Board(position)
    _, _, talon, built, _ = board.start
    fixed = talon | board.covering
    for state, _ in board.shuffles(fixed):
        placed, raised = board.legal(state)
        if (placed | raised) & fixed or (raised and state[3].bit_count() == built.bit_count()):
            return True
    return False
