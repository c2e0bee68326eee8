"""Why a move is good or bad in a ladder game.

A card's *steps* are the cards that it might yet be played on. Each step takes one card only.
"""

from collections.abc import Iterable

from ...cards import KING, RANK, Card
from ...fair.reasons import (
    digging,
    leaving_covered,
    lying_under,
    on_table,
    shortage,
    still_in_play,
    uncovering,
)
from ...measured import Tip
from ...rules import Move, Position, cards_of
from ...rules.advising import Proof, Reason
from ...rules.layout import bits
from ...rules.view import HIDDEN, View
from .rules import Ladder
from .tips import neighbours, neighbours_to_come, twin_of

Chain = tuple[Card, ...]

MOST_LINKS_TRIED = 400  # in the search for chains, which then claims nothing of their limits
FEW_STEPS = 3  # of the eight that a card starts with


def reason_for_play(game: Ladder, view: View, move: Move) -> Reason:
    so_far, chain = view.seen.chain, _longest(_chains(game, view.seen, [move])[0])
    opening = uncovering(view, move)
    if len(chain) > 2 or (len(chain) == 2 and (not opening or opening.kind == "digs")):
        return Reason("extends-chain" if so_far else "starts-chain", so_far + len(chain), chain)
    return opening or Reason("keeps-chain" if so_far else "saves-a-draw")


def fact(game: Ladder, view: View, card: Card, tip: Tip) -> Reason | None:
    seen = view.seen
    match tip:
        case "plays":
            return Reason("keeps-chain" if seen.chain else "saves-a-draw")
        case "digs":
            return digging(view, card)
        case "uncovers":
            return uncovering(view, card)
        case "chains" if len(chain := _longest(_chains(game, seen, [card])[0])) > 1:
            length = seen.chain + len(chain)
            return Reason("extends-chain" if seen.chain else "starts-chain", length, chain)
        case "twins" if twin := twin_of(seen, card):
            return Reason("has-twin", 0, (card,), (twin,))
        case "scarce" if 0 < (count := neighbours_to_come(game, view, card)) <= FEW_STEPS:
            return Reason("few-to-come", count, (card,), ranks=neighbours(game, card))
    return None


def drawback(game: Ladder, view: View, move: Move, better: Move) -> Reason | None:
    """What matters most to winning comes first, as it does in the tips."""
    seen = view.seen
    covered = leaving_covered(view, move, better)
    if covered and cards_of(move):
        return covered
    chains, complete = _chains(game, seen, cards_of(move))
    own, other = _longest(chains), _longest(_chains(game, seen, cards_of(better))[0])
    if complete and len(other) > max(1, len(own)):
        if own:
            return Reason("shorter-chain", len(own), other)
        return Reason("passes-chain", len(other), other)
    if covered:
        return covered
    if own and other and not twin_of(seen, move) and (twin := twin_of(seen, better)):
        return Reason("leaves-twin", 0, (better, twin), ranks=(RANK[move],))
    if own and complete and not other:
        runs = _chains(game, seen, [card for card in seen.exposed() if card != HIDDEN])[0]
        run = _longest(chain for chain in runs if move in chain[:-1])
        if len(run) > len(own):
            return Reason("breaks-run", len(run), run)
    if scarce := _running_out(game, view, move, better):
        return scarce
    if own and not other and HIDDEN in (seen.deck[slot] for slot in bits(seen.table)):
        wanting = game.follows[RANK[move]]
        if count := sum(view.unseen()[rank] for rank in wanting):
            return Reason("spends-step", count, (move,), ranks=tuple(sorted(wanting)))
    return None


def dead_end(game: Ladder, view: View) -> Reason | None:
    seen = view.seen
    steps = _steps(game, seen)
    # Ranks two apart compete for the rank between them.
    groups = [
        [card for card in steps if RANK[card] in (rank, (rank + 1) % KING + 1)]
        for rank in game.follows
    ]
    if not (found := shortage(steps, groups)):
        return None
    cards, shared = found
    kind: Proof = "too-few-steps" if shared else "no-step"
    return Reason(
        kind, len(shared), cards, _in_sight(seen, shared, cards), neighbours(game, *cards)
    )


def _running_out(game: Ladder, view: View, move: Move, better: Move) -> Reason | None:
    """A card that `move` leaves with few steps, and that `better` plays or leaves with more."""
    after = view.after(move).seen
    steps, otherwise = _steps(game, after), _steps(game, view.after(better).seen)
    playable = _chains(game, view.seen, cards_of(move))[0]
    spared = {card for chain in playable for card in chain}
    scarce = [
        (len(left), card)
        for card, left in steps.items()
        if 0 < len(left) <= FEW_STEPS and card not in spared
        if card not in otherwise or len(otherwise[card]) > len(left)
    ]
    if not scarce:
        return None
    count, card = min(scarce)
    others = _in_sight(after, steps[card], [card])
    return Reason("few-steps", count, (card,), others, neighbours(game, card))


def _steps(game: Ladder, seen: Position) -> dict[Card, list[Card]]:
    """The steps of each known tableau card."""
    in_play, exposed, top = still_in_play(seen), seen.exposed(), seen.wastes[0][-1]
    steps = {}
    for card in on_table(seen):
        under = lying_under(seen, card)
        pool = [*in_play, top] if card in exposed and top != HIDDEN else in_play
        steps[card] = [
            one for one in pool if RANK[card] in game.follows[RANK[one]] and one not in under
        ]
    return steps


def _in_sight(seen: Position, cards: Iterable[Card], but: Iterable[Card]) -> tuple[Card, ...]:
    wanted = set(cards).difference(but)
    return tuple(card for card in on_table(seen) if card in wanted)


def _longest(chains: Iterable[Chain]) -> Chain:
    return max(chains, key=len, default=())


def _chains(game: Ladder, seen: Position, firsts: Iterable[Card]) -> tuple[list[Chain], bool]:
    """Chains of known cards that begin with one of `firsts`, and whether that is all of them.

    Of chains that take the same cards and end on the same rank, one is enough.
    """
    deck, layout = seen.deck, game.layout
    todo: list[tuple[int, Chain]] = [(seen.table ^ 1 << deck.index(c), (c,)) for c in firsts]
    found: dict[tuple[int, int], Chain] = {}
    while todo and len(found) < MOST_LINKS_TRIED:
        table, chain = todo.pop()
        if (key := (table, RANK[chain[-1]])) not in found:
            found[key] = chain
            todo += [
                (table ^ 1 << slot, (*chain, deck[slot]))
                for slot in layout.exposed(table)
                if RANK.get(deck[slot]) in game.follows[key[1]]
            ]
    return list(found.values()), not todo
