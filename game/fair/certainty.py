"""Where nothing is hidden there is nothing to estimate, and a fair player may ask the solver."""

from ..cards import CARDS
from ..rules import Position
from ..rules.solving import UNDECIDED
from ..rules.view import HIDDEN, View
from ..steps import Steps, limited

PATIENCE = 2_000  # steps of search; a count, so that every device gives the same advice
MOST_REMEMBERED = 2_000

_verdicts: dict[Position, bool | None] = {}


def in_full(view: View) -> Position | None:
    """The position itself, if it has no secret. One unseen card is none: no other is missing."""
    seen = view.seen
    if seen.deck.count(HIDDEN) > 1:
        return None
    missing = next((card for card in CARDS if card not in seen.deck), HIDDEN)
    return seen.renamed({HIDDEN: missing})


def can_win(position: Position) -> Steps[bool | None]:
    """None: the search gave up."""
    if (key := bare(position)) not in _verdicts:
        search = position.game.solver().search(position)
        solution = yield from limited(search, range(PATIENCE), UNDECIDED)
        if len(_verdicts) > MOST_REMEMBERED:
            _verdicts.clear()
        _verdicts[key] = solution.winnable
        for move in solution.moves:  # The best line of a lost game stays lost.
            position = position.game.make(position, move)
            _verdicts[bare(position)] = solution.winnable
    return _verdicts[key]


def bare(position: Position) -> Position:
    """Without the counts that have no bearing on a win."""
    redeals = position.redeals if position.game.passes else min(position.redeals, 1)
    return position._replace(draws=0, redeals=redeals, chain=0, score=0, points=0)
