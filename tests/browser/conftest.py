"""Fixtures for tests in a real browser. They fail, never skip, when there is none.

The build, the server, the Chromium launcher and the player are in `tools/harness`, where
benchmarks import them too.
"""

import json
import os
import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.harness.chromium import launch, launch_profile
from tools.harness.player import Player
from tools.harness.server import StaticServer

# Only a broken page ever waits this long, however slow the machine.
TIMEOUT_MS = int(os.environ.get("BROWSER_TIMEOUT_MS", "60000"))
expect.set_options(timeout=TIMEOUT_MS)
# Without a graphics card, painting animations and large cards would take most of a run's time.
DEFAULT_OPTIONS = {
    "service_workers": "block",
    "reduced_motion": "reduce",
    "viewport": {"width": 800, "height": 560},
}
# Optimising Python's WebAssembly afresh for every page costs far more than a short test gains.
UNOPTIMISED = "--js-flags=--liftoff-only"
# Chromium loads these hidden pages for every window, at a quarter of the cost of a short test.
ADDRESS_BAR_PAGES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"


@pytest.fixture(scope="session")
def site(site_directory):
    """The site's address, ending in a slash: a sub-path, served as GitHub Pages would."""
    with StaticServer(site_directory) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def browser(playwright):
    # Only the last --disable-features counts, so ours must repeat Playwright's.
    with launch(playwright) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disable = re.findall(r"--disable-features=\S+", command)[-1]
    with launch(playwright, UNOPTIMISED, f"{disable},{ADDRESS_BAR_PAGES}") as instance:
        yield instance


class Watch:
    """Collects what no page should do: log an error, throw, or ask another origin for anything."""

    def __init__(self, context, allow):
        self.allow = allow
        self.seen = []
        context.on("console", self.on_console)
        context.on("weberror", lambda event: self.seen.append(f"page error: {event.error}"))
        context.on("request", self.on_request)

    def on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console error: {message.text} ({message.location['url']})")

    def on_request(self, request):
        target = urlsplit(request.url)
        if target.scheme not in ("http", "https"):
            return
        if request.is_navigation_request():
            # Tests open pages and frames on any of their own servers.
            ours = target.hostname in ("127.0.0.1", "localhost")
        else:
            asker = request.service_worker or request.frame
            ours = urlsplit(asker.url).netloc in (target.netloc, "")
        if not ours:
            self.seen.append(f"request to another origin: {request.url}")

    def unexpected(self):
        return [line for line in self.seen if not any(re.search(ok, line) for ok in self.allow)]


@pytest.fixture
def serve():
    """A factory: `serve(directory)` gives a server of the test's own.

    `new_page` asks for this fixture so that pages close before their servers stop. Otherwise a
    page that is still loading could log a refused connection.
    """
    with ExitStack() as stack:
        yield lambda directory: stack.enter_context(StaticServer(directory))


@pytest.fixture
def new_page(playwright, browser, serve, tmp_path_factory):
    """A factory: `new_page(**context_options)` gives a page in a fresh browser context.

    Service workers are blocked unless `service_workers="allow"`. The test fails at its end on any
    console error, page error or request to another origin in that context (further tabs included),
    unless it matches one of the regular expressions in `allow=[...]`. `preferences=` starts a
    Chromium of its own, with those settings in its profile.
    """
    watches = {}

    def factory(*, allow=(), preferences=None, **options):
        options = DEFAULT_OPTIONS | options
        if preferences:
            profile = tmp_path_factory.mktemp("profile")
            (profile / "Default").mkdir()
            (profile / "Default/Preferences").write_text(json.dumps(preferences))
            context = launch_profile(playwright, str(profile), **options)
        else:
            context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        watches[context] = Watch(context, allow)
        return context.new_page()

    yield factory
    for context in watches:
        if context.browser.is_connected():
            context.close()
    problems = [line for watch in watches.values() for line in watch.unexpected()]
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture
def visit(new_page, site):
    """A factory: `visit("?game=golf", **options)` gives a `Player` at a page that is ready.

    `script=` is JavaScript to run before the page's own.
    """

    def factory(query="", *, script=None, **options):
        page = new_page(**options)
        if script:
            page.add_init_script(script)
        return Player(page, site, touch=options.get("has_touch", False)).open(query)

    return factory
