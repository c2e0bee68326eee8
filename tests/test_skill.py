"""The rating, what is kept for it, the habits and the courses."""

from functools import cache
from itertools import count

import pytest

from game import GAMES, view_of
from game.coach import courses
from game.coach.skill import Account, account_of, skill_of
from game.fair.tips import favourites
from game.measured import SKILL, TIPS
from game.rules.play import Play
from game.steps import finish
from game.store import accounts
from game.store.accounts import Accounts
from game.store.attempts import HINTED, SEEN
from game.table.modes.afterword import NOTABLE_LUCK, how_it_went
from game.table.modes.lesson import TO_PASS
from game.text.habits import HABITS, tip_words
from tests.storing import attempt_of, exported, imported
from tests.support import TRIPEAKS, Browser, drawn_out
from tools.benchmarks.tips import knowing, wins
from tools.builder import guides
from tools.training.sampling import played

WEEK = 7 * 86_400
MONDAY_NOON = 1_798_459_200


@cache
def game_of(number, advised):
    return played(TRIPEAKS, number, advised)


def storing(plays, browser=None, at=MONDAY_NOON, **fields):
    browser = browser or Browser()
    for play in plays:
        attempt = attempt_of(play, play.number, at=at + 60 * play.number, **fields)
        browser.profile().history.put(attempt)
    return browser


def skill_in(browser):
    return browser.open("deal=999").send("open", "habits")["habits"]


def keep(browser, id, at, account):
    attempt = attempt_of(Play(TRIPEAKS, 1), id, at=at)
    Accounts(browser.profile(), TRIPEAKS)._put(attempt, accounts._written(attempt, account))


def test_choosing_at_random_gets_a_rating_that_says_so():
    found = skill_in(storing(game_of(number, 0) for number in range(1, 9)))
    assert 28 < int(found.rating.split()[6]) < 50
    assert found.best == f"The best we know wins {round(100 * SKILL['tripeaks'].best)}."
    assert found.now.low < found.now.rate < found.now.high < 1
    assert found.faults[0].lapse == "digs"


def test_luck_does_not_move_the_rating():
    plays = [game_of(number, 1) for number in range(8, 16)]
    found = {play.position.status: finish(account_of(play)) for play in plays}
    assert found["won"].luck > 0 > found["stuck"].luck
    assert {skill_of(TRIPEAKS, [one.account]).rate for one in found.values()} == {
        SKILL["tripeaks"].best
    }


@pytest.mark.parametrize("fields", [{"help": SEEN}, {"help": HINTED}, {"origin": "practice"}])
def test_only_first_tries_without_help_are_rated(fields):
    found = skill_in(storing((game_of(number, 0) for number in range(1, 5)), **fields))
    assert (found.rating, found.status.startswith("Finish 3 more games")) == ("", True)


def test_a_restart_does_not_hide_the_first_try_and_going_back_counts_once():
    tab = Browser().open("deal=1").play(["draw"] * 9).send("restart")
    tab.play(game_of(1, 1).moves).send("open", "habits")
    (entry,) = Accounts(tab.browser.profile(), TRIPEAKS).entries()
    assert entry.account.given_up > 0.1

    moves = drawn_out(TRIPEAKS, 2).moves
    tab = Browser().open("deal=2").play(moves[:9]).send("new").send("open", "habits").send("close")
    tab.follow_notice().play(moves[9:]).send("open", "habits")
    assert [one.id for one in Accounts(tab.browser.profile(), TRIPEAKS).entries()] == [
        tab.attempt.id
    ]


def test_an_ending_tells_play_and_cards_apart_and_rates_the_game():
    def said(play, **fields):
        profile = storing([play], **fields).profile()
        went = finish(how_it_went(profile, profile.history.get(TRIPEAKS, play.number), play))
        return went.play, went.cards, len(Accounts(profile, TRIPEAKS).entries())

    lost = next(play for n in count(1) if (play := game_of(n, 1)).position.cards_left)
    assert said(lost) == ("You played it as well as we know how.", "The cards were against you.", 1)
    assert said(drawn_out(TRIPEAKS, 1))[0].endswith(" mistakes.")
    assert said(lost, help=HINTED) == ("You had help, so this game is not rated.", "", 0)


def test_the_cards_are_blamed_only_where_advice_loses_too():
    def ending(play):
        outcome = Browser().open(f"deal={play.number}").play(play.moves)["outcome"]
        return "against you" in outcome.afterword, outcome.comparison.rows[-1].how == "Won"

    unlucky = game_of(1, 0.7)
    assert finish(account_of(unlucky)).luck < -NOTABLE_LUCK
    assert ending(unlucky) == (False, True)
    lost = next(play for n in count(1) if (play := game_of(n, 1)).position.cards_left)
    assert ending(lost) == (True, False)


def test_a_game_is_worked_out_once_for_each_version_of_the_coach(monkeypatch):
    browser = storing(game_of(number, 0) for number in range(1, 4))
    found = skill_in(browser)
    assert Accounts(browser.profile(), TRIPEAKS).due() == []
    monkeypatch.setattr(accounts, "VERSION", accounts.VERSION + 1)
    assert len(Accounts(browser.profile(), TRIPEAKS).due()) == 3
    assert skill_in(browser) == found
    assert Accounts(browser.profile(), TRIPEAKS).due() == []


def test_the_trend_outlives_the_moves_joins_on_import_and_shows_a_habit_mending():
    here, there = Browser(), Browser()
    for id in range(1, 11):
        keep(here, id, MONDAY_NOON + id, Account(0.3, 18, {"digs": 0.2}))
        keep(there, 100 + id, MONDAY_NOON + WEEK + id, Account(0.06, 18, {"digs": 0.04}))
    assert imported(here.profile(), exported(there.profile())).differing == []
    found = skill_in(here)
    assert [week.label[:29] for week in found.weeks] == [
        "Week of 28 Dec 2026, 10 games",
        "Week of 4 Jan 2027, 10 games:",
    ]
    assert found.weeks[0].skill.high < found.weeks[1].skill.low
    assert found.faults[0].cost.endswith("It is mending.")
    assert (found.faults[0].has_example, found.faults[0].has_drill) == (False, True)


def test_a_kept_account_is_used_only_if_it_is_whole():
    browser = Browser()
    damaged = [
        None,
        [],
        "",
        "1 2 3",
        "1 2 3 4 5",
        "1 2 3 4 ff 1",
        "1 2 -3 4",
        "1 " + "f" * 99 + " 3 4",
    ]
    note = {f"{n:x}": text for n, text in enumerate(damaged)} | {"?": "1 2 3 4", "ff": "1 2 3 4"}
    browser.profile().set_note("skill:tripeaks:0000", note)
    assert [one.id for one in Accounts(browser.profile(), TRIPEAKS).entries()] == [255]
    assert set(accounts.HABITS) == set(HABITS)


def test_the_costliest_habit_leads_to_an_example_and_to_its_drill():
    tab = storing(game_of(number, 0) for number in range(1, 9)).open("deal=999")
    habit = tab.send("open", "habits")["habits"].faults[0].lapse
    assert tab.send("show-example", habit).send("show-answer")["viewer"].title == tip_words(habit)
    assert (
        tab.send("open", "habits")
        .send("lesson", habit)["viewer"]
        .comment.startswith(tip_words(habit))
    )


def test_a_lesson_shows_then_drills_and_counts_only_first_answers():
    tab = Browser().open("deal=1").play(["3c"]).send("open", "habits").send("lesson", "digs")
    assert (tab["viewer"].title, bool(tab.marked("hinted"))) == ("Dig deep: an example", True)
    assert Browser().open(tab["address"])["viewer"].title == tab["viewer"].title
    answers = tab.send("next-drill").table.mode._drill.answers
    assert not tab.marked("hinted")
    wrong = next(move for move in tab.position.moves() if move not in answers)
    assert tab.make(wrong)["viewer"].comment.startswith("Not that one.")
    assert tab.make(answers[0])["viewer"].title == "Dig deep: 0 of 4 right"
    for _ in range(TO_PASS):
        tab.send("next-drill").send("next-drill")  # A double tap skips none.
        tab.make(tab.table.mode._drill.answers[0])
    assert tab["viewer"].comment.startswith("Lesson passed! Worth 14 more wins in 100.")
    states = [lesson.state for lesson in tab.send("next-drill")["habits"].lessons]
    assert states[:3] == ["next", "passed", "open"]
    assert (tab["deal"].mode, tab.game.moves, tab.attempt.help) == ("play", ["3c"], 0)


@pytest.mark.parametrize("game_id", courses.WITH_COURSES)
def test_every_lesson_has_drills_that_its_tip_answers_from_the_cards_in_sight(game_id):
    game = GAMES[game_id]
    for tip in courses.lessons_of(game):
        found = finish(courses.drill(game, tip, count(1).__next__))
        position = Play(game, found.deal, found.prefix).position
        assert list(found.answers) == favourites(view_of(position), ("plays", tip))
        assert set(found.answers) < set(position.moves())
        assert all(game.hidden(position).isdisjoint(reason.lit) for reason in found.reasons)


def test_the_course_beats_choosing_at_random():
    course, plain = knowing(*TIPS["tripeaks"]), knowing("plays")
    assert sum(wins(TRIPEAKS, n, course) - wins(TRIPEAKS, n, plain) for n in range(1, 121)) > 10


@pytest.mark.parametrize("game_id", TIPS)
def test_the_help_has_each_tip_that_helps_in_order_of_worth(game_id):
    page = guides.help_pages().split(f'data-for="{game_id}"')[1].split("</section>")[0]
    worths = list(TIPS[game_id].values())
    assert worths == sorted(worths, reverse=True)
    assert min(worths) >= 1
    places = [page.index(f"{tip_words(tip)} <b>Worth") for tip in TIPS[game_id]]
    assert places == sorted(places)
