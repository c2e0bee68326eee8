"""Which deal comes to the table: by link, by choice and by date."""

from datetime import date

import pytest

from game import GAMES, deal, solve
from game.coach.deals import daily_deal
from game.coach.levels import LEVELS, level_of
from game.steps import finish
from tests.support import SITE, TRIANGLE, TRIPEAKS, Browser, results_of, winning_line

CHRISTMAS = 491586559  # TriPeaks' daily deal on the test browser's today


def test_a_new_player_gets_a_random_deal_that_the_address_names():
    tab, seen = Browser().open(), set()
    for _ in range(3):
        number = tab.send("new").game.number
        assert tab["address"] == f"?game=tripeaks&deal={number}"
        assert (tab["deal"].title, tab["deal"].choice_name) == (f"Deal {number}", "Random")
        seen.add(number)
    assert len(seen) == 3


@pytest.mark.parametrize("choice", ["winnable", *LEVELS])
def test_new_game_follows_the_choice_that_is_remembered_for_that_game(choice):
    browser = Browser()
    browser.open("game=triangle").send("open", "deals").send("choose-deals", choice)
    tab = browser.open().send("new")
    assert solve(tab.position).winnable
    assert choice in ("winnable", finish(level_of(tab.position)))
    assert tab.send("open", "deals")["deals"].choice == choice
    assert tab.send("switch", "golf").send("open", "deals")["deals"].choice == "any"


def test_where_most_deals_are_dead_winnable_ones_are_offered_until_the_player_chooses():
    tab = Browser().open("game=triangle")
    assert tab.notice.endswith(" Only 1 Triangle deal in 5 can be won.")
    assert "Tap" in tab.notice.title()  # the first lesson
    assert solve(tab.follow_notice().position).winnable
    assert "Only" not in tab.send("choose-deals", "any").notice
    assert "Only" not in Browser().open().notice


@pytest.mark.parametrize(("query", "site"), [("&deals=winnable", "any"), ("", "winnable")])
def test_a_link_or_the_site_can_choose_from_the_first_deal(query, site):
    tab = Browser(site=SITE._replace(deals=site)).open(f"game=pharaohs{query}")
    assert solve(tab.position).winnable
    assert solve(tab.send("new").position).winnable


def test_a_site_offers_only_its_own_games():
    browser = Browser()
    browser.open("game=golf")
    browser.site = SITE._replace(games=("giza", "triangle"))
    assert browser.open().game.game.id == "giza"
    assert "No game is called 'golf'. Try giza or triangle." in browser.open("game=golf").notice
    browser.site = browser.site._replace(game="triangle")
    assert browser.open().game.game is TRIANGLE


def test_a_bad_deal_number_is_explained_in_the_dialog():
    tab = Browser().open().send("open", "deals").send("numbered", "12x")
    assert tab["deals"].number_error.startswith("'12x' is not a deal number")


def test_a_bad_link_names_its_cause_over_a_game_that_plays():
    tab = Browser().open("game=triangle&deck=" + "".join(deal(1)).replace("Jd", "2d"))
    assert "doubled: 2d; missing: Jd" in tab.notice
    assert (tab.send("draw").game.game, tab.game.cursor) == (TRIANGLE, 1)


def test_daily_wins_fill_the_calendar_and_make_a_streak_and_a_badge():
    tab = Browser().open()
    assert tab["today"][:3] == ("new", False, 0)
    assert tab.send("daily").game.number == CHRISTMAS
    tab.play(winning_line(TRIPEAKS, CHRISTMAS))
    assert (tab["today"][:3], tab["victory"].badge) == (("new", False, 1), "bronze")
    assert tab.send("daily").page
    tab.send("day", "2026-12-24 tripeaks").play(winning_line(TRIPEAKS, tab.game.number))
    assert (
        tab["victory"].daily
        == "2 days in a row. Bronze badge. Win 8 more days, past ones too, for silver."
    )
    calendar = tab.send("open", "today").page.calendar
    assert [day.label for day in calendar.days if day.state] == [
        "24 December 2026, won",
        "25 December 2026, won",
    ]
    assert tab.send("month", "1").page.calendar == calendar
    assert tab.send("month", "-1").page.calendar[::3] == ("November 2026", "")


def test_todays_deal_costs_no_game_in_progress():
    browser = Browser()
    tab = browser.open("deal=1").play(["draw"]).send("daily")
    assert results_of(browser.profile()) == ["open"]
    assert tab.follow_notice().game.moves == ["draw"]


@pytest.mark.parametrize("query", [f"deal={CHRISTMAS}", "daily=today", "daily=2026-12-25"])
def test_a_daily_deal_counts_as_that_days_however_it_is_opened(query):
    tab = Browser().open(query).play(winning_line(TRIPEAKS, CHRISTMAS))
    assert (tab["deal"].title, tab["today"].streak) == ("Daily deal, 25 Dec 2026", 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_every_games_daily_deal_is_known_by_its_number(game):
    number = finish(daily_deal(game, date(2026, 12, 20)))
    assert Browser().open(f"game={game.id}&deal={number}").attempt.day == date(2026, 12, 20)


def test_other_deals_are_no_daily_deals():
    assert Browser().open("deal=1").attempt.day is None


def test_a_won_daily_deal_left_in_view_gives_way_to_the_new_day_at_midnight():
    tab = Browser().open("daily=today").play(winning_line(TRIPEAKS, CHRISTMAS))
    tab.browser.today = date(2026, 12, 26)
    assert tab.wait(1.1)["today"][:3] == ("new", False, 1)
    assert tab.send("daily")["deal"].title == "Daily deal, 26 Dec 2026"


def test_a_move_does_not_drop_the_search_for_a_deal():
    tab = Browser().open("game=golf&deal=1")
    tab.browser.is_hurried = True
    assert tab.send("choose-deals", "easy").send("draw")["deal"].finding
    assert tab.settle().game.number != 1
    assert tab.follow_notice().game.moves == ["draw"]


def test_the_first_deal_of_a_game_from_the_picker_can_be_won_and_the_next_is_random():
    tab = Browser().open().send("switch", "triangle")
    assert tab.notice.startswith("This deal can be won. ")
    assert (solve(tab.position).winnable, tab["deal"].choice_name) == (True, "Winnable")
    assert tab.send("draw").send("new")["deal"].choice_name == "Random"


def test_the_label_is_of_the_deal_on_show_and_not_of_the_next():
    browser = Browser()
    tab = browser.open().send("choose-deals", "easy").send("draw")
    assert browser.open(tab["address"])["deal"].choice_name == "Easy"
    assert not browser.open("deal=111")["deal"].choice_name
    assert not tab.send("daily")["deal"].choice_name


def test_a_dialog_that_is_opened_during_the_search_stays_open_on_the_new_deal():
    browser = Browser()
    tab = browser.open("game=triangle&deal=1")
    browser.is_hurried = True
    tab.send("choose-deals", "hard").send("open", "share")
    assert tab["deal"].finding
    assert tab.settle()["share"].deal.endswith(f"deal={tab.game.number}")
    assert tab.game.number != 1
