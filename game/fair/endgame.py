"""Where little is left: every move is tried, and every rank that could turn up."""

from collections.abc import Sequence

from .outlook import Outlook, expectation

MOST_UNSEEN = 6
MOST_CARDS = 12  # those on the tableau and those unseen, added up
MOST_POSITIONS = 1200  # a count, so that every device gives the same advice


class _TooManyError(Exception):
    pass


def exact_chances(options: Sequence[Outlook], cards_left: int) -> list[float] | None:
    """The chance of winning from each of `options` with best play. None: too much is left."""
    unseen = sum(options[0].unseen)
    if unseen > MOST_UNSEEN or unseen + cards_left > MOST_CARDS:
        return None
    known: dict[Outlook, float] = {}

    def chance(outlook: Outlook) -> float:
        if (found := known.get(outlook)) is None:
            if len(known) >= MOST_POSITIONS:
                raise _TooManyError
            found = known[outlook] = work_out(outlook)
        return found

    def work_out(outlook: Outlook) -> float:
        if (result := outlook.result()) is not None:
            return result
        if outlook.turned_up():
            return expectation(outlook, chance)
        best = 0.0
        for move in outlook.successors():
            if (best := max(best, chance(move))) == 1:
                break
        return best

    try:
        return list(map(chance, options))
    except _TooManyError:
        return None
