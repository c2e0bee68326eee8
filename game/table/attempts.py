"""What puzzles leave on a player's record: the rating, and the mistakes still to practise."""

from ..coach import puzzles
from ..coach.puzzles import Puzzle
from ..rules import Game
from ..rules.play import source_text
from ..steps import Steps
from ..store.fields import RefusedError
from ..store.profile import Profile
from ..store.progress import Progress
from ..text.words import puzzles as words


class Attempt:
    """One try at a puzzle. With no `number` it is one of the player's mistakes, and not rated."""

    def __init__(self, profile: Profile, puzzle: Puzzle, number: int | None) -> None:
        self._profile, self._puzzle, self._number = profile, puzzle, number
        self.flawless = True
        self.rating = words.rating(self.progress().rating) if number else ""

    def progress(self) -> Progress:
        """Read afresh, as another tab may be solving too."""
        return Progress(self._profile, self._puzzle.position.game)

    def slip(self) -> None:
        self.flawless = False
        self._rate()

    def close(self) -> None:
        """It is solved or, if it is a mistake, passed over."""
        if self._number:
            self._rate()
            self.progress().note_solved(self._number)
        else:
            self.progress().note_practised(source_text(self._puzzle.deal))

    def _rate(self) -> None:
        if self._number:
            progress, level = self.progress(), puzzles.level_of(self._number)
            if (change := progress.rate(self._number, level, flawless=self.flawless)) is not None:
                self.rating = words.rating(progress.rating, change)


def next_mistake(profile: Profile, game: Game) -> Steps[Puzzle | None]:
    """From the latest lost game that has one and has not been practised."""
    practised = Progress(profile, game).practised
    for saved in profile.finished(game):
        yield
        if saved.status == "won" or source_text(saved.source) in practised:
            continue
        try:
            play = saved.replayed()
        except RefusedError:
            continue
        if found := (yield from puzzles.mistake_in(play)):
            return found
    return None
