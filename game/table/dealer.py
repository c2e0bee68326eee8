"""Decides which of the player's attempts is on the table, and what becomes of the one before."""

from datetime import date

from ..catalog import GAMES
from ..measured import MEASURED
from ..rules import Game
from ..rules.play import Play, Source
from ..steps import Steps
from ..store.attempts import HINTED, Attempt, Origin, state_of, target_named
from ..store.history import begins_with
from ..store.profile import Profile
from ..text.links import Link
from ..words import _, sentences
from . import picture
from .climbs import Climbs
from .intents import Pick
from .output import Notice, Output
from .preferences import Preferences
from .session import WAY_BACK, Session, going_back_to, other_tab_notice, title_of
from .world import World


class Dealer:
    session: Session  # from the first deal on

    def __init__(
        self,
        profile: Profile,
        world: World,
        preferences: Preferences,
        climbs: Climbs,
        output: Output,
    ) -> None:
        self._climbs = climbs
        self._profile, self._history = profile, profile.history
        self._world, self._preferences, self._output = world, preferences, output
        self.has_dealt = False

    def may_play(self, game: Game) -> bool:
        if self._preferences.options.lock:
            return game is self.session.play.game
        return game.id in self._world.site.games

    def follow(self, link: Link) -> Steps[bool]:
        """Put on the table what the address asks for. Returns whether that took a new deal."""
        resumed = self._profile.resumed(link.game)
        if link.replay and link.resume is not None and is_open(link):
            # Nothing says how the moves were found.
            self._take_over(link.replay, link.target, "own", HINTED, link.resume)
        elif link.climb and link.stage:
            yield from self.open_stage(link.climb, link.stage)
        elif link.daily:
            yield from self.open_daily(link.game, link.daily)
        elif link.source:
            self.open(link.game, link.source, link.target)
        elif resumed and (resumed.begun or not link.options.deals):
            self._put_on_table(resumed)
        else:
            yield from self.new_game(link.game)
            return True
        return False

    def open(
        self, game: Game, source: Source, target: str = "", day: date | None = None, stage: int = 0
    ) -> None:
        """Go to a deal as it was left. The game that was on the table stays in progress."""
        self._settle()
        attempt = self._latest(game, source, target)
        if attempt and day and not attempt.day and attempt.ended:
            attempt = None  # It was played by its number, too late to count as that day's.
        attempt = attempt or self._fresh(game, source, target)
        if day and not attempt.day:
            attempt = attempt._replace(origin="climb" if stage else "daily", day=day, stage=stage)
        self._put_on_table(attempt)

    def open_daily(self, game: Game, day: date) -> Steps[None]:
        from ..coach.deals import daily_deal

        self.open(game, (yield from daily_deal(game, day)), day=day)

    def open_stage(self, day: date, number: int, *, afresh: bool = False) -> Steps[None]:
        """With `afresh`, one that was last missed begins again."""
        stage = yield from self._climbs.stage(day, number)
        self.open(*stage.slot, day, number)
        if afresh and self.session.attempt.state == "lost":
            self.restart()

    def start(self, game: Game, source: Source, choice: str = "", *, afresh: bool = False) -> None:
        """As `open`, but another ordinary deal of the same game is given up for it.

        With `afresh`, a deal that has been played out begins again.
        """
        self._settle()
        old = self.session.attempt if self.has_dealt else None
        gives_up = old and old.game is game and old.source != source and not old.target
        after = self.session.give_up() if gives_up else 0
        attempt = self._latest(game, source)
        if not attempt or not attempt.begun or (afresh and attempt.played_out):
            attempt = self._fresh(game, source)._replace(choice=choice, after=after)
        self._put_on_table(attempt, given_up=after)

    def new_game(self, game: Game, choice: str = "") -> Steps[None]:
        if (choice := choice or self._preferences.deals(game)) == "any":
            self.start(game, self._world.pick(), choice)
            return
        from ..coach.deals import winnable_deal

        level = None if choice == "winnable" else choice
        self.start(game, (yield from winnable_deal(game, level, self._world.pick)), choice)

    def switch(self, game: Game) -> bool:
        """Go to another game's table as it was left. False if it has none yet."""
        self._settle()
        if attempt := self._profile.resumed(game):
            self._put_on_table(attempt)
        return bool(attempt)

    def restart(self) -> None:
        """The same deal with no moves and no time. Until its first move, it holds the old ones."""
        after, old = self.session.give_up(), self.session.attempt
        fresh = self._fresh(old.game, old.source, old.target)
        whose = {name: getattr(old, name) for name in ("origin", "day", "stage", "choice", "line")}
        self._put_on_table(fresh._replace(**whose, after=after))

    def resume(self, game: Game, id: int) -> None:
        """Go back to an attempt, as if it had never been left."""
        self._settle()
        if not (attempt := self._history.get(game, id)):
            return
        for other in self._history.recent(game):
            if other.after == id:
                self._history.drop(other)
            elif attempt.state == "left" and other.at > attempt.at and _carries_on(other, attempt):
                attempt = other  # Another tab has gone back to it already.
        self._put_on_table(attempt)

    def play_on(self, play: Play, made: int) -> None:
        """Go on from a game's position after so many moves: as practice, unless it is the own."""
        if play is self.session.play:
            self.session.seek(made)
        else:
            self._take_over(Play(play.game, play.position.deck, play.line[:made]), "", "practice")

    def take_in_import(self) -> None:
        """An imported game in progress takes the place of an unplayed deal."""
        for game in GAMES.values():
            picture.renew(self._profile, game)
        self.session.catch_up()
        resumed = (self._profile.resumed(game) for game in GAMES.values() if self.may_play(game))
        begun = [attempt for attempt in resumed if attempt and attempt.in_progress]
        if begun and not self.session.play.line:
            self._put_on_table(max(begun, key=lambda attempt: attempt.at))

    def recognise_daily(self) -> Steps[bool]:
        """A daily deal counts as that day's even when it is opened by its number."""
        session, attempt = self.session, self.session.attempt
        if attempt.origin != "own" or attempt.target or attempt.ended or not attempt.number:
            return False
        from ..coach.deals import day_of

        day = yield from day_of(attempt.game, attempt.number, self._world.today())
        if day and not session.attempt.ended:
            session.attempt = session.attempt._replace(origin="daily", day=day)
            session.save()
        return bool(day)

    def offer_way_back(self) -> None:
        """Until the first move, offer the attempt that was given up for this one."""
        if self.session.attempt.after:
            self._offer_back(self.session.attempt.after)

    def offer_winnable(self) -> None:
        """Where most deals are dead, say so before the first move, until the player has chosen."""
        game, showing = self.session.play.game, self._output.notice
        is_random = self._preferences.deals(game) == "any"
        if self._preferences.has_chosen_deals(game) or (showing and showing.topic != "lesson"):
            return
        if is_random and (share := MEASURED[game.id].winnable) < 0.5:
            odds = _("Only 1 {game} deal in {n} can be won.", game=game.title, n=round(1 / share))
            text = sentences(showing.text if showing else "", odds)  # It must not hide how to play.
            choice = Pick("choose-deals", "winnable")
            self._output.post(Notice("odds", text, _("Winnable deals"), choice))

    def vouch(self) -> None:
        """Say that this deal can be won, without hiding a first game's lesson."""
        showing = self._output.notice
        lesson = showing.text if showing and showing.topic == "lesson" else ""
        if lesson or not showing:
            self._output.post(Notice("lesson", sentences(_("This deal can be won."), lesson)))

    def _offer_back(self, id: int, *, lasting: bool = False) -> None:
        attempt = self.session.attempt
        if not (old := self._history.get(attempt.game, id)):
            return
        back = going_back_to(old)
        rivals = self._history.in_slot(*old.slot)
        if other := next((one for one in rivals if one.in_progress and one.id != attempt.id), None):
            self._output.post(other_tab_notice(other))
        elif old.slot == attempt.slot:
            self._output.post(Notice(WAY_BACK, _("Restarted."), _("Undo restart"), back))
        elif old.state == "left":
            text = _("You left your last game unfinished.")
            self._output.post(Notice(WAY_BACK, text, _("Back to it"), back, lasting))

    def _take_over(
        self, play: Play, target: str, origin: Origin, help: int = 0, seconds: float = 0
    ) -> None:
        """Make an attempt of moves from elsewhere, unless the player has one with just those."""
        self._settle()
        attempt = self._latest(play.game, play.source, target)
        if not (attempt and not attempt.ended and attempt.line == tuple(play.line)):
            attempt = self._fresh(play.game, play.source, target).with_moves(play)
            attempt = attempt._replace(origin=origin, help=max(attempt.help, help), seconds=seconds)
        self._put_on_table(attempt)

    def _latest(self, game: Game, source: Source, target: str = "") -> Attempt | None:
        """The attempt that an address names: the one on the table, or else the last played."""
        found = self._history.in_slot(game, source, target)
        on_table = self._profile.on_table(game)
        found.sort(key=lambda one: (one.id != on_table or one.state == "left", not one.begun))
        return next(iter(found), None)

    def _fresh(self, game: Game, source: Source, target: str = "") -> Attempt:
        id, help = self._history.fresh_id(game), self._history.help_on(game, source)
        return Attempt(game, id, source, target, help=help)

    def _settle(self) -> None:
        if self.has_dealt:
            self.session.settle()

    def _put_on_table(self, attempt: Attempt, given_up: int = 0) -> None:
        if not (play := self._history.replayed(attempt)):
            attempt = self._fresh(attempt.game, attempt.source, attempt.target)
            play = attempt.replayed()
        if attempt.target and not attempt.ended:  # Its deal may have been studied meanwhile.
            help = self._history.help_on(attempt.game, attempt.source, attempt.line)
            attempt = attempt._replace(help=max(attempt.help, help))
        displaced = None if attempt.target else self._profile.resumed(attempt.game)
        self.session = Session(self._profile, self._world, self._output, attempt, play)
        self.has_dealt = True
        self._output.withdraw(WAY_BACK)
        if given_up and not attempt.after:
            self._offer_back(given_up, lasting=True)
        elif (
            displaced and displaced.in_progress and displaced.id != attempt.id and not attempt.after
        ):
            text = _("{deal} is still in progress.", deal=title_of(displaced))
            self._output.post(
                Notice(WAY_BACK, text, _("Back to it"), going_back_to(displaced), True)
            )


def is_open(link: Link) -> bool:
    """Whether its moves leave a game to go on with."""
    target = target_named(link.target, link.game)
    return bool(link.replay and state_of(link.replay.position, target) == "open")


def _carries_on(later: Attempt, left: Attempt) -> bool:
    return later.slot == left.slot and begins_with(later.line, left.line[: left.cursor])
