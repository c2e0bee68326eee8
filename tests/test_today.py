"""The Today page, and the progress that days of climbing add up to."""

from datetime import date, timedelta

import pytest

from game import GAMES
from game.climb.feats import FEATS
from game.climb.progress import RANGE, progress_of
from game.steps import finish
from game.store.attempts import HINTED, Attempt
from game.store.profile import CHOICES, PREPARED
from tests.storing import exported, imported
from tests.support import SITE, TRIPEAKS, Browser, winning_line


def climb(tab, stages=5):
    tab.send("stage", f"{tab.browser.today} 1")
    for _ in range(stages):
        tab.meet_target().send("onward")
    return tab


def stage(day, number, **fields):
    at = day.toordinal() * 10.0 + number
    met = Attempt(
        TRIPEAKS, int(at), int(at), "win", "climb", day, "won", at, stage=number, cursor=1
    )
    return met._replace(**fields)


def progress(days, stages=5, **fields):
    attempts = [stage(day, n + 1, **fields) for day in days for n in range(stages)]
    return finish(progress_of(attempts))


def earned(progress):
    return {feat.name for feat in progress.feats.earned}


def test_the_stages_lead_on_to_the_summit_which_says_when_the_next_climb_opens():
    page = climb(Browser().open()).page
    assert (page.is_done, page.streak, [step.stars for step in page.steps]) == (True, 1, [3] * 5)
    assert page.said.startswith(
        "You reached the summit, with 15 of 15 stars! "
        "The next climb opens at midnight, in 24 hours."
    )
    assert page.height.text == "Arthur's Seat: 150 of 251 m"


def test_stages_go_in_any_order_and_a_missed_one_can_be_skipped():
    tab = Browser().open("climb=today&stage=5").meet_target().send("onward")
    assert tab.attempt.stage == 1
    assert tab.miss_target().send("skip-stage").send("skip-stage").attempt.stage == 2
    steps = tab.send("open", "today").page.steps
    assert [step.state for step in steps] == ["lost", None, None, None, "won"]


def test_a_mountain_is_announced_by_the_stage_that_tops_it_and_opens_its_view():
    browser = Browser()
    tab = climb(browser.open())
    assert tab.send("view", "arthurs-seat").table.preferences.settings["scenery"] == "own"
    browser.next_morning()
    tab = climb(browser.open(), 3).meet_target()
    assert tab["outcome"].news == ("You have climbed Arthur's Seat! Its view is yours.",)
    assert browser.open(tab["address"])["outcome"].news == tab["outcome"].news
    tab.send("open", "today").send("view", "arthurs-seat")
    assert browser.profile().settings()["scenery"] == "arthurs-seat"


def test_progress_travels_by_export_and_survives_packing():
    browser = Browser()
    for _ in range(2):
        page = climb(browser.open(), 2).send("open", "today").page
        browser.next_morning()
    other = Browser()
    other.today, other.time, other.midnight = (
        browser.today - timedelta(1),
        browser.time,
        browser.midnight,
    )
    imported(other.profile(), exported(browser.profile()))
    history = other.profile().history
    for game in GAMES.values():
        ended = [one for one in history.recent(game) if one.ended]
        history.add_volume(game, ended, [one.name for one in ended])
    copy = other.open("climb=today").page
    assert (copy.steps, copy.streak, copy.height, copy.feats) == (
        page.steps,
        2,
        page.height,
        page.feats,
    )


def test_one_streak_runs_through_stages_daily_deals_of_any_game_and_the_puzzle():
    browser = Browser()
    climb(browser.open(), 1)
    browser.next_morning()
    tab = browser.open("game=golf&daily=today")
    tab.play(winning_line(tab.game.game, tab.game.number))
    browser.next_morning()
    tab = browser.open("climb=today")
    assert tab.page.sides_title == "Daily deals and puzzle"
    assert Browser().open("climb=2026-01-01").page.sides_title == "Daily deals"
    tab.table.send(tab.page.sides[0].intent)
    tab.settle().play(tab.table.mode.puzzle.line)
    assert tab["today"].streak == 3
    assert tab.send("open", "today").page.sides[0].state == "won"


def test_a_missed_day_can_be_made_up():
    browser = Browser()
    for _ in range(2):
        climb(browser.open(), 1)
        browser.next_morning()
    browser.next_morning()
    tab = browser.open()
    assert (tab.page.streak, "mend your 2-day streak" in tab.page.said) == (0, True)
    assert tab.send("stage", "2026-12-27 1").meet_target()["today"].streak == 3


def test_the_morning_starts_on_today_unless_there_is_a_game_to_go_on_with():
    browser = Browser()
    assert not browser.open().page
    tab = browser.open("deal=1").play(winning_line(TRIPEAKS, 1))
    address = tab["address"]
    assert not browser.open().page
    tab.send("hide")
    browser.next_morning()
    assert tab.wait(2).send("show").page
    assert all(browser.open(query).page for query in (address, ""))
    assert not any(browser.open(query).page for query in ("embed=1", "deal=2", "deal=2"))
    browser.open("deal=2").send("draw")
    browser.next_morning()
    assert not browser.open().page


def test_the_page_turns_at_midnight_but_a_stage_in_play_stays_its_own_days():
    browser = Browser()
    page, playing = browser.open("climb=today"), browser.open("climb=today&stage=1").send("draw")
    browser.next_morning()
    assert page.wait(1.1).wait(0).page.date == "26 December 2026"
    assert all(step.task for step in page.settle().page.steps)
    assert playing.wait(1.1)["address"].endswith("climb=2026-12-25&stage=1")


def test_a_reload_keeps_the_page_and_its_day():
    browser = Browser()
    tab = browser.open().send("open", "today").send("climb", "2026-12-20")
    assert browser.open(tab["address"]).page.date == "20 December 2026"
    assert not browser.open(tab.send("close")["address"]).page


@pytest.mark.parametrize("damage", ["", "[]", '{"games": 1}', "half"])
def test_days_are_prepared_and_a_damaged_copy_is_worked_out_again(damage):
    browser = Browser()
    steps = browser.open("climb=today").wait(3).page.steps
    text = browser.storage[PREPARED]
    assert "2026-12-27" in text
    assert PREPARED not in exported(browser.profile())
    browser.storage[PREPARED] = text[: len(text) // 2] if damage == "half" else damage
    assert browser.open("climb=today").page.steps == steps


def test_a_site_or_an_embed_with_fewer_games_climbs_with_those():
    page = Browser(site=SITE._replace(games=("golf", "giza"))).open("climb=today").page
    assert {step.game for step in page.steps} == {side.name for side in page.sides} - {"Puzzle"}
    tab = Browser().open("game=triangle&embed=1&lock=1&climb=today")
    assert {step.game for step in tab.page.steps} == {"Triangle"}
    assert tab.send("stage", "2026-12-25 2").meet_target().send("onward").attempt.stage == 3


def test_the_range_lasts_a_year_and_each_mountain_has_a_view():
    year = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    assert len(progress(year[:280]).topped) < len(RANGE) == len(progress(year).topped)
    assert tuple(mountain.id for mountain in RANGE) == CHOICES["scenery"][1:]


def test_feats_of_days_count_runs_that_are_joined_late_and_whole_months():
    february = [date(2027, 2, n) for n in range(1, 29)]
    assert earned(progress(february[:6] + february[7:13], 1)) == set()
    assert earned(progress(february[:3] + february[4:7] + february[3:4], 1)) == {
        "Week on the trail"
    }
    assert "Solid gold" in earned(progress(february[::-1], 1))
    assert "Solid gold" not in earned(progress([day + timedelta(1) for day in february], 1))


def test_hints_earn_no_feat_of_skill():
    day = [date(2027, 2, 1)]
    assert earned(progress(day, chain=18, help=HINTED)) == {"Top of the world"}
    assert earned(progress(day, chain=12)) == {
        "Top of the world",
        "No ropes",
        "Clear skies",
        "Rockfall",
    }


def test_every_feat_can_be_earned():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(100)]
    attempts = [stage(days[0], 1, state="lost")] * 4
    attempts += [stage(day, n + 1, chain=18, points=25_000) for day in days for n in range(5)]
    attempts += [stage(days[0], 0, origin=origin, target="") for origin in ("daily", "puzzle")]
    games = list(GAMES.values())
    attempts += [Attempt(games[n % 12], n, n, state="won", cursor=1) for n in range(1, 1001)]
    assert len(earned(finish(progress_of(attempts)))) == len(FEATS) == 20


def test_the_calendar_stops_at_its_first_month():
    tab = Browser().open("climb=0001-01-01")
    first = tab.page.calendar
    assert tab.send("month", -1).page.calendar == first
