"""How Klondike is shown, handled and narrated."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...cards import KING, RANK, RANKS, RED, SUITS, Card
from ...rules import DRAW, REDEAL, Move, Pile, Position, cards_of, target_of
from ...rules.manner import HALF_CARD, REFUSED, Lesson, Manner, Marks, Meaning, Shown
from ...words import _, card_name, card_names, in_turn, ngettext, pgettext, rank_name, sentences
from . import assists
from .rules import COLUMN_NAMES, COLUMNS, Klondike, carried, foundation_of, pile_of

FANNED = 3  # waste cards, in a game that draws several


class KlondikeManner(Manner):
    game: Klondike
    arranges_itself = True
    notation = "7h goes to its foundation, 7h-8s onto that card, and Kh-4 to empty column 4."

    def tap(self, position: Position, card: Card, marks: Marks) -> Meaning:
        if card in position.stock:
            return self.turn_stock(position)
        if marks.hint and cards_of(marks.hint) == [card]:
            return Meaning(marks.hint)
        move = assists.best_move(position, card)
        return Meaning(move) if move else _refusal(position, card, "")

    def drop(self, position: Position, card: Card, targets: Sequence[str] | None) -> Meaning:
        """The targets are piles. Any foundation stands for the card's own."""
        piles, legal = ["f"] if targets is None else targets, position.moves()
        if not piles or piles[0] == self.game.places(position)[card].at:
            return Meaning()  # It has only been put back.
        for at in piles:
            if (move := _move_to(position, card, at)) in legal:
                return Meaning(move)
        return _refusal(position, card, piles[0])

    def key(self, position: Position, card: Card, key: str) -> Meaning | None:
        """The number of a column, or "f" for the foundation."""
        if key in COLUMN_NAMES:
            return self.drop(position, card, [f"c{int(key) - 1}"])
        return self.drop(position, card, None) if key == "f" else None

    def safe_move(self, position: Position) -> Move | None:
        return assists.safe_move(position)

    def finishing_line(self, position: Position) -> list[Move]:
        return assists.finishing_line(position)

    def cards(self, position: Position, marks: Marks) -> tuple[Shown, ...]:
        game = self.game
        places, backs = game.places(position), game.face_down_cards(position)
        live = game.live(position) if position.cards_left else []
        playable = [cards_of(move)[0] for move in _forward_moves(position)]
        chosen, hinted = (cards_of(move) if move else [] for move in (marks.selected, marks.hint))
        fan = position.wastes[0][-min(FANNED, game.cards_per_draw) :]
        columns = _columns(position)
        hidden = {at: len(backs.intersection(column)) for at, column in columns.items()}
        onto = target_of(marks.hint or "")

        def shown(card: Card) -> Shown:
            at, depth = places[card][:2]
            column, under = columns.get(at, ()), hidden.get(at, 0)
            lying = Shown(at, depth, backs=under, faces=len(column) - under)
            if card in backs:
                return lying
            if card not in live and card not in fan:  # It is buried in a pile.
                return lying._replace(face=card)
            return lying._replace(
                face=card,
                label=_label(card, lying, live=card in live),
                live=card in live,
                playable=card in playable,
                selected=card in chosen,
                hinted=card in hinted,
                lit=card in marks.lit,
                fan=fan.index(card) if card in fan else 0,
                aim=_named_pile(card, onto) if card in hinted and onto not in RANK else "",
                aimed_at=card == onto,
            )

        return tuple(map(shown, position.deck))

    def stock_words(self, position: Position) -> tuple[str, str]:
        if self.game.stock_move(position) != REDEAL:
            return super().stock_words(position)
        cost = min(self.game.redeal_cost, position.points)
        return pgettext("button", "Redeal"), _("costs {points}", points=cost) if cost else ""

    def instruction(self, move: Move) -> str:
        if not cards_of(move):
            return super().instruction(move)
        card, target = card_name(cards_of(move)[0]), target_of(move)
        if target in RANK:
            return _("Move the {card} onto the {other}.", card=card, other=card_name(target))
        if target:
            return _("Move the {card} to an empty column.", card=card)
        return _("Move the {card} to its foundation.", card=card)

    def narrate(self, before: Position, move: Move, after: Position) -> str:
        if move == REDEAL:
            return super().narrate(before, move, after)
        if move == DRAW:
            *under, top = before.stock[: self.game.cards_per_draw]
            return sentences(
                _("Drew the {cards}.", cards=card_name(top)),
                _("It lies on the {cards}.", cards=card_names(under[::-1])) if under else "",
                self._draws_to_come(after),
            )
        card = cards_of(move)[0]
        more = len(carried(before, card)) - 1
        along = ngettext("{n} card went with it.", "{n} cards went with it.", more) if more else ""
        return sentences(_moved(card, target_of(move), after), along, _left(card, before, after))

    def describe(self, position: Position) -> str:
        ends = (card_name(c[-1]) if c else _("empty") for c in position.piles[:COLUMNS])
        columns = _("The columns end in: {cards}.", cards=in_turn(ends))
        return sentences(super().describe(position), columns)

    def lesson(self, position: Position, *, first: bool) -> Lesson:
        if not (moves := _forward_moves(position)):
            rule = _("Columns go down in alternating colours.") if first else ""
            return sentences(rule, _("No card can move, so tap Draw.")), (DRAW,)
        card = cards_of(moves[0])[0]
        target = target_of(assists.best_move(position, card) or moves[0])
        if target in RANK:
            rule = _("It goes on a card that is one higher, in the other colour.")
        elif target:
            rule = _("Only a King can fill an empty column.")
        elif RANK[card] == 1:
            rule = _("Aces start the foundations.")
        else:
            rule = _("Foundations go up by suit.")
        return sentences(_("Tap the {card}.", card=card_name(card)), rule), (card,)

    def last_lesson(self, position: Position) -> str:
        return _("Turn every card over, and build each suit from Ace to King. Drag or tap.")

    def slot_name(self, slot: int) -> str:
        place = self.game.layout.slots[slot]
        return _("column {column}, card {card}", column=place.x // 2 + 1, card=place.row + 1)

    def _tableau(self, position: Position) -> Iterator[str]:
        rows = zip_longest(*position.piles[:COLUMNS], fillvalue="")
        yield "\n".join("".join(card.rjust(2 * HALF_CARD) for card in row).rstrip() for row in rows)

    def _piles(self, position: Position) -> Iterator[tuple[str, Sequence[Card]]]:
        yield "Foundations", _built(position)
        yield from super()._piles(position)


def _columns(position: Position) -> dict[str, Pile]:
    return {f"c{n}": pile for n, pile in enumerate(position.piles[:COLUMNS])}


def _built(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.piles[COLUMNS:] if pile]


def _forward_moves(position: Position) -> list[Move]:
    """The plays, but for taking a card back and moving a whole column to an empty one."""
    built, heads = _built(position), [column[0] for column in position.piles[:COLUMNS] if column]
    return [
        move
        for move in position.game.plays(position)
        if cards_of(move)[0] not in (built + heads if target_of(move).isdigit() else built)
    ]


def _named_pile(card: Card, target: str) -> str:
    """Where a move goes that names no card: to an empty column, or to the card's foundation."""
    return f"c{int(target) - 1}" if target else f"f{SUITS.index(card[1])}"


def _move_to(position: Position, card: Card, at: str) -> Move:
    if at.startswith("f"):
        return card
    column = _columns(position).get(at)
    return f"{card}-{column[-1] if column else int(at[1:]) + 1}"


def _label(card: Card, lying: Shown, *, live: bool) -> str:
    name = card_name(card)
    if lying.at.startswith("f"):
        return _("{card}, foundation", card=name)
    if lying.at.startswith("w"):
        return _("{card}, waste", card=name) if live else _("{card}, waste, covered", card=name)
    facts = [_("{card}, column {number}", card=name, number=int(lying.at[1:]) + 1)]
    if lying.backs and lying.depth == lying.backs:
        facts.append(ngettext("on {n} face-down card", "on {n} face-down cards", lying.backs))
    if over := lying.backs + lying.faces - 1 - lying.depth:
        facts.append(ngettext("under {n} card", "under {n} cards", over))
    return ", ".join(facts)  # They describe one card, so they are no list.


def _moved(card: Card, target: str, after: Position) -> str:
    name, column = card_name(card), (pile_of(after, card) or 0) + 1
    if target in RANK:
        onto = _("It lies on the {cards}.", cards=card_name(target))
        return sentences(_("Moved the {card} to column {column}.", card=name, column=column), onto)
    if target:
        return _("Moved the {card} to column {column}.", card=name, column=column)
    return _("Moved the {card} to its foundation.", card=name)


def _left(card: Card, before: Position, after: Position) -> str:
    """What shows where the card was."""
    if (source := pile_of(before, card)) is None:
        if waste := after.wastes[0]:
            return _("The waste shows the {cards}.", cards=card_name(waste[-1]))
        return _("The waste is empty.")
    if source >= COLUMNS:
        return ""
    if not (column := after.piles[source]):
        return _("Column {column} is empty.", column=source + 1)
    last = card_name(column[-1])
    if before.table != after.table:
        return _("Turned over the {card} in column {column}.", card=last, column=source + 1)
    return _("Column {column} ends in the {card}.", card=last, column=source + 1)


def _refusal(position: Position, card: Card, at: str) -> Meaning:
    """`at` is the pile that the card was taken to, or "" after a tap."""
    if card in position.game.face_down_cards(position):
        return REFUSED
    return Meaning(refused=True, why=_rule_against(position, card, at))


def _rule_against(position: Position, card: Card, at: str) -> str:
    name, rank, built = card_name(card), RANK[card], position.piles[foundation_of(card)]
    if card not in position.game.live(position):
        return _("Only the top card of that pile can be played.")
    if at.startswith("f") or (rank == 1 and not at):
        if card in built:
            return _("The {card} is on its foundation already.", card=name)
        if len(built) < rank - 1:
            wanted = card_name(RANKS[len(built)] + card[1])
            return _("That foundation needs the {card} next.", card=wanted)
        return _("The {card} has to be uncovered first.", card=name)
    if rank == KING:
        if any(pile[:1] == (card,) for pile in position.piles):
            return _("That King heads a column already.")
        return _("A King needs an empty column.")
    if at and not position.piles[int(at[1:])]:
        return _("Only a King can fill an empty column.")
    if card[1] in RED:
        return _("The {card} needs a black {rank} to lie on.", card=name, rank=rank_name(rank + 1))
    return _("The {card} needs a red {rank} to lie on.", card=name, rank=rank_name(rank + 1))
