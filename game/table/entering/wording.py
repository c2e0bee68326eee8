"""What Solve my deal says: its instructions, its questions, and what a tap has done."""

from collections.abc import Sequence
from itertools import groupby

from ...cards import CARDS
from ...rules import DRAW, REDEAL, Game, Move, Position, cards_of, target_of
from ...rules.advising import Reason
from ...rules.view import EMPTY, HIDDEN
from ...text.moves import move_name
from ...words import _, card_name, in_turn, ngettext, sentences
from .board import Board, Fault, board_of
from .chips import face_name
from .deal import Deal, Place
from .guide import Run
from .notebook import Entry


def instruction(moves: Sequence[Move], game: Game) -> str:
    """Where suits don't matter, cards go by rank alone, as their suits may be made up."""
    said = []
    for turn, group in groupby(moves, lambda move: "" if cards_of(move) else move):
        run = list(group)
        if turn == DRAW:
            said.append(_draws(len(run)))
        elif turn or game.suits_matter:
            said += [_one_move(move, game) for move in run]
        else:
            plays = (" + ".join(card_name(card[0]) for card in cards_of(move)) for move in run)
            said.append(_("Play {cards}.", cards=in_turn(plays)))
    return sentences(*said)


def change_words(before: Entry, after: Entry) -> str:
    """The one thing that was done, so that a slip of the finger shows."""
    old, new, board = before.deal.faces, after.deal.faces, board_of(after.deal, after.steps)
    changed = [place for place in old | new if old.get(place) != new.get(place)]
    more = len(after.steps) - len(before.steps)
    if before.deal == after.deal and more < 0 and not after.steps:
        return _("Restarted. Undo brings the moves back.")
    if before.deal != after.deal == Deal.blank(after.deal.game) and after.cursor == 0:
        return _("Cleared. Undo brings it all back.")
    if (
        after.deal.begun
        and after.tab == "tap"
        and not after.steps
        and (more or not before.deal.begun)
    ):
        return _("Make this match your app. Your game will start from here.")
    if more < 0 and not after.steps:
        return _("This replaces your game and its moves. Undo brings them back.")
    if len(changed) > 1 or old.keys() != new.keys():
        return ""  # The board shows it.
    if changed and EMPTY not in (was := old[changed[0]], now := new[changed[0]]):
        if was != HIDDEN:
            return _("Changed: {old} to {new}.", old=face_name(was), new=face_name(now))
        return _("Entered: {card}.", card=face_name(now))
    if more > 1:
        return ngettext("{n} move made.", "{n} moves made.", more)
    if after.steps != before.steps and isinstance(board, Board) and board.steps == after.steps:
        last = board._replace(positions=board.positions[:-1]).move_for(after.steps[-1])
        game = after.deal.game
        move = move_name(game, last if game.suits_matter else _ranks_of(last))
        return _("Move {number} made: {move}.", number=len(after.steps), move=move)
    return ""


def undo_words(undone: Entry, now: Entry) -> str:
    if (back := len(undone.steps) - len(now.steps)) > 0:
        return ngettext(
            "Undone: the board is {n} move back.", "Undone: the board is {n} moves back.", back
        )
    return _("Undone.")


def moves_lost(entry: Entry) -> str:
    """They stay in the entry until the next move, in case the cards are put right."""
    board = board_of(entry.deal, entry.steps)
    if isinstance(board, Fault) or board.steps == entry.steps:
        return ""
    return _(
        "These cards don't allow move {number}, so playing along goes on from before it. "
        "Check the cards, or take it back in your app.",
        number=len(board.steps) + 1,
    )


def _one_move(move: Move, game: Game) -> str:
    if (column := target_of(move)).isdigit():  # Any other would leave the two boards unalike.
        card = card_name(cards_of(move)[0])
        return _("Move the {card} to column {column}.", card=card, column=int(column))
    return game.manner.instruction(move)


def by_rank(reason: Reason) -> Reason:
    cards, others = (tuple(card[0] for card in some) for some in (reason.cards, reason.others))
    return reason._replace(
        cards=cards, others=others, rival=reason.rival and _ranks_of(reason.rival)
    )


def _ranks_of(move: Move) -> Move:
    return "+".join(card[0] for card in cards_of(move)) or move


def first_words(game: Game) -> str:
    if game.suits_matter:
        return _("Copy your other app: tap the rank, then the suit.")
    return _("Copy your other app. Suits don't matter.")


def how_to_edit(deal: Deal) -> str:
    if deal.begun and deal.of_kind("down"):
        return _("Above each column, set how many cards lie face down. Tap + to add a card.")
    return _("Enter what shows, and set the numbers.") if deal.begun else ""


def progress(start: Board) -> str:
    if start.deal.begun:
        return how_to_edit(start.deal)
    if start.unknown == len(CARDS):
        return _("Tap the cards in order. Put ? for a card that you haven't seen.")
    if not start.unknown:
        return _("Every card is entered.")
    return ngettext("{n} card is still unknown.", "{n} cards are still unknown.", start.unknown)


def moves_kept(entry: Entry) -> str:
    if not entry.steps:
        return ""
    return ngettext(
        "This is before your {n} move, which Play along keeps.",
        "This is before your {n} moves, which Play along keeps.",
        len(entry.steps),
    )


def ending(board: Board, *, is_met: bool) -> tuple[str, str]:
    if is_met:
        return _("That meets your goal. Well played!"), ""
    if not board.position.cards_left:
        return _("That wins. Well played!"), ""
    again = _("Restart here and in your app: the cards that you have entered will guide you.")
    return _("No moves are left."), "" if board.deal.begun else again


def ask_after(run: Run, board: Board, place: Place) -> str:
    game, end, card = board.deal.game, board.after(run.steps).position, board.names[place]
    if card in end.stock:
        return _("What shows on the stock?")
    if not any(card in waste for waste in end.wastes):
        return _("Which card turns up at the blue mark?")
    if run.steps[-1] != DRAW:
        return _("What shows on the waste then?")
    if game.wastes > 1:
        number = next(n for n, waste in enumerate(end.wastes, start=1) if card in waste)
        return _("What turns up on waste {number}?", number=number)
    return _("Which card is on top then?") if game.cards_per_draw > 1 else _("What did you draw?")


def draw_label(position: Position) -> str:
    if not position.game.wastes:
        return ""
    if position.game.stock_move(position) == REDEAL:
        return _("Turn over")
    return _("Draw · {left}", left=len(position.stock))


def _draws(n: int) -> str:
    return ngettext("Draw {n} time.", "Draw {n} times.", n) if n > 1 else _("Draw.")
