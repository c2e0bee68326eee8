"""Reasons that may draw on the hidden cards, and that say so when they do."""

from collections.abc import Sequence
from itertools import accumulate

from ..fair.advice import best_play, kept_to, why_good
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.view import View, view_of
from .chances import has_secrets


def why_hinted(position: Position, line: Sequence[Move], view: View | None = None) -> Reason:
    """Why to make the first move of a line that was found with every card known.

    `view` is what the player sees, if that is more than the rules show.
    """
    view = view or view_of(position)
    reason = kept_to(view, why_good(view, line[0]), line)
    if aim := position.game.fair_player().aim_of(view, line):
        return aim
    if reason.kind in ("draws-towards", "comes-round"):  # That is Advice's aim, not this line's.
        return Reason("looks-first")
    if reason.kind not in ("holding-back", "spends-step", "looks-first"):
        return reason
    if saved := _saved_for(position, line, best_play(view)):
        return saved._replace(hindsight=has_secrets(position))
    return Reason("wins-later")


def proof_after(position: Position, move: Move) -> Reason | None:
    """A short proof that `move` loses, from every card. The position before must be winnable."""
    proof = position.game.fair_player().dead_end(View(position.play(move)))
    return proof and proof._replace(hindsight=has_secrets(position))


def why_dead(position: Position) -> Reason | None:
    """A short proof that no win is left: from the cards seen, or else from all of them."""
    player = position.game.fair_player()
    if proof := player.dead_end(view_of(position)):
        return proof
    proof = player.dead_end(View(position))
    return proof and proof._replace(hindsight=has_secrets(position))


def _saved_for(position: Position, line: Sequence[Move], rival: Move) -> Reason | None:
    """What the line goes on to do with a card that `rival` would take at once."""
    game, taken = position.game, cards_of(rival)
    chains = [later.chain for later in accumulate(line, game.make, initial=position)][1:]
    face_down = game.face_down_cards(position)
    for made, move in enumerate(line):
        cards = sorted(cards_of(move), key=lambda card: card not in taken)
        if not cards or cards[0] not in taken:
            continue
        if game.chains:
            ending = [*chains[made:], 0]
            length = ending[ending.index(0) - 1]
            return Reason("saves-for-chain", length, (cards[0],)) if length > 1 else None
        if len(cards) == 2 and cards[1] not in taken:
            if cards[1] in face_down:
                return Reason("saves-for-stock", 0, (cards[0],))
            return Reason("saves-for-pair", 0, tuple(cards))
    return None
