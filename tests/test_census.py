"""Counting deals, and the counts that the docs and the page publish."""

from pathlib import Path

import pytest

from game import GAMES
from game.cli.census import Count, census, interval
from game.measured import MEASURED

DOCS = (Path(__file__).parent.parent / "docs" / "figures.md").read_text(encoding="utf-8")


def total(*arguments, **options):
    *_, last = census(*arguments, **options)
    return last


@pytest.mark.parametrize("jobs", [1, 2, 3])
def test_counts_do_not_depend_on_the_number_of_jobs(jobs):
    assert total("triangle", range(1, 201), jobs=jobs) == Count(200, 37, 0)


def test_ranges_add_up():
    parts = total("triangle", range(1, 78)), total("triangle", range(78, 201))
    assert Count(*map(sum, zip(*parts, strict=True))) == Count(200, 37, 0)


def test_undecided_deals_are_counted_apart():
    verdicts = iter([True, None, False, None, None])
    assert total("golf", range(1, 6), lambda position: next(verdicts)) == Count(5, 1, 3)


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (Count(100, 50, 0), (0.4038, 0.5962)),
        (Count(10, 0, 0), (0.0, 0.2775)),
        (Count(10, 10, 0), (0.7225, 1.0)),
        (Count(100, 50, 50), (0.4038, 1.0)),
    ],
)
def test_wilson_interval(count, expected):
    assert interval(count) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_docs_show_the_counts_that_the_page_shows(game_id):
    deals, won, undecided = count = Count(*MEASURED[game_id][:3])
    low, high = interval(count)
    counts = f"| `{game_id}` | {deals:,} | {won:,} | {undecided:,} |"
    assert f"{counts} {won / deals:.2%} | {low:.2%} to {high:.2%} |" in DOCS
