"""Stored items: sound, damaged, newer, and with no storage at all."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES
from game.rules.play import Play
from game.store.attempts import HINTED
from game.store.fields import DEEPEST, RefusedError, parsed
from tests.storing import Device, attempt_of, exported
from tests.support import TRIANGLE, TRIPEAKS, Browser, attempts_of, figures_in, winning_line


def sample(version):
    return json.loads((Path(__file__).parent / f"samples/stored-v{version}.json").read_text())


def stored(items):
    return {name: json.dumps(fields) for name, fields in items.items()}


SAMPLE = sample(1) | sample(2) | sample(3)
OLD_GAME, ATTEMPT = "play:triangle:1", "attempt:triangle:77"
WIN = winning_line(TRIPEAKS, 1)


def changed(name, **fields):
    return json.dumps(SAMPLE[name] | fields)


def test_each_item_of_version_3_opens_and_is_written_as_it_was():
    device = Device(stored(sample(3)))
    profile = device.profile()
    going = profile.resumed(TRIANGLE)
    assert (going.number, going.line, going.cursor, going.help) == (1, ("draw", "Ac+Qh"), 1, HINTED)
    left, won = attempts_of(profile, TRIPEAKS)
    assert (left.state, won.state, won.day, won.points) == ("left", "won", date(2027, 1, 2), 17_300)
    profile.history.put(going)
    assert (json.loads(device.storage[ATTEMPT]), device.reports) == (sample(3)[ATTEMPT], [])


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_games_moves_are_stored(game):
    play, device = Play(game, 3), Device()
    while play.cursor < 60 and (moves := play.position.moves()):
        play.make(moves[0])
    device.profile().history.put(attempt_of(play))
    assert device.profile().history.get(game, 1).replayed().position == play.position


def test_an_ended_attempt_cannot_be_rewritten():
    history, won = Device().profile().history, attempt_of(Play(TRIPEAKS, 1, WIN))
    history.put(won)
    with pytest.raises(ValueError, match="has ended"):
        history.put(won._replace(state="left"))


def test_a_challenge_and_an_ordinary_game_on_one_deal_are_apart():
    browser = Browser()
    challenge = attempt_of(Play(TRIPEAKS, 1, ["3c"]), target="chain:5")
    browser.profile().history.put(challenge)
    assert browser.open("deal=1").play(["draw"]).game.moves == ["draw"]
    assert (browser.profile().history.get(TRIPEAKS, 1), figures_in(browser.profile()).played) == (
        challenge,
        1,
    )


def test_a_note_gives_defaults_for_what_is_missing_or_of_another_type():
    device = Device()
    device.profile().set_note("puzzles:golf", {"rating": "high", "solved": 3})
    note = device.profile().note("puzzles:golf", rating=800, solved=0, told=False)
    assert note == {"rating": 800, "solved": 3, "told": False}
    device.profile().set_note("puzzles:golf", {})
    assert device.storage == {}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((ATTEMPT, text) for text in ("", "{", "[]", "[" * 100_000, '{"moves": ""}')),
        (ATTEMPT, changed(ATTEMPT, moves="Jd Jd")),
        (ATTEMPT, changed(ATTEMPT, cursor=9)),
        (ATTEMPT, changed(ATTEMPT, seconds=float("nan"))),
        (ATTEMPT, changed(ATTEMPT, day="yesterday")),
        (OLD_GAME, "{"),
        (OLD_GAME, changed(OLD_GAME, moves=["Jd", "Jd"])),
    ],
    ids=lambda text: str(len(text)),
)
def test_damaged_data_is_kept_aside_and_reported(name, text):
    browser = Browser({name: text})
    tab = browser.open("game=triangle&deal=1").play(["draw"])
    assert [kept for name, kept in browser.storage.items() if name.startswith("damaged:")] == [text]
    assert "damaged" in tab.notice
    assert browser.open().game.moves == ["draw"]
    assert text in json.loads(exported(browser.profile()))["unread"].values()


def test_damaged_data_stays_where_it_is_if_it_cannot_be_copied():
    device = Device({"settings": "{"})
    profile = device.profile()
    device.storage.full = True
    profile.choose(theme="dark")
    assert device.storage == {"settings": "{"}
    device.storage.full = False
    profile.choose(felt="wine")
    assert "{" in device.storage.values()
    assert device.profile().chosen() == {"theme": "dark", "felt": "wine"}


def test_newer_data_is_left_unwritten_and_games_are_kept_beside_it():
    newer = {name: changed(name, v=9) for name in SAMPLE}
    browser = Browser(newer)
    tab = browser.open("game=triangle&deal=1").play(["draw"]).send("open", "settings")
    tab.send("choose", "theme", "light").wait(5)
    assert newer.items() <= browser.storage.items()
    assert (("theme", "light") in tab["look"].settings, "saved beside it" in tab.notice) == (
        True,
        True,
    )
    assert browser.open("game=triangle&deal=1").game.moves == ["draw"]


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_a_win_without_storage_counts_says_so_once_and_is_written_at_the_next_chance(fault):
    browser = Browser()
    tab = browser.open("deal=1")
    setattr(browser.storage, fault, True)
    tab.play(WIN)
    assert sum("won't be saved" in said for said in tab.said()) == 1
    assert dict(tab.send("open", "statistics")["statistics"].figures)["Won"] == "1"
    setattr(browser.storage, fault, False)
    assert figures_in(browser.profile()).won == 0
    tab.send("new")
    assert (figures_in(browser.profile()).won, "saving" in tab.table.output.notices) == (1, False)


def test_moves_held_in_memory_never_overwrite_what_another_tab_has_stored_since():
    browser = Browser()
    stale = browser.open("deal=1").play(WIN[:1])
    browser.storage.full = True
    stale.play(["draw"])
    browser.storage.full = False
    browser.open().play(WIN[1:])
    stale.send("hide")
    lines = {attempt.line for attempt in attempts_of(browser.profile(), TRIPEAKS)}
    assert lines == {tuple(WIN), (WIN[0], "draw")}


values = st.recursive(st.none() | st.booleans() | st.floats() | st.integers() | st.text(), st.lists)


@settings(max_examples=80)
@given(st.sampled_from(list(SAMPLE)), st.data(), values)
def test_no_value_in_any_field_stops_the_game_or_is_lost(name, data, value):
    text = changed(name, **{data.draw(st.sampled_from(list(SAMPLE[name]))): value})
    browser = Browser(stored(SAMPLE) | {name: text})
    tab = browser.open("game=triangle").send("open", "statistics").send("export")
    assert tab.handed("download")
    assert "found damaged" not in tab.table.output.notices or text in browser.storage.values()


def test_json_is_refused_past_its_depth_and_brackets_in_text_do_not_count():
    def nested(depth, core="0"):
        return "[" * depth + core + "]" * depth

    assert parsed(nested(DEEPEST, json.dumps('\\"' + "[{" * DEEPEST)))
    assert parsed(json.dumps([[0]] * 5 * DEEPEST))
    for text in (nested(DEEPEST + 1), nested(1, json.dumps("]" * DEEPEST) + "," + nested(DEEPEST))):
        with pytest.raises(RefusedError):
            parsed(text)
