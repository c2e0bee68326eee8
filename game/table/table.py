"""The headless table: it takes intents, and gives a scene and effects.

An intent goes to the open dialog or to the mode, if that accepts it, and otherwise to the table
itself. One that nothing accepts is ignored, as a button may be pressed just as its mode ends.
Dialogs, and every mode but play, are imported when first used, so the page starts without them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import TYPE_CHECKING

from ..catalog import GAMES
from ..coach.oracle import Oracle
from ..rules import Game, Status
from ..rules.play import Play
from ..steps import Steps, limited
from ..store.attempts import Attempt, State
from ..store.migration import migrate
from ..store.profile import Profile
from ..store.vault import Vault
from ..text import links
from ..words import _, clock, sentences
from . import host, hud
from .climbs import Climbs
from .dealer import Dealer, is_open
from .intents import Choose, DialogName, Intent, Open, Pick, kind_of
from .jobs import Job, Jobs, Runner
from .modes.play import Playing
from .modes.seat import Seat
from .output import ChangeLanguage, Effect, Hand, Notice, Output, Sound
from .parts import Dialog, Errand, Mode, PlayOn, Request, Told, cards_shown
from .preferences import Preferences
from .rivals import Rivals
from .safety import forgetting_notice, safari_notice, trouble_notice
from .scene import Scene
from .session import title_of
from .standing import Standing
from .world import World

if TYPE_CHECKING:
    from .dialogs import Content, Dialogs
    from .modes.puzzle import Puzzles

UPKEEP_DELAY = 2.0  # seconds after a deal, when its cards have landed
MIGRATED_AT_START = 60  # steps; enough for all but years of the first format's results
STATUS: dict[State, Status] = {"won": "won", "lost": "stuck"}
# What `hints=0` takes away.
HELP: frozenset[Intent] = frozenset(
    {"hint", "advice", "review", "watch", Open("solve"), Open("habits")}
)


class Table:
    mode: Mode  # from the first deal on

    def __init__(self, world: World, query: str, shown: str | None = None) -> None:
        """`query` is the part of the page's address from the question mark. After a reload it is
        the last scene's `address`, and `shown` is that scene's `bookmark`."""
        self.world, self.output, self.oracle = world, Output(), Oracle()
        vault = Vault(world.storage, lambda trouble: self.output.post(trouble_notice(trouble)))
        self.profile = profile = Profile(vault, world.seat)
        for _step in limited(migrate(profile), range(MIGRATED_AT_START), None):
            pass
        progress = ""
        if world.luggage:
            from .luggage import unpack

            progress = unpack(vault, world.luggage)
        link = links.read_link(query, self._default_game(), world.site.games, world.today())
        self.preferences = Preferences(profile, world.site, link.options)
        self.standing = Standing(profile, world.today)
        offered = (link.game.id,) if link.options.lock else world.site.games
        self.climbs = Climbs(world.storage, offered)
        self._rivals = Rivals(profile, self.climbs)
        self.dealer = Dealer(profile, world, self.preferences, self.climbs, self.output)
        self.dialog: Dialog[Content] | None = None
        self._dialogs: Dialogs | None = None
        self._is_ready, self._in_view, self._shown = False, True, 0
        self._seen_on = world.today()  # when the page last came into view or left it
        self._query = ""  # the address of the player's own game
        self._linked = links.subject_of(query if shown is None else shown)
        self._must_warn = world.forgets
        self._rival: Play | None = None  # a friend's game on the same deal
        self._jobs: Jobs[Request] = Jobs()
        self._dealing: Jobs[Request] = Jobs()  # the search for a deal, which a change of mode ends
        self._runner = Runner(self._owners, world.steady)
        self._dealing.start("deal", self._follow(link, progress), urgent=True)
        self._run(self._runner.hurry())

    def send(self, intent: Intent) -> None:
        if intent == "wake":
            self._run(self._runner.work())
        elif not self._hear(intent) and self._is_ready and self._allows(intent):
            kind = kind_of(intent)
            part = next((it for it in (self.dialog, self.mode) if it and kind in it.accepts), None)
            self._carry_out(part.handle(intent) if part else intent)
        self._run(self._runner.hurry())
        # It must not hide how to play, nor greet a blog's reader who may never play.
        if self._is_ready and not (self.output.notice or self.preferences.options.embedded):
            self._warn_of_forgetting()

    def wait(self) -> float | None:
        """The seconds after which a front end must send "wake", or None if nothing is planned."""
        return self._runner.wait()

    def scene(self) -> Scene:
        look, notice = self.preferences.look(), self.output.notice
        options = self.preferences.options
        if not self._is_ready:
            return Scene(look, notice)
        mode, session, own = self.mode, self.dealer.session, self._own()
        position, game = mode.position, mode.play.game
        title = title_of(own) if own else mode.title()
        query = self._query if own else mode.query()
        query = (self.dialog and self.dialog.query) or query
        full_size = options.embedded and links.resume_query(session.attempt, session.play)
        scene = Scene(
            look,
            notice,
            hud.deal(mode, title, own, finding=bool(self._dealing.tasks)),
            query + links.options_query(options),
            cards_shown(position, mode.marks),
            hud.draw_button(position, mode.marks),
            STATUS.get(session.attempt.state, "playing"),  # Looking through moves wins nothing.
            hud.counters(position, classic=self.preferences.is_classic(game)),
            clock(own.seconds) if own else "–",
            self.standing.button(session.attempt),
            self.world.site.address + full_size if full_size else None,
            self._bookmark(query, game),
            self._tab_title(game),
        )
        if own and self._rival:
            scene = scene._replace(rival=hud.to_beat(self._rival))
        if own and (target := own.challenge):
            from . import aim

            scene = scene._replace(
                target=aim.bar(target, own, position), wanted=aim.wanted(target, position)
            )
        return mode.dress(scene)

    def take_effects(self) -> list[Effect]:
        effects, self.output.effects = self.output.effects, []
        if self.preferences.settings["sound"] == "on":
            return effects
        return [effect for effect in effects if not isinstance(effect, Sound)]

    def _bookmark(self, query: str, game: Game) -> str:
        """A link stays while its deal is on show. Otherwise no deal is named, so that a bookmark
        leads to whatever is being played by then."""
        options = self.preferences.options
        if not options.embedded and links.subject_of(query) != self._linked:
            query = "?" if self.world.site.game in (None, game.id) else f"?game={game.id}"
        return (query + links.options_query(options)).replace("?&", "?").removesuffix("?")

    def _tab_title(self, game: Game) -> str:
        site = self.world.site
        return "" if site.game in (None, game.id) else f"{game.title} | {site.name}"

    def _warn_of_forgetting(self) -> None:
        if self._must_warn:
            self._must_warn = False
            self.output.post(forgetting_notice())

    def _hear(self, intent: Intent) -> bool:
        """Take in what the browser says, which it may do before there is a deal. False if this is
        something else."""
        match intent:
            case "hide" | "show":
                self._in_view, today = intent == "show", self.world.today()
                if self._is_ready:
                    self._run_clock()
                    is_new_day, self._seen_on = self._seen_on != today, today
                    self._catch_up() if self._in_view else self.dealer.session.save()
                    if self._in_view and is_new_day and not self.dialog and self._is_morning():
                        self._open("today")
                self.profile.vault.flush()
            case "catch-up" if self._is_ready:
                self._catch_up()
            case "update-ready":
                text = _("A new version is ready.")
                self.output.post(Notice("update", text, _("Update"), "update", lasting=True))
            case Pick("message", text):
                self._answer(host.read_message(text))
            case _:
                return False
        return True

    def _allows(self, intent: Intent) -> bool:
        options = self.preferences.options
        if intent == Open("games"):
            return not options.lock
        return options.hints or intent not in HELP

    def _carry_out(self, request: Request) -> None:
        if request is None:
            return
        play, own, dealer = self.mode.subject, self._own(), self.dealer
        game, today = play.game, self.world.today()
        match request:
            case list():
                for each in request:
                    self._carry_out(each)
            case Mode():
                self._enter(request)
            case Told(about):
                if about.is_same_deal(dealer.session.play):
                    dealer.session.note_help()
                    dealer.session.save()
            case PlayOn():
                dealer.play_on(*request)
                self._show_game()
            case "back":
                dealer.session.catch_up()
                self._show_game()
            case "new":
                self._deal(game)
            case "winnable":
                self._deal(game, "winnable")
            case Pick("choose-deals", choice):
                self.preferences.choose_deals(game, choice)
                self._deal(game)
            case Pick("switch", game_id) if dealer.may_play(GAMES[game_id]):
                self._switch(GAMES[game_id])
            case Pick("resume", which):
                dealer.resume(GAMES[which.partition(":")[0]], int(which.partition(":")[2]))
                self._show_game()
            case "restart" if "restart" in self.mode.accepts:
                dealer.restart()
                self._show_game()
            case "daily" if own and (own.origin, own.day, own.state) == ("daily", today, "won"):
                self._open("today")  # Its win is on show already.
            case "daily":
                self._deal_by(dealer.open_daily(game, today))
            case Pick("day", which) if dealer.may_play(GAMES[which.split()[1]]):
                day, game_id = which.split()
                self._deal_by(dealer.open_daily(GAMES[game_id], date.fromisoformat(day)))
            case Pick("stage", which):
                day, number = which.split()
                self._deal_by(dealer.open_stage(date.fromisoformat(day), int(number), afresh=True))
            case Pick("day-puzzle", game_id):
                puzzles = self._puzzles(GAMES[game_id])
                self._dealing.start("deal", puzzles.numbered(puzzles.daily))
            case "review" if "review" in self.mode.accepts:
                from .modes.review import Reviewing

                self._enter(Reviewing(play, self.oracle, self.output, own, is_own=bool(own)))
            case "watch" if "watch" in self.mode.accepts:
                from .modes.stepping import Watching

                self._enter(Watching(play, self.oracle, self.output))
            case _:
                self._carry_out_aside(request)

    def _carry_out_aside(self, intent: Intent | Errand) -> None:
        """What leaves the board as it is."""
        match intent:
            case Open(name):
                self._open(name)
            case Pick("climb", _):
                self._open("today")
                self.send(intent)
            case Pick("not-shared", result):
                self.dialog = self._dialog_maker().share(self.mode, self._own(), result)
            case "close":
                self.dialog = None
            case Choose("language", code):
                self._change_language(code)
            case Choose():  # A setting has changed.
                if isinstance(self.mode, Playing):
                    self.mode.plan()
            case "recount":
                self._warn_of_forgetting()
                self._recount(urgent=True)
            case "imported" | "not-imported":
                self._end_import(has_changed=intent == "imported")
            case "share-result":
                result = self._dialog_maker().result(self.mode, self._own())
                self.output.do(Hand("share-sheet", result))
            case "result-copied":
                self.output.post(Notice("copied", _("Your result is copied. Paste it anywhere.")))
            case Pick("dismiss-notice", topic):
                self.output.withdraw(topic)
            case Pick("follow-notice", topic):
                if (notice := self.output.withdraw(topic)) and notice.intent:
                    self.send(notice.intent)
            case "update":
                self.dealer.session.save()
                self.output.do("update")
            case "storage-at-risk" if not self.world.forgets:
                if warning := safari_notice(self.profile, self.standing, self.mode.subject.game):
                    self.output.post(warning)
            case "show-safari-advice":
                self._open("statistics")
                self.output.do("show-safari-advice")

    def _change_language(self, code: str) -> None:
        """The page is loaded again."""
        from .luggage import pack

        self.dealer.session.save()
        vault, query = self.profile.vault, self.scene().address or ""
        luggage = pack(vault, self.mode.progress())
        self.output.do(ChangeLanguage(code, query, vault.is_all_stored, luggage))

    def _owners(self) -> Iterator[Jobs[Request]]:
        yield from (self._jobs, self._dealing)
        for part in (self.mode if self._is_ready else None, self.dialog):
            if part:
                yield part.jobs
        if self._dialogs:
            yield self._dialogs.transfer.jobs

    def _run(self, requests: Iterable[Request]) -> None:
        try:
            for request in requests:
                self._carry_out(request)
        except Exception as error:  # Whatever waited for the job would wait for ever, so it closes.
            from traceback import format_exception

            self.dialog = None
            if self._is_ready and not isinstance(self.mode, Playing):
                self._show_game()
            text = _("Something went wrong while working that out. Your game is safe.")
            self.output.post(Notice("failure", text, lasting=True))
            self.output.do(Hand("console", "".join(format_exception(error))))

    def _own(self) -> Attempt | None:
        """The player's attempt, if that is what the mode is about."""
        session = self.dealer.session
        return session.attempt if self.mode.subject is session.play else None

    def _default_game(self) -> Game:
        site, last = self.world.site, self.profile.last_game()
        return GAMES[site.game or (last.id if last and last.id in site.games else site.games[0])]

    def _enter(self, mode: Mode) -> None:
        if self._is_ready:
            self.dealer.session.save()
            self.mode.jobs.cancel_all()
        self._dealing.cancel_all()
        self.output.withdraw_passing()
        self.mode, self.dialog, self._is_ready = mode, None, True
        self._run_clock()
        self._carry_out(mode.begin())

    def _show_game(self) -> None:
        """Go to the player's own game. The cards of a deal that has just come fly in."""
        session = self.dealer.session
        attempt = session.attempt
        self.output.withdraw("link")
        teaching = not self.profile.history.has_played(attempt.game, besides=attempt.id)
        self._rival = rival = self._rivals.on(*attempt.slot)
        self._query = links.duel_query(links.attempt_query(attempt, session.play), rival)
        seat = Seat(
            session, self.profile, self.oracle, self.standing, self.preferences, self.output, rival
        )
        if target := attempt.challenge:
            from .modes.challenge import Challenging

            self._enter(Challenging(seat, target, teaching=teaching))
        else:
            self._enter(Playing(seat, teaching=teaching))
        if self._shown not in (0, attempt.id) and not session.play.cursor:
            self.output.do("deal-cards")
        self._shown = attempt.id
        self.dealer.offer_way_back()
        self._recount()
        self._jobs.start("daily", self._recognise_daily(), idle=True)
        self._jobs.start("upkeep", self._keep_up())

    def _follow(self, link: links.Link, progress: str) -> Job[Request]:
        was = self.profile.history.get(link.game, self.profile.on_table(link.game))
        is_new = yield from self.dealer.follow(link)
        fault = link.fault or (yield from self._rivals.take(link, self.dealer.session.attempt))
        self._show_game()
        session, attempt = self.dealer.session, self.dealer.session.attempt
        if is_new:
            self.dealer.offer_winnable()
        if self.preferences.options.embedded:
            self.output.do(host.report("ready", session.play))
        if fault:
            instead = _("Here is {game}, {deal}.", game=link.game.title, deal=title_of(attempt))
            text = sentences(_("That link has a fault."), fault, instead)
            self.output.post(Notice("link", text, lasting=True))
        if link.replay and (link.resume is None or not is_open(link)):
            from .modes.stepping import Replaying

            return Replaying(link.replay, session.play, self.output)
        is_restored = was and was.id == attempt.id and was.at < self.world.midnight()
        if link.solve:
            self.send(Open("solve"))
            self.send("entry-resume")
        elif link.puzzle or link.practise:
            puzzles = self._puzzles(link.game)
            self._dealing.start("deal", puzzles.resume(link.puzzle, link.practise, progress))
        elif link.lesson and self.preferences.options.hints:
            from .modes.lesson import Course

            course = Course(link.game, self.profile, self.world, self.output)
            self._dealing.start("deal", course.resume(link.lesson, progress))
        elif link.climb and not link.stage and not fault:
            self.send(Pick("climb", link.climb.isoformat()))
        elif not fault and (is_restored or not link.names_a_deal) and self._is_morning():
            self._open("today")
        return None

    def _is_morning(self) -> bool:
        """Whether the player is back on a later day, with no game to go on with."""
        attempt, is_embedded = self.dealer.session.attempt, self.preferences.options.embedded
        if is_embedded or attempt.in_progress or self._rival or not isinstance(self.mode, Playing):
            return False
        return self.standing.last_played_before(self.world.midnight(), attempt.game)

    def _puzzles(self, game: Game) -> Puzzles:
        from .modes.puzzle import Puzzles

        return Puzzles(game, self.profile, self.world, self.output)

    def _deal(self, game: Game, choice: str = "") -> None:
        self._deal_by(
            self.dealer.new_game(game, choice), None if choice else self.dealer.offer_winnable
        )

    def _switch(self, game: Game) -> None:
        """A first deal is one that can be won, unless the player has asked for another kind."""
        if self.dealer.switch(game):
            self._show_game()
        elif (
            self.profile.history.has_played(game)
            or self.preferences.has_chosen_deals(game)
            or self.preferences.deals(game) != "any"
        ):
            self._deal(game)
        else:
            self._deal_by(self.dealer.new_game(game, "winnable"), self.dealer.vouch)

    def _deal_by(self, steps: Steps[None], remark: Callable[[], None] | None = None) -> None:
        asked_in = self.dialog

        def job() -> Job[None]:
            yield from steps
            meanwhile = None if self.dialog is asked_in else self.dialog
            self._show_game()
            if meanwhile:  # It was opened during the search, and is now about the new deal.
                self._open(meanwhile.content().name)
            if remark:
                remark()

        self._dealing.start("deal", job(), urgent=True)

    def _answer(self, message: host.Start | str | None) -> None:
        def start(game: Game, number: int | None) -> Job[None]:
            if number:
                self.dealer.start(game, number, afresh=True)
            else:
                yield from self.dealer.new_game(game)
            self._show_game()
            self.output.do(host.report("started", self.dealer.session.play))

        if isinstance(message, str):
            self.preferences.options = self.preferences.options._replace(theme=message)
        elif message and self._is_ready:
            game = message.game or self.dealer.session.play.game
            if self.dealer.may_play(game):
                self._dealing.cancel_all()
                # Not among `_dealing`: the host is owed an answer, whatever the reader does.
                self._jobs.start("host", start(game, message.deal), urgent=True)

    def _open(self, name: DialogName) -> None:
        self.dealer.session.save()
        self.dialog = self._dialog_maker().opened(name, self.mode, self._own())
        if name in ("today", "statistics"):
            self._recount(urgent=True)

    def _dialog_maker(self) -> Dialogs:
        from .dialogs import Dialogs

        self._dialogs = self._dialogs or Dialogs(
            self.profile,
            self.world,
            self.preferences,
            self.standing,
            self.dealer,
            self.climbs,
            self.oracle,
            self.output,
            self._dealing,
        )
        return self._dialogs

    def _catch_up(self) -> None:
        """Another tab may have written to storage."""
        self.preferences.reload()
        self._recount()
        if isinstance(self.mode, Playing) and self.dealer.session.catch_up():
            dialog = self.dialog
            self._show_game()
            self.dialog = dialog

    def _end_import(self, *, has_changed: bool) -> None:
        transfer = self._dialog_maker().transfer
        is_watched = self.dialog and "export" in self.dialog.accepts
        self.preferences.reload()
        if has_changed and isinstance(self.mode, Playing):
            before = self.dealer.session.play
            self.dealer.take_in_import()
            if self.dealer.session.play is not before:
                self._show_game()
        self._recount(urgent=True)
        if is_watched:
            status = transfer.status
            self._open("statistics")
            transfer.status = status
        else:
            self.output.post(Notice("backup", transfer.status, lasting=True))

    def _recount(self, *, urgent: bool = False) -> None:
        self._jobs.start("count", self.standing.recount(self.mode.subject.game), urgent=urgent)

    def _recognise_daily(self) -> Job[Request]:
        return "recount" if (yield from self.dealer.recognise_daily()) else None

    def _run_clock(self) -> None:
        def tick() -> Job[Request]:
            while True:
                session = self.dealer.session
                session.is_attended = self._in_view and isinstance(self.mode, Playing)
                session.run_clock()
                yield 1.01 - session.attempt.seconds % 1
                if self.standing.today != self.world.today() and not self._jobs.is_busy("count"):
                    self._recount()

        self._jobs.start("clock", tick(), urgent=True)

    def _keep_up(self) -> Job[None]:
        yield UPKEEP_DELAY
        game = self.dealer.session.play.game
        self.profile.history.pack(game, on_table=self.dealer.session.attempt.id)
        self._jobs.start("climbs", self.climbs.prepare(self.world.today()), idle=True)
