"""Games in progress and statistics, through the things that a player does."""

from itertools import count, islice

import pytest

from game import GAMES, deal, solve
from game.rules.play import Play
from game.store.attempts import HINTED, SEEN
from tests.klondike import ONE, SORTED, THREE, TO_THE_FINISH
from tests.storing import attempt_of, exported
from tests.support import (
    SITE,
    TRIANGLE,
    TRIPEAKS,
    Browser,
    attempts_of,
    drawn_out,
    figures_in,
    results_of,
    winning_line,
)

GIZA = GAMES["giza"]
DECK = "deck=" + "".join(deal(1))


def figures(browser, game=TRIPEAKS):
    """Played, won, won with no help, and the streak."""
    found = figures_in(browser.profile(), game)
    return found.played, *found[1:4]


def results(browser, game=TRIPEAKS):
    return results_of(browser.profile(), game)


def begun(browser, query="deal=1"):
    return browser.open(query).play(["draw", "draw"])


def numbered(tab, number):
    return tab.send("open", "deals").send("numbered", str(number))


def test_the_bare_address_resumes_the_last_game_with_its_history_and_clock():
    browser = Browser()
    browser.open("game=triangle&deal=4").play(["draw"] * 3).wait(60).send("undo").send("undo")
    tab = browser.open()
    assert (tab.game.game, tab.game.number, tab.game.cursor) == (TRIANGLE, 4, 1)
    assert (tab.game.line, tab["time"]) == (["draw"] * 3, "1:00")


def test_each_game_keeps_its_own_table_even_unplayed():
    tab = Browser().open("deal=8").send("switch", "triangle").play(["draw"])
    assert tab.send("switch", "tripeaks").game.number == 8
    assert tab.send("switch", "triangle").game.moves == ["draw"]


def test_another_link_opens_beside_the_game_in_progress():
    browser = Browser()
    begun(browser)
    browser.open("deal=2").send("hint").send("switch", "triangle")
    assert browser.open("game=tripeaks").game.number == 1
    tab = browser.open("deal=2").play(["draw"])
    assert tab.notice == "Deal 1 is still in progress."
    tab.follow_notice()
    assert (tab.game.number, tab.game.cursor, results(browser)) == (1, 2, ["open", "open"])
    ((which, label),) = tab.send("open", "deals")["deals"].earlier
    assert label == "Deal 2: 28 cards left"
    assert tab.send("resume", which).game.moves == ["draw"]


def test_new_game_on_an_unplayed_link_does_not_hide_the_game_in_progress():
    browser = Browser()
    begun(browser)
    tab = browser.open("deal=2").send("new")
    assert tab.notice == "Deal 1 is still in progress."
    assert browser.open().game.number == 1


def test_a_game_counts_from_its_first_move_and_leaving_it_is_a_loss():
    browser = Browser()
    tab = browser.open("deal=1").send("new")
    assert results(browser) == []
    tab.play(["draw"])
    assert results(browser) == ["open"]
    tab.send("new")
    assert results(browser) == ["lost"]


def test_new_game_can_be_taken_back_even_after_two_slips():
    browser = Browser()
    tab = begun(browser).send("new").send("new").follow_notice()
    assert (tab.game.number, tab.game.cursor, results(browser)) == (1, 2, ["open"])
    assert browser.open().game.number == 1


@pytest.mark.parametrize("line", [winning_line(TRIPEAKS, 2), drawn_out(TRIPEAKS, 2).moves])
def test_nothing_is_offered_back_after_a_finished_game(line):
    tab = numbered(begun(Browser()), 2).play(line).send("new")
    assert tab.notice == ""


def test_restart_stops_the_clock_at_nought_and_can_be_undone():
    browser = Browser()
    tab = begun(browser).wait(30).send("restart")
    assert (tab.game.moves, tab["time"], tab.attempt.help) == ([], "0:00", SEEN)
    assert (tab.send("redo").game.moves, tab["time"]) == (["draw", "draw"], "0:30")
    assert tab.send("restart").follow_notice().game.cursor == 2
    tab.send("restart").send("new")
    assert results(browser) == ["lost"]


def test_a_restart_can_be_undone_after_a_reload_a_change_of_game_or_a_new_deal():
    browser = Browser()
    numbered(browser.open("deal=2").play(winning_line(TRIPEAKS, 2)), 1).play(["draw"]).send(
        "restart"
    )
    tab = browser.open().send("switch", "golf").send("switch", "tripeaks")
    assert (tab.notice, tab["tools"].redo, tab.send("redo").game.moves) == (
        "Restarted.",
        True,
        ["draw"],
    )
    elsewhere = tab.send("restart").browser.open("deal=3").send("open", "deals")
    assert elsewhere["deals"].earlier[0][1] == "Deal 1: 28 cards left"
    tab = browser.open("deal=1").send("new")
    assert (tab.notice, figures(browser)) == ("You left your last game unfinished.", (2, 1, 1, 0))
    assert (tab.follow_notice().game.moves, figures(browser)) == (["draw"], (2, 1, 1, 1))
    assert not tab.attempt.help


def test_playing_on_from_a_replay_twice_keeps_both_games():
    browser, link = Browser(), "deal=1&moves=draw.draw"
    browser.open(link).send("resume-here").play(["draw"] * 3)
    tab = browser.open(link).send("resume-here")
    assert (tab.game.source, tab.game.cursor) == (deal(1), 2)
    assert tab.notice == "Custom deal is still in progress."
    tab.follow_notice()
    assert (browser.open(DECK).game.cursor, results(browser)) == (5, [])


def test_a_game_that_another_tab_has_left_is_in_progress_again_once_it_is_played_on():
    for catches_up in (True, False):
        browser = Browser()
        first = begun(browser)
        browser.open().send("new").send("hide")
        if catches_up:
            first.send("catch-up")
        first.play(["draw"])
        assert (browser.open().game.cursor, results(browser), first.attempt.help) == (
            3,
            ["open"],
            0,
        )


def test_a_stale_tab_that_moves_and_deals_at_once_offers_the_other_tabs_moves():
    browser = Browser()
    stale = browser.open("deal=1")
    browser.open("deal=1").play(winning_line(TRIPEAKS, 1)[:10])
    stale.press("draw").send("new")
    assert stale.notice == "Another tab has made 10 moves on this deal. That game is kept too."
    assert stale.follow_notice().game.cursor == 10


def test_a_game_that_is_finishing_itself_is_won_however_it_is_left():
    line = winning_line(ONE, 2)
    play = Play(ONE, 2, line)
    sure = next(n for n, at in enumerate(play.positions) if ONE.manner.finishing_line(at))
    for leave in (("new",), ("restart",), ("daily",), ("switch", "golf")):
        browser = Browser()
        browser.profile().history.put(attempt_of(Play(ONE, 2, line[:sure])))
        tab = browser.open("game=klondike&deal=2").wait(0.4)
        assert tab.is_finishing
        assert results(tab.send(*leave).browser, ONE) == ["won"]


def test_a_won_game_takes_no_taps():
    tab = Browser().open(f"game=klondike&deck={''.join(SORTED)}").play(TO_THE_FINISH)
    assert tab.tap(*SORTED).send("draw").send("drop", 0, ("c0",))["status"] == "won"


def test_a_long_game_is_not_replayed_to_save_it_or_when_the_tab_gets_the_focus(monkeypatch):
    browser = Browser()
    browser.profile().history.put(attempt_of(Play(THREE, 1, (["draw"] * 8 + ["redeal"]) * 50)))
    tab, made = browser.open("game=klondike-draw-three"), []
    monkeypatch.setattr(Play, "make", lambda *both, make=Play.make: made.append(make(*both)))
    tab.play(["draw"]).wait(3).send("hide").send("show").send("catch-up").send("open", "deals")
    assert (len(made), browser.profile().resumed(THREE).cursor) == (1, 451)


def test_new_game_in_a_stale_window_keeps_the_other_windows_moves():
    browser = Browser()
    stale = begun(browser)
    browser.open().play(["draw"])
    assert stale.send("new").follow_notice().game.cursor == 3


def test_going_back_from_a_stale_list_keeps_the_other_tabs_moves():
    browser = Browser()
    other = begun(browser)
    stale = browser.open("deal=2").send("open", "deals")
    other.play(["draw"] * 16)
    assert stale.send("resume", stale["deals"].earlier[0][0]).game.cursor == 18


def test_an_idle_tab_leaves_anothers_progress_alone_and_catches_up():
    browser = Browser()
    idle = begun(browser)
    browser.open().play(["draw"])
    idle.wait(5).send("hint").send("hide")
    assert (browser.open().game.cursor, browser.open().attempt.help) == (3, HINTED)
    assert idle.send("show").game.cursor == 3


def test_two_tabs_that_play_a_deal_differently_keep_both_games():
    browser = Browser()
    stale = browser.open("deal=1")
    begun(browser)
    assert stale.play(["3c"]).notice.startswith("Another tab has made 2 moves on this deal.")
    assert stale.follow_notice().game.moves == ["draw", "draw"]
    assert stale.follow_notice().game.moves == ["3c"]


def test_two_tabs_keep_each_others_results():
    browser = Browser()
    one, other = browser.open("deal=1"), browser.open("deal=2")
    one.play(winning_line(TRIPEAKS, 1))
    other.play(winning_line(TRIPEAKS, 2))
    assert results(browser) == ["won", "won"]


def imported(tab, browser):
    return tab.send("open", "statistics").send("file", exported(browser.profile()))


def test_an_import_brings_the_further_game_to_the_table():
    phone, laptop = Browser(), Browser()
    earlier = imported(laptop.open(), begun(phone).browser)
    phone.open().play(["draw"])
    for tab in (earlier, Browser().open("game=triangle")):
        imported(tab, phone)
        assert (tab.game.number, tab.game.cursor) == (1, 3)


def test_an_imported_game_is_not_hidden_by_a_newer_unplayed_deal():
    phone, laptop = Browser(), Browser()
    begun(phone, "game=golf&deal=1")
    laptop.time += 500
    tab = laptop.open("game=golf").send("switch", "tripeaks").play(["draw"])
    assert imported(tab, phone).send("switch", "golf").game.cursor == 2


def test_a_score_counts_only_when_the_game_ends():
    browser = Browser()
    tab = browser.open("deal=1").play(["3c"])
    assert (tab["counters"].score, figures_in(browser.profile()).best_score) == (1, None)


def test_a_win_after_a_restart_replaces_the_loss():
    browser = Browser()
    tab = browser.open("deal=1").play(drawn_out(TRIPEAKS, 1).moves).send("restart")
    assert results(browser) == ["lost"]
    tab.play(winning_line(TRIPEAKS, 1))
    assert figures(browser) == (1, 1, 0, 1)


def test_a_win_counts_however_soon_it_is_undone():
    browser, (*line, last) = Browser(), winning_line(TRIPEAKS, 1)
    tab = browser.open("deal=1").play(line)
    tab.press("tap", deal(1).index(last))
    tab.send("undo")
    assert (results(browser), len(tab.done("keep-storage"))) == (["won"], 1)


def test_playing_a_won_deal_again_never_counts():
    browser = Browser()
    tab = browser.open("deal=1").play(winning_line(TRIPEAKS, 1))
    first = figures(browser)
    assert first == (1, 1, 1, 1)
    tab.send("restart").play(drawn_out(TRIPEAKS, 1).moves)
    assert figures(browser) == first


def test_an_entered_deck_is_saved_but_never_counts():
    browser = Browser()
    begun(browser, DECK)
    assert (browser.open().game.source, results(browser)) == (deal(1), [])


def test_streaks_and_bests():
    browser, wins = Browser(), []
    tab = browser.open()
    for number in range(1, 8):
        numbered(tab, number).play(["draw"] if number in (3, 7) else winning_line(TRIPEAKS, number))
        wins += [tab.attempt] * (number not in (3, 7))
    assert dict(tab.send("open", "statistics")["statistics"].figures) == {
        "Played": "7",
        "Won": "5",
        "Win rate": "71%",
        "Won with no hint or undo": "5",
        "Win streak": "3",
        "Best streak": "3",
        "Best time": f"0:0{int(min(win.seconds for win in wins))}",
        "Best points": f"{max(win.replayed().position.points for win in wins):,}",
        "Longest chain": str(max(win.replayed().longest_chain for win in wins)),
        "Best classic score": str(max(win.replayed().position.score for win in wins)),
    }


def test_neither_a_win_with_help_nor_an_equal_one_is_a_new_best():
    browser = Browser()
    for number in islice((n for n in count(1) if solve(GIZA.start(deal(n))).winnable), 2):
        tab = browser.open(f"game=giza&deal={number}").play(winning_line(GIZA, number))
    assert (tab["victory"].praise, tab["victory"].is_best) == ("Your best: 1,290", False)
    browser.open("game=tripeaks&deal=2").play(drawn_out(TRIPEAKS, 2).moves)
    tab = browser.open("deal=1").send("hint").play(winning_line(TRIPEAKS, 1))
    assert (tab["victory"].praise, tab["victory"].is_best) == (
        "A game with a hint or an undo sets no best.",
        False,
    )


def test_the_clock_runs_only_while_a_begun_game_is_in_view():
    tab = Browser().open("deal=1").wait(50).play(["draw"]).wait(5)
    tab.send("hide").wait(100).send("show").wait(2).send("review").wait(100).send("back")
    assert tab["time"] == "0:07"


@pytest.mark.parametrize("jump", [8 * 3600, -8 * 3600])
def test_setting_the_systems_clock_changes_neither_the_time_nor_the_game_resumed(jump):
    browser = Browser()
    browser.time += 10 * 3600
    begun(browser)
    tab = begun(browser, "deal=2")
    browser.time += jump
    assert tab.wait(3).play(["draw"])["time"] == "0:03"
    assert browser.open().game.number == 2


def test_a_sleeping_device_adds_next_to_no_time():
    browser = Browser()
    tab = begun(browser)
    browser.elapsed += 3600
    assert tab.wait(1)["time"] == "0:11"


def test_every_game_in_progress_is_listed_with_the_last_three_that_ended():
    browser = Browser()
    for number in range(101, 115):
        begun(browser, f"deal={number}")
    tab = browser.open("deal=1")
    for number in range(2, 50):
        numbered(tab.play(["draw"]), number).wait(2)
    listed = [label.split()[1] for _, label in tab.send("open", "deals")["deals"].earlier]
    assert listed == [f"{number}:" for number in (*range(114, 100, -1), 48, 47, 46)]
    kept = [attempt for attempt in attempts_of(browser.profile(), TRIPEAKS) if attempt.line]
    assert (figures(browser)[0], len(kept)) == (14 + 48, 14 + 38)


def test_the_first_game_of_a_site_is_the_first_that_it_offers():
    assert Browser(site=SITE._replace(games=("golf", "tripeaks"))).open()["deal"].game == "golf"
