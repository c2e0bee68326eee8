"""Export and import."""

import json
from itertools import islice
from pathlib import Path

import pytest

from game.rules.play import Play
from game.steps import finish
from game.store import backup
from game.store.fields import RefusedError
from game.store.ratings import Rating
from tests.storing import Device, attempt_of, exported, imported
from tests.support import TRIANGLE, TRIPEAKS, attempts_of, figures_in, winning_line
from tools.harness.years import as_first_release, history

SAMPLE = json.loads((Path(__file__).parent / "samples/stored-v1.json").read_text())


def file_of(items, version=1, unread=(), **layout):
    file = {"format": "summit-solitaire", "v": version, "items": items, "unread": dict(unread)}
    return json.dumps(file, **layout)


def playing(moves, *, left=False, at=1):
    profile = Device().profile()
    profile.history.put(attempt_of(Play(TRIPEAKS, 1, moves), left=left, at=at))
    return profile


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_imports_however_an_editor_has_saved_it(encoding):
    profile = Device().profile()
    file = file_of(SAMPLE, indent="\t", sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert finish(backup.take_in(profile, finish(backup.read(file)))) == (3, [], 0, True)
    assert (figures_in(profile).played, profile.resumed(TRIANGLE).cursor) == (2, 2)
    assert (profile.last_game(), profile.settings()["theme"]) == (TRIANGLE, "dark")


def test_an_export_carries_everything_but_pictures_even_while_another_tab_migrates():
    device = Device(as_first_release(history(600)) | {"picture:tripeaks": "Ah"})
    profile = device.profile()
    profile.set_note("entry-golf", {"tab": "tap"})
    steps = backup.export(profile)
    list(islice(steps, 20))
    exported(device.profile())
    file = finish(steps)
    elsewhere = Device().profile()
    assert imported(elsewhere, file).deals == 600
    assert attempts_of(elsewhere, TRIPEAKS) == history(600)
    assert elsewhere.note("entry-golf") == {"tab": "tap"}
    assert (json.loads(file)["unread"], "picture" in file, device.reports) == ({}, False, [])


def test_an_import_merges_and_names_what_it_passes_over():
    profile = Device().profile()
    profile.history.put(attempt_of(Play(TRIPEAKS, 7, winning_line(TRIPEAKS, 7)), at=2e9))
    profile.choose(theme="light")
    profile.set_note("deals", {"golf": "easy"})
    deals = {"note:deals": {"v": 1, "fields": {"golf": "hard", "giza": "easy"}}}
    outcome = imported(profile, file_of(SAMPLE | deals, unread={"damaged:last:1": "{"}))
    assert (figures_in(profile).played, figures_in(profile).won) == (2, 2)
    assert profile.chosen() == {"theme": "light", "deck": "four"}
    assert profile.note("deals") == {"golf": "easy", "giza": "easy"}
    assert (outcome.differing, outcome.unread) == (["settings", "deals"], 1)


def test_the_rating_of_more_puzzles_stands_and_an_old_export_does_not_bring_one_back():
    veteran, newcomer = Device().profile(), Device().profile()
    for number in range(1, 6):
        Rating(veteran, TRIPEAKS).rate(number, "medium", flawless=True)
    Rating(newcomer, TRIPEAKS).rate(77, "easy", flawless=False)
    file, rating = exported(veteran), Rating(veteran, TRIPEAKS).value
    imported(newcomer, file)
    assert Rating(newcomer, TRIPEAKS).value == rating > 900
    assert Rating(newcomer, TRIPEAKS).rate(77, "easy", flawless=True) is None
    change = Rating(newcomer, TRIPEAKS).rate(78, "easy", flawless=False)
    imported(newcomer, file)
    assert Rating(newcomer, TRIPEAKS).value == rating + change


@pytest.mark.parametrize(
    ("theirs", "left", "going"),
    [
        ("3c draw draw", False, ["3c draw draw"]),
        ("3c draw draw", True, ["3c draw draw"]),
        ("3c", False, ["3c draw"]),
        ("draw draw draw", False, ["3c draw", "draw draw draw"]),
        ("draw draw draw", True, ["3c draw"]),
    ],
)
def test_a_game_in_progress_keeps_its_moves_and_stays_in_progress(theirs, left, going):
    ours, file = playing(["3c", "draw"]), exported(playing(theirs.split(), left=left, at=9))
    for _ in range(2):
        imported(ours, file)
        found = attempts_of(ours, TRIPEAKS)
        assert [" ".join(one.line) for one in found if one.in_progress] == going
        assert any(" ".join(one.line).startswith(theirs) for one in found)


def test_an_old_export_does_not_reopen_a_game_that_has_since_been_won():
    line = winning_line(TRIPEAKS, 1)
    ours = playing(line, at=9)
    imported(ours, exported(playing(line[:3])))
    assert [attempt.state for attempt in attempts_of(ours, TRIPEAKS)] == ["won"]


def test_an_untouched_deal_in_the_file_does_not_hide_a_game_in_progress():
    ours, theirs = playing(["3c"]), Device().profile()
    theirs.history.put(attempt_of(Play(TRIPEAKS, 2), 2, at=9))
    imported(ours, exported(theirs))
    assert ours.resumed(TRIPEAKS).line == ("3c",)


@pytest.mark.parametrize("room", [0, 20_000])
def test_a_file_that_does_not_fit_is_refused_whole(room):
    device = Device(room=room)
    profile = device.profile()
    with pytest.raises(RefusedError, match="too full"):
        imported(profile, file_of(SAMPLE))
    assert (device.storage, attempts_of(profile, TRIPEAKS)) == ({}, [])


def test_if_room_runs_out_on_the_way_the_import_says_so():
    file = exported(Device(as_first_release(history(600))).profile())
    device = Device()
    steps = backup.take_in(device.profile(), finish(backup.read(file.encode())))
    while not device.storage:
        next(steps)
    device.storage.full = True
    assert not finish(steps).whole
    assert len(attempts_of(device.profile(), TRIPEAKS)) == 250


BAD_MOVE = {"play:triangle:1": SAMPLE["play:triangle:1"] | {"moves": ["draw", "Jd"]}}


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("hello", "not JSON"),
        (" \n", "It is empty"),
        (file_of(SAMPLE)[:-40], "not JSON"),
        (file_of(SAMPLE) * 2, "not JSON"),
        ('{"items": {"last": {},}}', "not JSON"),
        ('{"v": 1}', "not a Summit Solitaire export"),
        ("[1]", "not a Summit Solitaire export"),
        (file_of(SAMPLE, version=4), "newer version"),
        (file_of(SAMPLE | {"record:golf:3": {"v": 1}}), "'record:golf:3' cannot be read"),
        (file_of(SAMPLE | BAD_MOVE), "move 2 cannot be made"),
        (file_of({"volume:golf:1": {"v": 1, "deals": "é", "columns": ""}}), "field 'deals' is"),
        (file_of({"other-site": {"v": 1}}), "name is unknown"),
        (" " * (backup.LARGEST_FILE + 1), "larger than 10 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_file_is_refused_before_anything_is_stored(file, why):
    with pytest.raises(RefusedError, match=why):
        finish(backup.read(file.encode()))
