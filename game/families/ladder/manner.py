"""How a ladder game is handled and taught."""

from ...cards import KING, RANK, Card
from ...rules import DRAW, Position
from ...rules.manner import REFUSED, Lesson, Manner, Marks, Meaning
from ...words import _, rank_name, sentences
from .rules import Ladder


class LadderManner(Manner):
    game: Ladder

    def tap(self, position: Position, card: Card, marks: Marks) -> Meaning:
        if card in position.stock:
            return self.turn_stock(position)
        if card in self.game.plays(position):
            return Meaning(card)
        if card in position.exposed() and not self.game.plays_on(position.wastes[0][-1]):
            return Meaning(refused=True, why=_("Nothing plays on a King."))
        return REFUSED

    def lesson(self, position: Position, *, first: bool) -> Lesson:
        top, plays = position.wastes[0][-1], tuple(self.game.plays(position))
        rank, draw = rank_name(RANK[top]), _("Tap Draw for a new card.")
        if not self.game.plays_on(top):
            return sentences(_("Nothing plays on a King."), draw), (DRAW,)
        if not plays:
            none = _("No free card is one higher or lower than the {rank}.", rank=rank)
            return sentences(none, draw), (DRAW,)
        if position.chain:
            how = _("Now one next to the {rank}. Each card in a row earns more.", rank=rank)
        else:
            how = _("Tap a card one higher or one lower than the {rank} on the waste.", rank=rank)
        wraps = any({RANK[top], RANK[card]} == {1, KING} for card in plays)
        return sentences(how, _("Kings and Aces are neighbours.") if wraps else ""), plays
