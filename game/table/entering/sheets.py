"""The two ways to use an entered deal: solve it as entered, or play along with it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ...cards import CARDS, RANK
from ...coach.oracle import LONGER
from ...rules import DRAW, REDEAL, Game, Move, Position, cards_of, target_of
from ...rules.advising import Reason
from ...rules.view import EMPTY, HIDDEN
from ...steps import Steps
from ...text.moves import move_name
from ...text.reasons import reason_words
from ...words import _, card_name, in_turn, ngettext, sentences
from . import goals
from .board import Board, Fault, board_of
from .chips import Row, ends_of, entered_rows, face_name, rows_in_play
from .deal import PILE, Deal, Face, Place
from .guide import Run, ahead, find_line, found_at, next_run
from .notebook import Entry, Found, Notebook

Search = Callable[[Steps[None]], None]  # runs a search, in place of any other
Offer = Literal["switch", "line", "along", "solve", "done", "longer", "win", "play"]


class Sheet(NamedTuple):
    """What a tab shows."""

    rows: tuple[Row, ...]
    current: Place | None  # the place that the next key fills; None hides the keys
    message: str = ""
    note: str = ""
    offers: tuple[Offer, ...] = ()
    question: str = ""  # that the keys answer
    draw_label: str = ""


class Whole:
    """The deal as it was entered, and its verdict."""

    def __init__(self, search: Search, notebook: Notebook, *, solve: bool) -> None:
        """A deal with unknown cards may be half entered, so it waits to be told to `solve`."""
        self._search, self._notebook = search, notebook
        deal, cursor = notebook.entry.deal, notebook.entry.cursor
        self._start = board_of(deal)
        self._cursor = cursor if deal.takes_card(cursor) else deal.next_place(-1)
        self._effort = int(bool(notebook.entry.verdict))
        self._is_solving = False
        if (
            isinstance(self._start, Board)
            and not self._effort
            and (solve or not self._start.unknown)
        ):
            self.think()

    def think(self) -> None:
        """Search, or search for longer."""
        if isinstance(self._start, Board) and not self._is_solving:
            self._effort, self._is_solving = self._effort * LONGER or 1, True
            self._search(self._solve(self._start))

    def sheet(self) -> Sheet:
        entry, start = self._notebook.entry, self._start
        sheet = Sheet(entered_rows(entry.deal), self._cursor)
        if isinstance(start, Fault):
            return sheet._replace(message=start.text, note=_how_to_edit(entry.deal))
        if self._is_solving:
            return sheet._replace(message=_("Solving…"))
        note = _moves_kept(entry)
        if not entry.verdict:
            is_blank = start.unknown == len(start.names)
            offers: tuple[Offer, ...] = ("along", "solve") if entry.deal.begun else ("solve",)
            return sheet._replace(note=note or _progress(start), offers=() if is_blank else offers)
        best, on_table = entry.verdict.answer, start.is_whole
        offered: dict[Offer, object] = {
            "line": on_table and best.moves,
            "along": not on_table and (best.moves or start.unknown),
            "longer": not best.proved and not (start.unknown and goals.parts_of(entry.goal)[2]),
            "win": goals.gives_up_win(start, entry.goal, best),
            "play": on_table,
        }
        message = goals.finding(start, entry.goal, best)
        return sheet._replace(
            message=message, note=note, offers=tuple(filter(offered.get, offered))
        )

    def after_key(self, face: Face) -> Entry:
        entry = self._notebook.entry
        place, deal = self._cursor, entry.deal.put(face, self._cursor)
        if place not in entry.deal.faces and deal.can_grow(place // PILE):
            cursor = place + (place in deal.faces)  # One card added is seldom the last.
        elif face == EMPTY and deal.faces.get(place, EMPTY) != EMPTY:
            cursor = place  # Another has taken its place.
        else:
            cursor = deal.next_place(place)
        return entry.with_deal(deal)._replace(cursor=cursor)

    def _solve(self, start: Board) -> Steps[None]:
        best = yield from goals.answer(start, self._notebook.entry.goal, self._effort)
        self._is_solving = False
        self._notebook.write(self._notebook.entry._replace(verdict=found_at(start, best), shown=0))


class Along:
    """The game as it stands in the other app. Entering a card that the advised moves turn up also
    says that they were made, so a player who follows the advice taps once for each card."""

    def __init__(self, search: Search, notebook: Notebook, board: Board) -> None:
        self._search, self._notebook, self._board = search, notebook, board
        self._wanted = board.wanted
        self._is_met = goals.is_met(board, notebook.entry.goal)
        self._is_over = self._is_met or (not self._wanted and board.is_over)
        self._effort = 0
        self._found: Found | None = None
        self._run: Run | None = None
        self._chosen: Place | None = None  # tapped, to be entered next
        self._selected: Place | None = None  # a card that has more than one move
        self._sheet: Sheet | None = None
        self.think()

    @property
    def confirms(self) -> bool:
        """Whether a key would also say that the advised moves were made."""
        return bool(self._run and self.sheet().current in self._run.wanted)

    def think(self) -> None:
        if not (self._wanted or self._is_over or (self._effort and not self._found)):
            self._effort = self._effort * LONGER or 1
            self._found = self._run = self._sheet = None
            self._search(self._advise())

    def after_key(self, face: Face, place: Place) -> Entry:
        entry, steps = self._notebook.entry, self._notebook.entry.steps
        deal = entry.deal.put(face, place)
        if self._run and self.confirms:
            steps = self._board.steps + self._run.steps
        # A sure line is sure whatever turns up.
        line = self._found or entry.line
        is_sure = line and line.answer.winnable and self._board.names[place] not in RANK
        keeps = is_sure and goals.parts_of(entry.goal)[0] not in goals.OPEN_ENDED
        cursor = place if isinstance(board_of(deal), Fault) else deal.next_place(place)
        return entry.with_deal(deal)._replace(
            steps=steps, cursor=cursor, line=line if keeps else None
        )

    def after_run(self) -> Entry | None:
        return (
            self._after(*self._run.moves) if self._run and "done" in self.sheet().offers else None
        )

    def after_draw(self) -> Entry | str:
        """Here and below, a text says why nothing is done."""
        if self._wanted:
            return _("Enter the card at the blue mark first.")
        turn = self._board.deal.game.stock_move(self._board.position)
        return (
            self._after(turn)
            if turn and self._board.position.moves()
            else _("Nothing is left to draw.")
        )

    def after_tap(self, place: Place) -> Entry | str:
        """A tap plays a card that can play, and otherwise picks it to be entered again."""
        board, selected, chosen = self._board, self._selected, self._chosen
        self._selected = self._chosen = self._sheet = None
        if place in (self._run.wanted if self._run else self._wanted):
            self._chosen = place
            return ""
        if place in (selected, chosen):
            return ""
        legal = [] if self._wanted else board.position.moves()
        card = board.names.get(place, EMPTY)
        if selected is not None:
            for move in (move for move in legal if board.names[selected] in cards_of(move)):
                if card in cards_of(move) or place in ends_of(board, move):
                    return self._after(move)
        moves = [move for move in legal if card in cards_of(move)]
        if len(moves) == 1:
            return self._after(moves[0])
        if moves:
            self._selected = place
        elif card in RANK and place in board.deal.faces:
            self._chosen = place
        elif card[0] == "?":
            return _("That card has not turned up yet.")
        return ""

    def sheet(self) -> Sheet:
        self._sheet = self._sheet or self._made_sheet()
        return self._sheet

    def _after(self, *moves: Move) -> Entry:
        steps = (*self._board.steps, *map(self._board.step_for, moves))
        return self._notebook.entry._replace(steps=steps)

    def _made_sheet(self) -> Sheet:
        board, run, chosen = self._board, self._run, self._chosen
        game, goal = board.deal.game, self._notebook.entry.goal
        is_aside = self._selected is not None or (
            chosen is not None and board.names[chosen] in RANK
        )
        rows = rows_in_play(board, run.moves if run and not is_aside else (), self._selected)
        sheet = Sheet(rows, None, draw_label=_draw_label(board.position))
        if is_aside:
            note = _("Tap it again to leave it as it is.")
            if chosen is not None:
                return sheet._replace(
                    current=chosen, note=note, question=_("Change this card to which?")
                )
            ask = _("Tap where it goes.") if board.position.piles else _("Tap its partner.")
            return sheet._replace(message=ask, note=note)
        if self._is_over:
            message, note = _ending(board, is_met=self._is_met)
            return sheet._replace(message=message, note=note)
        if self._wanted:
            place = self._wanted[0] if chosen is None else chosen
            note = "" if board.steps else _first_words(game)
            return sheet._replace(
                current=place, note=note, question=_("Which card is at the blue mark?")
            )
        if not self._found:
            return sheet._replace(message=_("Thinking…"))
        best = self._found.answer
        if not run:
            note = _("Undo some moves, or restart.") if board.steps else ""
            return sheet._replace(message=goals.dead_end(goal), note=note)

        offers: tuple[Offer, ...] = ()
        if run.reason and not best.winnable:
            note = reason_words(run.reason if game.suits_matter else _by_rank(run.reason), game)
            if goal not in ("win", "shortest"):
                note = sentences(_("No sure way to your goal yet, so this plays for a win."), note)
            elif not board.unknown:
                note = sentences(_("No win is proved yet."), note)
            offers = () if board.unknown else ("longer",)
        else:
            note = goals.aim(goal, best, unknown=bool(board.unknown))
            start = board._replace(positions=board.positions[:1], steps=())
            if goals.gives_up_win(start, goal, best):
                note, offers = sentences(note, _("That gives up a sure win.")), ("win",)
        sheet = sheet._replace(message=instruction(run.moves, game), note=note, offers=offers)
        if not run.wanted:
            return sheet._replace(offers=("done", *offers))
        place = run.wanted[0] if chosen is None else chosen
        return sheet._replace(current=place, question=_ask_after(run, board, place))

    def _advise(self) -> Steps[None]:
        board, entry = self._board, self._notebook.entry
        kept = [entry.line, None if board.unknown else entry.verdict] * (self._effort == 1)
        fitting = [it for it in kept if ahead(it, board) is not None]
        found = max(fitting, key=lambda it: bool(ahead(it, board)), default=None)
        if not found:
            found = yield from find_line(board, entry.goal, self._effort)
            self._notebook.write(self._notebook.entry._replace(line=found))
        line, best = ahead(found, board) or (), found.answer
        is_settled = best.winnable is False or (best.proved and not board.unknown)
        if line or not is_settled:
            self._run = yield from next_run(board, line)
        self._found, self._sheet = found, None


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


def _by_rank(reason: Reason) -> Reason:
    cards, others = (tuple(card[0] for card in some) for some in (reason.cards, reason.others))
    return reason._replace(
        cards=cards, others=others, rival=reason.rival and _ranks_of(reason.rival)
    )


def _ranks_of(move: Move) -> Move:
    return "+".join(card[0] for card in cards_of(move)) or move


def _first_words(game: Game) -> str:
    if game.suits_matter:
        return _("Copy your other app: tap the rank, then the suit.")
    return _("Copy your other app. Suits don't matter.")


def _how_to_edit(deal: Deal) -> str:
    if deal.begun and deal.of_kind("down"):
        return _("Above each column, set how many cards lie face down. Tap + to add a card.")
    return _("Enter what shows, and set the numbers.") if deal.begun else ""


def _progress(start: Board) -> str:
    if start.deal.begun:
        return _how_to_edit(start.deal)
    if start.unknown == len(CARDS):
        return _("Tap the cards in order. Put ? for a card that you haven't seen.")
    if not start.unknown:
        return _("Every card is entered.")
    return ngettext("{n} card is still unknown.", "{n} cards are still unknown.", start.unknown)


def _moves_kept(entry: Entry) -> str:
    if not entry.steps:
        return ""
    return ngettext(
        "This is before your {n} move, which Play along keeps.",
        "This is before your {n} moves, which Play along keeps.",
        len(entry.steps),
    )


def _ending(board: Board, *, is_met: bool) -> tuple[str, str]:
    if is_met:
        return _("That meets your goal. Well played!"), ""
    if not board.position.cards_left:
        return _("That wins. Well played!"), ""
    again = _("Restart here and in your app: the cards that you have entered will guide you.")
    return _("No moves are left."), "" if board.deal.begun else again


def _ask_after(run: Run, board: Board, place: Place) -> str:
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


def _draw_label(position: Position) -> str:
    if not position.game.wastes:
        return ""
    if position.game.stock_move(position) == REDEAL:
        return _("Turn over")
    return _("Draw · {left}", left=len(position.stock))


def _draws(n: int) -> str:
    return ngettext("Draw {n} time.", "Draw {n} times.", n) if n > 1 else _("Draw.")
