"""Both earlier formats open whole, and packing loses nothing, whenever it stops."""

import json
from itertools import islice, zip_longest
from pathlib import Path

import pytest

from game import GAMES
from game.climb.progress import progress_of
from game.rules.play import Play
from game.steps import finish
from game.store import backup, history, migration, volumes
from game.store.migration import migrate
from tests.storing import Device, attempt_of, exported, imported
from tests.support import TRIANGLE, TRIPEAKS, Browser, attempts_of, drawn_out, figures_in
from tools.harness import years
from tools.harness.years import as_first_release, as_volumes

RESULTS = years.history(600)
OLD_KEYS = ("play:", "past:", "record:", "result:", "totals:")


def sample(name):
    return json.loads((Path(__file__).parent / f"samples/{name}.json").read_text())


def migrated(device):
    profile = device.profile()
    finish(migrate(profile))
    return profile


def shown(profile, game):
    """In the form that the earlier releases had."""
    found, table = figures_in(profile, game), profile.resumed(game)
    bests = {"best_score": "score", "quickest_win": "seconds", "longest_chain": "chain"}
    bests = [
        getattr(getattr(found, best), name, None if name == "seconds" else 0)
        for best, name in bests.items()
    ]
    points = found.most_points and found.most_points.points
    going = [one for one in profile.history.recent(game) if one.in_progress]
    dailies = finish(progress_of(attempts_of(profile, game))).dailies
    days = {day: games[game.id].state.replace("left", "lost") for day, games in dailies.items()}
    return {
        "statistics": [found.played, *found[1:5], *bests, points],
        "days": {str(day): state for day, state in days.items()},
        "in progress": sorted([a.number, list(a.line[: a.cursor]), a.seconds] for a in going),
        "table": table and [table.number, table.cursor],
    }


def assert_shows(profile, expected):
    for game_id, figures in expected.items():
        assert figures.items() <= shown(profile, GAMES[game_id]).items()


def moments_of(device, work):
    """What storage holds after each write or removal."""
    moments, storage = [], device.storage
    for method in ("set", "remove"):

        def watched(*arguments, act=getattr(storage, method)):  # noqa: B008
            act(*arguments)
            moments.append({name: text for name, text in storage.items() if name != "probe"})

        setattr(storage, method, watched)
    work(device)
    return moments


@pytest.fixture
def small_volumes(monkeypatch):
    for module in (volumes, history, migration):
        monkeypatch.setattr(module, "VOLUME_SIZE", 20)


@pytest.fixture(params=["played-v1", "played-v2"])
def played(request):
    return sample(request.param)


@pytest.mark.parametrize("room", [10**9, 300, 0])
def test_a_played_profile_shows_what_its_release_showed(played, room):
    device = Device(played["stored"], room)
    assert_shows(migrated(device), played["shown"])
    assert_shows(migrated(device), played["shown"])  # in another tab
    if room > 300:
        assert (device.reports, [n for n in device.storage if n.startswith(OLD_KEYS)]) == ([], [])


def test_a_played_profile_opens_when_nothing_can_be_written_and_moves_once_it_can(played):
    device = Device(played["stored"])
    device.storage.full = True
    profile = migrated(device)
    assert_shows(profile, played["shown"])
    kept = {n: t for n, t in played["stored"].items() if n.startswith(("play:", "record:", "res"))}
    assert {
        n: t for n, t in kept.items() if '"moves":[]' not in t
    }.items() <= device.storage.items()
    device.storage.full = False
    profile.vault.flush()
    assert not [name for name in device.storage if name.startswith(OLD_KEYS)]
    assert_shows(device.profile(), played["shown"])


def test_migration_may_stop_after_any_write(played):
    moments = moments_of(Device(played["stored"]), migrated)
    assert len(moments) > 10
    for moment in moments:
        expected = {
            game: {"statistics": it["statistics"], "in progress": it["in progress"]}
            for game, it in played["shown"].items()
        }
        assert_shows(migrated(Device(moment)), expected)


def test_a_played_profiles_export_imports_whole_and_twice_does_no_harm(played):
    device = Device()
    imported(device.profile(), played["export"])
    once = dict(device.storage)
    imported(device.profile(), played["export"])
    assert device.storage == once
    assert_shows(
        device.profile(),
        {g: {k: v for k, v in it.items() if k != "table"} for g, it in played["shown"].items()},
    )


def test_the_table_opens_on_the_game_that_was_there(played):
    tab = Browser(played["stored"]).open("game=tripeaks")
    assert [tab.game.number, tab.game.cursor] == played["shown"]["tripeaks"]["table"]


def stored(items):
    return {name: json.dumps(fields) for name, fields in items.items()}


def test_each_item_of_version_1_opens():
    profile = migrated(device := Device(stored(sample("stored-v1"))))
    game = profile.resumed(profile.last_game())
    assert (game.game, game.number, game.line, game.cursor) == (
        TRIANGLE,
        1,
        ("draw", "Ac+Qh", "draw"),
        2,
    )
    assert (game.seconds, bool(game.help), profile.resumed(GAMES["golf"]).number) == (
        12.5,
        True,
        None,
    )
    assert (profile.settings()["theme"], profile.settings()["deck"]) == ("dark", "four")
    assert (figures_in(profile).played, figures_in(profile).best_score.score, device.reports) == (
        2,
        88,
        [],
    )


def test_each_item_of_version_2_opens():
    profile = migrated(device := Device(stored(sample("stored-v2"))))
    assert shown(profile, TRIPEAKS) == {
        "statistics": [4, 1, 1, 0, 1, 88, 95.5, 7, 21400],
        "days": {"2026-12-23": "won"},
        "in progress": [[1, ["3c"], 2]],
        "table": [1, 1],
    }
    assert profile.history.recent(TRIPEAKS)[1].replayed().position.status == "stuck"
    assert (profile.note("told"), device.reports) == ({"safari": True}, [])


def test_what_a_tab_of_an_earlier_release_writes_later_is_taken_in():
    old = sample("stored-v2")
    browser = Browser(stored(old))
    tab = browser.open()
    later = {"moves": ["3c", "4c"], "cursor": 2, "touched": 1798000400}
    won = {"result": "won", "at": 1798000500, "points": 900}
    browser.storage.update(stored({"play:tripeaks:1": old["play:tripeaks:1"] | later}))
    browser.storage.update(stored({"result:tripeaks:9": old["result:tripeaks:2"] | won}))
    assert tab.send("catch-up").send("catch-up").game.moves == ["3c", "4c"]
    assert dict(tab.send("open", "statistics")["statistics"].figures)["Won"] == "2"
    assert not [name for name in browser.storage if name.startswith(OLD_KEYS)]


@pytest.mark.parametrize("room", [10**9, 0])
def test_years_of_results_take_a_sixth_of_the_room_and_make_their_own(room):
    device = Device(as_first_release(RESULTS), room)
    before = device.storage.used
    migrated(device)
    assert attempts_of(device.profile(), TRIPEAKS) == RESULTS
    assert (device.storage.used < before / 6, device.reports) == (True, [])


@pytest.mark.usefixtures("small_volumes")
@pytest.mark.parametrize("head_start", [0, 1, 4, 9])
def test_two_tabs_may_migrate_at_once(head_start):
    device = Device(as_first_release(RESULTS[:110]))
    one, other = migrate(device.profile()), migrate(device.profile())
    list(islice(one, head_start))
    for _ in zip_longest(one, other):
        assert attempts_of(migrated(Device(device.storage)), TRIPEAKS) == RESULTS[:110]
    assert attempts_of(device.profile(), TRIPEAKS) == RESULTS[:110]


@pytest.mark.usefixtures("small_volumes")
def test_packing_keeps_every_attempt_and_the_moves_of_the_last_thirty_whenever_it_stops():
    device, made = Device(), []
    device.profile().history.put(attempt_of(Play(TRIPEAKS, 999, ["draw"]), 999))

    def play_and_pack(device):
        profile = device.profile()
        for number in range(1, 76):
            made.append(attempt_of(drawn_out(TRIPEAKS, number), number, at=number))
            profile.history.put(made[-1])
            profile.history.pack(TRIPEAKS, on_table=0)

    most = 0
    for moment in moments_of(device, play_and_pack):
        going, *ended = attempts_of(Device(moment).profile(), TRIPEAKS)
        assert (going.in_progress, len(ended) >= most) == (True, True)
        assert [one.summary for one in ended] == [one.summary for one in made[: len(ended)]]
        assert ended[-30:] == made[: len(ended)][-30:]
        most = len(ended)
    assert (most, sum(name.startswith("volume") for name in device.storage)) == (75, 2)


def test_a_deal_is_known_to_have_been_seen_after_it_is_packed():
    browser = Browser(as_volumes(RESULTS))
    assert browser.open(f"deal={RESULTS[300].number}").attempt.help
    assert not browser.open("deal=1").attempt.help


def test_five_years_fit_with_room_to_spare_and_a_hundred_thousand_attempts_open():
    assert Device(as_volumes(years.history(18_250))).storage.used * 2 < 5 * 2**20 / 4
    profile = Device(as_volumes(years.history(100_000))).profile()
    assert (figures_in(profile).played, len(exported(profile)) < backup.LARGEST_FILE) == (
        100_000,
        True,
    )


@pytest.mark.parametrize("part", ["deals", "columns"])
def test_a_damaged_volume_is_kept_aside_and_the_rest_still_count(part):
    device = Device(as_volumes(RESULTS))
    name, text = next(iter(device.storage.items()))
    at = text.index(part) + 60
    device.storage[name] = damaged = text[:at] + text[at + 4 :]
    assert figures_in(device.profile()).played == len(RESULTS) - volumes.VOLUME_SIZE
    assert (damaged in device.storage.values(), device.reports) == (True, ["found damaged"])
