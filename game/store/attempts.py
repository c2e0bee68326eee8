"""An attempt is one go at a deal. It is the only thing that is stored about play."""

from datetime import date
from functools import lru_cache
from types import NoneType
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from ..rules import Game, IllegalMoveError, Move, Position
from ..rules.play import Play, Source, source_text
from ..words import _
from .fields import Fields, RefusedError, day_in, field, invalid, one_of, parts_of, source_of

if TYPE_CHECKING:
    from ..rules.targets import Target

ATTEMPT = "attempt"
LAST_STAGE = 5
LAST_ID = 2**32 - 1
CARRIED_OVER = 0  # the id of every result that an earlier format stored without its moves

State = Literal["open", "lost", "won", "left"]
Origin = Literal["own", "daily", "practice", "climb", "puzzle"]
STATES: tuple[State, ...] = get_args(State)  # Volumes store the index: only ever add at the end.
ORIGINS: tuple[Origin, ...] = get_args(Origin)  # The same.

# The help that an attempt had: none, a sight of cards to come by an undo or an earlier attempt on
# its deal, or the coach's word.
UNAIDED, SEEN, HINTED = range(3)


class Attempt(NamedTuple):
    game: Game
    id: int
    source: Source
    target: str = ""
    origin: Origin = "own"
    day: date | None = None  # whose deal it is
    state: State = "open"
    at: float = 0.0  # when it was last played, in seconds since 1970
    seconds: float = 0.0
    help: int = UNAIDED
    points: int | None = 0  # None where the first format kept none
    score: int = 0  # TriPeaks' classic one
    chain: int = 0  # the longest
    stage: int = 0  # of its day's climb
    cursor: int = 0  # how many moves are made
    # An attempt that has been packed into a volume has none of the rest.
    line: tuple[Move, ...] = ()  # the moves made, then those that can be redone
    cards_left: int = 0
    choice: str = ""  # the kind of deal that was asked for, if it was dealt by New game
    after: int = 0  # until its first move, the id of the attempt that was given up for it

    @property
    def name(self) -> str:
        return name_of(self.game, self.id)

    @property
    def number(self) -> int | None:
        return self.source if isinstance(self.source, int) else None

    @property
    def slot(self) -> tuple[Game, Source, str]:
        """What an address names. A challenge and an ordinary game on one deal are apart."""
        return self.game, self.source, self.target

    @property
    def challenge(self) -> "Target | None":
        return target_named(self.target, self.game)

    @property
    def winnable(self) -> bool:
        """Whether its deal was chosen for being so."""
        return self.origin == "daily" or self.choice not in ("", "any")

    @property
    def summary(self) -> tuple[object, ...]:
        """The same for an attempt and for its packed copy."""
        return self[:_SUMMARY]

    @property
    def begun(self) -> bool:
        return bool(self.line or self.cursor)

    @property
    def in_progress(self) -> bool:
        return self.state == "open" and bool(self.line)

    @property
    def ended(self) -> bool:
        """From then on it is never rewritten."""
        return self.state != "open"

    @property
    def played_out(self) -> bool:
        return self.state in ("won", "lost")

    def replayed(self) -> Play:
        """Raises `RefusedError` if its moves cannot be made."""
        try:
            play = Play(self.game, self.source, self.line)
        except IllegalMoveError as error:
            raise RefusedError(_("Its moves are not legal: {cause}.", cause=error)) from None
        play.cursor = self.cursor
        return play

    def with_moves(self, play: Play) -> "Attempt":
        position = play.position
        return self._replace(
            points=position.points,
            score=position.score,
            chain=play.longest_chain,
            cursor=play.cursor,
            line=tuple(play.line),
            cards_left=position.cards_left,
        )


_SUMMARY = Attempt._fields.index("cursor")


def state_of(position: Position, target: "Target | None" = None, *, leaving: bool = False) -> State:
    """The one place where an attempt's state is decided."""
    if target.is_met(position) if target else not position.cards_left:
        return "won"
    if target.is_missed(position) if target else position.status == "stuck":
        return "lost"
    return "left" if leaving else "open"


@lru_cache(maxsize=8)
def target_named(text: str, game: Game) -> "Target | None":
    """Raises `ValueError`. Most visits have no target, and never import what reads one."""
    if not text:
        return None
    from ..rules.targets import read_target

    return read_target(text, game)


def name_of(game: Game, id: int | None = None) -> str:
    """Without an id, what the names of all this game's attempts start with."""
    return f"{ATTEMPT}:{game.id}:{'' if id is None else id}"


def fields_of(attempt: Attempt) -> Fields:
    fields = {name: getattr(attempt, name) for name in Attempt._fields[3:] if name != "line"}
    fields |= {"day": attempt.day and attempt.day.isoformat(), "moves": " ".join(attempt.line)}
    return {"deal": source_text(attempt.source), **fields}


def read_attempt(name: str, fields: Fields) -> Attempt:
    """Its moves are checked only when they are replayed."""
    game, id = parts_of(name)
    if not (id.isascii() and id.isdigit() and len(id) <= 10 and 0 < int(id) <= LAST_ID):
        raise RefusedError(_("Its name is unknown."))
    line = tuple(field(fields, "moves", str).split())
    if field(fields, "cursor", int) > len(line):
        raise invalid("cursor")
    try:
        target_named(field(fields, "target", str), game)
    except ValueError:
        raise invalid("target") from None
    return Attempt(
        game,
        int(id),
        source_of(field(fields, "deal", str)),
        target=fields["target"],
        origin=one_of(fields, "origin", ORIGINS),
        day=day_in(fields, "day"),
        state=one_of(fields, "state", STATES),
        at=round(field(fields, "at", int, float), 3),
        seconds=round(field(fields, "seconds", int, float), 1),
        help=int(one_of(fields, "help", (UNAIDED, SEEN, HINTED))),
        points=field(fields, "points", int, NoneType),
        score=field(fields, "score", int),
        chain=field(fields, "chain", int),
        stage=int(one_of(fields, "stage", tuple(range(LAST_STAGE + 1)))),
        cursor=fields["cursor"],
        line=line,
        cards_left=field(fields, "cards_left", int),
        choice=field(fields, "choice", str),
        after=field(fields, "after", int),
    )
