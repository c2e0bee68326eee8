"""An embedded table: its options, and the messages to and from its host."""

import json
from html import unescape

import pytest

from game import deal, solve
from game.table.host import Start, read_message
from game.table.modes.play import MOVES_TAUGHT
from tests.support import SITE, TRIANGLE, TRIPEAKS, Browser, drawn_out, results_of, winning_line

WIN = winning_line(TRIPEAKS, 1)


def framed(options=""):
    return Browser().open(f"game=tripeaks&deal=1&embed=1{options}")


def tell(tab, **message):
    return tab.send("message", json.dumps(message))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"type": "start"}, Start(None, None)),
        ({"type": "start", "game": "triangle", "deal": 5}, Start(TRIANGLE, 5)),
        ({"type": "theme", "theme": "dark"}, "dark"),
        ({"type": "theme", "theme": ["dark"]}, None),
        ({"type": "start", "game": ["golf"]}, None),
        ({"type": "start", "game": "chess"}, None),
        *(({"type": "start", "deal": bad}, None) for bad in (0, True, 1.5, "5", 2**31)),
        ({"type": "start", "padding": " " * 1000}, None),
        ("start", None),
    ],
)
def test_messages_from_a_host(data, message):
    assert read_message(json.dumps(data)) == message


def test_the_host_hears_of_every_move_with_its_score_and_points():
    ready, *moves, last = framed().play(WIN).posted()
    common = {"source": "summit-solitaire", "game": "tripeaks", "deal": 1}
    end = TRIPEAKS.start(deal(1)).after(WIN)
    assert (ready, [message["move"] for message in moves]) == (common | {"type": "ready"}, WIN)
    totals = {"left": 0, "score": end.score, "points": end.points}
    assert last == common | {"type": "won", "move": WIN[-1]} | totals
    assert framed().play(drawn_out(TRIPEAKS, 1).moves).posted()[-1]["type"] == "stuck"
    assert Browser().open("deal=1").play(WIN).posted() == []


def test_start_on_a_won_deal_begins_it_afresh_and_is_answered():
    tab = tell(framed().play(WIN), type="start", deal=1)
    assert (tab.game.moves, tab["time"], tab.posted()[-1]["type"]) == ([], "0:00", "started")
    assert tell(tab.play(["3c"]), type="start", deal=1).game.moves == ["3c"]
    assert tell(tab, type="start", game="golf").posted()[-1]["game"] == "golf"


def test_open_full_size_goes_on_with_the_game_and_its_clock():
    frame, browser = framed().play(["3c"]).wait(42), Browser()
    tab = browser.open(frame["full_size"].removeprefix(browser.site.address))
    assert (tab["deal"].mode, tab.game.number, tab.game.moves) == ("play", 1, ["3c"])
    assert (tab["time"], tab["address"]) == ("0:42", "?game=tripeaks&deal=1")


def test_a_link_cannot_hand_the_player_a_win():
    tab = Browser().open(f"deal=1&moves={'.'.join(WIN)}&resume=1")
    assert (tab["deal"].mode, results_of(tab.browser.profile(), TRIPEAKS)) == ("replay", [])


def test_a_lock_holds_the_table_to_one_game():
    tab = tell(framed("&lock=1").send("switch", "golf"), type="start", game="golf")
    assert (tab.game.game, tab["look"].locked) == (TRIPEAKS, True)
    assert "games" not in tab.send("open", "games")


@pytest.mark.parametrize("intent", [["hint"], ["advice"], ["review"], ["watch"], ["open", "solve"]])
def test_with_hints_off_nothing_helps(intent):
    tab = framed("&hints=0").send("open", "settings").send("choose", "indicator", "on")
    before = tab.send("close").table.scene()
    assert "indicator" not in before
    assert tab.send(*intent).table.scene() == before


def test_options_stay_in_the_address_and_a_bad_one_spoils_nothing_else():
    tab = framed("&theme=dark&felt=AA0044&lock=yes&deals=easy")
    assert "lock is 'yes'. Try 0 or 1." in tab.notice
    assert tab["address"] == "?game=tripeaks&deal=1&embed=1&theme=dark&felt=aa0044&deals=easy"
    assert ("theme", "light") in tell(tab, type="theme", theme="light")["look"].settings
    assert Browser().open("lock=1&hints=0&felt=aa0044")["look"][1:] == (None, False, True)


def test_the_snippet_gives_the_table_that_was_chosen():
    browser = Browser()
    tab = browser.open("game=triangle&deal=7").send("open", "share")

    def embedded(**choices):
        for choice in choices.items():
            tab.send("choose", *choice)
        address = unescape(tab["share"].snippet.split('"')[1])
        assert address == tab["share"].embed_address
        return Browser().open(address.removeprefix(browser.site.address))

    assert embedded(deal="this").game.number == 7
    assert embedded(deal="daily").attempt.day == browser.today
    frame = embedded(deal="winnable", lock="on", hints="off", felt="#123456")
    assert (solve(frame.position).winnable, frame["look"][1:]) == (True, ("123456", True, False))


def test_the_snippet_deals_at_random_on_a_site_of_easy_deals():
    site = SITE._replace(deals="easy")
    address = Browser(site=site).open("deal=1").send("open", "share")["share"].embed_address
    assert Browser(site=site).open(address.partition("?")[2]).attempt.choice == "any"


@pytest.mark.parametrize("meanwhile", [["draw"], ["restart"], ["new"], ["review"]])
def test_start_is_answered_whatever_the_reader_does_meanwhile(meanwhile):
    tab = framed("&deals=hard").play(["3c"])
    tab.browser.is_hurried = True
    assert tell(tab, type="start").game.number == 1
    tab.send(*meanwhile)
    tab.browser.is_hurried = False
    (answer,) = (message for message in tab.settle().posted() if message["type"] == "started")
    assert answer["deal"] != 1


@pytest.mark.parametrize("deals", [("", ""), ("&deal=1", "&deal=2")])
def test_two_embeds_of_one_game_each_keep_their_own_table(deals):
    browser = Browser()
    asked = {seat: f"game=golf&embed=1{deal}" for seat, deal in zip("ab", deals, strict=True)}
    played = {
        seat: browser.open(query, seat=seat).play(["draw"]).attempt.id
        for seat, query in asked.items()
    }
    assert played["a"] != played["b"]
    for seat, query in asked.items():
        again = browser.open(query, seat=seat)
        assert (again.attempt.id, again.game.moves) == (played[seat], ["draw"])
        assert "in progress" not in again.notice


def test_a_reader_has_one_streak_in_all_of_a_blogs_embeds():
    browser = Browser()
    for seat in "ab":
        browser.next_morning()
        tab = browser.open("game=tripeaks&daily=today&embed=1", seat=seat)
        tab.play(winning_line(TRIPEAKS, tab.game.number))
    assert tab["today"].streak == 2


def test_where_safari_forgets_a_frames_games_the_player_is_told_early_and_truly():
    lost = drawn_out(TRIPEAKS, 1).moves
    whole = Browser().open("deal=1", forgets=True)
    assert whole["notice"].topic == "lesson"
    assert "When Safari closes" in whole.play(WIN[: MOVES_TAUGHT + 1]).notice
    for number in range(2, 7):
        whole.send("open", "deals").send("numbered", number).play(drawn_out(TRIPEAKS, number).moves)
    assert "When Safari closes" in whole.send("storage-at-risk").notice
    assert "statistics" in whole.follow_notice()

    embed = Browser().open("deal=1&embed=1", forgets=True)
    assert "safari" not in embed.table.output.notices
    assert "When Safari closes" in embed.play(lost).notice
    assert "Safari" not in framed().play(lost).notice
