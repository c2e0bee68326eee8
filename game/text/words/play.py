"""A game in words: its deal, its moves as they are made, and its result."""

from ...rules import DRAW, REDEAL, Move, Position, cards_of
from ...rules.play import Play
from ...store.saved import Saved
from .basic import MONTHS, NAME, clock, count, names, sentence
from .board import draws_left

UNDONE = "Undone."
FINISHING = "Nothing is left to decide. The rest of the cards go up by themselves."


def deal_title(play: Play | Saved, *, capital: bool = False) -> str:
    if play.daily:
        year, month, day = map(int, play.daily.split("-"))
        title = f"daily deal, {day} {MONTHS[month - 1][:3]} {year}"
    else:
        title = f"deal {play.number}" if play.number else "custom deal"
    return title[0].upper() + title[1:] if capital else title


def introduce(play: Play) -> str:
    return f"{play.game.name}, {deal_title(play)}. {describe(play.position)}"


def narrate(before: Position, move: Move, after: Position) -> str:
    """What a move did, for someone who cannot see it."""
    game = after.game
    if game.columns:
        from . import columns

        return columns.narrate(before, move, after)
    tops = [pile[-1] for pile in after.wastes if pile]
    if move == DRAW:
        said = [f"drew the {names(list(before.stock[: game.cards_per_draw]))}"]
    elif move == REDEAL:
        said = ["turned the waste over"]
    else:
        said = [f"played the {names(cards_of(move))}"]
        known = [*before.exposed(), *(pile[-1] for pile in before.wastes if pile), move]
        if freed := [card for card in after.exposed() + tops if card not in known]:
            said.append(f"{'turned over' if game.face_down else 'freed'} the {names(freed)}")
    if game.open_stock and after.stock and after.stock != before.stock:
        said.append(f"the stock shows the {NAME[after.stock[0]]}")
    if move == DRAW:
        said.append(f"{count(draws_left(after), 'draw')} left")
    return " ".join(map(sentence, said))


def describe(position: Position) -> str:
    """The cards that matter now, for after a jump such as an undo or a new deal."""
    said = [f"{count(position.cards_left, 'card')} left"]
    if tops := [pile[-1] for pile in position.wastes if pile]:
        said.append(f"on the waste: {names(tops)}")
    if position.game.open_stock and position.stock:
        said.append(f"the stock shows the {NAME[position.stock[0]]}")
    if position.game.columns:
        from . import columns

        said.append(columns.column_ends(position))
    return " ".join(map(sentence, said))


def gain(points: int) -> str:
    return f"+{points:,}"


def outcome(play: Play) -> str:
    if play.position.cards_left:
        return "No useful moves left." if play.position.moves() else "No moves left."
    return f"You won! {count(play.position.points, 'point')}, in {clock(play.seconds)}."
