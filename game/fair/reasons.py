"""The reasons that hold in more than one family."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from ..cards import CARDS, Card
from ..rules import Move, Position, cards_of
from ..rules.advising import Reason
from ..rules.layout import bits
from ..rules.view import HIDDEN, View


def common_reason(view: View, move: Move) -> Reason | None:
    """Why to turn the stock, or that a move wins. Other moves are for the family to explain."""
    if cards_of(move):
        return None if view.after(move).seen.cards_left else Reason("wins")
    return Reason("holding-back" if view.seen.game.plays(view.seen) else "nothing-plays")


def uncovering(view: View, move: Move) -> Reason | None:
    """The tableau cards that a move uncovers, or failing that, how many its card holds down."""
    if cards := uncovered(view.seen, view.after(move).seen):
        if HIDDEN in cards or view.seen.game.face_down:
            return Reason("turns-over", len(cards))
        return Reason("frees", len(cards), cards)
    return digging(view, move)


def digging(view: View, move: Move) -> Reason | None:
    count, card = heaviest(view.seen, cards_of(move))
    return Reason("digs", count, (card,)) if count else None


def leaving_covered(view: View, move: Move, better: Move) -> Reason | None:
    """That `better` takes a card that holds more down than `move` does, or uncovers more cards."""
    seen, taken = view.seen, cards_of(move)
    left = [card for card in cards_of(better) if card not in taken]
    if not left:
        return None
    count, card = heaviest(seen, left)
    if count > max((len(lying_under(seen, own)) for own in taken), default=0):
        return Reason("leaves-cover", count, (card,))
    more = len(uncovered(seen, view.after(better).seen))
    if more > len(uncovered(seen, view.after(move).seen)):
        return Reason("uncovers-less", more, tuple(cards_of(better)))
    return None


def uncovered(before: Position, after: Position) -> tuple[Card, ...]:
    exposed = before.game.layout.exposed
    already = exposed(before.table)
    return tuple(after.deck[slot] for slot in exposed(after.table) if slot not in already)


def heaviest(seen: Position, cards: Iterable[Card]) -> tuple[int, Card]:
    """Of `cards`, the one with the most tableau cards under it, after their number."""
    return max((len(lying_under(seen, card)), card) for card in cards)


def lying_under(seen: Position, card: Card) -> list[Card]:
    """The tableau cards that cannot go before `card`. Some may be `HIDDEN`."""
    slot, blockers = seen.deck.index(card), seen.game.layout.blockers
    return [seen.deck[n] for n in bits(seen.table) if blockers[n] >> slot & 1]


def on_table(seen: Position) -> list[Card]:
    """The tableau cards that are known."""
    return [seen.deck[slot] for slot in bits(seen.table) if seen.deck[slot] != HIDDEN]


def still_in_play(seen: Position) -> list[Card]:
    """The cards of the tableau and the stock. Counting tells which the hidden ones are."""
    known = [*on_table(seen), *(card for card in seen.stock if card != HIDDEN)]
    return known + [card for card in CARDS if card not in seen.deck]


def shortage(
    helpers: Mapping[Card, Sequence[Card]], groups: Sequence[Sequence[Card]]
) -> tuple[tuple[Card, ...], set[Card]] | None:
    """The fewest cards of one group that cannot have a helper each, and the helpers they share."""
    for size in range(1, 1 + max(map(len, groups), default=0)):
        for group in groups:
            scarce = [card for card in group if len(helpers[card]) < size]
            for cards in combinations(scarce, size):
                if len(shared := {one for card in cards for one in helpers[card]}) < size:
                    return cards, shared
    return None
