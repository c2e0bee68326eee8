"""A deal and its moves, with undo and redo through them."""

from collections.abc import Iterable
from copy import copy

from ..cards import Deck, deal
from ..words import _
from .game import Game
from .position import IllegalMoveError, Move, Position, spelled

Source = int | Deck  # a deal's number, or 52 cards that have none


def source_text(source: Source) -> str:
    return str(source) if isinstance(source, int) else "".join(source)


class Play:
    def __init__(self, game: Game, source: Source, moves: Iterable[Move] = ()) -> None:
        self.game = game
        self.source = source
        self.positions = [game.start(deal(source) if isinstance(source, int) else source)]
        self.line: list[Move] = []  # the moves made, then those that can be redone
        self.cursor = 0
        for count, move in enumerate(moves, start=1):
            try:
                self.make(move)
            except IllegalMoveError as error:
                fault = _("move {number} cannot be made: {cause}", number=count, cause=error)
                raise IllegalMoveError(fault) from None

    @property
    def number(self) -> int | None:
        return self.source if isinstance(self.source, int) else None

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def history(self) -> list[Position]:
        return self.positions[: self.cursor + 1]

    @property
    def moves(self) -> list[Move]:
        return self.line[: self.cursor]

    @property
    def longest_chain(self) -> int:
        return max(position.chain for position in self.history) if self.game.chains else 0

    def is_same_deal(self, other: "Play") -> bool:
        """Whether it was dealt by number or not."""
        return self.game is other.game and self.position.deck == other.position.deck

    def until(self, cursor: int) -> "Play":
        """A copy that has only so many moves."""
        play = copy(self)
        play.positions, play.line = self.positions[: cursor + 1], self.line[:cursor]
        play.cursor = cursor
        return play

    def make(self, move: Move) -> None:
        """Raises `IllegalMoveError`, and changes nothing, unless the move is legal."""
        after = self.position.play(move)
        self.line[self.cursor :] = [spelled(move)]
        self.cursor += 1
        self.positions[self.cursor :] = [after]

    def seek(self, cursor: int) -> bool:
        """Undo or redo until `cursor` moves are made. False if that changes nothing or can't be."""
        if cursor == self.cursor or not 0 <= cursor <= len(self.line):
            return False
        self.cursor = cursor
        return True
