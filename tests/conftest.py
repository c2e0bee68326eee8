"""What all tests share: Hypothesis's settings, and one build of the site for the whole run."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest
from hypothesis import HealthCheck, settings

from harness.site import build_site

# A busy machine must never fail a test.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")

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
