"""How a pairing game is handled and taught."""

from collections.abc import Sequence

from ...cards import RANK, Card
from ...rules import DRAW, Position, cards_of, move_of
from ...rules.manner import REFUSED, Lesson, Manner, Marks, Meaning
from ...words import _, rank_name, sentences
from .rules import Pairing


class PairingManner(Manner):
    game: Pairing

    def tap(self, position: Position, card: Card, marks: Marks) -> Meaning:
        moves, selected = position.moves(), marks.selected
        if card in position.stock:  # The edge of a lower card counts as the top one.
            card = position.stock[0]
            has_play = any(card in cards_of(move) for move in moves)
            if not (self.game.open_stock and (selected or has_play)):
                return self.turn_stock(position)
        if card in moves:
            return Meaning(card)
        if card == selected:
            return Meaning()
        if not moves or card not in self.game.live(position):
            return REFUSED
        if not selected:
            return Meaning(selected=card)
        if move_of(selected, card) in moves:
            return Meaning(move_of(selected, card))
        return Meaning(selected=card, why=self.mismatch(selected, card))

    def drop(self, position: Position, card: Card, targets: Sequence[str] | None) -> Meaning:
        moves = position.moves()
        for move in [card, *(move_of(card, target) for target in targets or ())]:
            if move in moves:
                return Meaning(move)
        if not targets:
            return REFUSED
        if card in position.stock and any(targets[0] in pile for pile in position.wastes):
            return self.turn_stock(position)
        return Meaning(refused=True, why=self.mismatch(card, targets[0]))

    def lesson(self, position: Position, *, first: bool) -> Lesson:
        total = self.game.total
        if not (plays := self.game.plays(position)):
            return _("No two free cards add up to {total} yet, so tap Draw.", total=total), (DRAW,)
        cards = tuple(cards_of(plays[0]))
        one, other = (rank_name(RANK[card]) for card in (cards[0], cards[-1]))
        if len(cards) == 1:
            return _("A King goes alone. Tap it."), cards
        if one == other:
            return _("Picture cards pair by rank. Tap one {rank}, then the other.", rank=one), cards
        tap = _("Tap the {one}, then the {other}.", one=one, other=other)
        return sentences(tap, _("They add up to {total}.", total=total)), cards

    def mismatch(self, first: Card, second: Card) -> str:
        """Why two cards are no pair, and what the first one needs."""
        one, other, total, partner = RANK[first], RANK[second], self.game.total, self.game.partner
        if one not in partner or other not in partner:
            return _("A King goes alone. Tap it.")
        if max(one, other) >= total:
            rule = _("Picture cards pair only with their own rank.")
        else:
            a, b = _valued(one), _valued(other)
            rule = _("{a} and {b} make {sum}, not {total}.", a=a, b=b, sum=one + other, total=total)
        own, wanted = rank_name(one), rank_name(partner[one])
        return sentences(rule, _("The {rank} goes with any {other}.", rank=own, other=wanted))


def _valued(rank: int) -> str:
    return str(rank) if 2 <= rank <= 10 else f"{rank_name(rank)} ({rank})"
