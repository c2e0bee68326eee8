"""What is on the screen. Each part is an immutable value, so a front end redraws what differs."""

from typing import Literal, NamedTuple

from ..rules import Status
from ..rules.manner import Shown
from .intents import Intent
from .output import Notice

ModeName = Literal["play", "review", "try", "replay", "solution", "entered", "puzzle"]
Fact = tuple[str, str]  # a name and its value


class Look(NamedTuple):
    settings: tuple[tuple[str, str], ...]  # each name and value
    felt: str | None  # a colour that an embedding page chose, as RRGGBB
    locked: bool  # to one game
    hints: bool


class Deal(NamedTuple):
    """Which deal is on show, and in which mode."""

    mode: ModeName
    viewing: bool  # the board takes no moves
    game: str
    takes_pairs: bool
    has_piles: bool  # a dragged card is dropped on a pile, and not on a card
    title: str
    choice_name: str  # how this deal was chosen, if New game dealt it
    finding: bool  # the next deal


class DrawButton(NamedTuple):
    name: str
    left: str
    enabled: bool
    hinted: bool
    lit: bool
    which_pass: str


class Counters(NamedTuple):
    cards_left: int
    points: int
    score: int  # the classic one
    chain: int
    next_card: str  # what taking the chain one further earns
    climbed: str  # the scenery's peaks whose summit cards are gone


class Today(NamedTuple):
    state: Literal["new", "open", "won"]  # of today's climb
    on_table: bool
    streak: int
    status: str
    label: str  # all of it in one line, for screen readers


class Tools(NamedTuple):
    undo: bool
    redo: bool
    hint: bool
    advice: bool
    finding_hint: bool


class Indicator(NamedTuple):
    prospect: str | None
    text: str
    offer_undo: bool
    offer_longer: bool


class Victory(NamedTuple):
    title: str
    total: str  # the points, or the classic score
    facts: tuple[Fact, ...]
    praise: str = ""  # how it stands against the player's best, or what its stars are for
    is_best: bool = False
    daily: str = ""  # what a daily deal's win has added to the streak and the month
    badge: str = ""  # the month's badge, if the player has one
    unaided: str = ""
    stars: int = 0  # that a stage has earned


class Defeat(NamedTuple):
    title: str
    verdict: str
    summary: str
    offer_longer: bool
    offer_winnable: bool


class TargetBar(NamedTuple):
    task: str
    progress: str
    share: float  # of the way, from 0 to 1
    state: Literal["open", "met", "missed"]
    stage: int  # of a climb, or 0
    stars: int  # that meeting it now would earn
    stars_label: str


class Rival(NamedTuple):
    points: int
    text: str


class Contender(NamedTuple):
    who: str
    how: str
    points: str
    is_ahead: bool


class Comparison(NamedTuple):
    rows: tuple[Contender, ...]
    verdict: str
    has_rival: bool


class Onward(NamedTuple):
    """An ending's main button."""

    label: str
    intent: Intent
    skip: Intent | None = None  # to another stage, from one that was missed


class Outcome(NamedTuple):
    """What both kinds of ending have."""

    onward: Onward
    share_label: str
    afterword: str  # how it was played, and how the cards fell
    news: tuple[str, ...]  # mountains and feats
    comparison: Comparison | None


class Viewer(NamedTuple):
    """The bar that steps through a line of moves."""

    title: str
    comment: str
    made: int
    length: int  # of the line, in moves
    running: bool
    run_label: str
    resume: str = ""  # the label of the button that plays on from here, if one is offered
    offers: tuple[str, ...] = ()  # the other buttons on show
    has_graph: bool = False  # or will have, so that room is kept for it
    grade: tuple[str, str] | None = None  # of the next move, and its name
    caption: str = ""


class Graph(NamedTuple):
    chances: tuple[float, ...]  # one for each position
    marks: tuple[tuple[int, str], ...]  # the moves made before a mistake or bad luck, and its grade
    lost: tuple[int, int] | None  # the moves made at the last sure win, and at the first sure loss


PuzzleState = Literal["open", "right", "wrong", "solved"]


class PuzzleBar(NamedTuple):
    title: str
    rating: str
    state: PuzzleState
    comment: str
    piles: tuple[tuple[str, tuple[Shown, ...]], ...]  # each one's name, and its cards from the top
    finding: bool  # the next one


class Scene(NamedTuple):
    """A part that is None is not showing. Until the first deal is found, that is nearly all."""

    look: Look
    notice: Notice | None = None
    deal: Deal | None = None
    address: str | None = None  # the query that brings this scene back after a reload
    board: tuple[Shown, ...] | None = None
    draw: DrawButton | None = None
    status: Status | None = None
    counters: Counters | None = None
    time: str | None = None
    today: Today | None = None
    full_size: str | None = None  # an embedded game's address on the full site
    bookmark: str | None = None  # the query that the address bar shows
    tab_title: str | None = None  # empty for the page's own
    tools: Tools | None = None
    indicator: Indicator | None = None
    victory: Victory | None = None
    defeat: Defeat | None = None
    outcome: Outcome | None = None
    target: TargetBar | None = None
    wanted: tuple[int, ...] = ()  # the places of the cards that the target counts
    rival: Rival | None = None
    viewer: Viewer | None = None
    graph: Graph | None = None
    puzzle: PuzzleBar | None = None
