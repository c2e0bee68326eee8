"""The end of a game: what was good about it, how it compares, and where to go next."""

from typing import Literal

from ...coach.hints import Prospect
from ...store.figures import Figures
from ...words import _, clock, ngettext, number, sentences
from .. import host
from ..jobs import Job
from ..output import Hand
from ..parts import Request
from ..scene import Defeat, Fact, Onward, Outcome, Scene, Victory
from .afterword import HowItWent, how_it_went
from .coaching import verdict
from .comparing import Comparing, WatchingRival
from .seat import Seat


class Ending:
    def __init__(self, seat: Seat) -> None:
        """The seat's attempt has been played out, or its deal has no move at all."""
        self._seat, self._standing = seat, seat.standing
        self._attempt, self._play = attempt, play = seat.session.attempt, seat.session.play
        self._ended = play.until(attempt.cursor)  # A game that is stuck may still turn its stock.
        self._end, self._chain = self._ended.position, self._ended.longest_chain
        self._is_classic, self._has_hints = (
            seat.preferences.is_classic,
            seat.preferences.options.hints,
        )
        self.comparing = Comparing(
            play.positions[0], attempt.challenge, seat.rival, has_par=self._has_hints
        )
        self._par: int | None = None
        self._went = HowItWent("")

    def measure(self) -> Job[None]:
        """Find the fewest draws that a win needed, and how the game was played."""
        attempt, start = self._attempt, self._play.positions[0]
        if attempt.state == "won" and start.game.chains:
            self._par = (yield from self._seat.oracle.solve([start])).par
        if attempt.ended and self._has_hints:
            self._went = yield from how_it_went(self._seat.profile, attempt, self._ended)

    def handle(self, intent: Literal["onward", "skip-stage", "watch-rival"]) -> Request:
        if intent != "watch-rival":
            return self.onward().intent if intent == "onward" else self.onward().skip
        rival = self._seat.rival
        return WatchingRival(rival, self._play, self._seat.output) if rival else None

    def dress(self, scene: Scene, prospect: Prospect | None) -> Scene:
        share = _("Answer") if self._seat.rival else _("Share")
        news, comparison = (
            self._standing.news(self._attempt),
            self.comparing.comparison(self._ended, had_help=bool(self._attempt.help)),
        )
        scene = scene._replace(
            outcome=Outcome(self.onward(), share, self._afterword(), news, comparison)
        )
        if self._attempt.state == "won":
            return scene._replace(victory=self.victory())
        return scene._replace(status="stuck", defeat=self.defeat(prospect))

    def onward(self) -> Onward:
        return Onward(_("Next game"), "new")

    def report(self) -> Hand:
        return host.report("stuck" if self._end.cards_left else "won", self._play)

    def announcement(self) -> str:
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
            tuple(self._facts()),
            best,
            is_best,
            daily,
            badge,
            "" if attempt.help else _("No hints, no undos"),
        )

    def defeat(self, prospect: Prospect | None) -> Defeat:
        facts = [self._total()]
        if best := self._best()[0]:
            facts.append(best)
        if self._chain > 1:
            facts.append(_("Longest chain: {length}", length=self._chain))
        facts.append(ngettext("{n} card left", "{n} cards left", self._end.cards_left))
        summary = "\N{NO-BREAK SPACE}· ".join(
            fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts
        )
        said = verdict(prospect) if prospect else _("Checking the deal…")
        return Defeat(self._no_moves(), said, summary, prospect == "dead", prospect == "never")

    @property
    def _figures(self) -> Figures:
        return self._standing.figures.get(self._attempt.game, Figures())

    def _afterword(self) -> str:
        """Luck is counted along the player's own moves. Beside a win on the same cards, bad luck
        would read as an excuse."""
        play, cards, blames_cards = self._went
        return sentences(play, "" if blames_cards and not self.comparing.all_lost else cards)

    def _no_moves(self) -> str:
        return _("No useful moves left.") if self._end.moves() else _("No moves left.")

    def _total(self) -> str:
        if self._is_classic(self._end.game):
            return _("Score {score}", score=self._end.score)
        return ngettext("{n} point", "{n} points", self._end.points)

    def _best(self) -> tuple[str, bool]:
        """Words on the best in this scoring, and whether this game set it. A first has none."""
        figures, classic = self._figures, self._is_classic(self._end.game)
        holder = figures.best_score if classic else figures.most_points
        best = holder and (holder.score if classic else holder.points)
        if not (holder and best) or figures.played < 2:
            return "", False
        if holder.id == self._attempt.id:
            return _("Your best yet!"), True
        if self._attempt.help and (self._end.score if classic else self._end.points) > best:
            is_won = self._attempt.state == "won"  # A loss has room only for short facts.
            return _("A game with a hint or an undo sets no best.") if is_won else "", False
        return _("Your best: {best}", best=best), False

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
