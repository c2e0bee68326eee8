"""Games in progress and statistics, through the things that a player does."""

import re

import pytest

from game import deal
from game.store.records import statistics
from tests.storing import exported
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, records_of, winning_line

DECK = "deck=" + "".join(deal(1))


def figures(browser, game=TRIPEAKS):
    return statistics(records_of(browser.profile(), game))


def results(browser):
    return [record.result for record in records_of(browser.profile(), TRIPEAKS)]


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
    assert tab.send("open", "deals")["deals"].earlier == (("2", "Deal 2: 28 cards left"),)
    assert tab.send("earlier", "2").game.moves == ["draw"]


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
    assert (tab.game.moves, tab["time"], tab.game.assisted) == ([], "0:00", True)
    assert (tab.send("redo").game.moves, tab["time"]) == (["draw", "draw"], "0:30")
    assert tab.send("restart").follow_notice().game.cursor == 2
    tab.send("restart").send("new")
    assert results(browser) == ["lost"]


def test_playing_on_from_a_replay_twice_keeps_the_first_game_until_told():
    browser, link = Browser(), "deal=1&moves=draw.draw"
    browser.open(link).send("resume-here").play(["draw"] * 3)
    tab = browser.open(link).send("resume-here")
    assert (tab.game.source, tab.game.cursor) == (deal(1), 5)
    assert tab.notice.startswith("You have a game on this deal already")
    assert tab.follow_notice().game.cursor == 2
    assert tab.notice == "This replaces your game of 5 moves on this deal."
    tab.follow_notice()
    assert browser.open(DECK).game.cursor == 5
    assert results(browser) == []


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
    assert stale.send("earlier", "1").game.cursor == 18


def test_an_idle_tab_leaves_anothers_progress_alone_and_catches_up():
    browser = Browser()
    idle = begun(browser)
    browser.open().play(["draw"])
    idle.wait(5).send("hint").send("hide")
    assert browser.open().game.cursor == 3
    assert idle.send("show").game.cursor == 3


def test_a_move_that_replaces_another_tabs_says_so_and_offers_them():
    browser = Browser()
    stale = browser.open("deal=1")
    begun(browser)
    assert stale.play(["3c"]).notice == "This replaces 2 moves made in another tab."
    assert stale.follow_notice().game.moves == ["draw", "draw"]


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
    begun(phone).play(["draw"])
    laptop.time += 500
    for tab in (begun(laptop), Browser().open("game=triangle")):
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
    assert (tab["points"], figures(browser).best_score) == ((100, 1), 0)


def test_a_win_after_a_restart_replaces_the_loss():
    browser = Browser()
    tab = browser.open("deal=1").play(drawn_out(TRIPEAKS, 1).moves).send("restart")
    assert results(browser) == ["lost"]
    tab.play(winning_line(TRIPEAKS, 1))
    assert figures(browser)[:4] == (1, 1, 0, 1)


def test_a_win_counts_however_soon_it_is_undone():
    browser, (*line, last) = Browser(), winning_line(TRIPEAKS, 1)
    tab = browser.open("deal=1").play(line)
    tab.table.send("tap", deal(1).index(last))
    tab.send("undo")
    assert (results(browser), tab.effects("keeping", "keep_storage")) == (["won"], [()])


def test_playing_a_won_deal_again_never_counts():
    browser = Browser()
    tab = browser.open("deal=1").play(winning_line(TRIPEAKS, 1))
    first = figures(browser)
    assert first[:4] == (1, 1, 1, 1)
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
        wins += [tab.game] * (number not in (3, 7))
    assert figures(browser) == (
        *(7, 5, 5, 3, 3),
        max(play.position.score for play in wins),
        min(round(play.seconds, 1) for play in wins),
        max(position.chain for play in wins for position in play.positions),
        max(play.position.points for play in wins),
    )


def test_the_clock_runs_only_while_a_begun_game_is_in_view():
    tab = Browser().open("deal=1").wait(50).play(["draw"]).wait(5)
    tab.send("hide").wait(100).send("show").wait(2).send("review").wait(100).send("close-viewer")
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


def test_old_finished_games_are_dropped_but_not_their_records_nor_games_in_progress():
    browser = Browser()
    begun(browser, "deal=100")
    tab = browser.open("deal=1")
    for number in range(2, 9):
        numbered(tab.play(["draw"]), number)
    kept = {saved.number for saved in browser.profile().saved(TRIPEAKS)}
    assert (kept, figures(browser).played) == ({100, 5, 6, 7, 8}, 8)


def test_a_fresh_table_offers_nothing_back_from_an_earlier_visit():
    browser = Browser()
    begun(browser).send("new")
    browser.storage.remove(next(name for name in browser.storage if re.match(r"play:.*\d\d", name)))
    assert browser.open().notice == ""
