"""The two ways to use an entered deal: solve it as dealt, or play along with it.

Cards go by rank alone, as their suits may be made up.
"""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...cards import CARDS
from ...coach.oracle import LONGER
from ...rules import DRAW, REDEAL, Game, Move, Position, cards_of
from ...rules.advising import Reason
from ...rules.play import Play
from ...rules.solving import Solution
from ...rules.view import HIDDEN
from ...solver import has_goals, search
from ...text.reasons import reason_words
from ...words import _, card_name, ngettext, sentences
from ..jobs import Job, Jobs
from ..modes.stepping import best_leaves
from ..parts import Request, Told
from .entry import Entry, Notebook, Taking, step_for
from .guide import Guide, Run

SOLVING = "solve"  # the name of either sheet's job


class Chip(NamedTuple):
    place: int | None  # in the deck; None for an empty pile
    face: str  # a card, a rank alone, or "" while it is unknown
    label: str
    state: str = ""  # "back", "gone", "deduced" or "selected"
    order: int = 0  # in the advised run of moves, from 1
    caption: str = ""  # of a pile


@lru_cache(maxsize=1)  # A scene is asked for after every slice of a search.
def dealt_chips(game: Game, entry: Entry) -> tuple[Chip, ...]:
    """All 52 places, as they are dealt."""
    deck, chips = entry.deck, []
    for place, card in enumerate(entry.cards):
        deduced = card == HIDDEN != deck[place]
        face = deck[place][: 1 + game.suits_matter] if deduced else card.replace(HIDDEN, "")
        label = place_label(game, place, face)
        chips.append(Chip(place, face, label, "deduced" if deduced else ""))
    return tuple(chips)


@lru_cache(maxsize=1)
def chips_in_play(
    entry: Entry, position: Position, steps: tuple[Taking, ...], selected: int | None
) -> tuple[Chip, ...]:
    """The tableau's slots, and then the top card of each pile that shows one."""
    game, dealt = position.game, dealt_chips(position.game, entry)
    backs = game.face_down_cards(position)
    orders = {place: order for order, step in enumerate(steps, start=1) for place in step}

    def chip(place: int) -> Chip:
        covered = not dealt[place].face and position.deck[place] in backs
        state = "selected" if place == selected else "back" if covered else ""
        return dealt[place]._replace(state=state, order=orders.get(place, 0))

    def top_of(caption: str, pile: tuple[str, ...]) -> Chip:
        if not pile:
            return Chip(None, "", pile_label(caption, None), caption=caption)
        top = chip(position.deck.index(pile[-1]))
        return top._replace(label=pile_label(caption, top.face), caption=caption)

    slots = [
        chip(slot) if position.table >> slot & 1 else Chip(None, "", "", "gone")
        for slot in range(game.layout.size)
    ]
    stock = [top_of(_("Stock"), position.stock[:1])] if game.open_stock else []
    wastes = [top_of(waste_name(game, n), pile) for n, pile in enumerate(position.wastes)]
    return (*slots, *stock, *wastes)


@lru_cache(maxsize=1)
def spent_keys(entry: Entry, place: int) -> frozenset[str]:
    """The ranks and cards of which none is left to put at `place`."""
    keys = {*CARDS, *(card[0] for card in CARDS)}
    return frozenset(key for key in keys if not entry.has_room(key, place))


class Sheet(NamedTuple):
    """What a tab shows."""

    chips: tuple[Chip, ...]
    current: int | None  # the place that the next key fills; None hides the keys
    message: str
    note: str = ""
    offers: tuple[str, ...] = ()  # the buttons to show: "solve", "line", "done", "longer", "play"
    question: str = ""  # that the keys answer
    draw_label: str = ""


class Whole:
    """The deal as it is dealt, and its verdict."""

    def __init__(self, jobs: Jobs[Request], game: Game, notebook: Notebook) -> None:
        self._jobs, self._game, self._notebook = jobs, game, notebook
        self.best: Solution | None = None
        self._effort = 0  # no search has been asked for
        self._goal = ""

    @property
    def is_asked(self) -> bool:
        return bool(self._effort)

    def refresh(self, goal: str, *, solve: bool) -> None:
        """A deal with unknown cards may be half entered, so it waits to be told to `solve`."""
        self.best, self._effort, self._goal = None, 0, goal
        if solve or HIDDEN not in self._notebook.entry.deck:
            self.think()

    def think(self) -> None:
        """Search, or search for longer."""
        deck = self._notebook.entry.deck
        if HIDDEN not in deck or has_goals(self._game):
            self.best, self._effort = None, self._effort * LONGER or 1
            self._jobs.start(SOLVING, self._solve())

    def sheet(self) -> Sheet:
        entry, game, best = self._notebook.entry, self._game, self.best
        unknown = entry.deck.count(HIDDEN)
        chips = dealt_chips(game, entry)
        if best:
            offered = {"line": best.moves, "longer": not best.proved, "play": not unknown}
            offers = tuple(filter(offered.get, offered))
            return Sheet(chips, entry.cursor, finding(self._goal, best), "", offers)
        if self.is_asked:
            return Sheet(chips, entry.cursor, _("Solving…"))
        offers = ("solve",) if unknown < len(entry.cards) and has_goals(game) else ()
        return Sheet(chips, entry.cursor, "", progress(game, unknown), offers)

    def _solve(self) -> Job[Request]:
        deck = self._notebook.entry.deck
        self.best = yield from search(self._game.lay_out(deck), self._effort, goal=self._goal)
        return None if HIDDEN in deck else Told(Play(self._game, deck))


class Along:
    """The deal as it stands in the other app. Entering a card that the advised moves turn up also
    says that they were made, so a player who follows the advice taps once for each card."""

    def __init__(self, jobs: Jobs[Request], game: Game, notebook: Notebook) -> None:
        self._jobs, self._game, self._notebook = jobs, game, notebook
        self._guide = Guide()
        self._goal = ""
        self._position: Position
        self._wanted: list[int] = []
        self._run: Run | None = None
        self._chosen: int | None = None  # a card to correct
        self._selected: int | None = None  # the first card of a pair

    def refresh(self, goal: str) -> None:
        self._entry, self._position = self._notebook.entry.replayed(self._game)
        self._wanted = self._entry.wanted(self._position)
        self._run = self._chosen = self._selected = None
        self._goal = "shortest" if goal == "win" else goal
        if self._position.moves() and not self._wanted:
            self._jobs.start(SOLVING, self._advise())

    def entry_for_key(self) -> Entry:
        """The entry that a key would be put into."""
        return self._entry if self._chosen is not None or self._wanted else self.after_run()

    def after_run(self) -> Entry:
        return self._entry._replace(
            steps=self._entry.steps + (self._run.steps if self._run else ())
        )

    def after_draw(self) -> Entry | None:
        may_draw = not self._wanted and self._game.stock_move(self._position)
        return self._entry._replace(steps=(*self._entry.steps, ())) if may_draw else None

    def after_tap(self, place: int) -> Entry | None:
        """A tap plays a card that can play, and otherwise picks it to be entered again."""
        position = self._position
        legal = [] if self._wanted else [step_for(position, move) for move in position.moves()]
        steps = [step for step in legal if place in step]
        steps = [step for step in steps if self._selected in step] or steps
        if len(steps) == 1:
            return self._entry._replace(steps=(*self._entry.steps, steps[0]))
        self._selected = place if steps and place != self._selected else None
        self._chosen = place if not steps and place != self._chosen else None
        return None

    def sheet(self) -> Sheet:
        position, run = self._position, self._run if self._chosen is None else None
        chips = chips_in_play(self._entry, position, run.steps if run else (), self._selected)
        sheet = Sheet(chips, None, _("Thinking…"), draw_label=draw_label(position))
        if self._chosen is not None or self._wanted:
            place = self._wanted[0] if self._chosen is None else self._chosen
            note = "" if self._entry.steps else _("Copy your other app. Suits don't matter.")
            question = ask(position, place)
            return sheet._replace(current=place, message="", note=note, question=question)
        if position.status != "playing":
            message, note = ending(position)
            return sheet._replace(message=message, note=note)
        if not run:
            return sheet
        if isinstance(run.basis, Reason):
            note = reason_words(_by_rank(run.basis), self._game)
        else:
            note = aim(self._goal, run.basis, begun=bool(self._entry.steps))
        sheet = sheet._replace(message=instruction(run.moves), note=note)
        if run.wanted is None:
            return sheet._replace(offers=("done",) if run.moves else ())
        question = ask_after_moves(self._game, run.wanted)
        return sheet._replace(current=run.wanted, question=question)

    def _advise(self) -> Job[Request]:
        deck = self._entry.deck
        self._run = yield from self._guide.run(self._entry, self._position, self._goal)
        return None if HIDDEN in deck else Told(Play(self._game, deck))


def _by_rank(reason: Reason) -> Reason:
    """The same without its suits, which may be made up."""
    cards, others = (tuple(card[0] for card in some) for some in (reason.cards, reason.others))
    rival = reason.rival and "+".join(card[0] for card in cards_of(reason.rival))
    return reason._replace(cards=cards, others=others, rival=rival)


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
    return _("Every {rank} is already placed. Tap one to change it.", rank=card_name(card))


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
    again = _("Restart here and in your app: the cards that you have entered will guide you.")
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
    if best.reveals is None:
        return _("No line does better.")
    return _("With the cards known, no line does better.")
