"""Games played to order, storage that a test can break, and the headless table."""

import json
from datetime import date, timedelta
from functools import partial
from random import Random

from game import GAMES, deal, solve
from game.cards import LAST_DEAL
from game.rules import cards_of, target_of
from game.rules.play import Play
from game.solver import solve_target
from game.steps import finish
from game.store.figures import figures_of
from game.store.profile import Profile
from game.store.vault import Vault
from game.table import intents
from game.table.intents import Drop, Tap
from game.table.modes.play import Playing
from game.table.output import Hand
from game.table.table import Table
from game.table.world import Site, World

TRIPEAKS, TRIANGLE = GAMES["tripeaks"], GAMES["triangle"]
LONGEST_GAME = 200  # moves; Klondike can go round in circles for ever
SITE = Site("https://example.org/")


def winning_line(game, number):
    solution = solve(game.start(deal(number)))
    assert solution.winnable
    return list(solution.moves)


def meeting_line(attempt):
    return list(solve_target(attempt.game.start(deal(attempt.source)), attempt.challenge).moves)


def first_deal(game, *, winnable):
    return next(n for n in range(1, 999) if solve(game.start(deal(n))).winnable is winnable)


def played_out(game, number, choose):
    play = Play(game, number)
    while play.position.status == "playing" and play.cursor < LONGEST_GAME:
        play.make(choose(play.position.moves()))
    return play


def played_at_random(game, number):
    return played_out(game, number, Random(number).choice)


def drawn_out(game, number):
    """Drawing whenever possible, which loses all but the kindest deal."""
    return played_out(game, number, lambda moves: moves[-1])


def attempts_of(profile, game):
    """Every one, oldest first."""
    return finish(profile.history.everything(game))


def figures_in(profile, game=TRIPEAKS):
    return finish(figures_of(attempts_of(profile, game)))


def results_of(profile, game=TRIPEAKS):
    """How each deal that counts stands, oldest first."""
    return [
        "lost" if one.state == "left" else one.state for one in figures_in(profile, game).results
    ]


def intent_of(name, *arguments):
    """An intent as markup names it, or as a word for its type and then its fields."""
    kinds = {"choose": intents.Choose, "tap": Tap, "drop": Drop, "key": intents.Key}
    if name == "file":
        data = arguments[0].encode() if isinstance(arguments[0], str) else arguments[0]
        return intents.File(len(data), data)
    if name in kinds:
        return kinds[name](*arguments)
    return intents.intent_named(name, *map(str, arguments))


class Memory(dict):
    """Storage. Set `full` to refuse writes, or `blocked` to refuse everything."""

    full = blocked = False

    def _check(self, refused):
        if refused:
            raise OSError("refused")

    def names(self):
        self._check(self.blocked)
        return list(self)

    def get(self, name):
        self._check(self.blocked)
        return super().get(name)

    def set(self, name, text):
        self._check(self.blocked or self.full)
        self[name] = text

    def remove(self, name):
        self._check(self.blocked)
        self.pop(name, None)


class Browser:
    """One storage, clock and calendar, shared by any number of tabs."""

    def __init__(self, stored=(), site=SITE):
        self.storage = Memory(stored)
        self.site = site
        self.tabs = []
        self.time = 1_000.0  # the system's clock, which a test may set
        self.elapsed = self.midnight = 0.0
        self.today = date(2026, 12, 25)
        self.dice = Random(0)
        # If set, a tab does not finish its work after an intent, and each step of it takes a slice.
        self.is_hurried = False

    def steady(self):
        self.pass_time(0.005 * self.is_hurried)
        return self.elapsed

    def pass_time(self, seconds):
        self.elapsed += seconds
        self.time += seconds

    def seconds_today(self):
        return self.time - self.midnight

    def next_morning(self, days=1):
        self.today += timedelta(days)
        self.midnight += days * 86_400
        self.time = max(self.time, self.midnight) + 8 * 3600

    def profile(self):
        return Profile(Vault(self.storage, lambda _: None))

    def open(self, query="", **frame):
        """`frame` has a `seat`, or says that the browser `forgets`."""
        self.time += 1
        self.tabs.append(Tab(self, query, **frame))
        return self.tabs[-1]


class Tab:
    """The headless table as a player uses it. Each intent is followed by all the work it starts."""

    def __init__(self, browser, query, shown=None, **frame):
        self.browser = browser
        clocks = lambda: browser.time, browser.steady, lambda: browser.today, browser.seconds_today
        pick = partial(browser.dice.randint, 1, LAST_DEAL)
        self.table = Table(
            World(browser.site, browser.storage, *clocks, pick, **frame), query, shown
        )
        self.effects = []
        if not browser.is_hurried:
            self.settle()

    def __getitem__(self, name):
        """A part of the scene, or the content of the open dialog."""
        dialog, scene = self.table.dialog, self.table.scene()
        if name in scene._fields:
            return getattr(scene, name)
        return content if dialog and (content := dialog.content()).name == name else None

    def __contains__(self, name):
        return self[name] is not None

    @property
    def page(self):
        """The Today page, if it is open."""
        content = self.table.dialog and self.table.dialog.content()
        return content if content and content.name == "today" else None

    @property
    def game(self):
        """The moves of the player's own game."""
        return self.table.dealer.session.play

    @property
    def attempt(self):
        return self.table.dealer.session.attempt

    @property
    def position(self):
        """The position on show."""
        return self.table.mode.position

    @property
    def notice(self):
        return self["notice"].text if "notice" in self else ""

    def press(self, name, *arguments):
        """Send an intent, and do none of the work that it leaves for later."""
        self.table.send(intent_of(name, *arguments))
        return self

    def send(self, name, *arguments):
        self.press(name, *arguments)
        return self if self.browser.is_hurried else self.settle()

    def settle(self):
        """Finish every job, and let a tenth of a second pass, in which the table saves."""
        return self.wait(0.1)

    def wait(self, seconds):
        browser, end = self.browser, self.browser.elapsed + seconds
        while (pause := self.table.wait()) is not None and (
            not pause or browser.elapsed + pause <= end
        ):
            browser.pass_time(pause)
            self.table.send("wake")
        browser.pass_time(max(0, end - browser.elapsed))
        assert not self.handed("console"), self.handed("console")[0]
        return self

    def tap(self, *cards):
        for card in cards:
            self.send("tap", self.position.deck.index(card))
        return self

    def play(self, moves):
        for move in moves:
            self.make(move)
        return self

    def make(self, move, *, waits_for_finish=True):
        """If the game then finishes itself, wait for that. Later moves find it won."""
        position, cards = self.position, cards_of(move)
        if not cards:
            self.send("draw")
        elif target := target_of(move):
            places = position.game.places(position)
            at = f"c{int(target) - 1}" if target.isdigit() else places[target].at
            self.send("drop", position.deck.index(cards[0]), (at,))
        elif position.piles:
            self.send("drop", position.deck.index(move))
        else:
            self.tap(*cards)
        while waits_for_finish and self.is_finishing:
            self.settle()
        return self

    @property
    def is_finishing(self):
        return isinstance(mode := self.table.mode, Playing) and bool(mode._finish)

    def meet_target(self):
        return self.play(meeting_line(self.attempt))

    def miss_target(self):
        """By drawing whenever that is possible."""
        while not self.attempt.ended:
            self.make(self.position.moves()[-1])
        assert self.attempt.state == "lost"
        return self

    def follow_notice(self):
        return self.send("follow-notice", self["notice"].topic)

    def marked(self, flag):
        """The cards that are `hinted`, `selected` or `lit`."""
        return [card.face for card in self["board"] if getattr(card, flag)]

    def hint(self, intent="hint"):
        return self.send(intent).table.mode.marks.hint

    def done(self, kind):
        """The effects so far of this type, or that are this cue."""
        self.effects += self.table.take_effects()
        return [one for one in self.effects if one == kind or type(one) is kind]

    def handed(self, to):
        return [one.text for one in self.done(Hand) if one.to == to]

    def said(self):
        return self.handed("screen-reader")

    def posted(self):
        return list(map(json.loads, self.handed("host")))
