"""Where modes meet: review, replay and the solver's line, and sharing each."""

import re
from typing import get_args

import pytest

from game import deal, solve
from game.store.attempts import HINTED
from game.table.intents import Picked, intent_named
from tests.support import (
    TRIANGLE,
    TRIPEAKS,
    Browser,
    drawn_out,
    played_out,
    results_of,
    winning_line,
)
from tools.builder.table import markup

LOST = drawn_out(TRIPEAKS, 1)
WIN = winning_line(TRIPEAKS, 1)
WON_LINK = f"game=tripeaks&deal=1&moves={'.'.join(WIN)}"


def shared(tab):
    return tab.send("open", "share")["share"]


def test_a_review_shows_the_win_and_lets_the_player_try_again():
    last = [solve(position).winnable for position in LOST.positions].index(False) - 1
    tab = Browser().open("deal=1").play(LOST.moves).send("review").send("step-to", last)
    assert (tab["deal"].mode, tab.position) == ("review", LOST.positions[last])
    assert tab.send("show-win").send("step-to", 999)["counters"].cards_left == 0
    assert (tab["status"], "victory" in tab) == ("stuck", False)
    tab.send("back").send("show-answer").send("resume-here")
    assert (tab["deal"].mode, tab.position) == ("play", LOST.positions[last])


def test_watching_the_solver_runs_pauses_and_never_counts():
    tab = Browser().open("game=triangle&deal=1").send("watch").wait(1.6)
    assert (tab["viewer"].made, tab["viewer"].running) == (2, True)
    assert tab.send("run-line").wait(5).send("step-on")["viewer"].made == 3
    assert tab.tap("Qh").send("draw").send("run-line").wait(99).position.status == "won"
    assert tab.send("escape").position == TRIANGLE.start(deal(1))
    assert (tab.attempt.help, results_of(tab.browser.profile(), TRIANGLE)) == (HINTED, [])


def test_a_replay_link_shows_the_game_and_playing_on_counts_nowhere():
    browser, moves = Browser(), ["draw", "Ac+Qh", "draw"]
    share = shared(browser.open("game=triangle&deal=1").play(moves))
    assert "27 cards left\n30 points" in share.result
    tab = browser.open(share.replay.removeprefix(browser.site.address))
    assert (tab["deal"].mode, shared(tab).replay) == ("replay", share.replay)
    tab.send("close").send("step-back").send("resume-here")
    assert tab.notice == "Deal 1 is still in progress."
    assert tab.play(["draw", "draw"]).game.moves == [*moves, "draw"]
    assert len(results_of(browser.profile(), TRIANGLE)) == 1


def test_a_broken_replay_link_opens_the_deal():
    tab = Browser().open("game=triangle&deal=1&moves=draw.Ac+Jd")
    assert "move 2 cannot be made: Jd is covered" in tab.notice
    assert tab.position == TRIANGLE.start(deal(1))


def test_only_the_players_own_win_is_shared_with_a_time():
    own = Browser().open("deal=1").play(WIN[:1]).wait(61).play(WIN[1:])
    assert "Won in 1:05, with no hint or undo" in shared(own).result
    guest = Browser().open(WON_LINK)
    assert f"Replay: won in {len(WIN)} moves" in shared(guest).result
    assert (guest["time"], guest["status"]) == ("–", "playing")


def test_a_replay_is_help_only_if_it_shows_moves_that_are_not_ones_own():
    browser = Browser()
    browser.open("deal=1").play(WIN[:3])
    assert not browser.open(f"deal=1&moves={'.'.join(WIN[:3])}").attempt.help
    assert browser.open(WON_LINK).attempt.help


def test_share_watch_and_review_are_about_the_replay_on_show():
    browser = Browser()
    tab = browser.open(WON_LINK).send("review").send("watch")
    assert shared(tab).replay.endswith(WON_LINK)
    assert tab.send("close").send("escape")["address"] == "?game=tripeaks&deal=1"


def test_feedback_carries_the_game():
    tab = Browser().open("deal=1").play(["3c"]).send("open", "help")
    assert tab["help"].feedback.endswith("https://example.org/?game=tripeaks&deal=1&moves=3c")


def test_trying_again_from_a_review_changes_nothing_of_the_game_that_it_retries():
    browser = Browser()
    for number in (3, 4, 5):
        tab = browser.open(f"deal={number}")
        tab.play(played_out(TRIPEAKS, number, lambda moves: moves[0]).moves)
    before = tab.send("open", "habits")["habits"], tab.send("open", "statistics")["statistics"]
    assert ("last 3 games" in before[0].status, bool(before[0].faults)) == (True, True)
    tab.send("review").send("show-answer").send("resume-here").play(["draw"]).send("new")
    tab.send("open", "habits").send("show-example", before[0].faults[0].lapse)
    tab.send("show-answer").send("resume-here")
    while moves := tab.position.moves():
        tab.make(moves[-1])
    assert (
        tab.send("open", "habits")["habits"],
        tab.send("open", "statistics")["statistics"],
    ) == before


def test_the_menu_offers_just_what_the_mode_accepts():
    assert Browser().open("deal=1").send("open", "menu")["menu"].offered == ("review", "watch")
    tab = Browser().open("deal=1").play(["3c"]).browser.open("puzzle=1").send("open", "menu")
    assert (tab["menu"].offered, tab.send("review")["deal"].mode) == (("watch",), "puzzle")
    puzzle = tab.table.mode.puzzle
    tab.send("watch")
    assert (tab.position[1:], tab.wait(99).position.cards_left) == (puzzle.position[1:], 0)
    assert (tab.send("back")["deal"].mode, tab.attempt.help) == ("puzzle", 0)


def test_nothing_is_played_or_saved_while_the_first_deal_is_looked_for():
    browser = Browser()
    browser.is_hurried = True
    tab = browser.open("game=pharaohs&daily=today").send("open", "menu").send("review").send("back")
    assert ("board" in tab.send("draw").send("new"), browser.storage) == (False, {})
    assert (tab.settle()["deal"].title, tab.game.moves) == ("Daily deal, 25 Dec 2026", [])


def test_every_button_in_the_markup_names_an_intent_and_a_misspelt_one_does_not():
    buttons = re.findall(r"<[^>]* data-(?:do|action|open)=[^>]*>", markup())
    assert len(buttons) > 50
    for button in buttons:
        named = dict(re.findall(r'([\w-]+)="([^"]*)"', button))
        if "data-open" in named:
            assert intent_named("open", named["data-open"])
        else:  # The page gives some buttons their values.
            name = named.get("data-do") or named["data-action"]
            assert intent_named(
                name, named.get("value") or ("any" if name in get_args(Picked) else None)
            )
    with pytest.raises(ValueError, match="undoo"):
        intent_named("undoo")
