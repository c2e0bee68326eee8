"""What the address bar, a bookmark, a reload and a shared link each lead to."""

import pytest

from game import GAMES
from game.rules.play import Play
from game.text import links
from tests.support import SITE, Browser

KLONDIKE = GAMES["klondike"]


def reloaded(tab):
    return tab.browser.open(tab["address"], shown=tab["bookmark"])


def test_a_bookmark_leads_to_the_game_of_the_day_on_which_it_is_used():
    browser = Browser()
    tab = browser.open().play(["draw"])
    bookmark = tab["bookmark"]
    assert bookmark == reloaded(tab)["bookmark"] == ""
    later = tab.send("new").play(["draw"]).attempt.id
    assert browser.open(bookmark).attempt.id == later


def test_a_link_stays_in_the_address_bar_only_while_its_deal_is_on_show():
    tab = Browser().open("?game=golf&deal=5&deals=any").play(["draw"])
    assert tab["bookmark"] == reloaded(tab)["bookmark"] == "?game=golf&deal=5&deals=any"
    assert tab.send("new")["bookmark"] == "?deals=any"


def test_on_a_games_own_page_the_bookmark_and_the_title_follow_a_switch():
    tab = Browser(site=SITE._replace(game="golf")).open()
    assert (tab["bookmark"], tab["tab_title"]) == ("", "")
    tab.send("switch", "giza")
    assert (tab["bookmark"], tab["tab_title"]) == ("?game=giza", "Giza | Summit Solitaire")
    assert tab.send("switch", "golf")["tab_title"] == ""


@pytest.mark.parametrize(("draws", "fits"), [(5_000, True), (16_000, False)])
def test_a_long_replay_is_shortened_or_else_not_offered(draws, fits):
    browser = Browser()
    tab = browser.open("game=klondike&deal=1")
    for _ in range(draws):
        tab.game.make("draw" if tab.game.position.stock else "redeal")
    link = tab.press("open", "share")["share"].replay
    assert bool(link) == fits
    if fits:
        assert len(link) < 4100
        assert Browser().open(link.partition("?")[2]).table.mode.subject.line == tab.game.line
        assert "cut short" in Browser().open(link.partition("?")[2][:-9]).notice


def test_a_short_replay_is_spelled_out():
    assert links.replay_query(Play(KLONDIKE, 1, ["draw"] * 2)).endswith("&moves=draw.draw")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("lesson=bogus", "no such lesson"),
        ("game=golf&lesson=plays", "no such lesson"),
        ("practise=5", "Nothing to practise"),
    ],
)
def test_a_link_that_leads_nowhere_says_so(query, said):
    assert said in Browser().open(query).notice
