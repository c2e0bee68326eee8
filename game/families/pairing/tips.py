"""The tips of a pairing game, as points that someone who knows only those would give a play."""

from collections.abc import Collection

from ...cards import RANK
from ...fair.reasons import lying_under, on_table, uncovered
from ...measured import Tip
from ...rules import Move, cards_of
from ...rules.view import View
from .reasons import dead_end
from .rules import Pairing

# Each card that lies under one of those taken counts 1.
FREED = 2
FROM_THE_TABLE = 5
NEVER = -1_000  # Even a draw is better.


def points(game: Pairing, view: View, move: Move, tips: Collection[Tip]) -> float:
    seen, after, cards = view.seen, view.after(move), cards_of(move)
    table = on_table(seen)
    taken, total = [card for card in cards if card in table], 0
    if "partners" in tips and len(cards) == 2 and dead_end(game, after):
        total += NEVER
    is_needed = any(RANK[card] == RANK[one] for card in cards for one in table)
    if "spare" in tips and len(cards) == 2 and not taken and is_needed:
        total += NEVER
    if "digs" in tips:
        total += sum(len(lying_under(seen, card)) for card in taken)
    if "uncovers" in tips:
        total += FREED * len(uncovered(seen, after.seen))
    if "table" in tips:
        total += FROM_THE_TABLE * len(taken)
    return total
