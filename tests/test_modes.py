"""Where modes meet: review, replay and the solver's line, and sharing each."""

from game import deal, solve
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, records_of, winning_line

LOST = drawn_out(TRIPEAKS, 1)
WIN = winning_line(TRIPEAKS, 1)
WON_LINK = f"game=tripeaks&deal=1&moves={'.'.join(WIN)}"


def shared(tab):
    return tab.send("open", "share")["share"]


def test_a_review_shows_the_win_and_lets_the_player_try_again():
    last = [solve(position).winnable for position in LOST.positions].index(False) - 1
    tab = Browser().open("deal=1").play(LOST.moves).send("review").send("step-to", last)
    assert (tab["deal"].mode, tab.position) == ("review", LOST.positions[last])
    assert tab.send("show-win").send("step-to", 999)["cards-left"] == 0
    assert (tab["status"], "victory" in tab) == ("stuck", False)
    tab.send("close-viewer").send("show-answer").send("resume-here")
    assert (tab["deal"].mode, tab.position) == ("play", LOST.positions[last])


def test_watching_the_solver_runs_pauses_and_never_counts():
    tab = Browser().open("game=triangle&deal=1").send("watch").wait(1.6)
    assert (tab["viewer"].made, tab["viewer"].running) == (2, True)
    assert tab.send("run-line").wait(5).send("step-on")["viewer"].made == 3
    assert tab.tap("Qh").send("draw").send("run-line").wait(99).position.status == "won"
    assert tab.send("escape").position == TRIANGLE.start(deal(1))
    assert (tab.game.assisted, records_of(tab.browser.profile(), TRIANGLE)) == (True, [])


def test_a_replay_link_shows_the_game_and_playing_on_counts_nowhere():
    browser, moves = Browser(), ["draw", "Ac+Qh", "draw"]
    share = shared(browser.open("game=triangle&deal=1").play(moves))
    assert "Triangle, deal 1: 27 cards left, 30 points" in share.result
    tab = browser.open(share.replay.removeprefix(browser.site.address))
    assert (tab["deal"].mode, shared(tab).replay) == ("replay", share.replay)
    tab.send("close").send("step-back").send("resume-here")
    assert tab.notice == "Deal 1 is still in progress."
    assert tab.play(["draw", "draw"]).game.moves == [*moves, "draw"]
    assert len(records_of(browser.profile(), TRIANGLE)) == 1


def test_a_broken_replay_link_opens_the_deal():
    tab = Browser().open("game=triangle&deal=1&moves=draw.Ac+Jd")
    assert "move 2 cannot be made: Jd is covered" in tab.notice
    assert tab.position == TRIANGLE.start(deal(1))


def test_only_the_players_own_win_is_shared_with_a_time():
    own = Browser().open("deal=1").play(WIN[:1]).wait(61).play(WIN[1:])
    assert "deal 1: won in 1:05, no hint or undo" in shared(own).result
    guest = Browser().open(WON_LINK)
    assert f"deal 1: a replay of a win in {len(WIN)} moves" in shared(guest).result
    assert (guest["time"], guest["status"]) == ("–", "playing")


def test_a_replay_is_help_only_if_it_shows_moves_that_are_not_ones_own():
    browser = Browser()
    browser.open("deal=1").play(WIN[:3])
    assert not browser.open(f"deal=1&moves={'.'.join(WIN[:3])}").game.assisted
    assert browser.open(WON_LINK).game.assisted


def test_share_watch_and_review_are_about_the_replay_on_show():
    browser = Browser()
    tab = browser.open(WON_LINK).send("review").send("watch")
    assert shared(tab).replay.endswith(WON_LINK)
    assert tab.send("close").send("escape")["address"] == "?game=tripeaks&deal=1"


def test_feedback_carries_the_game():
    tab = Browser().open("deal=1").play(["3c"]).send("open", "help")
    assert tab["help"].feedback.endswith("https://example.org/?game=tripeaks&deal=1&moves=3c")
