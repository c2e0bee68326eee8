"""A deal or a game in progress, as far as it has been entered. It need not be a possible one."""

from collections import Counter
from functools import cache
from typing import Literal, NamedTuple

from ...cards import CARDS, RANK, RANKS, SUITS, Card
from ...rules import Game, Pile, Position
from ...rules.layout import bits
from ...rules.setups import Column, Setup, is_opening
from ...rules.view import EMPTY, HIDDEN
from ...text.decks.placing import completed

# A column is two piles, "down" and "up". The "foundations" are one, of their top cards.
PileKind = Literal["slots", "down", "up", "foundations", "waste", "stock"]
Face = str  # a card, a rank alone, `HIDDEN`, or in a slot `EMPTY`

# Where a card was entered: `PILE` times its pile's number, plus its index there. Moves go by place,
# since a card may be corrected, and a rank's made-up suit changes as others are entered.
Place = int
PILE = 100


@cache
def kinds_of(game: Game) -> tuple[PileKind, ...]:
    column: tuple[PileKind, ...] = ("down", "up")
    waste: tuple[PileKind, ...] = ("waste",)
    if game.lay_out(CARDS).piles:
        return (*column * len(game.layout.groups[0][0]), "foundations", *waste, "stock")
    return ("slots", *waste * game.wastes, "stock")


def piles_of(position: Position) -> tuple[Pile, ...]:
    """In the order of `kinds_of`. A waste and the stock have their top card first."""
    layout = position.game.layout
    talon = (*(waste[::-1] for waste in position.wastes), position.stock)
    if not position.piles:
        slots = range(layout.size)
        return (
            tuple(position.deck[n] if position.table >> n & 1 else EMPTY for n in slots),
            *talon,
        )
    down = Counter(layout.slots[slot].x for slot in bits(position.table))
    columns = zip(layout.groups[0][0], position.piles, strict=False)
    parts = (part for x, pile in columns for part in (pile[: down[x]], pile[down[x] :]))
    return (*parts, tuple(pile[-1] for pile in position.piles[-len(SUITS) :] if pile), *talon)


class Deal(NamedTuple):
    game: Game
    piles: tuple[Pile, ...]  # of faces
    begun: bool = False  # it is a game in progress, so its piles may have any length
    counted: bool = False  # the size of its stock was given, not worked out
    redeals: int = 0
    draws: int = 0
    chain: int = 0
    points: int = 0

    @classmethod
    def blank(cls, game: Game) -> "Deal":
        return cls(game, piles_of(game.lay_out((HIDDEN,) * len(CARDS))))

    @classmethod
    def of(cls, position: Position) -> "Deal":
        """Suits are left out where they don't matter, unless they are a whole deal's real ones."""
        game, deck, piles = position.game, position.deck, piles_of(position)
        begun = not is_opening(position)
        if not game.suits_matter and (begun or completed(_ranks(deck)) == deck):
            piles = tuple(map(_ranks, piles))
        counts = position.redeals, position.draws, position.chain, position.points
        return cls(game, piles, begun, begun, *counts)

    @property
    def faces(self) -> dict[Place, Face]:
        piles = enumerate(self.piles)
        return {PILE * n + at: face for n, pile in piles for at, face in enumerate(pile)}

    @property
    def implied(self) -> list[Card]:
        """The cards under the foundations' top ones."""
        tops = [top for pile in self.of_kind("foundations") for top in pile]
        return [rank + top[1] for top in tops for rank in RANKS[: RANK[top] - 1]]

    @property
    def doubled(self) -> list[Place]:
        """The places of cards that have been entered more often than a deck has them."""
        faces = self.faces
        cards = Counter(faces.values())
        ranks = Counter(face[0] for face in faces.values() if face[0] in RANKS)
        twice = [place for place, face in faces.items() if face in RANK and cards[face] > 1]
        return twice or [place for place, face in faces.items() if ranks[face[0]] > len(SUITS)]

    def kind_at(self, place: Place) -> PileKind:
        return kinds_of(self.game)[place // PILE]

    def of_kind(self, kind: PileKind) -> list[Pile]:
        return [
            pile for pile, its in zip(self.piles, kinds_of(self.game), strict=True) if its == kind
        ]

    def setup(self) -> Setup:
        """The faces where they lie."""
        return Setup(
            sum(self.of_kind("slots"), ()),
            tuple(map(Column, self.of_kind("down"), self.of_kind("up"))),
            sum(self.of_kind("foundations"), ()),
            tuple(waste[::-1] for waste in self.of_kind("waste")),
            self.piles[-1],
            self.redeals,
            self.draws,
            self.chain,
            self.points,
        )

    def with_faces(self, faces: dict[Place, Face]) -> "Deal":
        piles = (
            tuple(faces.get(PILE * n + at, face) for at, face in enumerate(pile))
            for n, pile in enumerate(self.piles)
        )
        return self._replace(piles=tuple(piles))

    def spent(self, place: Place) -> frozenset[Face]:
        """The ranks and cards that are all elsewhere.

        A card can be changed to any other, as two that are swapped must be changed one at a time.
        """
        faces = self.faces
        if faces.get(place, HIDDEN) not in (HIDDEN, EMPTY):
            return frozenset()
        cards = [*faces.values(), *self.implied]
        ranks = Counter(card[0] for card in cards)
        full = (rank for rank in RANKS if ranks[rank] >= len(SUITS))
        return frozenset((*full, *(card for card in cards if card in RANK)))

    def can_grow(self, pile: int) -> bool:
        """Whether a card may be added at the pile's end."""
        kind, size = kinds_of(self.game)[pile], len(self.piles[pile])
        if not self.begun or kind in ("slots", "down", "stock"):
            return False
        most = {"foundations": len(SUITS), "up": len(RANKS)}.get(kind, len(CARDS))
        return size < most and not (kind == "waste" and self.game.chains and size)

    def takes_card(self, place: Place) -> bool:
        pile, index = divmod(place, PILE)
        is_end = 0 <= pile < len(self.piles) and index == len(self.piles[pile])
        return place in self.faces or (is_end and self.can_grow(pile))

    def most(self, pile: int) -> int:
        """The most cards that the player may say a pile has, or 0 if its size is not asked."""
        kind, dealt = kinds_of(self.game)[pile], Deal.blank(self.game).piles
        if kind == "waste" and not (self.game.chains or self.of_kind("up")):
            return len(dealt[-1]) * self.begun
        return len(dealt[pile]) * (self.begun and kind in ("down", "stock"))

    def put(self, face: Face, place: Place) -> "Deal":
        """`EMPTY` takes the card away. A place just past a pile's end adds one."""
        (n, at), old = divmod(place, PILE), self.faces.get(place, EMPTY)
        if EMPTY not in (old, face) and self.kind_at(place) != "foundations":
            return self.with_faces({place: face})
        if self.kind_at(place) != "slots":
            pile = self.piles[n]
            return self._with_pile(n, (*pile[:at], *[face] * (face != EMPTY), *pile[at + 1 :]))
        # What lay on an empty slot has gone too, and what lies under a card is still there.
        blockers, slots = self.game.layout.blockers, self.piles[n]
        if face == EMPTY:
            others = dict.fromkeys(bits(blockers[at]), EMPTY)
        else:
            under = (slot for slot, over in enumerate(blockers) if over >> at & 1)
            others = {slot: HIDDEN for slot in under if slots[slot] == EMPTY}
        return self._with_pile(n, self.with_faces(others | {place: face}).piles[n])

    def resized(self, n: int, size: int) -> "Deal":
        """A waste changes at its bottom, and the stock or a column at its top."""
        pile = self.piles[n]
        if kinds_of(self.game)[n] == "stock":
            stock = ((HIDDEN,) * size + pile)[-size:] if size else ()
            return self._replace(counted=True)._with_pile(n, stock)
        if size and kinds_of(self.game)[n] == "down" and not self.piles[n + 1]:
            size += 1  # The last will turn over.
        return self._with_pile(n, (pile + (HIDDEN,) * size)[:size])

    def _with_pile(self, changed: int, pile: Pile) -> "Deal":
        """The other piles follow, so that the player need not count what can be worked out."""
        game, piles = self.game, list(self.piles)
        piles[changed] = pile
        for n, kind in enumerate(kinds_of(game)):
            if kind == "down" and piles[n] and not piles[n + 1]:
                piles[n], piles[n + 1] = piles[n][:-1], piles[n][-1:]
        dealt = len(Deal.blank(game).piles[-1])
        if game.chains:  # Only the waste's top card matters.
            piles[-2] = piles[-2][:1] or (HIDDEN,)
            return self._replace(piles=tuple(piles), draws=dealt - len(piles[-1]), chain=0)

        deal = self._replace(piles=tuple(piles))
        spare = dealt - sum(map(len, piles[-1 - game.wastes :]))
        if deal.of_kind("up"):  # No card leaves the game, so the rest are in the waste or stock.
            spare = min(spare, len(CARDS) - len(deal.faces) - len(deal.implied))
            rest = -2 if self.counted else -1
            piles[rest] = _padded(piles[rest], spare)
        elif not self.counted:
            piles[-1] = _padded(piles[-1], min(spare, 0))
        return self._replace(piles=tuple(piles))

    def next_place(self, place: Place) -> Place:
        """The next card to ask for. In a game in progress, that is one that shows."""
        faces = self.faces
        unknown = [at for at, face in faces.items() if face == HIDDEN]
        if self.begun:
            unknown = [at for at in unknown if self.shows(at)]
        tableau = (at for at in faces if self.kind_at(at) in ("slots", "up") and self.shows(at))
        stays = place if place in faces else max(tableau, default=min(faces, default=0))
        return next((at for at in unknown if at > place), next(iter(unknown), stays))

    def shows(self, place: Place) -> bool:
        """Whether the other app shows this place's card."""
        game, index = self.game, place % PILE
        match self.kind_at(place):
            case "slots":
                over = game.layout.coverers[index] if game.face_down else []
                return all(self.piles[0][slot] == EMPTY for slot in over)
            case "waste":
                return not index
            case "stock":
                return game.open_stock and not index
            case kind:
                return kind != "down"


def _ranks(cards: Pile) -> Pile:
    return tuple(card[0] if card in RANK else card for card in cards)


def _padded(pile: Pile, more: int) -> Pile:
    """With so many more unknown cards at its end, or as many fewer as it can spare there."""
    while more < 0 and pile[-1:] == (HIDDEN,):
        pile, more = pile[:-1], more + 1
    return pile + (HIDDEN,) * more
