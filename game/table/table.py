"""The headless table: it takes intents, and gives a scene and effects.

An intent is a name and its arguments. `send("undo")` calls the first `on_undo` that it finds in
the open panel, the mode, or the table's own parts. One that nothing handles is ignored, as a
button may be pressed just as its mode ends.
"""

from importlib import import_module

from ..cards import CARDS
from ..coach.oracle import Oracle
from ..rules.play import Play
from ..store.profile import Profile
from ..store.summary import EMPTY, Summary
from ..store.vault import Vault
from ..text.words import table as words
from ..text.words.store import TROUBLES
from . import hud, picture
from .agenda import Agenda
from .daily import Daily
from .dealer import Dealer
from .host import Host
from .modes.base import Mode, Waiting
from .modes.play import Playing
from .notices import Notice, Notices
from .panels.base import Panel
from .scene import Effect, Scene
from .session import Session
from .visit import Visit
from .world import World

SAVE_DELAY = 0.05  # seconds; keeps storage out of the frame that answers a tap
UPKEEP_DELAY = 2.0  # seconds after a deal, when its cards have landed
# What `hints=0` takes away: these intents, and the panels and modes of these names.
HELP = {"hint", "advice", "review", "watch", "solve", "habits"}


class Table:
    def __init__(self, world: World, query: str) -> None:
        """`query` is the part of the page's address from the question mark."""
        self.world = world
        self.effects: list[Effect] = []
        self.agenda = Agenda(world.steady, self._on_failure)
        self.notices = Notices(self.announce)
        self.oracle = Oracle()
        self.profile = Profile(Vault(world.storage, lambda kind: self.notices.warn(TROUBLES[kind])))
        self.dealer = Dealer(self)
        link = self.dealer.read_link(query)
        self.options = link.options
        self.settings = self.profile.settings()
        self.visit = Visit(self)
        unshuffled = Play(link.game, CARDS)  # It stands in until the first deal is found.
        self.session = Session(self.profile, world, unshuffled)
        self.summary, self._summed_up = EMPTY, link.game
        self.daily = Daily(self)
        self.host = Host(self)
        self.panel: Panel | None = None
        self.mode: Mode = Waiting(self, self.session.play)
        self.dealer.follow(link)

    def send(self, name: str, *arguments: object) -> None:
        if not self.options.hints and (name in HELP or (arguments and arguments[0] in HELP)):
            return
        method = f"on_{name.replace('-', '_')}"
        own = self.notices, self.dealer, self.daily, self.host, self.visit, self
        for part in (self.panel, self.mode, *own):
            if handler := getattr(part, method, None):
                handler(*arguments)
                break
        self.dealer.offer_way_back()

    def scene(self) -> Scene:
        scene = {"look": hud.look(self), **self.mode.parts()}
        if notice := self.notices.showing:
            scene["notice"] = notice
        if self.panel:
            scene[self.panel.name] = self.panel.part()
        return scene

    def effect(self, part: str, action: str, *arguments: object) -> None:
        self.effects.append(Effect(part, action, arguments))

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        self.effect("announcer", "say", text)

    def link(self, query: str) -> str:
        return self.world.site.address + query

    def enter(self, mode: Mode) -> None:
        """Give the board to `mode`. The last mode's jobs, whose names start with "mode", end."""
        self.on_close()
        self.agenda.cancel("mode")
        self.notices.withdraw_passing()
        self.mode = mode
        mode.begin()
        self.tick()
        self.dealer.offer_way_back()
        self.host.greet()

    def show_game(self, *, dealt: bool = False) -> None:
        """Go to the player's own game. If it has just been `dealt`, its cards fly in."""
        self.notices.withdraw("link")
        if not self.session.play.line:
            self.dealer.offered = None  # The way back stays on offer until a move is made.
        self.sum_up()
        self.enter(Playing(self, dealt=dealt))
        self.agenda.later("upkeep", UPKEEP_DELAY, self._keep_up)

    def show_game_behind_panel(self) -> None:
        panel, self.panel = self.panel, None
        self.show_game()
        self.panel = panel

    def sum_up(self) -> None:
        """Bring `summary` and the daily results up to date with the game on the table."""

        def take_in(summary: Summary) -> None:
            self.summary = summary
            self.daily.take_in(summary.daily)

        game = self.session.play.game
        if game is not self._summed_up:
            self._summed_up = game
            take_in(EMPTY)
        self.agenda.start_now("summary", self.profile.summary(game), take_in)

    def save_soon(self) -> None:
        self.agenda.later("save", SAVE_DELAY, self.session.save)

    def note_help(self, about: Play) -> None:
        """The player has been told something about this deal that they could not see."""
        own = self.session.play
        same_deal = (about.game, about.position.deck) == (own.game, own.position.deck)
        if same_deal and own.position.status == "playing":
            own.assisted = True
            self.save_soon()

    def tick(self) -> None:
        """Bring the game's clock up to date, and do so again as its next second begins."""
        play = self.session.play
        self.session.run_clock(attended=self.visit.in_view and isinstance(self.mode, Playing))
        self.agenda.later("tick", 1.01 - play.seconds % 1, self.tick)

    def on_wake(self) -> None:
        """A front end sends this whenever `agenda.wait()` has passed."""
        self.agenda.work()

    def on_open(self, name: str) -> None:
        """Panels are imported when first opened, so that the page starts without them."""
        self.on_close()
        self.session.save()
        module = import_module(f".panels.{name}", __package__)
        self.panel = getattr(module, f"{name.title()}Panel")(self)

    def on_close(self) -> None:
        if self.panel:
            self.agenda.cancel("panel")
            self.panel = None

    def on_review(self) -> None:
        from .modes.review import Reviewing

        self.enter(Reviewing(self, self.mode.subject))

    def on_watch(self) -> None:
        from .modes.solution import Watching

        self.enter(Watching(self, self.mode.subject))

    def on_share_result(self) -> None:
        from .panels.share import result_of

        self.effect("share", "send_result", result_of(self))

    def on_result_copied(self) -> None:
        self.notices.post(Notice("copied", words.RESULT_COPIED))

    def _keep_up(self) -> None:
        self.agenda.start_idle("upkeep", self.profile.upkeep())
        self.agenda.start_idle("pictures", picture.tidy(self.world.storage))

    def _on_failure(self, error: Exception) -> None:
        """Whatever was waiting for the job would wait for ever, so it is closed."""
        if isinstance(self.mode, Playing):
            self.on_close()
        else:
            self.show_game()
        self.notices.warn(words.FAILURE)
        self.effect("browser", "log_error", error)
