"""Solve my deal in words. Cards go by rank alone, as their suits may be made up."""

from itertools import groupby

from ...cards import CARDS
from ...rules import DRAW, REDEAL, Game, Move, Position, cards_of
from ...rules.solving import Solution
from ...rules.view import HIDDEN
from ...words import _, card_name, ngettext, sentences
from ..modes.stepping import best_leaves


def key_label(key: str) -> str:
    return _("unknown card") if key == HIDDEN else card_name(key)


def rank_goal(rank: str) -> str:
    return _("the most of one rank: {rank}", rank=card_name(rank))


def place_label(game: Game, place: int, face: str) -> str:
    """Where the deck's card with this index is dealt, and what has been entered there."""
    if place < game.layout.size:
        return pile_label(game.manner.slot_name(place), face)
    return pile_label(_("stock card {number}", number=place - game.layout.size + 1), face)


def pile_label(name: str, face: str | None) -> str:
    if face is None:
        return _("{place}: empty", place=name)
    return _("{place}: {card}", place=name, card=key_label(face or HIDDEN))


def stock_caption(game: Game) -> str:
    if any(game.lay_out(CARDS).wastes):
        return _("The waste card, then the stock from its top")
    return _("The stock from its top")


def waste_name(game: Game, number: int) -> str:
    return _("Waste {number}", number=number + 1) if game.wastes > 1 else _("Waste")


def clash(card: str) -> str:
    if card in CARDS:
        return _("The {card} is already placed; erase it there first.", card=card_name(card))
    return _(
        "Every {rank} is already placed. Tap the wrong one to change it.", rank=card_name(card)
    )


def progress(game: Game, unknown: int) -> str:
    left = ngettext("{n} card is still unknown.", "{n} cards are still unknown.", unknown)
    if game.suits_matter:
        return sentences(_("This game needs every card, face down or not, with its suit."), left)
    if unknown == len(CARDS):
        return _("Tap the cards in order. Put ? for a card that you haven't seen.")
    return left


def ending(position: Position) -> tuple[str, str]:
    if not position.cards_left:
        return _("That wins. Well played!"), ""
    again = _(
        "Restart the deal here and in your app: the cards that you have entered will guide you."
    )
    return _("No moves are left."), again


def finding(goal: str, best: Solution) -> str:
    """What the search for `goal` found, on a deal that may have unknown cards."""
    if best.value is not None:
        lost = _("This deal cannot be won.") if best.winnable is False else ""
        return sentences(_value(goal, best.value), _how_sure(best), lost)
    if best.reveals is None:
        return _verdict(best)
    if best.winnable:
        return _("This deal can be won, whatever the unknown cards are.")
    if not best.reveals:
        return _("No sure win yet. Enter more cards.")
    return ngettext(
        "No sure win yet. You can turn over {n} unknown card, then try again.",
        "No sure win yet. You can turn over {n} unknown cards, then try again.",
        best.reveals,
    )


def line_heading(goal: str, best: Solution, *, made_up_suits: bool) -> str:
    return sentences(finding(goal, best), _("Go by rank: the suits are made up.") * made_up_suits)


def ask(position: Position, place: int) -> str:
    if place < position.game.layout.size:
        return _("Which card is at the blue mark?")
    if position.deck[place] in position.stock:
        return _("Which card is on the stock?")
    return _("Which card is on the marked waste?")


def ask_after_moves(game: Game, place: int) -> str:
    if place < game.layout.size:
        return _("Which card turns up at the blue mark?")
    if game.open_stock:
        return _("What shows on the stock?")
    return _("What turns up on the first waste?") if game.wastes > 1 else _("What did you draw?")


def instruction(moves: tuple[Move, ...]) -> str:
    """A run of plays and draws."""
    said = []
    for turn, group in groupby(moves, lambda move: "" if cards_of(move) else move):
        run = [" + ".join(card_name(card[0]) for card in cards_of(move)) for move in group]
        if turn == DRAW:
            said.append(ngettext("Draw.", "Draw {n} times.", len(run)))
        elif turn == REDEAL:
            said.append(_("Turn the waste over."))
        else:
            said.append(_("Play {cards}.", cards=", ".join(run)))
    return sentences(*said) or _("There is no win from here.")


def aim(goal: str, best: Solution, *, begun: bool) -> str:
    """What the solver's line is for, while it is being followed."""
    if not best.moves:
        return _("Undo some moves, or restart.") if begun else _("This deal cannot be won at all.")
    if goal == "points":
        return _("Going for the most points.")
    if goal != "shortest":
        return _("Going for every {rank} that can be cleared.", rank=card_name(goal[-1]))
    if best.winnable:
        return _("A sure win: just follow the moves.")
    if best.winnable is None:
        return _("No sure win yet. This turns over the most unknown cards, for your next try.")
    return _("There is no win from here. This clears the most cards.")


def draw_label(position: Position) -> str:
    if position.game.stock_move(position) == REDEAL:
        return _("Turn over")
    return _("Draw · {left}", left=len(position.stock))


def _verdict(best: Solution) -> str:
    if best.winnable is None:
        return _("Not proved yet.")
    if not best.winnable:
        return sentences(_("This deal cannot be won."), best_leaves(best.fewest_left))
    if best.par is None:
        return _("This deal can be won.")
    return ngettext(
        "This deal can be won. It takes at least {n} draw.",
        "This deal can be won. It takes at least {n} draws.",
        best.par,
    )


def _value(goal: str, value: int) -> str:
    if goal == "shortest":
        return ngettext("You can win in {n} move.", "You can win in {n} moves.", value)
    if goal == "points":
        return ngettext("You can score {n} point.", "You can score {n} points.", value)
    return ngettext(
        "You can clear {n} {rank} from the table.",
        "You can clear {n} cards of the rank {rank} from the table.",
        value,
        rank=card_name(goal[-1]),
    )


def _how_sure(best: Solution) -> str:
    if not best.proved:
        return _("That is the best found so far.")
    return (
        _("No line does better.")
        if best.reveals is None
        else _("With the cards known, no line does better.")
    )
