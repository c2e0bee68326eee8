"""Seeded random players on two tabs of one browser, who cut searches short and fill its storage.

No moves vanish unannounced, no ended attempt changes, and every figure equals a plain recount.
`MACHINE_SEEDS=100` runs that many.
"""

import json
import os
import re
from datetime import timedelta
from random import Random

import pytest

from game import GAMES, deal
from game.rules.play import Play
from game.rules.targets import read_target
from game.store.fields import source_of
from game.table.output import ChangeLanguage
from game.text.links import deal_query, replay_query
from tests.klondike import ONE
from tests.storing import exported
from tests.support import TRIANGLE, TRIPEAKS, Browser, meeting_line, winning_line

STEPS = 80
# The players of one run keep coming back to one deal, so that their tabs get in each other's way.
HAUNTS = [(TRIPEAKS, 1), (TRIPEAKS, 2), (TRIANGLE, 1), (ONE, 2)]
WINS = {(game, deal(number)): winning_line(game, number) for game, number in HAUNTS}
INTENTS = [
    *("undo", "undo", "redo", "restart", "new", "new", "winnable", "hint", "advice", "draw"),
    *("hide", "show", "catch-up", "review", "watch", "show-win", "step-on", "step-back"),
    *("resume-here", "back", "back", "escape", "close", "try-better", "share-result"),
    *("onward", "onward", "skip-stage", "watch-rival"),
]
STAGES = ["2026-12-25 1", "2026-12-25 3"]
DIALOGS = ["menu", "deals", "deals", "share", "statistics", "habits", "puzzles", "solve", "today"]


def stored_attempts(storage):
    return {name: json.loads(text) for name, text in storage.items() if name.startswith("attempt:")}


def moves_of(fields):
    return fields["moves"].split()[: fields["cursor"]]


def hinted_deals(attempts):
    return {(name.split(":")[1], one["deal"]) for name, one in attempts.items() if one["help"] == 2}


def is_sure_win(position):
    return not position.cards_left or bool(position.game.manner.finishing_line(position))


def has_met_target(tab):
    return tab.attempt.challenge and any(map(tab.attempt.challenge.is_met, tab.game.positions))


def recount(attempts, game):
    """The statistics as docs/storage.md defines them, straight from the stored text."""
    deals = {}
    for name, one in sorted(attempts.items(), key=lambda item: item[1]["at"]):
        ordinary = one["origin"] in ("own", "daily") and not one["target"] and one["deal"].isdigit()
        if name.split(":")[1] == game.id and ordinary and one["moves"]:
            deals.setdefault(one["deal"], []).append(one)
    results, rivals = [], []
    for tries in deals.values():
        wins, losses = ([one for one in tries if one["state"] == end] for end in ("won", "lost"))
        results.append([*wins, *losses, tries[-1]][0])
        rivals += [results[-1], *(one for one in losses if not wins or one["at"] < wins[0]["at"])]
    letters = {"won": "w", "lost": " ", "left": " ", "open": ""}
    runs = "".join(letters[one["state"]] for one in sorted(results, key=lambda one: one["at"]))
    points = [one["points"] for one in rivals if one["state"] != "open" and not one["help"]]
    unaided = [one for one in results if one["state"] == "won" and not one["help"]]
    return {
        "Played": str(len(results)),
        "Won": str(runs.count("w")),
        "Win streak": str(len(runs.split(" ")[-1])),
        "Best streak": str(max(map(len, runs.split(" ")))),
        "Won with no hint or undo": str(len(unaided)),
        "Best points": f"{max(points):,}" if points else "–",
    }


def stars_in(attempts):
    """For each day and stage, as docs/climb.md defines them."""
    stars = {}
    for one in attempts.values():
        if one["stage"] and one["state"] == "won":
            stage = one["day"], one["stage"]
            stars[stage] = max(stars.get(stage, 0), 3 - one["help"])
    return stars


class TwoTabs:
    """Each method named `do_…` is something that a player or their browser may do next."""

    def __init__(self, seed):
        self.dice, self.browser = Random(seed), Browser()
        self.game, number = HAUNTS[seed % len(HAUNTS)]
        self.home = deal_query(Play(self.game, number))
        line = WINS[self.game, deal(number)]
        replays = [replay_query(Play(self.game, number, line[:made])) for made in (3, -2, None)]
        self.links = [
            *[self.home] * 8,
            *("", "daily=today", "deal=0", "game=triangle&puzzle=1", "deals=easy"),
            *("climb=today", f"{self.home}&target=rank:A:2", f"{self.home}&vs={'.'.join(line)}"),
            *replays,
            *(f"{replay}&resume=9" for replay in replays),
        ]
        self.tabs = [self.browser.open(self.home), self.browser.open(self.home)]
        self.tab = self.tabs[0]
        self.won = set()  # the deals that have stood won, or sure to be, in a player's own game
        self.ended = {}  # each ended attempt, as it was first stored
        self.undone_to = {}  # by attempt, the fewest moves that a player has taken it back to
        self.files = []

    def step(self):
        if self.dice.random() < 0.3:
            self.tab = self.dice.choice(self.tabs)
        actions = sorted(name for name in dir(self) if name.startswith("do_"))
        often = ["do_play", "do_press"] * 5 + ["do_open_a_link", "do_follow_the_notice"]
        getattr(self, self.dice.choice(actions + often))()
        for name in (name for name in dir(self) if name.startswith("check_")):
            getattr(self, name)()

    @property
    def ready_tabs(self):
        return [tab for tab in self.tabs if "deal" in tab]

    def act(self, action):
        """A stored move may go only by the player's own undo, and a hint is never forgotten."""
        before = stored_attempts(self.browser.storage)
        cursors = [(tab.attempt.name, tab.game, tab.game.cursor) for tab in self.ready_tabs]
        action(self.tab)
        for name, play, cursor in cursors:
            if play.cursor < cursor:
                self.undone_to[name] = min(self.undone_to.get(name, cursor), play.cursor)
        self.won |= {tab.attempt.slot[:2] for tab in self.ready_tabs if has_met_target(tab)}
        for play in [play for _, play, _ in cursors] + [tab.game for tab in self.ready_tabs]:
            if is_sure_win(play.position):
                self.won.add((play.game, play.source))
        after = stored_attempts(self.browser.storage)
        for game, source in hinted_deals(before) - hinted_deals(after):
            history = self.browser.profile().history
            assert history.help_on(GAMES[game], source_of(source)) == 2
        for name, old in before.items():
            made = moves_of(old)[: self.undone_to.get(name)]
            assert not made or after[name]["moves"].split()[: len(made)] == made

    def send(self, *intent):
        self.act(lambda tab: tab.send(*intent))

    def close_tab(self):
        """The moves on the table are stored, unless the player has been told that they are not."""
        self.send("hide")
        tab = self.tab
        if tab not in self.ready_tabs or not tab.game.cursor or tab.attempt.played_out:
            return
        if tab.is_finishing:  # It goes on by itself after the last save, and will again.
            return
        made = tab.game.moves[: self.undone_to.get(tab.attempt.name)]
        stored = stored_attempts(self.browser.storage).values()
        is_told = self.browser.storage.full and any("won't be saved" in it for it in tab.said())
        assert is_told or any(one["moves"].split()[: len(made)] == made for one in stored)

    def do_open_a_link(self, link=None, luggage=""):
        self.close_tab()
        index, link = (
            self.tabs.index(self.tab),
            self.dice.choice(self.links) if link is None else link,
        )
        self.act(lambda _: self.tabs.__setitem__(index, self.browser.open(link, luggage=luggage)))
        self.tab = self.tabs[index]

    def do_reload(self):
        self.do_open_a_link(self.tab["address"] or "")

    def do_change_the_language(self):
        if (tab := self.tab) not in self.ready_tabs:
            return
        self.act(lambda tab: tab.settle().send("open", "settings").send("choose", "language", "de"))
        change = tab.done(ChangeLanguage)[-1]
        made = tab.game.moves[: self.undone_to.get(tab.attempt.name)]
        self.do_open_a_link(change.query, change.luggage)
        kept = self.tab.table.profile.history.in_slot(*tab.attempt.slot)
        assert (
            not made
            or tab.attempt.ended
            or any(list(one.line[: len(made)]) == made for one in kept)
        )

    def do_press(self):
        self.send(self.dice.choice(INTENTS))

    def do_play(self):
        """A few moves or the rest of the game: towards a win, or taking the first or last move."""
        tab, count = self.tab, self.dice.choice([1, 2, 4, 999])
        choice = self.dice.choice([0, -1, "win", "win"])
        for step in range(count):
            if tab not in self.ready_tabs or tab["deal"].viewing or not tab.position.moves():
                return
            if tab.is_finishing:
                self.send(self.dice.choice(["new", "restart", "undo", "wake"]))
                return
            position, made = tab.position, tab.table.mode.play.moves
            line = WINS.get((position.game, position.deck), [])
            ahead = line[len(made) :] if choice == "win" and line[: len(made)] == made else []
            if not ahead and step > (
                5 if position.piles else 60
            ):  # Klondike goes round in circles.
                return
            move = ahead[0] if ahead else position.moves()[0 if choice == "win" else choice]
            self.act(lambda tab, move=move: tab.make(move, waits_for_finish=False))

    def do_try_again_from_a_review(self):
        self.act(lambda tab: tab.send("review").settle().send("show-answer"))
        self.send("step-to", self.dice.choice([0, 2, 20]))
        self.send("resume-here")
        self.do_play()

    def do_climb_a_stage(self):
        """One of two, so that the tabs keep meeting on it."""
        self.act(lambda tab: tab.settle().send("stage", self.dice.choice(STAGES)).settle())
        if self.tab.attempt.stage and not self.tab.game.cursor and self.dice.random() < 0.7:
            for move in meeting_line(self.tab.attempt)[: self.dice.choice([3, None, None])]:
                self.act(lambda tab, move=move: tab.make(move))

    def do_switch_games(self):
        self.send("switch", self.dice.choice([self.game.id] * 3 + ["golf"]))

    def do_follow_the_notice(self):
        if self.tab.notice:
            self.act(lambda tab: tab.follow_notice())

    def do_use_a_dialog(self):
        self.send("open", self.dice.choice(DIALOGS))
        tab = self.tab
        if "deals" in tab and (earlier := tab["deals"].earlier):
            self.send("resume", self.dice.choice(earlier)[0])
        elif "habits" in tab and (faults := tab["habits"].faults):
            self.send("show-example", faults[0].lapse)
        elif "puzzles" in tab:
            self.send("practise")
        elif "solve" in tab:
            self.send("paste", " ".join(deal(2)))
            self.send(self.dice.choice(["entry-line", "entry-play"]))

    def do_export_and_import_an_earlier_export(self):
        self.files.append(exported(self.browser.profile()))
        self.send("open", "statistics")
        self.send("file", self.dice.choice(self.files))
        self.send("close")

    def do_stop_or_start_waiting_for_searches(self):
        self.browser.is_hurried = self.dice.random() < 0.5

    def do_some_of_the_waiting_work(self):
        for _ in range(self.dice.choice([1, 2, 20])):
            self.act(lambda tab: tab.press("wake"))

    def do_fill_or_free_storage(self):
        self.browser.storage.full = self.dice.random() < 0.4

    def do_set_the_clock(self):
        self.browser.time = max(0, self.browser.time + self.dice.choice([-8, 8]) * 3600)

    def do_win_the_daily_deal_and_cross_midnight(self):
        if self.game is TRIPEAKS and self.dice.random() < 0.3:
            self.act(lambda tab: tab.settle().send("daily").settle())
            if self.tab.attempt.day and not self.tab.game.line:
                self.act(lambda tab: tab.play(winning_line(tab.game.game, tab.game.number)))
        self.browser.today += timedelta(1)
        self.act(lambda tab: tab.wait(1.1).wait(1.1))
        assert self.tab["today"].state == "new"

    def do_compare_the_statistics_with_a_recount(self):
        self.browser.is_hurried = self.browser.storage.full = False
        for player in self.tabs:
            self.tab = player
            self.act(lambda tab: tab.settle().send("hide").send("show").wait(9).send("hide"))
        self.send("show")
        self.send("open", "statistics")
        counted = recount(stored_attempts(self.browser.storage), self.tab.table.mode.subject.game)
        assert counted.items() <= dict(self.tab["statistics"].figures).items()
        stars = stars_in(stored_attempts(self.browser.storage))
        self.send("climb", "2026-12-25")
        assert [step.stars for step in self.tab.page.steps] == [
            stars.get(("2026-12-25", n), 0) for n in range(1, 6)
        ]
        assert self.tab.table.standing.progress.metres == 10 * sum(stars.values())

    def check_each_ended_attempt_is_what_its_moves_give_and_never_changes(self):
        now = stored_attempts(self.browser.storage)
        for name, one in now.items():
            if one["state"] != "open" and name not in self.ended:
                self.ended[name] = one
                game = GAMES[name.split(":")[1]]
                end = self.browser.profile().history.get(game, int(name.split(":")[2])).replayed()
                state = {"won": "won", "stuck": "lost", "playing": "left"}[end.position.status]
                if target := one["target"] and read_target(one["target"], game):
                    state = "lost" if target.is_missed(end.position) else "left"
                    state = "won" if target.is_met(end.position) else state
                    assert not any(map(target.is_met, end.history[:-1]))
                assert (one["state"], one["points"]) == (state, end.position.points)
                assert target or (state == "won") == is_sure_win(end.position)
        assert self.ended.items() <= now.items()

    def check_only_wins_that_happened_are_shown(self):
        for tab in self.ready_tabs:
            has_won = (tab.game.game, tab.game.source) in self.won
            assert has_won or ("victory" not in tab and (tab["status"] != "won" or "puzzle" in tab))
            if "share" in tab and "Won in" in tab["share"].result:
                assert has_won

    def check_no_clock_shows_time_that_was_not_played(self):
        assert all(tab.attempt.seconds <= self.browser.elapsed + 9.1 for tab in self.ready_tabs)

    def check_the_screen_and_the_address_show_one_deal(self):
        for tab in self.ready_tabs:
            subject = tab.table.mode.subject
            assert (tab.position.deck, tab["deal"].game) == (subject.position.deck, subject.game.id)
            is_named_otherwise = re.search("(puzzle|practise|climb|solve)=", tab["address"])
            assert tab["address"].startswith(deal_query(subject)) or is_named_otherwise

    def check_only_a_stages_first_try_can_earn_three_stars(self):
        stages = [one for one in stored_attempts(self.browser.storage).values() if one["stage"]]
        for one in (one for one in stages if one["state"] == "won" and not one["help"]):
            same = (other for other in stages if other["deal"] == one["deal"])
            lost = [other for other in same if other["state"] == "lost"]
            assert all(other["at"] > one["at"] for other in lost)

    def check_an_unplayed_deal_never_hides_a_game_in_progress(self):
        profile = self.browser.profile()
        if any(attempt.in_progress for attempt in profile.history.recent(self.game)):
            assert profile.resumed(self.game).line


@pytest.mark.parametrize("seed", range(int(os.environ.get("MACHINE_SEEDS", "12"))))
def test_two_tabs(seed):
    machine = TwoTabs(seed)
    for _ in range(STEPS):
        machine.step()
    machine.do_compare_the_statistics_with_a_recount()
