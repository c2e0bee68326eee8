"""The end of a game: what was good about it, and how it compares."""

from collections.abc import Callable

from ...coach.hints import Prospect
from ...coach.oracle import Oracle
from ...rules import Game
from ...rules.play import Play
from ...solver import search
from ...store.attempts import Attempt
from ...store.figures import Figures
from ...words import _, clock, ngettext, number
from ..jobs import Job
from ..scene import Defeat, Fact, Victory
from ..standing import Standing

CELEBRATION = 2  # seconds in which no long search competes with the win's animation


class Ending:
    def __init__(
        self, attempt: Attempt, play: Play, standing: Standing, is_classic: Callable[[Game], bool]
    ) -> None:
        """`attempt` has been played out, and `play` has its moves."""
        self._attempt, self._play, self._standing = attempt, play, standing
        self._end = play.positions[attempt.cursor]
        self._chain = play.longest_chain
        self._is_classic = is_classic
        self._par: int | None = None
        self._most = 0  # the most points that the deal allows, once that is proved

    def measure(self, oracle: Oracle) -> Job[None]:
        """Find the best that a win could have been."""
        start = self._play.positions[0]
        if self._attempt.state == "won" and start.game.chains:
            self._par = (yield from oracle.solve([start])).par
            yield CELEBRATION
            best = yield from search(start, goal="points")
            self._most = (best.value or 0) if best.proved else 0

    def outcome(self) -> str:
        """For a screen reader."""
        if self._attempt.state == "lost":
            return self._no_moves()
        time = clock(self._attempt.seconds)
        return _("You won! {total}, in {time}.", total=self._total(), time=time)

    def victory(self) -> Victory:
        attempt, standing = self._attempt, self._standing
        best, is_best = self._best()
        daily, badge = standing.day_words(attempt.day) if attempt.day else ("", "")
        return Victory(
            _("Daily deal won!") if attempt.day else _("You won!"),
            self._total(),
            self._possible(),
            _("Your best yet!") if is_best else _("Your best: {best}", best=best) if best else "",
            is_best,
            tuple(self._facts()),
            daily,
            badge,
            "" if attempt.help else _("No hints, no undos"),
        )

    def defeat(self, prospect: Prospect | None) -> Defeat:
        best, is_best = self._best()
        facts = [self._total()]
        if best:
            facts.append(_("Your best yet!") if is_best else _("Your best: {best}", best=best))
        if self._chain > 1:
            facts.append(_("Longest chain: {length}", length=self._chain))
        facts.append(ngettext("{n} card left", "{n} cards left", self._end.cards_left))
        summary = " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts)
        said = verdict(prospect) if prospect else _("Checking the deal…")
        return Defeat(self._no_moves(), said, summary, prospect == "dead", prospect == "never")

    @property
    def _figures(self) -> Figures:
        return self._standing.figures.get(self._attempt.game, Figures())

    def _no_moves(self) -> str:
        return _("No useful moves left.") if self._end.moves() else _("No moves left.")

    def _total(self) -> str:
        if self._is_classic(self._end.game):
            return _("Score {score}", score=self._end.score)
        return ngettext("{n} point", "{n} points", self._end.points)

    def _possible(self) -> str:
        if not self._most or self._is_classic(self._end.game):
            return ""
        if self._end.points >= self._most:
            return _("Nobody could score more on this deal!")
        return _("A perfect game would score {points}.", points=self._most)

    def _best(self) -> tuple[int, bool]:
        """The best in this scoring, and whether this game set it. A first game has none."""
        figures, classic = self._figures, self._is_classic(self._end.game)
        holder = figures.best_score if classic else figures.most_points
        if not holder or figures.played < 2:
            return 0, False
        best = holder.score if classic else holder.points or 0
        return best, bool(best) and holder.id == self._attempt.id

    def _facts(self) -> list[Fact]:
        attempt, draws, figures = self._attempt, self._end.draws, self._figures
        facts = [(_("Time"), clock(attempt.seconds))]
        if attempt.game.chains:
            facts += [(_("Longest chain"), number(self._chain)), (_("Draws"), number(draws))]
            facts.append((_("Draws needed"), "…" if self._par is None else number(self._par)))
        else:
            facts.append((_("Moves"), number(attempt.cursor)))
        if figures.streak > 1 and any(one.id == attempt.id for one in figures.results[-20:]):
            facts.append((_("Wins in a row"), number(figures.streak)))
        return facts


def verdict(prospect: Prospect) -> str:
    """On a game that has run out of moves."""
    match prospect:
        case "lost":
            return _("This deal could have been won.")
        case "never":
            return _("This deal could never be won.")
    return _("It would take longer to tell whether this deal could be won.")
