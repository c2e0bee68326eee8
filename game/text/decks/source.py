"""The lines of a text, with a look ahead, and errors that say where they arose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ...cards import DeckError
from ...words import _

MOST_CHARACTERS = 10_000  # in a pasted deck, or in one line of a file
MOST_AHEAD = 400  # lines; JSON with a line for every card and bracket is well within it


class Source:
    """It waits for a line only when asked for it, so that a pipe is answered promptly."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._waiting: list[str] = []
        self.number = 1  # of the next line

    def ahead(self) -> Iterator[str]:
        for at in range(MOST_AHEAD):
            if at == len(self._waiting):
                if (line := next(self._lines, None)) is None:
                    return
                self._waiting.append(line.rstrip("\n"))
            yield self._waiting[at]

    def take(self, count: int) -> None:
        del self._waiting[:count]
        self.number += count

    def put_back(self, rest: str) -> None:
        """What is left of the last line taken."""
        self._waiting.insert(0, rest)
        self.number -= 1


@contextmanager
def at_lines(first: int, last: int) -> Iterator[None]:
    """Adds the place to a refusal, which keeps its class and its data."""
    try:
        yield
    except DeckError as error:
        places = {"first": str(first), "last": str(last), "fault": str(error)}
        if first == last:
            error.args = (_("line {first}: {fault}", **places),)
        else:
            error.args = (_("lines {first} to {last}: {fault}", **places),)
        raise
