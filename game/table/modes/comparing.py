"""An ended game beside a friend's and Advice's on the same deal."""

from typing import TYPE_CHECKING

from ...rules import Position
from ...rules.play import Play
from ...rules.view import view_of
from ...store.attempts import state_of
from ...text.moves import move_name
from ...words import _, ngettext, number, sentences
from ..jobs import Job
from ..output import Output
from ..parts import Request, Told
from ..scene import Comparison, Contender
from .stepping import STEPS, Stepping

if TYPE_CHECKING:
    from ...rules.targets import Target

MOST_MOVES = 1000  # of Advice's, in case it goes round in circles


class Comparing:
    def __init__(
        self, start: Position, target: "Target | None", rival: Play | None, *, has_par: bool
    ) -> None:
        self._target, self.rival, self._has_par = target, rival, has_par
        self._advised, self._moves = start, 0

    def play_advice(self) -> Job[None]:
        while self._has_par and not self._is_par_known:
            yield None
            self._advised = after_advice(self._advised)
            self._moves += 1

    def comparison(self, own: Play, *, had_help: bool) -> Comparison | None:
        ends = {_("You"): own.position}
        if self.rival:
            ends[_("Your friend")] = self.rival.position
        if self._has_par and self._is_par_known:
            ends[_("Advice")] = self._advised
        best = max(map(self._merit, ends.values()))
        rows = [
            Contender(who, self._how(end), number(end.points), self._merit(end) == best)
            for who, end in ends.items()
        ]
        if self._has_par and not self._is_par_known:
            rows.append(Contender(_("Advice"), _("Playing…"), "", is_ahead=False))
        if len(rows) < 2:
            return None
        if self.rival:
            said = self._against_friend(own, self.rival)
        else:
            said = "" if had_help else self._against_par(own)  # Advice has no hint and no undo.
        return Comparison(tuple(rows), said, bool(self.rival))

    @property
    def all_lost(self) -> bool:
        """Whether Advice has played the deal out, and neither it nor a friend has won."""
        ends = [self._advised, *([self.rival.position] if self.rival else [])]
        return self._is_par_known and not any(self._merit(end)[0] for end in ends)

    @property
    def _is_par_known(self) -> bool:
        return state_of(self._advised, self._target) != "open" or self._moves >= MOST_MOVES

    def _merit(self, end: Position) -> tuple[bool, int]:
        return state_of(end, self._target) == "won", end.points

    def _how(self, end: Position) -> str:
        if self._target:
            return _("Met") if self._target.is_met(end) else _("Missed")
        left = end.cards_left
        return ngettext("{n} card left", "{n} cards left", left) if left else _("Won")

    def _against_par(self, own: Play) -> str:
        ours, par = self._merit(own.position), self._merit(self._advised)
        return _("You beat Advice!") if self._is_par_known and ours > par else ""

    def _against_friend(self, own: Play, rival: Play) -> str:
        ours, theirs = self._merit(own.position), self._merit(rival.position)
        if ours == theirs:
            verdict = _("It's a tie.")
        else:
            verdict = _("You beat your friend!") if ours > theirs else _("Your friend is ahead.")
        made = parting(own, rival)
        if made == own.cursor == rival.cursor:
            return sentences(verdict, _("You made the very same moves."))
        return sentences(verdict, _("Your games parted at move {number}.", number=made + 1))


def after_advice(position: Position) -> Position:
    return position.play(position.game.fair_player().choose(view_of(position)))


def parting(one: Play, other: Play) -> int:
    """How many moves two games have in common."""
    pairs = list(zip(one.moves, other.moves, strict=False))
    return next((made for made, (a, b) in enumerate(pairs) if a != b), len(pairs))


class WatchingRival(Stepping):
    """A friend's game, from where the player's own parted from it, or else from the start."""

    name = "replay"
    accepts = STEPS

    def __init__(self, rival: Play, own: Play, output: Output) -> None:
        made = parting(own, rival)
        super().__init__(rival, output, _("Your friend's game"), made if made < rival.cursor else 0)
        self.subject = own

    def begin(self) -> Request:
        super().begin()
        return Told(self.subject)

    def comment(self) -> str:
        own, game = self.subject, self.play.game
        if self.made != parting(own, self.play) or self.made >= min(own.cursor, self.play.cursor):
            return super().comment()
        return sentences(
            _("Your move: {move}.", move=move_name(game, own.line[self.made])),
            _("Your friend's: {move}.", move=move_name(game, self.play.line[self.made])),
        )
