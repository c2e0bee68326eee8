"""An entered game as rows of small cards, laid out with no overlap so that each can be tapped."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ...cards import RANK, SUITS, Card
from ...rules import Game, Move, cards_of, target_of
from ...rules.view import EMPTY, HIDDEN
from ...words import _, card_name
from .board import Board, board_of
from .deal import PILE, Deal, Face, Place, kinds_of, piles_of

MOST_REDEALS = 9  # on offer, where there is no limit
VACANT = PILE - len(SUITS)  # in a pile, the place of the chip that stands for it while it is empty

State = Literal["", "back", "gone", "empty", "add", "deduced", "selected", "wrong"]


class Chip(NamedTuple):
    place: Place | None  # None if it cannot be tapped
    face: str  # a card, a rank alone, or "" while it is unknown
    label: str
    state: State = ""
    order: int = 0  # in the advised run of moves, from 1
    is_target: bool = False  # an advised move ends on it


class Count(NamedTuple):
    """A number that the player gives for a game in progress."""

    name: str
    label: str
    value: int
    most: int
    least: int = 0


class Row(NamedTuple):
    shape: Literal[
        "slots", "column", "top", "pile", "number"
    ]  # of a pile, "top" is only what shows
    caption: str
    chips: tuple[Chip, ...]
    counter: Count | None = None


@lru_cache(maxsize=1)  # A scene is asked for after every slice of a search.
def entered_rows(deal: Deal) -> tuple[Row, ...]:
    """Every place, before any move."""
    game, board = deal.game, board_of(deal)
    names, wrong = (board.names, ()) if isinstance(board, Board) else ({}, board.places)

    def chip(place: Place, face: Face) -> Chip:
        state: State = "wrong" if place in wrong else "empty" if face == EMPTY else ""
        if face == HIDDEN and names.get(place) in RANK:
            face, state = names[place][: 1 + game.suits_matter], "deduced"
        elif (
            not state
            and deal.begun
            and not deal.shows(place)
            and (face == HIDDEN or deal.kind_at(place) == "down")
        ):
            state = "back"
        return _chip(place, face, _place_name(game, place, deal), state)

    rows: list[Row] = []
    numbers: list[Row] = []
    for n, (kind, pile) in enumerate(zip(kinds_of(game), deal.piles, strict=True)):
        chips = tuple(chip(PILE * n + at, face) for at, face in enumerate(pile))
        if deal.can_grow(n):
            label = _("{place}: add a card", place=pile_name(game, n))
            chips += (Chip(PILE * n + len(pile), "", label, "add"),)
        label = _count_label(game, n)
        counter = Count(f"size-{n}", label, len(pile), deal.most(n)) if deal.most(n) else None
        if kind == "up":
            rows[-1] = rows[-1]._replace(chips=rows[-1].chips + chips)
        elif kind in ("slots", "down"):
            rows.append(Row("slots" if kind == "slots" else "column", "", chips, counter))
        else:
            rows += [Row("pile", _caption(deal, n), chips)] * bool(chips)
            numbers += [Row("number", label, (), counter)] * bool(counter)
    if deal.begun and game.passes != 1:
        most = max(game.passes - 1 if game.passes else MOST_REDEALS, min(deal.redeals, PILE))
        label = _("Redeals used")
        numbers.append(Row("number", label, (), Count("redeals", label, deal.redeals, most)))
    rows += numbers
    return tuple(rows)


def rows_in_play(board: Board, moves: tuple[Move, ...], selected: Place | None) -> tuple[Row, ...]:
    """The tableau, and the top of each pile that shows one."""
    game, position, faces = board.deal.game, board.position, board.deal.faces
    backs = game.face_down_cards(position)
    orders = {card: n for n, move in reversed([*enumerate(moves, 1)]) for card in cards_of(move)}
    targets = {place for move in moves for place in ends_of(board, move)[:1]}

    def chip(card: Card, name: str, vacant: Place | None = None) -> Chip:
        if card == EMPTY:
            return _chip(vacant, EMPTY, name, "empty")._replace(is_target=vacant in targets)
        place = board.places[card]
        face = faces.get(place, card)
        if face == HIDDEN and card in RANK:
            face = card[: 1 + game.suits_matter]
        state: State = "selected" if place == selected else "back" if card in backs else ""
        shown = _chip(place, face, name, state)
        return shown._replace(order=orders.get(card, 0), is_target=place in targets)

    rows, piles = [], piles_of(position)
    for n, (kind, pile) in enumerate(zip(kinds_of(game), piles, strict=True)):
        name = pile_name(game, n)
        if kind == "slots":
            gone = Chip(None, "", "", "gone")
            named = ((card, game.manner.slot_name(slot)) for slot, card in enumerate(pile))
            rows.append(
                Row("slots", "", tuple(gone if c == EMPTY else chip(c, at) for c, at in named))
            )
        elif kind == "up":
            column = piles[n - 1] + pile or (EMPTY,)
            rows.append(Row("column", "", tuple(chip(c, name, PILE * n + VACANT) for c in column)))
        elif kind == "foundations":
            tops = enumerate(_foundation_tops(board), start=PILE * n + VACANT)
            rows.append(Row("top", name, tuple(chip(card, name, vacant) for vacant, card in tops)))
        elif kind == "waste" or (kind == "stock" and game.open_stock):
            fan = pile[: game.cards_per_draw if position.piles else 1][::-1] or (EMPTY,)
            rows.append(Row("top", name, tuple(chip(card, name) for card in fan)))
    return tuple(rows)


def ends_of(board: Board, move: Move) -> list[Place]:
    """The chips that say where a move goes, its own first. Any foundation stands for the card's."""
    kinds, target = kinds_of(board.deal.game), target_of(move)
    if target in RANK:
        return [board.places[target]]
    if target:
        return [PILE * (2 * int(target) - 1) + VACANT]
    if "foundations" not in kinds or not cards_of(move):
        return []
    tops = enumerate(_foundation_tops(board), start=PILE * kinds.index("foundations") + VACANT)
    places = [board.places.get(card, vacant) for vacant, card in tops]
    return [places[SUITS.index(move[1])], *places]


def pile_name(game: Game, pile: int) -> str:
    kinds = kinds_of(game)
    match kinds[pile]:
        case "down" | "up":
            return _("Column {number}", number=pile // 2 + 1)
        case "waste" if game.wastes > 1:
            return _("Waste {number}", number=pile - kinds.index("waste") + 1)
        case "waste":
            return _("Waste")
        case "foundations":
            return _("Foundations")
    return _("Stock")


def face_name(face: Face) -> str:
    return _("unknown card") if face == HIDDEN else card_name(face)


def _foundation_tops(board: Board) -> list[Card]:
    return [pile[-1] if pile else EMPTY for pile in board.position.piles[-len(SUITS) :]]


def _chip(place: Place | None, face: Face, name: str, state: State) -> Chip:
    if face == EMPTY:
        return Chip(place, "", _("{place}: empty", place=name), state)
    label = _("{place}: {card}", place=name, card=face_name(face))
    return Chip(place, face.replace(HIDDEN, ""), label, state)


def _place_name(game: Game, place: Place, deal: Deal) -> str:
    pile, index = divmod(place, PILE)
    if deal.kind_at(place) == "slots":
        return game.manner.slot_name(index)
    under = len(deal.piles[pile - 1]) if deal.kind_at(place) == "up" else 0
    return _("{pile}, card {number}", pile=pile_name(game, pile), number=under + index + 1)


def _caption(deal: Deal, pile: int) -> str:
    game = deal.game
    if kinds_of(game)[pile] == "foundations":
        return _("The top card of each foundation")
    if len(deal.piles[pile]) == 1 and not deal.can_grow(pile):
        return pile_name(game, pile)
    return _("{pile}, from its top", pile=pile_name(game, pile))


def _count_label(game: Game, pile: int) -> str:
    if kinds_of(game)[pile] == "down":
        return _("{pile}: face-down cards", pile=pile_name(game, pile))
    if kinds_of(game)[pile] == "stock":
        return _("Cards in stock")
    if game.wastes == 1:
        return _("Cards in waste")
    return _("Cards in waste {number}", number=pile)
