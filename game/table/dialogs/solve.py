"""Solve my deal: play along with another app, or tap in or paste a game and get its verdict."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ...cards import RANK, RANKS, SUITS, DeckError
from ...catalog import GAMES
from ...rules import Game, Position
from ...rules.layout import Group, Slot
from ...rules.play import Play
from ...rules.view import EMPTY, HIDDEN
from ...steps import Steps
from ...store.profile import Profile
from ...text.decks import MOST_CHARACTERS, End, read_positions
from ...text.decks.shapes import OtherGameError
from ...words import _, card_name, sentences
from ..entering import EntryCommand, EntryPicked, goals
from ..entering.board import Board, board_of
from ..entering.chips import Count, Row, face_name
from ..entering.deal import Deal
from ..entering.notebook import TABS, Entry, Notebook
from ..entering.sheets import Along, Sheet, Whole
from ..entering.wording import change_words, moves_lost, undo_words
from ..intents import Choose, Intent, Open, Pick
from ..jobs import Job
from ..modes.stepping import Stepping
from ..output import Output
from ..parts import Dialog, PlayOn, Request, Told

SOLVING = "solve"  # the name of the job that searches
HELD = "solving"  # the note that has, for a game on the table, another that the dialog holds
DOUBLE_TAP = 0.5  # seconds; nobody reads an instruction and carries it out in less


class Form(NamedTuple):
    """What stays the same for one game. Each choice is a value and its label."""

    games: tuple[tuple[str, str], ...]
    goals: tuple[tuple[str, str], ...]
    ranks: tuple[tuple[str, str], ...]
    groups: tuple[Group, ...]
    slots: tuple[Slot, ...]


class Key(NamedTuple):
    value: str  # a rank, a suit or `HIDDEN`
    face: str
    label: str
    state: Literal["", "spent", "pressed"]


class Solve(NamedTuple):
    form: Form
    choices: tuple[tuple[str, str], ...]  # each control's name and value
    amount_label: str
    sheet: Sheet
    keys: tuple[Key, ...]
    last: str  # what was last done
    error: str
    can_undo: bool
    edit_label: str
    switch_label: str
    name: Literal["solve"] = "solve"


class Entered(Stepping):
    """An entered deal's line. It waits for each step, as the player is copying the moves."""

    name = "entered"

    def __init__(
        self, line: Play, output: Output, heading: str, notebook: Notebook, query: str
    ) -> None:
        super().__init__(line, output, heading, notebook.entry.shown)
        self.subject = Play(line.game, line.source)
        self._notebook, self._query, self._verdict = notebook, query, notebook.entry.verdict

    def query(self) -> str:
        return self._query

    def handle(self, intent: Intent) -> Request:
        return ["back", Open("solve")] if intent in ("back", "escape") else super().handle(intent)

    def go_to(self, made: int) -> None:
        super().go_to(made)
        self._notebook.catch_up()
        if self._notebook.entry.verdict == self._verdict:
            self._notebook.write(self._notebook.entry._replace(shown=self.made))
            self._notebook.watch(True)


class SolveDialog(Dialog[Solve]):
    accepts = frozenset({Choose, *get_args(EntryCommand), *get_args(EntryPicked)})

    def __init__(self, game: Game, profile: Profile, output: Output, games: Sequence[str]) -> None:
        """`game` is the one on the table, and `games` are those that the dialog may hold."""
        super().__init__()
        self._on_table, self._profile, self._output = game, profile, output
        self._games = [GAMES[it] for it in dict.fromkeys((*games, game.id))]
        self.query = f"?game={game.id}&solve=1"
        self._content: tuple[bool, Solve] | None = None
        held = profile.note(HELD).get(game.id)
        self._hold(next((it for it in self._games if it.id == held), game))
        self._was_watching = self._notebook.is_watching
        self._notebook.watch(False)

    def content(self) -> Solve:
        """Between intents, only the end of a search changes it."""
        is_solving = self.jobs.is_busy(SOLVING)
        if not self._content or self._content[0] != is_solving:
            self._content = is_solving, self._made_content()
        return self._content[1]

    def handle(self, intent: Intent) -> Request:
        self._error, self._content = "", None
        if self._notebook.catch_up():
            self._refresh()
            self._error = _("You went on in another tab. This is where you got to.")
            return None
        entry, view = self._notebook.entry, self._view
        match intent:
            case Choose(name, value):
                self._choose(name, value)
            case Pick("enter-card", key):
                self._press(key)
            case Pick("choose-place", place):
                self._choose_place(int(place))
            case Pick("paste", text):
                return self._paste(entry._replace(text=text[: MOST_CHARACTERS + 1], which=1))
            case "no-card" if isinstance(view, Whole) and entry.deal.begun:
                self._write(view.after_key(EMPTY))
            case "entry-undo":
                self._undo()
            case "clear-entry":
                self._write(Entry(Deal.blank(self.game), tab=entry.tab))
            case "entry-solve":  # in spite of unknown cards, or for longer
                view.think()
            case "entry-win":
                self._aim_for(goals.best_win(entry.goal))
            case "entry-switch" if self._other:
                self._choose("game", self._other.id)
            case "entry-along":
                self._choose("tab", "along")
            case "entry-edit":
                self._choose("begun", "on")
            case "entry-restart":
                self._write(entry._replace(steps=()))
            case "entry-done" if isinstance(view, Along) and not self._is_double_tap():
                self._write(view.after_run() or entry)
            case "entry-draw" if isinstance(view, Along):
                self._write(view.after_draw())
            case "entry-line" | "entry-resume" if intent == "entry-line" or self._was_watching:
                return self._show_line()
            case "entry-play" if "play" in view.sheet().offers:
                start = board_of(entry.deal)
                assert isinstance(start, Board)
                return PlayOn(Play(self.game, start.known.deck), 0)
        return None

    def _hold(self, game: Game) -> None:
        self.game, self._notebook = game, Notebook(self._profile, game)
        self._form = Form(
            tuple((it.id, it.title) for it in self._games),
            goals.forms_for(game),
            tuple((rank, card_name(rank)) for rank in RANKS),
            game.layout.groups,
            game.layout.slots,
        )
        self._refresh()

    def _refresh(self, *, solve: bool = False) -> None:
        """Start afresh from the entry, which has all that a reload would keep."""
        entry = self._notebook.entry
        self.jobs.cancel(SOLVING)
        self._error = self._undone = self._unread = ""
        self._other: Game | None = None
        self._deals_read = 0
        if entry.tab == "paste" and entry.text.strip():
            solve = bool(self._read(entry))
        board = board_of(entry.deal, entry.steps)
        self._view: Along | Whole
        if entry.tab == "along" and isinstance(board, Board):
            self._view = Along(self._search, self._notebook, board)
        else:
            self._view = Whole(self._search, self._notebook, solve=solve)
        if self._unread:
            self.jobs.cancel(SOLVING)

    def _search(self, steps: Steps[None]) -> None:
        def job() -> Job[Request]:
            yield from steps
            start = board_of(self._notebook.entry.deal)
            if isinstance(start, Board) and start.is_whole:
                return Told(Play(self.game, start.known.deck))
            return None

        self.jobs.start(SOLVING, job())

    def _write(self, entry: Entry | str, *, solve: bool = False, by_key: bool = False) -> None:
        """A text says why there is nothing to write."""
        if isinstance(entry, str):
            self._error = entry
            return
        if entry.steps != self._notebook.entry.steps or entry.deal != self._notebook.entry.deal:
            self.jobs.start("double-tap", _pause(DOUBLE_TAP))
        self._notebook.write(entry._replace(rank=""), by_key=by_key)
        self._refresh(solve=solve)

    def _is_double_tap(self) -> bool:
        if is_double := self.jobs.is_busy("double-tap"):
            self._error = _("That was a double tap, so it counted once.")
        return is_double

    def _undo(self) -> None:
        entry, before = self._notebook.entry, self._notebook.previous
        if entry.rank:
            self._write(entry)
        elif before:
            self._notebook.undo()
            self._refresh()
            self._undone = undo_words(entry, before)

    def _choose(self, name: str, value: str) -> None:
        entry = self._notebook.entry
        deal, (form, rank, amount) = entry.deal, goals.parts_of(entry.goal)
        match name:
            case "tab" if value in TABS:
                self._write(entry._replace(tab=value))
            case "game":
                self._switch(next((it for it in self._games if it.id == value), self.game))
            case "goal":
                self._aim_for(goals.goal_of(value, rank))
            case "rank":
                self._aim_for(goals.goal_of(form, value, amount))
            case "amount":
                self._aim_for(goals.goal_of(form, rank, value.strip() or amount))
            case "stock-top-last":
                self._paste(entry._replace(top_last=value == "on"))
            case "which":
                self._paste(entry._replace(which=int(value)))
            case "begun" if value == "on":
                self._write(_as_it_stands(entry))
            case "begun":
                blank = Deal.blank(self.game)
                same = deal.faces.keys() == blank.faces.keys() and EMPTY not in deal.piles[0]
                fresh = blank._replace(piles=deal.piles) if same else blank
                self._write(
                    entry.with_deal(fresh)._replace(
                        steps=entry.steps * same, cursor=fresh.next_place(-1)
                    )
                )
            case "redeals":
                self._write(entry.with_deal(deal._replace(redeals=int(value))))
            case _ if name.startswith("size-"):
                deal = deal.resized(int(name.removeprefix("size-")), int(value))
                self._write(
                    entry.with_deal(deal)._replace(cursor=deal.next_place(entry.cursor - 1))
                )

    def _switch(self, game: Game) -> None:
        """Text that could not be read goes along, as it may be that game's."""
        entry, unread = self._notebook.entry, self._unread
        if unread:
            self._notebook.write(entry._replace(text=""))
        self._profile.set_note(HELD, self._profile.note(HELD) | {self._on_table.id: game.id})
        self._hold(game)
        if unread:
            self._paste(self._notebook.entry._replace(text=entry.text, top_last=entry.top_last))

    def _aim_for(self, goal: str) -> None:
        entry = self._notebook.entry
        if not goals.is_goal(goal, self.game):
            self._error = _("{game} cannot have a goal with that number.", game=self.game.title)
        elif goal != entry.goal:
            changed = entry._replace(goal=goal, verdict=None, line=None, shown=0)
            self._write(changed, solve=bool(entry.verdict))

    def _press(self, key: str) -> None:
        """Where suits matter, a card is its rank and then its suit."""
        entry, view, place = self._notebook.entry, self._view, self._sheet().current
        if place is None or key not in self._key_values():
            return
        if isinstance(view, Along) and view.confirms and self._is_double_tap():
            return
        face, spent = entry.rank + key if key in SUITS else key, entry.deal.spent(place)
        if key in SUITS and not entry.rank:
            self._error = _("Tap the card's rank first.")
        elif face in spent:
            self._error = _clash(face)
        elif key in RANKS and self.game.suits_matter:
            self._notebook.write(entry._replace(rank=key))
        elif isinstance(view, Along):
            self._write(view.after_key(face, place))
        elif face in RANK or entry.deal.kind_at(place) != "foundations":
            self._write(view.after_key(face), by_key=True)

    def _choose_place(self, place: int) -> None:
        entry = self._notebook.entry
        if isinstance(self._view, Along):
            self._write(self._view.after_tap(place))
        elif entry.deal.takes_card(place):
            tab = "tap" if entry.tab == "paste" else entry.tab
            self._write(entry._replace(cursor=place, tab=tab))

    def _paste(self, entry: Entry) -> Request:
        position = self._read(entry) if entry.text.strip() else None
        if position and (deal := Deal.of(position)) != entry.deal:
            cursor = deal.next_place(-1)
            entry = entry.with_deal(deal)._replace(text=entry.text, steps=(), cursor=cursor)
        self._write(entry._replace(tab="paste"))
        # It may be a link to the player's own game.
        is_dealt = position and RANK.keys() == set(position.deck)
        return Told(Play(self.game, position.deck)) if position and is_dealt else None

    def _read(self, entry: Entry) -> Position | None:
        try:
            end: End = "last" if entry.top_last else "first"
            positions = read_positions(entry.text, self.game, stock_top=end)
        except DeckError as error:
            self._unread = _("That cannot be read: {cause}.", cause=error)
            if isinstance(error, OtherGameError) and error.game in self._games:
                self._other = error.game
            return None
        self._deals_read = len(positions)
        return positions[min(entry.which, len(positions)) - 1]

    def _show_line(self) -> Request:
        entry = self._notebook.entry
        start = board_of(entry.deal)
        if "line" not in self._sheet().offers or not (entry.verdict and isinstance(start, Board)):
            return None
        best = entry.verdict.answer
        line = Play(self.game, start.known.deck, start.moves_of(start.after(best.moves).steps))
        made_up = any(len(face) == 1 for face in entry.deal.faces.values())
        by_rank = _("Go by rank: the suits are made up.") * made_up
        heading = sentences(goals.finding(start, entry.goal, best), by_rank)
        return Entered(line, self._output, heading, self._notebook, self.query)

    def _sheet(self) -> Sheet:
        sheet = self._view.sheet()
        if self._unread:  # No verdict stands beside text that can't be read.
            return Sheet((), None, offers=("switch",) if self._other else ())
        if self._deals_read > 1:
            label = _("The text has several deals. Solve number")
            which = Count("which", label, self._notebook.entry.which, self._deals_read, least=1)
            sheet = sheet._replace(rows=(*sheet.rows, Row("number", label, (), which)))
        return sheet._replace(current=None) if self._notebook.entry.tab == "paste" else sheet

    def _key_values(self) -> list[str]:
        unknown = [HIDDEN] * isinstance(self._view, Whole)
        return [*RANKS, *unknown, *SUITS * self.game.suits_matter]

    def _made_content(self) -> Solve:
        entry, before, sheet = self._notebook.entry, self._notebook.previous, self._sheet()
        form, rank, amount = goals.parts_of(entry.goal)
        choices = {
            "game": self.game.id,
            "goal": form,
            "rank": rank,
            "amount": amount,
            "tab": entry.tab if isinstance(self._view, Along) or entry.tab == "paste" else "tap",
            "text": entry.text,
            "begun": "on" if entry.deal.begun else "off",
            "stock-top-last": "on" if entry.top_last else "off",
        }
        spent = frozenset() if sheet.current is None else entry.deal.spent(sheet.current)
        is_off = sheet.current is None
        return Solve(
            self._form,
            tuple(choices.items()),
            goals.amount_label(entry.goal),
            sheet,
            tuple(_key(it, entry.rank, spent, is_off=is_off) for it in self._key_values()),
            self._undone or (change_words(before, entry) if before else ""),
            self._error or self._unread or moves_lost(entry),
            bool(before or entry.rank),
            _("Fix board") if entry.steps or entry.deal.begun else _("Mid-game?"),
            _("Solve it as {game}", game=self._other.title) if self._other else "",
        )


def _as_it_stands(entry: Entry) -> Entry:
    """A game in progress that starts where the moves have led, to be tapped into shape."""
    board, deal = board_of(entry.deal, entry.steps), entry.deal
    if isinstance(board, Board) and board.steps:
        entry, deal = entry._replace(steps=()), Deal.of(board.known)
    deal = deal._replace(begun=True)
    return entry.with_deal(deal)._replace(tab="tap", cursor=deal.next_place(-1))


def _key(value: str, rank: str, spent: frozenset[str], *, is_off: bool) -> Key:
    if value in SUITS:
        face = rank + value if rank else f"-{value}"
        label = card_name(face) if rank else _suit_name(value)
        return Key(value, face, label, "spent" if is_off or not rank or face in spent else "")
    state: Literal["", "spent"] = "spent" if is_off or value in spent else ""
    return Key(value, value, face_name(value), "pressed" if value == rank else state)


def _suit_name(suit: str) -> str:
    return {"c": _("Clubs"), "d": _("Diamonds"), "h": _("Hearts"), "s": _("Spades")}[suit]


def _clash(face: str) -> str:
    if face in RANK:
        return _(
            "The {card} is already placed. If that was a slip, change it there first.",
            card=card_name(face),
        )
    return _(
        "Every {rank} is already placed. If one was a slip, change it first.", rank=card_name(face)
    )


def _pause(seconds: float) -> Job[None]:
    yield seconds
