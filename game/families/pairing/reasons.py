"""Why a move is good or bad in a pairing game."""

from itertools import combinations

from ...cards import RANK, Card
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
from ...rules.view import HIDDEN, View
from .rules import Pairing

MOST_IN_A_KNOT = 3  # cards that block each other; more would not make a short proof
FEW_PARTNERS = 2


class Partners:
    """Which cards could still go together, going by what lies on what."""

    def __init__(self, game: Pairing, seen: Position) -> None:
        self.table = on_table(seen)
        self.under = {card: set(lying_under(seen, card)) for card in self.table}
        waste = _in_waste(seen)
        if not game.may_redeal(seen):  # A waste is then a column like any other.
            for pile in seen.wastes:
                self.under |= {card: set(pile[:n]) for n, card in enumerate(pile) if card != HIDDEN}
        self.face_up = self.table + waste
        in_play = still_in_play(seen) + waste
        # Every card left that has the right rank, wherever it lies.
        self.of_rank = {
            card: [one for one in in_play if RANK[one] == game.partner[RANK[card]] and one != card]
            for card in self.under
            if RANK[card] in game.partner
        }
        self.possible = {
            card: [one for one in cards if not self._stacked(card, one)]
            for card, cards in self.of_rank.items()
        }

    def _stacked(self, one: Card, other: Card) -> bool:
        return one in self.under.get(other, ()) or other in self.under.get(one, ())

    def knot(self) -> tuple[Card, ...]:
        """The fewest cards of which none can go first: all their partners lie under them."""
        suspects = list(self.possible)
        while (tied := self._tied(suspects)) != suspects:
            suspects = tied
        for size in range(1, 1 + MOST_IN_A_KNOT):
            for cards in combinations(suspects, size):
                if cards[0] in self.table and len(self._tied(list(cards))) == size:
                    return cards
        return ()

    def _tied(self, cards: list[Card]) -> list[Card]:
        buried = set().union(*(self.under[card] for card in cards))
        return [card for card in cards if buried.issuperset(self.possible[card])]

    def shown(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """The face-up cards that have the rank to pair with one of `cards`."""
        wanted = {one for card in cards for one in self.of_rank[card]}.difference(cards)
        return tuple(card for card in self.face_up if card in wanted)


def reason_for_play(game: Pairing, view: View, move: Move) -> Reason:
    seen, after, cards = view.seen, view.after(move).seen, cards_of(move)
    if len(cards) == 1:
        return Reason("goes-alone")
    partners, ranks = Partners(game, seen), {RANK[card] for card in cards}
    if not any(RANK[card] in ranks for card in still_in_play(after) + _in_waste(after)):
        return Reason("last-pair")
    for card in cards:
        if card in partners.table and len(partners.possible[card]) == 1:
            return Reason("only-partner", 1, (card,), partners.shown((card,)))
    fresh = [card for card in game.live(after) if card not in game.live(seen)]
    for play in game.plays(after):
        pair = sorted(cards_of(play), key=lambda card: card not in fresh)
        if len(pair) == 2 and pair[0] in fresh and not set(pair) & set(seen.stock[1:]):
            return Reason("opens-pair", 0, tuple(pair))
    if opening := uncovering(view, move):
        return opening
    if cleared := seen.cards_left - after.cards_left:
        return Reason("clears", cleared)
    if not any(RANK[card] in ranks for card in partners.table):
        return Reason("spare-pair", ranks=tuple(sorted(ranks)))
    if dug := tuple(card for card in fresh if card in _in_waste(after)):
        return Reason("frees", len(dug), dug)
    if seen.stock and after.stock:
        spared = [card for card in _buried_by_draw(game, seen) if card in game.live(after)]
        if kept := [card for card in spared if card not in _buried_by_draw(game, after)]:
            return Reason("keeps-in-reach", 0, (kept[0],))
    return Reason("shortens-waste")


def fact(view: View, move: Move, tip: Tip) -> Reason | None:
    cleared = view.seen.cards_left - view.after(move).seen.cards_left
    match tip:
        case "digs":
            return digging(view, move)
        case "uncovers":
            return uncovering(view, move)
        case "plays" | "table" if cleared:
            return Reason("clears", cleared)
    return None


def drawback(game: Pairing, view: View, move: Move, better: Move) -> Reason | None:
    after = view.after(move).seen
    # A play that can still be made afterwards has not been missed.
    covered = None if better in game.plays(after) else leaving_covered(view, move, better)
    if not cards_of(move):
        return _burying(game, view, better) or covered or _hurrying(game, view.seen)
    left, otherwise = Partners(game, after), Partners(game, view.after(better).seen)
    ranks = {RANK[card] for card in cards_of(move)}
    # Of the cards that lose a partner, the worst off; between equals, the one most in the way.
    losers = sorted(
        (len(left.possible[card]), -len(left.under[card]), card)
        for card in left.table
        if RANK[card] in ranks and card in left.possible
        if card not in otherwise.table or len(otherwise.possible[card]) > len(left.possible[card])
    )
    if not covered and len(cards_of(better)) == 2 and better not in game.plays(after):
        cleared = view.seen.cards_left - view.after(better).seen.cards_left
        if cleared == 2 > view.seen.cards_left - after.cards_left:
            covered = Reason("clears-less", 0, tuple(cards_of(better)))
    if not losers or (covered and losers[0][0] > 1):
        return covered
    count, _, card = losers[0]
    needed = (game.partner[RANK[card]],)
    if 0 < count <= FEW_PARTNERS:
        others = tuple(one for one in left.shown((card,)) if one in left.possible[card])
        return Reason("few-partners", count, (card,), others, needed)
    if after.table == view.seen.table:
        return Reason("wastes-partner", 0, (card,), (), needed)
    return covered


def dead_end(game: Pairing, view: View) -> Reason | None:
    partners = Partners(game, view.seen)
    if cards := partners.knot():
        rivals = {one for card in cards for one in partners.of_rank[card]}
        buried = set().union(*(partners.under[card] for card in cards))
        kind: Proof = (
            "knot-under" if rivals <= buried else "knot-mixed" if rivals & buried else "knot-on"
        )
        count = len(rivals)
    else:
        groups = [[c for c in partners.table if RANK[c] == rank] for rank in game.partner]
        if not (found := shortage(partners.possible, groups)):
            return None
        kind, cards, count = "too-few-partners", found[0], len(found[1])
    ranks = tuple(sorted({game.partner[RANK[card]] for card in cards}))
    return Reason(kind, count, cards, partners.shown(cards), ranks)


def _burying(game: Pairing, view: View, better: Move) -> Reason | None:
    """A card that turning the stock puts out of reach, and that `better` or its sequel takes."""
    seen, after = view.seen, view.after(better).seen
    lost = _buried_by_draw(game, seen)
    for play in (better, *game.plays(after)):
        pair = sorted(cards_of(play), key=lambda card: card not in lost)
        if len(pair) == 2 and pair[0] in lost and pair[1] not in seen.stock[1:]:
            return Reason("buries", 0, tuple(pair))
    return None


def _hurrying(game: Pairing, seen: Position) -> Reason | None:
    buried = _buried_by_draw(game, seen)
    return Reason("buries-early", 0, (buried[0],)) if buried else None


def _buried_by_draw(game: Pairing, seen: Position) -> list[Card]:
    later = game.live(game.turn_stock(seen))
    return [card for card in game.live(seen) if card not in later]


def _in_waste(seen: Position) -> list[Card]:
    return [card for pile in seen.wastes for card in pile if card != HIDDEN]
