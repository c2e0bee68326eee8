from datetime import date
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import GAMES, deal
from game.rules.play import Play
from game.text.links import Link, deal_query, read_deal_number, read_link, replay_query
from tests.support import TRIANGLE, TRIPEAKS, played_at_random

TODAY = date(2026, 12, 25)
OTHERS = ["daily", "deals", "resume", "theme", "lock", "hints", "felt"]


def read(query):
    return read_link(query, TRIPEAKS, GAMES, TODAY)


@pytest.mark.parametrize(
    ("query", "link"),
    [
        ("", Link(TRIPEAKS)),
        ("?utm_source=x", Link(TRIPEAKS)),
        ("?game=Triangle", Link(TRIANGLE)),
        ("?deal=7", Link(TRIPEAKS, 7)),
        ("?game=triangle&deal=2147483647", Link(TRIANGLE, 2147483647)),
        ("?game=triangle&deck=" + "".join(deal(5)), Link(TRIANGLE, deal(5))),
    ],
)
def test_sound_links(query, link):
    assert read(query) == link


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("?game=chess", "No game is called 'chess'"),
        ("?daily=soon", "daily is 'soon'. Try today, or a date"),
        ("?daily=2026-12-27", "27 December 2026 is still to come"),
        ("?deal=1&daily=today", "both deal= and daily="),
        ("?deals=kind", "deals is 'kind'. Try any, winnable, easy, medium or hard."),
        ("?embed=1&felt=red", "felt is 'red'"),
        ("?embed=1&hints=no", "hints is 'no'"),
        ("?deal=1&moves=draw&resume=-1", "not a number of seconds"),
        ("?deal=0", "'0' is not a deal number"),
        ("?deal=2147483648", "not a deal number"),
        ("?deal=", "The deal number is missing."),
        ("?deal=" + "9" * 9999, "not a deal number"),
        ("?deal=1&deck=x", "both deal= and deck="),
        ("?deck=" + "".join(deal(1)).replace("Jd", "2d"), "doubled: 2d; missing: Jd"),
        ("?moves=draw", "moves but no deal"),
        ("?deal=1&moves=3c.draw.Jd.zz", "move 3 cannot be made: Jd is covered"),
        ("?deal=1&moves=3c.dr", "move 2 cannot be made: 'dr' is not a move"),
    ],
)
def test_a_bad_link_names_its_cause(query, fault):
    assert fault in read(query).fault


def test_what_was_sound_in_a_bad_link_is_kept():
    assert read("?game=triangle&deal=9&moves=x")[:3] == (TRIANGLE, 9, None)


@pytest.mark.parametrize("text", ["1234", " #1234 ", "1,234", "1 234", "01234"])
def test_deal_numbers_as_people_write_them(text):
    assert read_deal_number(text) == 1234


@pytest.mark.parametrize("text", ["1.234", "12,34", "1e3", "-4", "١٢", "²"])
def test_doubtful_numbers_are_refused(text):
    with pytest.raises(ValueError, match="not a deal number"):
        read_deal_number(text)


@pytest.mark.parametrize("game", GAMES.values())
def test_our_own_links_read_back(game):
    play = played_at_random(game, 3)
    assert read(replay_query(play)).replay.position == play.position
    assert read(deal_query(Play(game, deal(3)))) == Link(game, deal(3))


@given(st.dictionaries(st.sampled_from(["game", "deal", "deck", "moves", *OTHERS]), st.text()))
def test_no_address_raises(fields):
    link = read(urlencode(fields | {"embed": "1"}))
    assert link.fault is None or link.fault.isprintable()
