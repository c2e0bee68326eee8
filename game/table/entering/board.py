"""Where an entered deal stands after the moves made in the other app."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...cards import CARDS, RANK, Card
from ...rules import DRAW, IllegalMoveError, Move, Position, cards_of, target_of
from ...rules.layout import bits
from ...rules.setups import PositionError, position_of, without_history
from ...rules.view import EMPTY, HIDDEN
from ...text.decks.placing import completed
from ...words import _, card_name
from .deal import PILE, Deal, Place

# A move with places for cards: "7+21", "100-303", or "100-c4" to an empty column. `DRAW` is any
# turn of the stock.
Step = str
UNDER_FOUNDATIONS = 50 * PILE  # from here up, places for the cards that were only implied


class Fault(NamedTuple):
    """Why no game could have reached what is entered."""

    text: str
    places: tuple[Place, ...]


class Board(NamedTuple):
    """Every card has a name of its own here: an unknown one is "?" and its place."""

    deal: Deal
    names: dict[Place, Card]
    places: dict[Card, Place]
    positions: tuple[Position, ...]  # from the start
    steps: tuple[Step, ...] = ()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def known(self) -> Position:
        """The position as solvers take it, with `HIDDEN` for each unknown card."""
        return self._masked(self.position)

    @property
    def unknown(self) -> int:
        return sum(name not in RANK for name in self.names.values())

    @property
    def is_whole(self) -> bool:
        """Whether the table could deal it."""
        return not (self.unknown or self.deal.begun)

    @property
    def wanted(self) -> list[Place]:
        """The cards that show in the other app, but have not been entered."""
        at, game = self.position, self.deal.game
        tableau = sum(at.piles, ()) or [at.deck[slot] for slot in bits(at.table)]
        backs = game.face_down_cards(at)
        showing = [card for card in tableau if card not in backs]
        if self.steps[-1:] == (DRAW,):
            showing += self.positions[-2].stock[: game.cards_per_draw]
        showing += [*(waste[-1] for waste in at.wastes if waste), *at.stock[: game.open_stock]]
        return [self.places[card] for card in dict.fromkeys(showing) if card not in RANK]

    @property
    def is_over(self) -> bool:
        """While a card that can still come up is unknown, a game with moves left goes on."""
        at = self.position
        all_seen = all(card in RANK for card in sum(at.wastes, at.stock))
        return not at.moves() or (all_seen and self.known.status != "playing")

    def counted(self, position: Position) -> Position:
        """For a target, which cannot count the cards that had gone before the start."""
        return position._replace(deck=self._masked(without_history(self.positions[0])).deck)

    def step_for(self, move: Move) -> Step:
        taken = "+".join(map(str, sorted(self.places[card] for card in cards_of(move))))
        if target := target_of(move):
            return f"{taken}-{self.places.get(target, f'c{target}')}"
        return taken or DRAW

    def move_for(self, step: Step) -> Move:
        if step == DRAW:
            return self.deal.game.stock_move(self.position) or DRAW

        def name(found: re.Match[str]) -> str:
            return found[2] if found[1] else self.names.get(int(found[2]), HIDDEN)

        return re.sub("(c?)([0-9]{1,4})", name, step)

    def after(self, steps: Iterable[Step]) -> "Board":
        """It stops short at a step that the cards do not allow."""
        board = self
        for step in steps:
            try:
                position = board.position.play(board.move_for(step))
            except IllegalMoveError:
                break
            board = board._replace(
                positions=(*board.positions, position), steps=(*board.steps, step)
            )
        return board

    def moves_of(self, steps: Iterable[Step]) -> list[Move]:
        board, moves = self, []
        for step in steps:
            moves.append(board.move_for(step))
            board = board.after([step])
        return moves

    def _masked(self, position: Position) -> Position:
        return position.renamed({name: HIDDEN for name in self.places if name not in RANK})


@lru_cache(maxsize=4)
def board_of(deal: Deal, steps: tuple[Step, ...] = ()) -> Board | Fault:
    if steps:
        start = board_of(deal)
        return start.after(steps) if isinstance(start, Board) else start
    faces = {place: face for place, face in deal.faces.items() if face != EMPTY}
    if doubled := deal.doubled:
        face = faces[doubled[0]]
        if doubled[1:] and face in RANK and [*faces.values()].count(face) > 1:
            text = _("The {card} is there twice. Change the wrong one.", card=card_name(face))
        else:
            text = _("There is one {rank} too many. Change the wrong one.", rank=card_name(face[0]))
        return Fault(text, tuple(doubled))

    faces |= {UNDER_FOUNDATIONS + CARDS.index(card): card for card in deal.implied}
    cards = dict(zip(faces, completed(tuple(faces.values())), strict=True))
    try:
        position = position_of(deal.game, deal.with_faces(cards).setup())
    except PositionError as error:
        at_fault = (place for place, card in cards.items() if card == error.card != HIDDEN)
        return Fault(_fault_words(error, deal), tuple(at_fault))
    names = {place: f"?{place}" if card == HIDDEN else card for place, card in cards.items()}
    places = {name: place for place, name in names.items()}
    return Board(deal, names, places, (_named(position, deal.with_faces(names)),))


def _named(position: Position, deal: Deal) -> Position:
    """The position with the deal's own names for its unknown cards."""
    setup, layout, deck = deal.setup(), position.game.layout, list(position.deck)
    for slot in bits(position.table):
        _group, row, x = layout.slots[slot]
        deck[slot] = setup.slots[slot] if setup.slots else setup.columns[x // 2].down[row]
    columns = tuple(down + up for down, up in setup.columns)
    piles = columns + position.piles[len(columns) :]
    return position._replace(deck=tuple(deck), stock=setup.stock, wastes=setup.wastes, piles=piles)


def _fault_words(error: PositionError, deal: Deal) -> str:
    """The rules write cards as a file does, and know nothing of suits that are made up."""

    def name(found: re.Match[str]) -> str:
        if found[0] == HIDDEN:
            return _("an unknown card")
        return card_name(found[0][: 1 + deal.game.suits_matter])

    cause = re.sub(r"\?\?|\b[2-9ATJQK][cdhs]\b", name, str(error))
    return _("No game gets to this: {cause}.", cause=cause)
