"""Packing, and migration from the first release, against the plain list of records."""

import sys
from itertools import islice, zip_longest
from pathlib import Path
from random import Random

import pytest

from game.rules.play import Play
from game.steps import finish
from game.store import backup, volumes
from game.store.daily import daily_results
from game.store.packing import fresh_name
from game.store.records import merged, statistics
from game.store.summary import EMPTY, MOST_PERIODS
from tests.storing import Device, exported, imported, latest
from tests.support import TRIPEAKS, drawn_out, records_of, winning_line
from tools.harness.years import as_first_release, history

sys.path.append(str(Path(__file__).parent / "samples/first-release.zip"))

RECORDS = history(600)


@pytest.fixture
def small_volumes(monkeypatch):
    monkeypatch.setattr(volumes, "VOLUME_SIZE", 20)


def assert_holds(device, records):
    profile = device.profile()
    assert dict(finish(profile.ledger(TRIPEAKS).entries())) == records
    summary = finish(profile.summary(TRIPEAKS))
    assert summary.statistics == statistics(records.values())
    assert summary.daily == daily_results(records.values())


def assert_settled(device):
    assert device.profile().ledger(TRIPEAKS).quick_summary()
    assert sum(name.startswith(("record:", "result:")) for name in device.storage) <= 30


def packed_device(records):
    device = Device()
    ledger = device.profile().ledger(TRIPEAKS)
    for batch in volumes.batches(list(records.items())):
        ledger.vault.store(fresh_name(ledger), volumes.packed(batch))
    finish(device.profile().upkeep())
    return device


def old_tab(device, number):
    from first_release import catalog, links, session
    from first_release.store import profile, vault

    stored = profile.Profile(vault.Vault(device.storage, device.reports.append))
    link = links.Link(catalog.GAMES["tripeaks"], number)
    return session.Session(stored, link, lambda: device.time)


def play_in_old_tab(device, tab, moves):
    for move in moves:
        device.time += 1
        tab.play.make(move)
    tab.save()


def finished(device, number, moves):
    play = Play(TRIPEAKS, number, moves)
    play.touched = device.time = device.time + 1
    device.profile().save(play)
    return play


def test_migration_keeps_every_record_in_a_sixth_of_the_room():
    device = Device(as_first_release(RECORDS))
    before = device.storage.used
    assert_holds(device, RECORDS)
    finish(device.profile().upkeep())
    assert_holds(device, RECORDS)
    assert_settled(device)
    assert (device.storage.used < before / 6, device.reports) == (True, [])


@pytest.mark.usefixtures("small_volumes")
def test_migration_may_stop_after_any_write():
    records = history(100)
    device = Device(as_first_release(records))
    moments, storage = [], device.storage
    for method in ("set", "remove"):

        def watched(*arguments, act=getattr(storage, method)):  # noqa: B008
            act(*arguments)
            moments.append(dict(storage))

        setattr(storage, method, watched)
    finish(device.profile().upkeep())
    assert len(moments) > len(records)
    for moment in moments:
        reopened = Device(moment)
        assert_holds(reopened, records)
        finish(reopened.profile().upkeep())
        assert_holds(reopened, records)
        assert_settled(reopened)


def test_migration_makes_its_own_room_in_full_storage():
    device = Device(as_first_release(RECORDS), room=0)
    finish(device.profile().upkeep())
    assert_holds(device, RECORDS)
    assert_settled(device)


def test_with_no_room_to_be_made_nothing_is_lost():
    device = Device(as_first_release(RECORDS))
    device.storage.full = True
    finish(device.profile().upkeep())
    assert device.storage == as_first_release(RECORDS)


@pytest.mark.usefixtures("small_volumes")
@pytest.mark.parametrize("head_start", [0, 3, 12, 20, 31])
def test_two_tabs_may_pack_at_once(head_start):
    records = history(100)
    device = Device(as_first_release(records))
    one, other = device.profile().upkeep(), device.profile().upkeep()
    list(islice(one, head_start))
    for _ in zip_longest(one, other):
        assert dict(finish(device.profile().ledger(TRIPEAKS).entries())) == records
    finish(device.profile().upkeep())
    assert_holds(device, records)
    assert_settled(device)


@pytest.mark.usefixtures("small_volumes")
@pytest.mark.parametrize("steps", [1, 14, 20, 30, 999])
def test_an_old_tab_wins_in_the_middle_of_migration(steps):
    device = Device(as_first_release(history(100)))
    tab, line = old_tab(device, 1), winning_line(TRIPEAKS, 1)
    play_in_old_tab(device, tab, line[:3])
    upkeep = device.profile().upkeep()
    list(islice(upkeep, steps))
    play_in_old_tab(device, tab, line[3:])
    list(upkeep)
    tab.start(tab.play.game, 2)
    play_in_old_tab(device, tab, ["draw"])
    finish(device.profile().upkeep())
    records = dict(finish(device.profile().ledger(TRIPEAKS).entries()))
    assert [records.pop(number).result for number in (1, 2)] == ["won", "open"]
    assert (records, device.reports) == (history(100), [])
    assert latest(device.profile(), TRIPEAKS).moves == ["draw"]


def test_an_old_tab_destroys_nothing_of_ours_and_its_export_imports_whole():
    from first_release.store.backup import export_all

    device = packed_device(RECORDS)
    profile = device.profile()
    profile.set_note("puzzles", {"rating": 1234})
    profile.choose("scoring", "classic")
    won = finished(device, 1, winning_line(TRIPEAKS, 1))
    tab = old_tab(device, 1)
    tab.start(tab.play.game, 1, daily="2030-01-01")
    tab.profile.choose("theme", "dark")
    elsewhere = Device().profile()
    imported(elsewhere, export_all(tab.profile.vault))
    for kept in (profile, elsewhere):
        assert kept.record(won)[-2:] == ("2030-01-01", won.position.points)
        assert len(records_of(kept, TRIPEAKS)) == len(RECORDS) + 1
        assert (kept.note("puzzles"), kept.settings()["scoring"]) == ({"rating": 1234}, "classic")
    assert device.reports == []


@pytest.mark.usefixtures("small_volumes")
def test_any_order_of_results_gives_the_figures_of_the_plain_list():
    random, device, records = Random(5), Device(), {}
    for fresh, record in history(250).items():
        number = random.choice([fresh] * 5 + list(records)[-3:] + list(records)[:1])
        slip = random.choice([0] * 19 + [500_000])  # the clock was set back
        record = record._replace(at=round(record.at - slip, 3), points=random.randrange(9000))
        records[number] = merged(records.get(number, record), record)
        play, profile = Play(TRIPEAKS, number), device.profile()
        profile.set_record(play, records[number])
        assert profile.record(play) == records[number]
        assert finish(profile.summary(TRIPEAKS)).statistics == statistics(records.values())
        if random.random() < 0.5:
            finish(profile.upkeep())
            assert_settled(device)
    assert_holds(device, records)


def test_a_loss_can_be_taken_back_after_upkeep():
    device = packed_device(RECORDS)
    number = next(number for number, record in RECORDS.items() if record.result == "open")
    play, profile = Play(TRIPEAKS, number), device.profile()
    profile.set_record(play, RECORDS[number]._replace(result="lost", at=device.time))
    finish(profile.upkeep())
    profile.set_record(play, RECORDS[number])
    assert_holds(device, RECORDS)


def test_100_000_records_fit_and_the_figures_come_from_one_item():
    records = {n: r._replace(points=r.score * 400) for n, r in history(100_000).items()}
    device = packed_device(records)
    assert device.storage.used * 2 < 5 * 2**20  # even at two bytes a character
    assert len(exported(device.profile())) < backup.LARGEST_FILE
    device.storage.reads = 0
    assert finish(device.profile().summary(TRIPEAKS)).statistics.played == 100_000
    assert device.storage.reads == 1


def test_the_trend_covers_every_finished_game_in_equal_periods():
    games = [r._replace(points=r.score) for r in RECORDS.values() if r.result != "open"]
    one_by_one = EMPTY
    for record in games:
        one_by_one = one_by_one.extended([record])
    trend = EMPTY.extended(games).trend
    assert trend == one_by_one.trend
    assert MOST_PERIODS // 2 < len(trend) <= MOST_PERIODS
    for index, period in enumerate(trend):
        own = games[index * trend[0].games :][: trend[0].games]
        won, points = sum(r.result == "won" for r in own), sum(r.points for r in own)
        assert period == (int(own[0].at), int(own[-1].at), len(own), won, len(own), points)
    assert sum(period.games for period in trend) == len(games)


def test_stuck_games_are_tidied_and_thirty_are_kept_for_the_coach(monkeypatch):
    device = Device()
    tab = old_tab(device, 100)
    play_in_old_tab(device, tab, ["draw"])
    for number in range(1, 41):
        play_in_old_tab(device, old_tab(device, number), drawn_out(TRIPEAKS, number).moves)
    finish(device.profile().upkeep())
    monkeypatch.delattr(Play, "make")  # Listing replays nothing.
    profile = device.profile()
    assert [saved.number for saved in profile.saved(TRIPEAKS)] == [40, 39, 38, 100]
    assert [saved.number for saved in profile.finished(TRIPEAKS)] == list(range(40, 10, -1))
    assert finish(profile.summary(TRIPEAKS)).statistics.played == 41


@pytest.mark.parametrize("part", ["deals", "columns"])
def test_a_damaged_volume_is_kept_aside_and_the_rest_still_count(part):
    device = packed_device(RECORDS)
    name = device.profile().ledger(TRIPEAKS).totals().volumes[0]
    text = device.storage[name]
    at = text.index(part) + 60
    device.storage[name] = damaged = text[:at] + text[at + 4 :]
    assert len(records_of(device.profile(), TRIPEAKS)) == len(RECORDS) - volumes.VOLUME_SIZE
    assert_holds(device, dict(list(RECORDS.items())[volumes.VOLUME_SIZE :]))
    assert (damaged in device.storage.values(), device.reports) == (True, ["found damaged"])
