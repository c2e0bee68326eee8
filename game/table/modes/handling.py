"""A mode in which the player handles the cards: taps, drags, keys and the draw button."""

from abc import ABC, abstractmethod

from ...rules import DRAW, Move, Position, cards_of
from ...rules.manner import Marks, Meaning
from ...words import _
from ..intents import Drop, Intent, Key, Kind, Tap, Touch
from ..output import Foresee, Notice, Shake, Sound
from ..parts import Mode, Request, cards_shown

GESTURES: frozenset[Kind] = frozenset({Touch, Tap, Drop, Key, "draw", "escape"})


class Handling(Mode, ABC):
    viewing = False
    _tapped: Move | None = None  # the move that the last tap made

    @abstractmethod
    def make(self, move: Move) -> Request:
        """Make a legal move."""

    @property
    def takes_moves(self) -> bool:
        return bool(self.position.cards_left)

    def handle(self, intent: Intent) -> Request:
        if not (isinstance(intent, Touch | Tap | Drop | Key) or intent in ("draw", "escape")):
            return intent
        if not self.takes_moves:
            return None
        position, manner = self.position, self.play.game.manner
        match intent:
            case Touch(place):  # Work out its board now, and that shows sooner.
                self._foresee(self._tap(place))
            case Tap(place, again):
                meaning = self._tap(place)
                # A double tap must not take what its first half uncovered. Two draws are meant,
                # and so is picking up the next card of a pile.
                from_pile = meaning.selected and place >= self.play.game.layout.size
                if (
                    not (again and self._tapped)
                    or from_pile
                    or meaning.move == self._tapped == DRAW
                ):
                    self._tapped = meaning.move
                    return self._act(meaning, place)
            case Drop(place, targets):
                self._tapped = None  # A quick tap where a drag began is no double tap.
                return self._act(manner.drop(position, position.deck[place], targets), place)
            case Key(place, key) if meant := manner.key(position, position.deck[place], key):
                return self._act(meant, place)
            case "draw":
                return self._act(self._tap(None), None)
            case "escape":
                return self._act(Meaning(), None)
        return None

    def sound_move(self, move: Move, after: Position) -> None:
        if not after.cards_left:
            self.output.do(Sound("win"))
        else:
            self.output.do(Sound("play" if cards_of(move) else "draw", after.chain))

    def _tap(self, place: int | None) -> Meaning:
        position, manner = self.position, self.play.game.manner
        if place is None:
            return manner.turn_stock(position)
        return manner.tap(position, position.deck[place], self.marks)

    def _foresee(self, meaning: Meaning) -> None:
        if meaning.move:
            after, marks = self.play.game.make(self.position, meaning.move), Marks()
        else:
            after, marks = self.position, self.marks._replace(selected=meaning.selected)
        self.output.do(Foresee(cards_shown(after, marks)))

    def _act(self, meaning: Meaning, place: int | None) -> Request:
        if meaning.move:
            return self.make(meaning.move)
        self.output.withdraw("mismatch")
        if meaning.why:
            self.output.post(Notice("mismatch", meaning.why))
        if meaning.refused:
            self.output.do(Shake(place))
            self.output.say(_("That can't be played."))
            self.output.do(Sound("refusal"))
        else:
            self.marks = self.marks._replace(selected=meaning.selected)
        return None
