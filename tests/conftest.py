"""What all tests share: Hypothesis's settings, and one build of the site for the whole run."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from game import GAMES
from game.climb import route
from game.fair import player
from game.table.modes import comparing
from tools.builder import ROOT
from tools.builder.kit import compile_kit
from tools.harness.site import build_site

pytest.register_assert_rewrite("tools.harness.player")

# Every run tries the same cases, and a busy machine never fails one.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")

FEEDBACK_URL = "https://example.org/feedback"


@contextmanager
def exclusively(path):
    """Hold a lock between processes. SQLite's is the one portable lock in the standard library."""
    with closing(sqlite3.connect(path, timeout=600)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture(scope="session")
def site_directory(tmp_path_factory):
    """The folder of the built site, which tests must not change."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    out = shared / "site"
    with exclusively(shared / "site.lock"):
        if not out.exists():
            build_site(out, "--feedback-url", FEEDBACK_URL)
    return out


@pytest.fixture(scope="session")
def kit(site_directory):
    """What `game.publish` makes sites from. Building `site_directory` has compiled its bytecode."""
    return compile_kit()


@pytest.fixture(scope="session")
def copy_checkout(tmp_path_factory, site_directory):
    """A factory of checkouts that a test may change.

    With `cache`, a copy reuses the bytecode that building `site_directory` compiled. With
    `packages`, it shares `node_modules` by a link.
    """

    def copy(*, cache=True, packages=True):
        root = tmp_path_factory.mktemp("checkout")
        for name in ("tools", "game", "web", "locales", *([".cache"] if cache else [])):
            shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("tmp*"))
        for name in ("build.py", "LICENSE", "package.json", "package-lock.json", ".npmrc"):
            shutil.copy(ROOT / name, root)
        link, shared = root / "node_modules", ROOT / "node_modules"
        if packages and os.name == "nt":  # A junction, unlike a symbolic link, needs no rights.
            subprocess.run(["cmd", "/c", "mklink", "/J", link, shared], check=True)
        elif packages:
            link.symlink_to(shared)
        return root

    return copy


@pytest.fixture(scope="session", autouse=True)
def _work_out_days_and_advice_once():
    """They follow from their arguments alone, and nearly every table asks for the same ones."""
    stages, stage_of = {}, route.stage_of

    def remembered(day, number, offered=tuple(GAMES)):
        if (key := (day, number, frozenset(offered))) not in stages:
            stages[key] = yield from stage_of(day, number, offered)
        return stages[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(route, "stage_of", remembered)
        patch.setattr(comparing, "after_advice", cache(comparing.after_advice))
        patch.setattr(player, "_chances", cache(player._chances.__wrapped__))
        yield
