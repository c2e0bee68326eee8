"""A deal with a target, on the headless table."""

import pytest

from game import deal
from game.store.attempts import HINTED
from tests.support import TRIPEAKS, Browser, meeting_line, results_of, winning_line

OPENING = ["3c", "4c", "5c"]  # a chain in TriPeaks deal 1
STAGE = "climb=2026-12-25&stage=1"


def test_a_challenge_ends_the_moment_that_it_is_met_and_is_no_game_of_the_statistics():
    browser = Browser()
    tab = browser.open("deal=1&target=chain:3").play(OPENING[:2])
    assert tab["target"][:4] == ("Make a chain of 3 cards", "2 of 3", 2 / 3, "open")
    tab.play(OPENING[2:]).send("draw")
    assert (tab["target"].state, tab["victory"].title) == ("met", "Target met!")
    assert tab.game.moves == OPENING
    assert browser.open(tab["address"])["target"].state == "met"
    assert results_of(browser.profile()) == []
    assert not browser.open("deal=1").game.line


def test_a_challenge_is_missed_as_soon_as_only_a_draw_too_many_is_left():
    tab = Browser().open("deal=1&target=draws:0")
    while "defeat" not in tab:
        tab.make(tab.position.moves()[0])
    assert (tab.position.draws, tab["target"].state) == (0, "missed")
    assert tab["defeat"].verdict == "The draws ran out."
    assert tab.send("onward").send("onward")["target"].state == "open"


def test_only_cards_in_sight_are_marked_except_summits():
    tab = Browser().open("deal=1&target=suit:c:5")
    assert {deal(1)[place] for place in tab["wanted"]} == {
        card for card in tab.position.exposed() if card[1] == "c"
    }
    assert Browser().open("deal=1&target=peaks:2")["wanted"] == (0, 1, 2)


@pytest.mark.parametrize(
    "query",
    [
        *("deal=1&target=chain:9", "deal=1&target=points:20000", "deal=1&target=faces:5"),
        *("game=triangle&deal=1&target=suit:s:4", "game=klondike&deal=2&target=rank:2:2"),
    ],
)
def test_hints_lead_to_the_target(query):
    tab = Browser().open(query)
    while not tab.attempt.ended:
        tab.make(tab.hint())
    assert (tab.attempt.state, tab.attempt.help) == ("won", HINTED)


def test_the_review_says_where_it_slipped_and_trying_again_starts_there():
    tab = Browser().open("deal=1&target=win").miss_target().send("review")
    made = tab["viewer"].made
    assert f"slipped away at move {made + 1}." in tab["viewer"].title
    assert tab["target"].state == "missed"
    assert "meets the target" in tab.send("show-win")["viewer"].title
    tab.send("back").send("resume-here")
    assert tab.hint()
    assert not tab.make("draw").hint()
    assert tab.follow_notice().game.cursor == made


@pytest.mark.parametrize(
    "query", ["deal=1&target=chain:28", "game=pyramid-golf&deal=1&target=rank:A:4"]
)
def test_an_impossible_challenge_says_so(query):
    assert "impossible" in Browser().open(query).notice


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=1&target=<b>", "is not a target"),
        ("deal=1&target=", "is not a target"),
        ("game=triangle&deal=1&target=chain:3", "Triangle has no chains"),
        ("target=win", "a target but no deal"),
        ("stage=2", "a stage but no climb"),
        ("climb=today&stage=6", "Try 1, 2, 3, 4 or 5"),
        ("climb=2027-03-01", "still to come"),
        ("climb=today&deal=1", "both deal= and climb="),
    ],
)
def test_a_bad_link_names_its_fault_over_a_playable_deal(query, cause):
    tab = Browser().open(query)
    assert cause in tab.notice
    assert tab.send("draw").game.cursor == 1


def test_an_embedded_challenge_tells_its_host_and_goes_on_at_full_size():
    tab = Browser().open("embed=1&deal=1&target=chain:3").play(OPENING[:2])
    full = Browser().open(tab["full_size"].partition("?")[2])
    assert (full.game.moves, full["target"].progress) == (OPENING[:2], "2 of 3")
    assert [message["type"] for message in tab.play(OPENING[2:]).posted()][-2:] == ["move", "met"]


def stars(tab):
    return tab.send("climb", "2026-12-25").page.steps[0].stars


def test_three_stars_take_a_first_try_with_no_undo():
    assert stars(Browser().open(STAGE).meet_target()) == 3
    assert stars(Browser().open(STAGE).send("draw").send("undo").meet_target()) == 2
    assert stars(Browser().open(STAGE).send("draw").send("restart").meet_target()) == 2
    assert stars(Browser().open(STAGE).miss_target().send("onward").meet_target()) == 2


@pytest.mark.parametrize("help", ["hint", "watch", "review"])
@pytest.mark.parametrize(
    "where", ["in the stage", "after a miss", "after a restart", "on the plain deal"]
)
def test_no_way_of_being_told_buys_a_star(help, where):
    browser = Browser()
    tab = browser.open(STAGE)
    if where == "after a miss" and help in ("watch", "review"):
        tab.miss_target()
    elif where == "on the plain deal":
        tab = browser.open(f"game={tab.game.game.id}&deal={tab.game.number}")
    elif where == "after a restart":
        tab.send("draw").send("restart")
    tab.send(help).send("back").send("redo").send("hide")
    tab = browser.open("").wait(3).send("stage", "2026-12-25 1")
    assert tab["target"].stars == 1
    assert stars(tab.send("restart").meet_target()) == 1


def test_the_winnable_indicator_is_off_in_a_stage_and_costs_no_star():
    browser = Browser()
    browser.profile().choose(indicator="on")
    tab = browser.open(STAGE)
    assert ("indicator" in tab, stars(tab.meet_target())) == (False, 3)


def test_a_stage_and_an_ordinary_game_never_cost_each_other_a_move():
    browser = Browser()
    game = browser.open(STAGE).game.game.id
    ordinary = browser.open(f"game={game}&deal=1").send("draw").attempt
    tab = browser.open(STAGE)
    line = meeting_line(tab.attempt)
    tab.play(line[:3]).send("new").send("stage", "2026-12-25 1")
    assert (tab.game.moves, tab["target"].stars) == (line[:3], 3)
    tab.play(line[3:]).send("switch", "giza").send("switch", game)
    assert (tab.attempt.id, tab.game.moves) == (ordinary.id, ["draw"])


def test_a_win_that_misses_the_target_is_no_victory():
    tab = Browser().open("deal=1&target=points:90000").play(winning_line(TRIPEAKS, 1))
    assert ("victory" in tab, tab["target"].state) == (False, "missed")


def test_advice_is_not_offered_as_it_knows_nothing_of_the_target():
    tab = Browser().open(STAGE)
    assert (tab["tools"].hint, tab["tools"].advice) == (True, False)
    assert stars(tab.send("advice").meet_target()) == 3
    assert Browser().open("deal=1")["tools"].advice
