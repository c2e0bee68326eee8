"""The two ways to use an entered deal: solve it as entered, or play along with it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ...cards import RANK
from ...coach.oracle import LONGER
from ...rules import Move, cards_of
from ...rules.view import EMPTY
from ...steps import Steps
from ...text.reasons import reason_words
from ...words import _, sentences
from . import goals, wording
from .board import Board, Fault, board_of
from .chips import Row, ends_of, entered_rows, rows_in_play
from .deal import PILE, Face, Place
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
            return sheet._replace(message=start.text, note=wording.how_to_edit(entry.deal))
        if self._is_solving:
            return sheet._replace(message=_("Solving…"))
        note = wording.moves_kept(entry)
        if not entry.verdict:
            is_blank = start.unknown == len(start.names)
            offers: tuple[Offer, ...] = ("along", "solve") if entry.deal.begun else ("solve",)
            return sheet._replace(
                note=note or wording.progress(start), offers=() if is_blank else offers
            )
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
        sheet = Sheet(rows, None, draw_label=wording.draw_label(board.position))
        if is_aside:
            note = _("Tap it again to leave it as it is.")
            if chosen is not None:
                return sheet._replace(
                    current=chosen, note=note, question=_("Change this card to which?")
                )
            ask = _("Tap where it goes.") if board.position.piles else _("Tap its partner.")
            return sheet._replace(message=ask, note=note)
        if self._is_over:
            message, note = wording.ending(board, is_met=self._is_met)
            return sheet._replace(message=message, note=note)
        if self._wanted:
            place = self._wanted[0] if chosen is None else chosen
            note = "" if board.steps else wording.first_words(game)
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
            note = reason_words(
                run.reason if game.suits_matter else wording.by_rank(run.reason), game
            )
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
        sheet = sheet._replace(
            message=wording.instruction(run.moves, game), note=note, offers=offers
        )
        if not run.wanted:
            return sheet._replace(offers=("done", *offers))
        place = run.wanted[0] if chosen is None else chosen
        return sheet._replace(current=place, question=wording.ask_after(run, board, place))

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
