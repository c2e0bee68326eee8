"""A few words for why a move is advised. Each states a fact that the player can check."""

from ..cards import RANK
from ..ladder import Ladder
from ..pairing import Pairing
from ..rules import Move, cards_of
from .families import outlook_of
from .ladder import LadderOutlook
from .pairing import PairingOutlook
from .view import View

MOST_LINKS_TRIED = 150  # in the search for a chain, which may so miss a longer one
_CARDS = ("no card", "a card", "two cards", "three cards", "four cards")


def reason_for(view: View, move: Move) -> str:
    game = view.seen.game
    if not cards_of(move):
        return _for_turning_the_stock(view)
    if not view.after(move).seen.table:
        return "wins the game"
    if isinstance(game, Ladder):
        return _for_a_ladder_play(game, view, move)
    assert isinstance(game, Pairing)
    return _for_a_pair(game, view, move)


def _for_turning_the_stock(view: View) -> str:
    plays = view.seen.game.plays(view.seen)
    if not plays:
        return "nothing plays"
    if all(outlook_of(view.after(play)).result() == 0 for play in plays):
        return "any play now would lose"
    return "holding back looks better"


def _for_a_ladder_play(game: Ladder, view: View, move: Move) -> str:
    more = _longest_chain(LadderOutlook.of(game, view.after(move)))
    freed = _freed(view, move)
    if more > 1 or (more and not freed):
        if view.seen.chain:
            return f"can take the chain to {view.seen.chain + 1 + more}"
        return f"starts a chain of {1 + more}"
    if freed:
        return f"{'turns over' if game.face_down else 'frees'} {_cards(freed)}"
    return "keeps the chain going" if view.seen.chain else "clears a card without a draw"


def _for_a_pair(game: Pairing, view: View, move: Move) -> str:
    cards, before = cards_of(move), PairingOutlook.of(game, view)
    if len(cards) == 1:
        return "needs no partner"
    if freed := _freed(view, move):
        return f"frees {_cards(freed)}"
    if sum(before.in_play(rank) for rank in {RANK[card] for card in cards}) == 2:
        return "is the last pair of its kind"
    if cleared := view.seen.cards_left - view.after(move).seen.cards_left:
        return f"takes {_cards(cleared)} off the table"
    return "shortens the waste"


def _freed(view: View, move: Move) -> int:
    before, after = view.seen, view.after(move).seen
    exposed = before.game.layout.exposed
    return len(set(exposed(after.table)) - set(exposed(before.table)))


def _longest_chain(start: LadderOutlook) -> int:
    """How many more cards that are in sight can be played in a row."""
    longest, todo = 0, [(0, start)]
    for _ in range(MOST_LINKS_TRIED):
        if not todo:
            break
        length, outlook = todo.pop()
        longest = max(longest, length)
        todo += [(length + 1, after) for after in outlook.plays()]
    return longest


def _cards(count: int) -> str:
    return _CARDS[count] if count < len(_CARDS) else f"{count} cards"
