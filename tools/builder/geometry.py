"""Where everything lies on the table, for every shape of screen.

Lengths are in card widths. The stylesheet makes a card 1em wide, so the browser does all the
fitting: nothing runs on a resize, and the table is in place before Python arrives.
"""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from game.rules import Game
from game.rules.layout import Group

CARD_HEIGHT = 1.4
HALF_STEP = 0.525  # half a card and half the gap to its neighbour
GAP = 0.3  # between things that lie side by side, and between shelves
PILE_STEP = 1.1
STOCK_GAP = 0.22  # sets the stock apart from the wastes
BUTTON_HEIGHT = 0.6  # the draw button under the piles, with its gap
ASPECTS = [round(0.5 * 1.04**n, 2) for n in range(50)]

# On a board narrower than this, in pixels, cards close ranks and grow taller instead of wider.
NARROW = 560
NARROW_HALF_STEP = 0.505
# On one wider than this, cards can spare the room that keeps a triangle in the middle.
AMPLE = 1100
ROOMS = [n / 8 for n in range(9)]  # from as tight as can be read, to as open as looks well

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)


class Spacing(NamedTuple):
    step: float  # across, for half a card
    pitch: float  # down, for a row: how much of a covered card shows
    tall: float  # a tableau card's height
    sky: float  # kept clear over the tableau, for the mountains

    def cards(self, group: Group) -> list[Box]:
        card = Box(0, 0, 1, self.tall)
        return [
            card.moved(x * self.step, row * self.pitch) for row, xs in enumerate(group) for x in xs
        ]


class Arrangement(NamedTuple):
    spacing: Spacing
    groups: tuple[Point, ...]
    piles: Point = (0, 0)  # the wastes and the stock in a row, over the draw button
    pile_scale: float = 1


def piles_width(game: Game, scale: float) -> float:
    """The chain's meter, in a game that has one, takes the room of one more pile."""
    return ((game.wastes + game.chains) * PILE_STEP + STOCK_GAP + 1) * scale


def tableau(game: Game, arrangement: Arrangement) -> list[Box]:
    """Each slot's card. Groups that the arrangement has not placed yet are left out."""
    return [
        card.moved(*corner)
        for group, corner in zip(game.layout.groups, arrangement.groups, strict=False)
        for card in arrangement.spacing.cards(group)
    ]


def piles(game: Game, arrangement: Arrangement) -> list[Box]:
    """One box round the piles with their names and button, if the game has any."""
    return [_piles(game, arrangement.pile_scale).moved(*arrangement.piles)] if game.wastes else []


def extent(boxes: list[Box]) -> Point:
    return max(box.right for box in boxes), max(box.bottom for box in boxes)


def size(game: Game, arrangement: Arrangement) -> Point:
    return extent(tableau(game, arrangement) + piles(game, arrangement))


def horizon(game: Game, arrangement: Arrangement) -> float:
    """Where the mountains stand: under the tableau, or behind piles that lie low beside it."""
    _, foot = extent(tableau(game, arrangement))
    _, top = arrangement.piles
    return min(foot, top) if top > foot / 2 else foot


def stands_on_a_point(game: Game) -> bool:
    """Such a tableau looks lopsided anywhere but in the middle."""
    return len(game.layout.groups[0][-1]) == 1


def lean(game: Game, arrangement: Arrangement) -> float:
    """The empty width that would balance the piles, if they stand out beside the tableau."""
    return size(game, arrangement)[0] - extent(tableau(game, arrangement))[0]


def best_arrangements(
    game: Game, *, narrow: bool, balanced: bool = False
) -> list[tuple[float, Arrangement]]:
    """Each with the board's aspect ratio from which it is the best, narrowest first."""
    candidates = [
        (arrangement, room, *size(game, arrangement), balanced and lean(game, arrangement))
        for room in ROOMS[:: 1 if narrow else 2]
        for arrangement in _candidates(game, room, narrow)
    ]

    def best(aspect: float) -> Arrangement:
        def merit(candidate: tuple[Arrangement, float, float, float, float]) -> float:
            # Large cards come first. Room that is left over goes to spacing and to the piles.
            arrangement, room, width, height, spare = candidate
            card_width = min(aspect / (width + spare), 1 / (height + arrangement.spacing.sky))
            return card_width * (1 + 0.07 * room + 0.04 * arrangement.pile_scale)

        return max(candidates, key=merit)[0]

    aspects = [aspect for aspect in ASPECTS if (aspect < 2 if narrow else aspect > 0.6)]
    return [(next(group), arrangement) for arrangement, group in groupby(aspects, best)]


def _spacing(game: Game, room: float, narrow: bool) -> Spacing:
    if not narrow:
        return Spacing(HALF_STEP, 0.5 + 0.4 * room, CARD_HEIGHT, 0)
    # The more cards share a row, the taller each is. Height is the first use of any room.
    across = max(len(row) for group in game.layout.groups for row in group)
    tallest = max(across / 5, 1.5)
    tall = CARD_HEIGHT + (tallest - CARD_HEIGHT) * min(4 * room, 1)
    pitch = 0.5 + (0.62 * tallest - 0.5) * room**0.7
    return Spacing(NARROW_HALF_STEP, pitch, tall, 2.6 * room if game.face_down else 0)


def _candidates(game: Game, room: float, narrow: bool) -> Iterator[Arrangement]:
    groups, spacing = game.layout.groups, _spacing(game, room, narrow)
    for split, hanging in product(range(1, len(groups) + 1), (False, True)):
        shelves = [shelf for shelf in (groups[:split], groups[split:]) if shelf]
        cards = Arrangement(spacing, _shelved(shelves, spacing, hanging))
        if not game.wastes:
            yield cards
            continue
        width, height = extent(tableau(game, cards))
        largest = min(width / (4 if narrow else 5.5), 0.95 * width / piles_width(game, 1))
        scale = 1 + (largest - 1) * room ** (0.7 if narrow else 1.5)
        below = (width - piles_width(game, scale)) / 2, height + _label_height(scale) + 0.01
        yield cards._replace(piles=below, pile_scale=scale)
        for top in (_label_height(1), height - CARD_HEIGHT - BUTTON_HEIGHT):
            left = _clear_of(tableau(game, cards), [_piles(game, 1).moved(0, top)])
            yield cards._replace(piles=(left, top))


def _label_height(scale: float) -> float:
    """Room for the names over the piles, which shrink less than small cards do."""
    return 0.28 + 0.22 * scale


def _piles(game: Game, scale: float) -> Box:
    below = CARD_HEIGHT + BUTTON_HEIGHT
    return Box(0, -_label_height(scale), piles_width(game, scale), below * scale)


def _shelved(
    shelves: list[tuple[Group, ...]], spacing: Spacing, hanging: bool
) -> tuple[Point, ...]:
    """Groups side by side on each shelf, centred. They stand on one line, or hang from one."""
    placed, top = [], 0.0
    for shelf in shelves:
        groups = [spacing.cards(group) for group in shelf]
        depth = max(extent(cards)[1] for cards in groups)
        corners: list[Point] = []
        boxes: list[Box] = []
        for cards in groups:
            y = top if hanging else top + depth - extent(cards)[1]
            x = _clear_of(boxes, [card.moved(0, y) for card in cards])
            corners.append((x, y))
            boxes += [card.moved(x, y) for card in cards]
        placed.append((extent(boxes)[0], corners))
        top += depth + GAP
    widest = max(width for width, _ in placed)
    return tuple((x + (widest - width) / 2, y) for width, corners in placed for x, y in corners)


def _clear_of(placed: list[Box], more: list[Box]) -> float:
    """How far to the right `more` must move: as far into an empty corner as the cards allow."""
    return max(
        (
            old.right + GAP - new.left
            for old, new in product(placed, more)
            if old.top - GAP / 4 < new.bottom and new.top < old.bottom + GAP / 4
        ),
        default=0,
    )
