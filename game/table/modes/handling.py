"""A mode in which the player handles the cards: taps, drags and the draw button."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from ...rules import DRAW, Move
from ...rules.play import Play
from ...text.words import board as words
from .. import gestures
from ..autoplay import Autoplay
from ..board import Marks, cards_shown
from ..gestures import Meaning
from ..notices import Notice
from .base import Mode

if TYPE_CHECKING:
    from ..table import Table


class Handling(Mode, ABC):
    """An intent names a card by its `place` in the deck, so that a face-down one stays unnamed."""

    viewing = False

    def __init__(self, table: Table, play: Play) -> None:
        super().__init__(table, play)
        self.autoplay = Autoplay(self)
        self._tapped: Move | None = None  # the move that the last tap made

    @abstractmethod
    def make(self, move: Move) -> None:
        """Make a legal move."""

    def on_press(self, place: int | None = None) -> None:
        """A finger is down on a card or on Draw. Work out its board now, and it shows sooner."""
        meaning = gestures.turn_stock(self.position) if place is None else self._tap(place)
        if meaning.move:
            after, marks = self.play.game.make(self.position, meaning.move), Marks()
        else:
            after, marks = self.position, self.marks._replace(selected=meaning.selected)
        self.table.effect("board", "foresee", cards_shown(after, marks))

    def on_tap(self, place: int, again: bool = False) -> None:
        """`again` marks the second half of a double tap, which must not play what the first
        uncovered. Drawing twice in a row is meant."""
        meaning = self._tap(place)
        draws_on = meaning.move == self._tapped == DRAW
        if again and self._tapped and not (draws_on or meaning.selected):
            return
        self._tapped = meaning.move
        self._act(meaning, place)

    def on_drop(self, place: int, targets: tuple[str, ...] | None = None) -> None:
        """`targets` lie under the card, nearest first: piles in a game of columns, else cards.

        A right-click has none. It sends a card to its foundation, or plays one that goes alone.
        """
        position, card = self.position, self.position.deck[place]
        self._tapped = None  # A quick tap where a drag began is no double tap.
        if position.game.columns:
            from .. import columns

            meaning = columns.drop(position, card, ["f"] if targets is None else list(targets))
        else:
            meaning = gestures.drop(position, card, list(targets or ()))
        self._act(meaning, place)

    def on_send_to(self, place: int, key: str) -> None:
        """A key names where the card goes: the number of a column, or "f" for its foundation."""
        game = self.play.game
        piles = {str(n + 1): f"c{n}" for n in range(game.columns)} | {"f": "f"}
        if game.columns and key in piles:
            self.on_drop(place, (piles[key],))

    def on_draw(self) -> None:
        self._act(gestures.turn_stock(self.position), None)

    def on_escape(self) -> None:
        self._act(Meaning(), None)

    def _tap(self, place: int) -> Meaning:
        position, card = self.position, self.position.deck[place]
        if position.game.columns:
            from .. import columns

            return columns.tap(position, card, self.marks.hint)
        return gestures.tap(position, self.marks.selected, card)

    def _act(self, meaning: Meaning, place: int | None) -> None:
        table = self.table
        if self.autoplay.finishing:
            return
        if meaning.move:
            self.make(meaning.move)
            return
        table.notices.withdraw("mismatch")
        if meaning.why:
            table.notices.post(Notice("mismatch", meaning.why))
        if not meaning.refused:
            self.marks = self.marks._replace(selected=meaning.selected)
            return
        table.effect("board", "shake", place)
        table.announce(words.REFUSED)
        self.sound("refusal")

    def sound(self, name: str, *arguments: object) -> None:
        if self.table.settings["sound"] == "on":
            self.table.effect("sound", name, *arguments)
