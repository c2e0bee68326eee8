"""Hints, and the verdict on a game so far.

What needs a fair player is imported where it is used, so that the page starts without one.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.solving import UNDECIDED
from ..rules.view import view_of
from ..steps import Steps, limited
from .oracle import Oracle

SECOND_LOOK = 300  # steps of a search that may be long, to learn if Advice's move does as well
LONGEST_LEAD = 120  # moves

# "lost": the deal could be won, but not from here. "dead": not from here, and the deal unproved.
Prospect = Literal["winnable", "lost", "never", "dead", "unproved"]


class Hint(NamedTuple):
    move: Move
    prospect: Prospect | None = None  # a fair hint knows of none
    reason: Reason | None = None
    fewest_left: int | None = None  # with no win left, the cards that the best line leaves
    hopeless: bool = False  # the reason is not the move's: it proves that no win is left
    peeked: bool = False  # it is not Advice's move, and cards are hidden


def prospect(oracle: Oracle, history: Sequence[Position]) -> Steps[Prospect]:
    now = (yield from oracle.solve(history)).winnable
    if now:
        return "winnable"
    at_first = (yield from oracle.solve(history[:1])).winnable
    if at_first is False:
        return "never"
    if now is None:
        return "unproved"
    return "lost" if at_first else "dead"


def exact_hint(oracle: Oracle, history: Sequence[Position]) -> Steps[Hint]:
    """The next move of the best proved line. The last position must have a move."""
    position = history[-1]
    state = yield from prospect(oracle, history)
    solution = yield from oracle.solve(history)
    hint = (yield from _explained(oracle, history)) if solution.moves else fair_hint(position)
    player = position.game.fair_player()
    if solution.winnable is False and (proof := player.dead_end(view_of(position))):
        hint = hint._replace(reason=proof, hopeless=True)
    return hint._replace(prospect=state, fewest_left=solution.fewest_left)


def hinted_move(oracle: Oracle, history: Sequence[Position]) -> Steps[Move]:
    """Advice's move, unless the solver has a better one. The last position must have a move."""
    position, best = history[-1], (yield from oracle.solve(history))
    player = position.game.fair_player()
    advised = player.choose(view_of(position))
    if not best.moves or (position.game.passes and advised == best.moves[0]):
        return advised
    lead = [position.play(advised)]
    # Where moves can be taken back, Advice and the solver could undo each other's for ever. So
    # Advice's must do as well up to the first that lasts.
    while not position.game.passes and _lasting(lead[-1]) == _lasting(position):
        yield
        if lead[-1].status != "playing" or len(lead) > LONGEST_LEAD:
            break
        lead.append(lead[-1].play(player.choose(view_of(lead[-1]))))
    if not lead[-1].cards_left:
        return advised
    yield
    steps = oracle.solve([*history, *lead])
    if position.game.work_limit:
        steps = limited(steps, range(SECOND_LOOK), UNDECIDED)
    is_as_good = (yield from steps)._replace(moves=()) == best._replace(moves=())
    return advised if is_as_good and len(lead) <= LONGEST_LEAD else best.moves[0]


def _lasting(position: Position) -> tuple[int, int, int]:
    talon = len(position.stock) + sum(map(len, position.wastes))
    return position.table, talon, len(position.game.hidden(position))


def _explained(oracle: Oracle, history: Sequence[Position]) -> Steps[Hint]:
    from ..fair.advice import PROMISES, kept_to, why_good
    from .chances import has_secrets
    from .reasons import why_hinted

    position, view = history[-1], view_of(history[-1])
    line = [(yield from hinted_move(oracle, history))]
    reason, later = why_good(view, line[0]), [*history, position.play(line[0])]
    # What a reason promises must be what the next hints do.
    while reason.kind in PROMISES and cards_of(line[-1]) and later[-1].status == "playing":
        line.append((yield from hinted_move(oracle, later)))
        later.append(later[-1].play(line[-1]))
    peeked = line[0] != position.game.fair_player().choose(view)
    if peeked and reason.kind not in PROMISES:
        reason = why_hinted(position, (yield from oracle.solve(history)).moves)
    return Hint(line[0], None, kept_to(view, reason, line), peeked=peeked and has_secrets(position))


def fair_hint(position: Position) -> Hint:
    from ..fair.advice import advise

    move, reason = advise(view_of(position))
    return Hint(move, reason=reason)
