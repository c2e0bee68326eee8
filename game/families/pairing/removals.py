"""A pairing game on bit masks, in which a move is some turns of the stock and then a removal.

The *hand* is the wastes and the stock. Its cards are numbered after the tableau's, in the order
in which they come up, so a *moment* of the stock is a pass and a place in that order. Earlier
moments are lower numbers, and a removal is offered only at the earliest that allows it.
"""

from functools import lru_cache

from ...cards import KING
from ...rules import Position, move_of
from ...rules.layout import bits, mask_of
from ...rules.solving import Line
from ...rules.view import ranks_of
from .rules import Pairing

Removal = tuple[int, int, int]  # the cards taken, the moment after it, and the moves that it costs
Offer = tuple[int, int, int]  # a hand card, the moment after taking it, and the moves

# The fields of a moment. Of two wastes, the first may be empty: then fewer cards are live.
FIRST_EMPTY, PLACE, PASS = 1, 2, 128
REMEMBERED = 4096  # hands, and tableaux


class Removals:
    def __init__(self, game: Pairing, position: Position) -> None:
        self.game = game
        self.position = position
        size = game.layout.size
        wastes = position.wastes[::-1] if game.open_stock else position.wastes
        self.names = position.deck[:size] + sum(wastes, ()) + position.stock
        self.end = len(self.names)
        self.cards = position.table | (1 << self.end) - (1 << size)
        top = self.end - len(position.stock)
        self.two_wastes = game.open_stock and game.wastes == 2
        first_empty = not (self.two_wastes and position.wastes[0])
        self.moment = position.redeals * PASS + top * PLACE + first_empty
        self.piles = []  # for each waste of a face-down stock, the cards that ever lie on it
        for n, waste in enumerate(() if game.open_stock else wastes):
            dealt = range(top + n, self.end, game.cards_per_draw)
            self.piles.append(mask_of((*range(size, size + len(waste)), *dealt)))
            size += len(waste)

        self.kinds, self.partners, self.alone = self._sort_cards()
        self._tableau = lru_cache(REMEMBERED)(self._survey_tableau)
        self._hand = lru_cache(REMEMBERED)(self._survey_hand)

    def _sort_cards(self) -> tuple[list[int], dict[int, int], int]:
        """The kinds; for each card, as a mask, those that could pair with it; and those alone."""
        ranks, partner = ranks_of(self.names), self.game.partner
        blockers = self.game.layout.blockers + (0,) * self.end
        of_rank = [0] * (KING + 1)
        for card in bits(self.cards):
            of_rank[ranks[card]] |= 1 << card
        kinds = [of_rank[rank] | of_rank[other] for rank, other in partner.items() if rank <= other]
        partners = {}
        for card in bits(self.cards):
            wanted = of_rank[partner[ranks[card]]] if ranks[card] in partner else 0
            partners[1 << card] = wanted & ~(1 << card | blockers[card])
        return kinds, partners, 0 if KING in partner else of_rank[KING]

    def after(self, cards: int, moment: int) -> list[Removal]:
        table = cards & self.game.layout.full
        exposed, own = self._tableau(table)
        offers, removals = self._hand(cards ^ table, moment)
        partners = self.partners
        removals = [(taken, moment, 1) for taken in own] + removals
        for card, later, moves in offers:
            wanted = partners[card] & exposed
            while wanted:
                other = wanted & -wanted
                wanted ^= other
                removals.append((card | other, later, moves))
        return removals

    def line(self, removals: list[int]) -> Line:
        position, line = self.position, []
        for taken in removals:
            wanted, move = move_of(*(self.names[card] for card in bits(taken))), None
            while move != wanted:
                moves = position.moves()
                move = wanted if wanted in moves else moves[-1]
                line.append(move)
                position = position.play(move)
        return tuple(line)

    def _survey_tableau(self, table: int) -> tuple[int, list[int]]:
        """Its exposed cards, and what can be removed of them alone."""
        exposed = mask_of(self.game.layout.exposed(table))
        return exposed, self._among(exposed)

    def _among(self, live: int) -> list[int]:
        found = []
        while live:
            card = live & -live
            live ^= card
            if card & self.alone:
                found.append(card)
            wanted = self.partners[card] & live
            while wanted:
                other = wanted & -wanted
                wanted ^= other
                found.append(card | other)
        return found

    def _survey_hand(self, hand: int, moment: int) -> tuple[list[Offer], list[Removal]]:
        """Turn the stock from `moment` on, to learn what the cards of `hand` offer.

        Returns each card as it first becomes live, ready for a tableau card to pair with, and
        each removal that needs no tableau card. Both come with the moves that they take.
        """
        offers, removals, offered, moves = [], {}, 0, 1
        last_moment = moment + PASS + PLACE * (self.game.passes > 1)
        while True:
            top, first, live = self._live(hand, moment)
            fresh = live & ~offered
            offered |= live
            while fresh:
                card = fresh & -fresh
                fresh ^= card
                offers.append((card, self._without(card, hand, moment, top, first), moves))
            for taken in self._among(live):
                if taken not in removals:
                    removals[taken] = taken, self._without(taken, hand, moment, top, first), moves
            # Taking a card that goes alone from the stock is as quick as drawing it, and better.
            if top & self.alone or (moment := self._turned(hand, moment)) >= last_moment:
                return offers, list(removals.values())
            moves += 1

    def _live(self, hand: int, moment: int) -> tuple[int, int, int]:
        """The stock's face-up card, that on the first of two wastes, and all live hand cards."""
        place = moment % PASS // PLACE
        drawn = hand & (1 << place) - 1
        if not self.game.open_stock:
            return 0, 0, sum(1 << (drawn & pile).bit_length() >> 1 for pile in self.piles)
        top = hand & 1 << place
        first = 0 if moment & FIRST_EMPTY else 1 << drawn.bit_length() >> 1
        return top, first, top | first | 1 << (drawn ^ first).bit_length() >> 1

    def _without(self, taken: int, hand: int, moment: int, top: int, first: int) -> int:
        if taken & first:
            moment |= FIRST_EMPTY
        return self._next_card(hand, moment) if taken & top else moment

    def _turned(self, hand: int, moment: int) -> int:
        """The moment after a draw or redeal; if there is none, one later than any."""
        passes, place = divmod(moment, PASS)
        place //= PLACE
        if place < self.end and not self.game.open_stock:
            return moment + PLACE * self.game.cards_per_draw
        if place < self.end:
            return self._next_card(hand, moment & ~FIRST_EMPTY if self.two_wastes else moment)
        if hand and passes + 1 < self.game.passes:
            return self._next_card(hand, (passes + 1) * PASS + FIRST_EMPTY)
        return moment + 2 * PASS

    def _next_card(self, hand: int, moment: int) -> int:
        place = moment % PASS // PLACE
        rest = (hand | 1 << self.end) >> place + 1
        return moment + PLACE * (rest & -rest).bit_length()
