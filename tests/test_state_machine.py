"""Random players on two tabs of one browser: no action discards moves without saying so, and no
screen shows a result that did not happen."""

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game import GAMES, deal
from game.rules.play import Play
from game.text.links import deal_query, replay_query
from tests.storing import exported
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, records_of, winning_line

DEALS = [(TRIPEAKS, 1), (TRIPEAKS, 2), (TRIANGLE, 1)]
WINS = {(game, deal(number)): winning_line(game, number) for game, number in DEALS}
PLAYS = [
    *(
        Play(game, number, WINS[game, deal(number)][:made])
        for game, number in DEALS
        for made in (3, 99)
    ),
    drawn_out(TRIPEAKS, 1),
]
LINKS = [
    *("", "game=triangle", "daily=today", "deal=0"),
    *map(deal_query, PLAYS),
    *map(replay_query, PLAYS),
    *(f"{replay_query(play)}&resume=9" for play in PLAYS),
]
INTENTS = [
    *("undo", "redo", "restart", "new", "daily", "hint", "advice", "hide", "show", "catch-up"),
    *("review", "watch", "show-win", "step-on", "step-back", "resume-here", "close-viewer"),
    *("close", "try-better", "show-answer"),
]
tabs = st.integers(0, 1)


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.tabs = [self.browser.open("deal=1"), self.browser.open("deal=1")]
        self.won = set()  # the deals that a player here has taken to a win
        self.files = []

    def stored(self):
        profile = self.browser.profile()
        return {(game, s.source): s for game in (TRIPEAKS, TRIANGLE) for s in profile.saved(game)}

    def act(self, tab, action):
        """Moves may go only by the player's own undo and new move, with a notice, or with a game
        that is over."""
        before = self.stored()
        action(self.tabs[tab])
        after, now = self.stored(), self.tabs[tab]
        for key, old in before.items():
            line = after[key].line if key in after else []
            if line[: old.cursor] == old.moves or (old.finished and key not in after):
                continue
            offered = now.table.session.way_back
            assert (offered and offered.play.line) == old.line
            assert "way-back" in now.table.notices._by_topic

    @rule(tab=tabs, link=st.sampled_from(LINKS))
    def open_a_link(self, tab, link):
        self.act(tab, lambda old: old.send("hide"))
        self.act(tab, lambda _: self.tabs.__setitem__(tab, self.browser.open(link)))

    @rule(tab=tabs)
    def reload(self, tab):
        self.open_a_link(tab, self.tabs[tab]["address"])

    @rule(tab=tabs, intent=st.sampled_from(INTENTS))
    def send(self, tab, intent):
        self.act(tab, lambda tab: tab.send(intent))
        self.note_win(self.tabs[tab], intent == "redo")

    @rule(tab=tabs, play=st.sampled_from(PLAYS[:2]))
    def play_on_from_a_replay(self, tab, play):
        self.open_a_link(tab, replay_query(play))
        self.send(tab, "resume-here")
        self.play(tab, 3, -1)

    @rule(tab=tabs, mode=st.sampled_from(["review", "watch"]))
    def look_through_to_the_end(self, tab, mode):
        self.act(tab, lambda tab: tab.send(mode).send("step-to", 999))

    @rule(tab=tabs, game=st.sampled_from(["tripeaks", "triangle"]))
    def switch(self, tab, game):
        self.act(tab, lambda tab: tab.send("switch", game))

    @rule(tab=tabs, count=st.sampled_from([1, 3, 99]), choice=st.sampled_from([0, -1, "win"]))
    def play(self, tab, count, choice):
        for _ in range(count):
            player = self.tabs[tab]
            position, made = player.position, player.game.moves
            if player["deal"].mode != "play" or not position.moves():
                return
            line = WINS.get((position.game, position.deck), [])
            on_line = choice == "win" and line[: len(made)] == made and line
            move = (
                line[len(made)] if on_line else position.moves()[0 if choice == "win" else choice]
            )
            self.act(tab, lambda tab, move=move: tab.make(move))
            self.note_win(player, True)

    @rule(tab=tabs)
    def follow_the_notice(self, tab):
        if self.tabs[tab].notice:
            self.act(tab, lambda tab: tab.follow_notice())

    @rule(tab=tabs, panel=st.sampled_from(["deals", "share", "statistics"]))
    def open_a_dialog(self, tab, panel):
        self.act(tab, lambda tab: tab.send("open", panel))

    @rule(tab=tabs)
    def go_back_to_an_earlier_game(self, tab):
        if "deals" in self.tabs[tab] and (earlier := self.tabs[tab]["deals"].earlier):
            self.act(tab, lambda tab: tab.send("earlier", earlier[0][0]))

    @rule(tab=tabs)
    def export_now_and_import_the_last_export(self, tab):
        self.files.append(exported(self.browser.profile()))
        file = self.files[-2:][0]
        self.act(tab, lambda tab: tab.send("open", "statistics").send("file", file).send("close"))

    @rule(hours=st.sampled_from([-8, 8]))
    def set_the_clock(self, hours):
        self.browser.time = max(0, self.browser.time + 3600 * hours)

    def note_win(self, tab, moved):
        if moved and tab.game.position.status == "won":
            self.won.add((tab.game.game, tab.game.source))

    @invariant()
    def only_wins_that_happened_are_shown_or_counted(self):
        profile = self.browser.profile()
        for game in (TRIPEAKS, TRIANGLE):
            counted = sum(record.result == "won" for record in records_of(profile, game))
            assert counted == sum(g is game and isinstance(n, int) for g, n in self.won)
        for tab in self.tabs:
            has_won = (tab.game.game, tab.game.source) in self.won
            assert has_won or ("victory" not in tab and tab["status"] != "won")
            if "share" in tab and "won in" in tab["share"].result:
                assert (has_won, tab.table.mode.is_own) == (True, True)

    @invariant()
    def no_clock_shows_time_that_was_not_played(self):
        assert all(tab.game.seconds <= self.browser.elapsed + 9.1 for tab in self.tabs)

    @invariant()
    def the_screen_and_the_address_show_one_deal(self):
        for tab in self.tabs:
            subject = tab.table.mode.subject
            assert tab.position.deck == subject.position.deck
            assert tab["address"].startswith(deal_query(subject))
            assert GAMES[tab["deal"].game] is tab.position.game

    @invariant()
    def the_bare_address_never_hides_a_game_in_progress_behind_an_unplayed_deal(self):
        session, stored = self.tabs[0].table.session, self.stored()
        for game in (TRIPEAKS, TRIANGLE):
            if any(saved.in_progress for (of, _), saved in stored.items() if of is game):
                assert session.latest(game).line


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=80,
    stateful_step_count=25,
    phases=[Phase.generate],  # Shrinking a failure would take minutes.
)
