"""Reasons that may draw on the hidden cards, and that say so when they do."""

from collections.abc import Sequence
from itertools import accumulate, takewhile

from ..fair.advice import about_as_good, best_play, why_good, why_worse
from ..fair.reasons import uncovering
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.solving import UNDECIDED, Solution
from ..rules.view import View, view_of
from ..solver import search
from ..steps import Steps, limited

SECOND_LOOK = 300  # steps of search, to learn whether the move that looks better does as well


def has_secrets(position: Position) -> bool:
    """One unseen card is no secret: it is the only one missing."""
    return len(position.game.hidden(position)) > 1


def why_hinted(position: Position, solution: Solution) -> Steps[Reason]:
    """Why to make the first move of a line that was found with every card known."""
    view, move, secrets = view_of(position), solution.moves[0], has_secrets(position)
    if secrets and (rival := _looks_better(view, move)):
        yield
        other = yield from limited(search(position.play(rival)), range(SECOND_LOOK), UNDECIDED)
        if other.winnable is not None and other._replace(moves=()) != solution._replace(moves=()):
            return Reason("hidden-cards", rival=rival, hindsight=True)
    reason = why_good(view, move)
    if reason.kind in ("starts-chain", "extends-chain"):
        return _chain_followed(position, solution.moves, reason)
    if aim := position.game.fair_player().aim_of(view, solution.moves):
        return aim
    if reason.kind == "draws-towards":  # That is Advice's aim, and not this line's.
        return Reason("looks-first")
    if reason.kind not in ("holding-back", "spends-step", "looks-first"):
        return reason
    if saved := _saved_for(position, solution.moves, best_play(view)):
        return saved._replace(hindsight=secrets)
    return Reason("wins-later")


def why_lost(position: Position, move: Move, better: Move) -> Reason | None:
    """Why `move` loses where `better` wins. What could be seen comes before hindsight."""
    if seen := why_worse(view_of(position), move, better):
        return seen
    return proof_after(position, move)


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


def _looks_better(view: View, move: Move) -> Move | None:
    """The advised move, if on what can be seen it is clearly better than `move`."""
    player = view.seen.game.fair_player()
    if (advised := player.choose(view)) == move:
        return None
    chances = player.chances(view)
    return None if about_as_good(chances[move], chances[advised]) else advised


def _chain_followed(position: Position, line: Sequence[Move], in_sight: Reason) -> Reason:
    """The chain as far as `line` takes it, which may not be the longest one in sight."""
    hidden = position.game.hidden(position)
    run = tuple(takewhile(lambda move: cards_of(move) and move not in hidden, line))
    if len(run) > 1:
        return in_sight._replace(number=position.chain + len(run), cards=run)
    plain = Reason("keeps-chain" if position.chain else "saves-a-draw")
    return uncovering(view_of(position), line[0]) or plain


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
