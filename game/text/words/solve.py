"""Solve my deal in words. Cards go by rank alone, as their suits may be made up."""

import re
from itertools import groupby

from ...cards import CARDS, RANKS
from ...rules import DRAW, REDEAL, Game, Move, Position, cards_of
from ...rules.advising import Reason
from ...rules.solving import Solution
from ...rules.view import HIDDEN
from .basic import NAME, SUIT_NAMES, count, rank_name, sentence
from .reasons import reason_words

SOLVING = "Solving…"
THINKING = "Thinking…"
STOCK = "Stock"
ERASE = "Erase"
UNDO = "Undo"
RANKS_ONLY = "Copy what your other app shows. Suits don't matter."
ENDS = {
    "won": ("That wins. Well played!", ""),
    "stuck": (
        "No moves are left.",
        "Restart the deal here and in your app: the cards that you have entered will guide you.",
    ),
}


def key_label(key: str) -> str:
    return "unknown card" if key == HIDDEN else NAME.get(key) or _rank(key)


def rank_goal(rank: str) -> str:
    """Follows "I want"."""
    return f"to clear the most {_rank(rank)}s"


def place_label(game: Game, place: int, face: str) -> str:
    """Where the deck's card with this index is dealt, and what has been entered there."""
    layout = game.layout
    if place >= layout.size:
        return pile_label(f"stock card {place - layout.size + 1}", face)
    group, row, x = layout.slots[place]
    if game.columns:
        return pile_label(f"column {x // 2 + 1}, card {row + 1}", face)
    part = f"part {group + 1}, " if len(layout.groups) > 1 else ""
    return pile_label(f"{part}row {row + 1}, card {layout.groups[group][row].index(x) + 1}", face)


def pile_label(name: str, face: str | None) -> str:
    return f"{name}: {'empty' if face is None else key_label(face or HIDDEN)}"


def stock_caption(game: Game) -> str:
    starts_waste = any(game.lay_out(CARDS).wastes)
    return f"The {'waste card, then the ' if starts_waste else ''}stock from its top"


def waste_name(game: Game, number: int) -> str:
    return f"Waste {number + 1}" if game.wastes > 1 else "Waste"


def clash(card: str) -> str:
    if card in NAME:
        return f"The {NAME[card]} is already placed; erase it there first."
    return f"All four {_rank(card)}s are already placed. Tap the wrong one to change it."


def progress(game: Game, unknown: int) -> str:
    if game.suits_matter:
        limits = "is solved only for a win, and needs every card, face down or not, with its suit"
        return f"{game.name} {limits}: {unknown} to go."
    if unknown == len(CARDS):
        return "Tap the cards in order. Put ? for a card that you haven't seen."
    return f"{count(unknown, 'card')} still unknown."


def _verdict(solution: Solution) -> str:
    if solution.winnable is None:
        return "Not proved yet."
    if solution.winnable:
        par = "" if solution.par is None else f" It takes at least {count(solution.par, 'draw')}."
        return f"This deal can be won.{par}"
    left = solution.fewest_left
    return "This deal cannot be won." + (
        f" The best line leaves {count(left, 'card')}." if left else ""
    )


def finding(goal: str, best: Solution) -> str:
    """What the search for `goal` found, on a deal that may have unknown cards."""
    if best.value is not None:
        return _value(goal, best, best.value)
    if best.reveals is None:
        return _verdict(best)
    if best.winnable:
        return "This deal can be won, whatever the unknown cards are."
    shown = count(best.reveals, "unknown card")
    more = f"You can turn over {shown}, then try again." if best.reveals else "Enter more cards."
    return f"No sure win yet. {more}"


def line_heading(goal: str, best: Solution, *, made_up_suits: bool) -> str:
    return finding(goal, best) + (" Go by rank: the suits are made up." if made_up_suits else "")


def _value(goal: str, best: Solution, value: int) -> str:
    if goal == "shortest":
        does, extreme = f"win in {count(value, 'move')}", "fewest"
    elif goal == "points":
        does, extreme = f"score {count(value, 'point')}", "most"
    else:
        does, extreme = f"clear {count(value, _rank(goal[-1]))} from the table", "most"
    known = "" if best.reveals is None else " with the cards known"
    limit = f"the {extreme} possible{known}" if best.proved else "the best found so far"
    lost = " This deal cannot be won." if best.winnable is False else ""
    return f"You can {does}, {limit}.{lost}"


def ask(position: Position, place: int) -> str:
    if place < position.game.layout.size:
        return "Which card is at the blue mark?"
    in_stock = position.deck[place] in position.stock
    return f"Which card is on the {'stock' if in_stock else 'marked waste'}?"


def instruction(moves: tuple[Move, ...]) -> str:
    """A run of plays and draws, as one sentence."""
    if not moves:
        return "There is no win from here."
    said = []
    for turn, group in groupby(moves, lambda move: "" if cards_of(move) else move):
        run = [" + ".join(map(_rank, cards_of(move))) for move in group]
        if turn == DRAW:
            said.append("draw" if len(run) == 1 else f"draw {len(run)} times")
        else:
            said.append(
                "turn the waste over" if turn == REDEAL else f"play the {', the '.join(run)}"
            )
    return sentence(", then ".join(said))


def ask_after_moves(game: Game, place: int) -> str:
    if place < game.layout.size:
        return "Which card turns up at the blue mark?"
    if game.open_stock:
        return "What shows on the stock?"
    return "What turns up on the first waste?" if game.wastes > 1 else "What did you draw?"


def why(reason: Reason, game: Game) -> str:
    clause = re.sub(f" of ({'|'.join(SUIT_NAMES.values())})", "", reason_words(reason, game))
    return f"Why: {clause}."


def aim(goal: str, best: Solution, *, begun: bool) -> str:
    """What the solver's line is for, while it is being followed."""
    if not best.moves:
        return "Undo some moves, or restart." if begun else "This deal cannot be won at all."
    if goal != "shortest":
        return f"Going for the most {'points' if goal == 'points' else _rank(goal[-1]) + 's'}."
    if best.winnable:
        return "A sure win: just follow the moves."
    if best.winnable is None:
        return "No sure win yet. This turns over the most unknown cards, for your next try."
    return "There is no win from here. This clears the most cards."


def draw_label(position: Position) -> str:
    is_redeal = position.game.stock_move(position) == REDEAL
    return "Turn over" if is_redeal else f"Draw · {len(position.stock)}"


def _rank(card: str) -> str:
    return rank_name(RANKS.index(card[0]) + 1)
