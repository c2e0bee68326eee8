"""An embedded table: its options, and the messages to and from its host."""

import json
from html import unescape

import pytest

from game import deal, solve
from game.table.host import Start, read_message
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, results_of, winning_line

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
