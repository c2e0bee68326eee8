"""The stock and wastes as the pairing search sees them: a clock that only runs forward.

Cards are bits, numbered by their place in the deck. Of two positions with the same cards, the
one with the earlier clock is never worse, since drawing turns it into the other.
"""

from ..cards import RANK
from ..layout import mask_of
from ..pairing import Pairing
from ..rules import Position

NEVER = 1 << 16  # a clock later than all others
END = 52  # the top of an empty stock
PASS = 128  # the clock's advance in one pass


class OpenStock:
    """The clock is the pass, then the top card, then whether the first waste has been emptied."""

    def __init__(self, game: Pairing, position: Position, cards: int) -> None:
        self.wastes = game.wastes
        self.last_pass = (game.passes - 1) * PASS
        first_waste = [card for card in position.wastes[0] if RANK[card] in game.partner]
        top = position.deck.index(position.stock[0]) if position.stock else END
        emptied = game.wastes == 2 and not first_waste
        self.clock = position.redeals * PASS + 2 * _next_card(cards, top) + emptied

    def take(self, cards: int, clock: int, pair: int) -> tuple[int, bool]:
        """The clock after taking `pair` at its first chance, and whether that chance is now."""
        passed, top, emptied = clock & -PASS, clock % PASS >> 1, clock & 1
        last = pair.bit_length() - 1
        now = last <= top
        if not now:
            top, emptied = last, 0
        from_first = -(pair & -pair)
        if (cards & from_first & (1 << top) - 1).bit_count() > self.wastes - emptied:
            between = cards & from_first & (1 << last) - 1
            if passed == self.last_pass or between.bit_count() > self.wastes:
                return NEVER, False
            passed, top, now = passed + PASS, last, False
        if self.wastes == 2 and pair << 1 >> (cards & (1 << top) - 1).bit_length() & 1:
            emptied = 1
        if top == last:
            top = _next_card(cards ^ pair, top)
        return passed + 2 * top + emptied, now


class DealtStock:
    """The clock is the number of draws, each of which deals one card onto every waste."""

    def __init__(self, game: Pairing, position: Position, cards: int) -> None:
        self.first, self.wastes = game.layout.size, game.cards_per_draw
        self.clock = position.draws
        self.later = [mask_of(range(card + self.wastes, END, self.wastes)) for card in range(END)]

    def take(self, cards: int, clock: int, pair: int) -> tuple[int, bool]:
        """The clock after taking `pair` at its first chance, and whether that chance is now."""
        first, last = (pair & -pair).bit_length() - 1, pair.bit_length() - 1
        draws = max(clock, (last - self.first) // self.wastes + 1)
        dealt = cards & (1 << self.first + draws * self.wastes) - 1
        if dealt & (self.later[first] | self.later[last]):
            return NEVER, False
        return draws, draws == clock


def _next_card(cards: int, place: int) -> int:
    rest = cards >> place
    return place + (rest & -rest).bit_length() - 1 if rest else END
