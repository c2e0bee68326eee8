"""A stored game, which can be listed without replaying its moves."""

from typing import NamedTuple

from ..rules import Game, IllegalMoveError, Move
from ..rules.play import Play, Source
from .fields import RefusedError


class Saved(NamedTuple):
    game: Game
    source: Source
    line: list[Move]  # the moves made, then those that can be redone
    cursor: int
    seconds: float
    assisted: bool
    daily: str | None
    left: bool
    touched: float
    status: str | None  # of its position; None as the first release stored it
    cards_left: int

    @property
    def number(self) -> int | None:
        return self.source if isinstance(self.source, int) else None

    @property
    def moves(self) -> list[Move]:
        return self.line[: self.cursor]

    @property
    def finished(self) -> bool:
        """Won, out of moves, or left for another deal."""
        return bool(self.line) and (self.left or self.status != "playing")

    @property
    def in_progress(self) -> bool:
        return bool(self.line) and not self.finished

    def replayed(self) -> Play:
        try:
            play = Play(self.game, self.source, self.line)
        except IllegalMoveError as error:
            raise RefusedError("move", str(error)) from None
        play.cursor, play.seconds, play.assisted = self.cursor, self.seconds, self.assisted
        play.daily, play.left, play.touched = self.daily, self.left, self.touched
        return play


def saved_of(play: Play) -> Saved:
    return Saved(
        play.game,
        play.source,
        list(play.line),
        play.cursor,
        round(play.seconds, 1),
        play.assisted,
        play.daily,
        play.left,
        play.touched,
        play.position.status,
        play.position.cards_left,
    )
