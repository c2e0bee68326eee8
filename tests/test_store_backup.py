"""Export and import."""

import json
from itertools import islice
from pathlib import Path

import pytest

from game.rules.play import Play
from game.steps import finish
from game.store import backup
from game.store.fields import RefusedError
from game.store.merging import take_in
from game.text.words.store import refusal
from tests.storing import Device, exported, imported, latest
from tests.support import TRIANGLE, TRIPEAKS, records_of, winning_line
from tools.harness.years import as_first_release, history

SAMPLE = json.loads((Path(__file__).parent / "samples/stored-v1.json").read_text())


def file_of(items, version=1, **layout):
    return json.dumps({"format": "summit-solitaire", "v": version, "items": items}, **layout)


def playing(moves, *, left=False, touched=1):
    profile = Device().profile()
    play = Play(TRIPEAKS, 1, moves)
    play.left, play.touched = left, touched
    profile.save(play)
    return profile


@pytest.mark.parametrize(
    "file",
    [
        file_of(SAMPLE),
        "\ufeff" + file_of(SAMPLE, indent="\t", sort_keys=True).replace("\n", "\r\n"),
    ],
    ids=["as written", "as an editor saves it"],
)
def test_the_first_releases_export_imports_whole_and_twice_does_no_harm(file):
    device = Device()
    profile = device.profile()
    assert imported(profile, file) == (3, 3, [], True)
    once = dict(device.storage)
    assert (imported(profile, file).results, device.storage) == (3, once)
    assert finish(profile.summary(TRIPEAKS)).statistics == (2, 1, 1, 1, 1, 88, 95.5, 7, None)
    assert latest(profile, TRIANGLE).moves == ["draw", "Ac+Qh"]
    assert (profile.last_game(), profile.settings()["theme"]) == (TRIANGLE, "dark")


def test_an_export_carries_everything_but_pictures_even_while_records_are_packed():
    device = Device(as_first_release(history(600)) | {"picture:tripeaks": "Ah"})
    profile = device.profile()
    profile.set_note("puzzles", {"rating": 900})
    steps = backup.export(profile)
    list(islice(steps, 20))
    finish(profile.upkeep())
    file = finish(steps)
    elsewhere = Device().profile()
    assert imported(elsewhere, file).results == 600
    assert records_of(elsewhere, TRIPEAKS) == list(history(600).values())
    assert elsewhere.note("puzzles") == {"rating": 900}
    assert (json.loads(file)["unread"], "picture" in file, device.reports) == ({}, False, [])


def test_import_merges():
    profile = Device().profile()
    profile.save(Play(TRIPEAKS, 7, winning_line(TRIPEAKS, 7)))
    profile.choose("theme", "light")
    profile.set_note("puzzles", {"rating": 900})
    imported(profile, file_of(SAMPLE | {"note:puzzles": {"v": 1, "fields": {"rating": 1}}}))
    assert finish(profile.summary(TRIPEAKS)).statistics[:2] == (2, 2)
    assert [profile.settings()[name] for name in ("theme", "deck")] == ["light", "four"]
    assert profile.note("puzzles") == {"rating": 900}


@pytest.mark.parametrize(
    ("theirs", "left", "kept", "clashes"),
    [
        (["3c", "draw", "draw"], False, ["3c", "draw", "draw"], 0),
        (["3c", "draw", "draw"], True, ["3c", "draw", "draw"], 0),
        (["3c"], False, ["3c", "draw"], 0),
        (["draw"] * 9, False, ["3c", "draw"], 1),
        (["draw"] * 9, True, ["3c", "draw"], 0),
    ],
)
def test_a_game_in_progress_keeps_its_moves_and_stays_in_progress(theirs, left, kept, clashes):
    ours = playing(["3c", "draw"])
    outcome = imported(ours, exported(playing(theirs, left=left, touched=9)))
    assert (latest(ours, TRIPEAKS).moves, len(outcome.clashes)) == (kept, clashes)


def test_an_untouched_deal_in_the_file_does_not_hide_a_game_in_progress():
    ours, theirs = playing(["3c"]), Device().profile()
    untouched = Play(TRIPEAKS, 2)
    untouched.touched = 9
    theirs.save(untouched)
    imported(ours, exported(theirs))
    assert latest(ours, TRIPEAKS).moves == ["3c"]


@pytest.mark.parametrize("room", [0, 20_000])
def test_a_file_that_does_not_fit_is_refused_whole(room):
    device = Device(room=room)
    profile = device.profile()
    with pytest.raises(RefusedError) as refused:
        imported(profile, file_of(SAMPLE))
    assert "too full" in refusal(refused.value)
    assert (device.storage, records_of(profile, TRIPEAKS)) == ({}, [])


def test_if_room_runs_out_on_the_way_the_count_is_what_was_stored():
    file = exported(Device(as_first_release(history(600))).profile())
    device = Device()
    steps = take_in(device.profile(), finish(backup.read(file)))
    while not device.storage:
        next(steps)
    device.storage.full = True
    assert finish(steps) == (600, 250, [], False)
    assert len(records_of(device.profile(), TRIPEAKS)) == 250


BAD_MOVE = {"play:triangle:1": SAMPLE["play:triangle:1"] | {"moves": ["draw", "Jd"]}}


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("hello", "not JSON"),
        ("", "not JSON"),
        (file_of(SAMPLE)[:-40], "not JSON"),
        (file_of(SAMPLE) * 2, "not JSON"),
        ('{"items": {"last": {},}}', "not JSON"),
        ('{"v": 1}', "not a Summit Solitaire export"),
        ("[1]", "not a Summit Solitaire export"),
        (file_of(SAMPLE, version=3), "newer version"),
        (file_of(SAMPLE | {"record:golf:3": {"v": 1}}), "'record:golf:3' cannot be read"),
        (file_of(SAMPLE | BAD_MOVE), "move 2 cannot be made"),
        (file_of({"volume:golf:1": {"v": 1, "deals": "é", "columns": ""}}), "its deals is"),
        (file_of({"other-site": {"v": 1}}), "name is unknown"),
        (" " * (backup.LARGEST_FILE + 1), "larger than 10 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_file_is_refused_before_anything_is_stored(file, why):
    with pytest.raises(RefusedError) as refused:
        finish(backup.read(file))
    assert why in refusal(refused.value)
