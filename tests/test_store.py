"""Stored items: sound, damaged, newer, and with no storage at all."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES, deal
from game.rules.play import Play
from game.steps import finish
from game.store.formats import decode, encode
from tests.storing import Device, exported, latest
from tests.support import TRIANGLE, TRIPEAKS, played_at_random, records_of, winning_line


def sample(version):
    return json.loads((Path(__file__).parent / f"samples/stored-v{version}.json").read_text())


def stored(items):
    return {name: json.dumps(fields) for name, fields in items.items()}


SAMPLE = sample(2) | sample(1)
PLAY = "play:triangle:1"


def changed(name, **fields):
    return json.dumps(SAMPLE[name] | fields)


def figures(profile):
    return finish(profile.summary(TRIPEAKS)).statistics


def draw_once(profile):
    play = profile.play(TRIANGLE, 1) or Play(TRIANGLE, 1)
    play.make("draw")
    profile.save(play)


def test_version_1_opens_whole():
    device = Device(stored(sample(1)))
    profile = device.profile()
    play = latest(profile, profile.last_game())
    assert (play.game, play.number, play.moves) == (TRIANGLE, 1, ["draw", "Ac+Qh"])
    assert (len(play.line), play.seconds, play.assisted) == (3, 12.5, True)
    assert profile.saved(GAMES["golf"])[0].source == deal(1)
    assert figures(profile) == (2, 1, 1, 1, 1, 88, 95.5, 7, None)
    chosen = profile.settings()
    assert [chosen["theme"], chosen["deck"], chosen["sound"]] == ["dark", "four", "off"]
    assert device.reports == []


def test_version_2_opens_whole():
    device = Device(stored(sample(2)))
    profile = device.profile()
    assert latest(profile, TRIPEAKS).moves == ["3c"]
    assert [saved.replayed().position.status for saved in profile.finished(TRIPEAKS)] == ["stuck"]
    assert figures(profile) == (4, 1, 1, 0, 1, 88, 95.5, 7, 21400)
    won = records_of(profile, TRIPEAKS)[1]
    assert won == ("won", 1798000100, 95.5, 88, 7, 0, "2026-12-23", 21400)
    assert (profile.note("told"), device.reports) == ({"safari": True}, [])


@pytest.mark.parametrize("name", [name for name in sample(2) if not name.startswith("volume")])
def test_items_are_written_as_the_sample_shows(name):
    assert json.loads(encode(decode(name, json.dumps(sample(2)[name])))) == sample(2)[name]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_games_moves_are_stored(game):
    play, device = Play(game, 3), Device()
    while play.cursor < 60 and (moves := play.position.moves()):
        play.make(moves[0])
    device.profile().save(play)
    assert device.profile().play(game, 3).position == play.position


def test_bests_for_points_and_the_classic_score_are_kept_apart():
    profile = Device(stored(sample(1))).profile()
    play = played_at_random(TRIPEAKS, 2)
    profile.save(play)
    assert play.position.score < 88
    assert (figures(profile).best_score, figures(profile).best_points) == (88, play.position.points)


def test_a_note_gives_defaults_for_what_is_missing_or_of_another_type():
    device = Device()
    device.profile().set_note("puzzles:golf", {"rating": "high", "solved": 3})
    note = device.profile().note("puzzles:golf", rating=800, solved=0, told=False)
    assert note == {"rating": 800, "solved": 3, "told": False}
    device.profile().set_note("puzzles:golf", {})
    assert device.storage == {}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "[" * 100_000,
        '{"moves": []}',
        changed(PLAY, moves=["Jd", "Jd"]),
        changed(PLAY, cursor=9),
        changed(PLAY, seconds=float("nan")),
        changed(PLAY, daily="yesterday"),
    ],
    ids=lambda text: str(len(text)),
)
def test_damaged_data_is_kept_aside_and_reported(text):
    device = Device({PLAY: text})
    draw_once(device.profile())
    assert [kept for name, kept in device.storage.items() if name.startswith("damaged:")] == [text]
    assert device.reports == ["found damaged"]
    assert latest(device.profile(), TRIANGLE).moves == ["draw"]
    assert text in json.loads(exported(device.profile()))["unread"].values()


@pytest.mark.parametrize("text", ["{", changed(PLAY, moves=["Jd", "Jd"])], ids=["text", "moves"])
def test_damaged_data_stays_where_it_is_if_it_cannot_be_copied(text):
    device = Device({PLAY: text})
    profile = device.profile()
    device.storage.full = True
    assert profile.play(TRIANGLE, 1) is None
    device.storage.full = False
    draw_once(profile)
    assert text in device.storage.values()


def test_newer_data_is_left_unwritten():
    newer = {name: changed(name, v=2) for name in SAMPLE}
    device = Device(newer)
    profile = device.profile()
    draw_once(profile)
    profile.choose("theme", "light")
    profile.tidy(Play(TRIANGLE, 2))
    finish(profile.upkeep())
    assert newer.items() <= device.storage.items()
    assert (profile.settings()["theme"], device.reports) == ("light", ["found newer"])


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_play_goes_on_without_storage_and_says_so_once(fault):
    device = Device()
    setattr(device.storage, fault, True)
    profile = device.profile()
    profile.save(Play(TRIPEAKS, 1, winning_line(TRIPEAKS, 1)))
    finish(profile.upkeep())
    assert (figures(profile).won, device.reports) == (1, ["not saving"])


values = st.recursive(st.none() | st.booleans() | st.floats() | st.integers() | st.text(), st.lists)


@settings(max_examples=80)
@given(st.sampled_from(list(SAMPLE)), st.data(), values)
def test_no_value_in_any_field_stops_the_game_or_is_lost(name, data, value):
    text = changed(name, **{data.draw(st.sampled_from(list(SAMPLE[name]))): value})
    device = Device(stored(SAMPLE) | {name: text})
    profile = device.profile()
    latest(profile, profile.last_game())
    figures(profile)
    finish(profile.upkeep())
    exported(profile)
    assert not device.reports or text in device.storage.values()
