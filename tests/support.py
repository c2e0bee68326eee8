"""Games played to order, storage that a test can break, and the headless table."""

import json
from datetime import date
from functools import partial
from random import Random

from game import GAMES, deal, solve
from game.cards import LAST_DEAL
from game.rules import cards_of, target_of
from game.rules.play import Play
from game.steps import finish
from game.store.profile import Profile
from game.store.vault import Vault
from game.table.table import Table
from game.table.world import Site, World
from game.text.words.store import TROUBLES

TRIPEAKS, TRIANGLE = GAMES["tripeaks"], GAMES["triangle"]
LONGEST_GAME = 200  # moves; Klondike can go round in circles for ever
SITE = Site("https://example.org/")


def winning_line(game, number):
    solution = solve(game.start(deal(number)))
    assert solution.winnable
    return list(solution.moves)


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


def records_of(profile, game):
    """Every one, oldest first."""
    return [record for _, record in finish(profile.ledger(game).entries())]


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
        self.elapsed = 0.0
        self.today = date(2026, 12, 25)
        self.dice = Random(0)

    @property
    def reports(self):
        """Each trouble with storage that a tab has told its player of."""
        said = [text for tab in self.tabs for text in tab.said()]
        return [trouble for text in said for trouble in TROUBLES if TROUBLES[trouble] == text]

    def profile(self):
        return Profile(Vault(self.storage, lambda _: None))

    def open(self, query=""):
        self.time += 1
        self.tabs.append(Tab(self, query))
        return self.tabs[-1]


class Tab:
    """The headless table as a player uses it. Each intent is followed by all the work it starts."""

    def __init__(self, browser, query):
        self.browser = browser
        clocks = lambda: browser.time, lambda: browser.elapsed, lambda: browser.today
        pick = partial(browser.dice.randint, 1, LAST_DEAL)
        self.table = Table(World(browser.site, browser.storage, *clocks, pick), query)
        self.settle()

    def __getitem__(self, part):
        return self.table.scene()[part]

    def __contains__(self, part):
        return part in self.table.scene()

    @property
    def game(self):
        """The player's own game."""
        return self.table.session.play

    @property
    def position(self):
        """The position on show."""
        return self.table.mode.position

    @property
    def notice(self):
        return self["notice"].text if "notice" in self else ""

    def send(self, name, *arguments):
        self.table.send(name, *arguments)
        return self.settle()

    def settle(self):
        """Finish every job, and let a tenth of a second pass, in which the table saves."""
        return self.wait(0.1)

    def wait(self, seconds):
        browser, end = self.browser, self.browser.elapsed + seconds
        while (pause := self.table.agenda.wait()) is not None and browser.elapsed + pause <= end:
            browser.elapsed += pause
            browser.time += pause
            self.table.send("wake")
        browser.time += end - browser.elapsed
        browser.elapsed = end
        if failures := self.effects("browser", "log_error"):
            raise failures[0][0]
        return self

    def tap(self, *cards):
        for card in cards:
            self.send("tap", self.position.deck.index(card))
        return self

    def play(self, moves):
        for move in moves:
            self.make(move)
        return self

    def make(self, move):
        """If the game then finishes itself, wait for that. Later moves find it won."""
        position, cards = self.position, cards_of(move)
        if not cards:
            self.send("draw")
        elif target := target_of(move):
            at = (
                f"c{int(target) - 1}"
                if target.isdigit()
                else position.game.places(position)[target].at
            )
            self.send("drop", position.deck.index(cards[0]), (at,))
        elif position.game.foundations:
            self.send("drop", position.deck.index(move))
        else:
            self.tap(*cards)
        while not self.table.mode.viewing and self.table.mode.autoplay.finishing:
            self.settle()
        return self

    def follow_notice(self):
        return self.send("follow-notice", self["notice"].topic)

    def marked(self, flag):
        """The cards that are `hinted`, `selected` or `lit`."""
        return [card.face for card in self["board"] if getattr(card, flag)]

    def hint(self, intent="hint"):
        return self.send(intent).table.mode.marks.hint

    def effects(self, part, action):
        """The arguments of each such effect so far."""
        return [effect.arguments for effect in self.table.effects if effect[:2] == (part, action)]

    def said(self):
        return [text for (text,) in self.effects("announcer", "say")]

    def posted(self):
        return [json.loads(text) for (text,) in self.effects("host", "post")]
