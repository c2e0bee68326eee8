"""The statistics dialog, and the warning to a Safari player, on the headless table."""

import pytest

from game.table.dialogs.statistics import MOST_RUNS, charts
from tests.storing import Device, exported
from tests.support import Browser
from tools.harness.years import as_first_release, history

GAME = "game=tripeaks&deal=1"


def test_while_old_results_are_counted_no_figure_is_shown():
    browser = Browser(as_first_release(history(900)))
    browser.is_hurried = True
    tab = browser.open(GAME).send("open", "statistics")
    assert (tab["statistics"].figures, tab["statistics"].no_charts) == ((), "Counting your games…")
    figures = dict(tab.settle()["statistics"].figures)
    assert (figures["Played"], figures["Best points"]) == ("900", "–")
    assert [chart.title for chart in tab["statistics"].charts] == ["Win rate"]


@pytest.mark.parametrize("games", [9, 10, 14, 61, 121, 500])
def test_the_charts_show_a_player_who_has_improved(games):
    results = [
        result._replace(state="won" if n >= games / 2 else "lost", points=1000 + n)
        for n, result in enumerate(history(games))
    ]
    found = charts(results)
    assert len(found) == (2 if games >= 10 else 0)
    for chart in found:
        assert 2 <= len(chart.heights) <= MOST_RUNS
        assert 0 <= chart.heights[0] < chart.heights[-1] <= 1
        assert list(chart.heights) == sorted(chart.heights)
        assert chart.description.partition(": ")[2].count(", ") == len(chart.heights) - 1


def test_an_import_goes_on_when_the_dialog_is_closed_and_then_reports():
    file = exported(Device(as_first_release(history(300))).profile())
    tab = Browser().open(GAME).send("open", "statistics").press("file", file)
    assert tab["statistics"].busy
    assert tab.send("close").notice == "Imported 300 games, merged with what was here."
    assert dict(tab.send("open", "statistics")["statistics"].figures)["Played"] == "300"


def test_an_import_says_what_it_passed_over_and_when_it_had_no_room():
    other = (
        Browser({"last": "{"}).open(GAME).send("open", "settings").send("choose", "felt", "wine")
    )
    (file,) = other.send("open", "statistics").send("export").handed("download")
    tab = Browser().open(GAME).send("open", "settings").send("choose", "felt", "slate")
    status = tab.send("open", "statistics").send("file", file)["statistics"].status
    assert "Where its settings differ, yours were kept. 1 item was damaged" in status
    assert tab.send("file", "")["statistics"].status.endswith("nothing was changed. It is empty.")
    tab.browser.storage.full = True
    assert "too full" in tab.send("file", file)["statistics"].status


def test_the_dialog_follows_the_game_that_an_import_brings_to_the_table():
    file = exported(Browser().open("game=golf&deal=1").play(["draw"]).browser.profile())
    tab = Browser().open(GAME).send("open", "statistics").send("file", file)
    assert (tab["statistics"].game, dict(tab["statistics"].figures)["Played"]) == ("Golf", "1")
    assert tab["statistics"].status.startswith("Imported 1 game,")


def test_a_safari_player_is_warned_once_there_is_something_to_lose_and_only_once():
    assert "Safari" not in Browser().open(GAME).send("storage-at-risk").notice
    browser = Browser(as_first_release(history(5)))
    tab = browser.open(GAME).send("storage-at-risk")
    assert "Safari" in tab.notice
    assert "statistics" in tab.follow_notice()
    assert "Safari" not in browser.open(GAME).send("storage-at-risk").notice


def test_a_refused_import_leaves_the_table_as_it_is():
    tab = Browser().open("game=golf&deal=1").send("draw").send("switch", "tripeaks")
    tab.send("open", "statistics").send("file", "not json")
    assert "nothing was changed" in tab["statistics"].status
    assert (tab["statistics"].game, tab.game.game.id) == ("TriPeaks", "tripeaks")
