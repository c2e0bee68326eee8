"""The page before Python arrives, and every way in which Python may fail to.

Starting Python is most of a test's cost, so where it can a test withholds the WebAssembly.
"""

import re

import pytest
from playwright.sync_api import expect

from tools.builder import WEB
from tools.harness.player import Player

SMALLEST = {"width": 320, "height": 320}
LARGE_SCREEN = {"width": 1000, "height": 600}  # the least that has the classic faces
ANYTHING = ["^(console|page) error"]
WASM = "pyodide.asm.wasm"
NEEDED = (
    *sorted(path.name for path in WEB.rglob("*.js") if path.name != "sw.js"),
    *("core.js", "core-*.js", "error-*.js", "pyodide.js", "pyodide.asm.js"),
    *("site.css", "faces.css", WASM, "library.bin", "game.bin", "main.py"),
)
LARGE = (WASM, "library.bin", "game.bin", "pyodide.asm.js", "faces.css")
HIDE_THE_TABLE = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body > :not(#loading), body::before { display: none !important }");
    document.adoptedStyleSheets = [sheet];
}"""
HEIGHT_WITH = """([name, value]) => {
    const root = document.documentElement, before = root.getAttribute(name);
    root.setAttribute(name, value);
    const height = root.scrollHeight;
    root.setAttribute(name, before);
    return height;
}"""
LAYOUT_SHIFTS = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
}"""


@pytest.fixture
def server(serve, site_directory):
    return serve(site_directory)


@pytest.fixture(scope="module")
def timeless_page(browser):
    """One page for many tests. It has no timers, so a stall cannot be the cause of a message."""
    options = {"service_workers": "block", "reduced_motion": "reduce", "viewport": LARGE_SCREEN}
    with browser.new_context(**options) as context:
        context.add_init_script("window.setTimeout = () => 0")
        context.add_init_script(HIDE_THE_TABLE)
        yield context.new_page()


def needed(server, patterns=NEEDED):
    """By an English page."""
    paths = (path for name in patterns for path in server.directory.glob(f"assets/*/{name}"))
    return [path for path in paths if not re.match("words-(?!en-)", path.parent.name)]


def failure(page):
    return page.get_by_text("The game could not be loaded").filter(visible=True).first


def retry(page):
    with page.expect_event("domcontentloaded"):
        page.locator("#loading").get_by_text("Retry").filter(visible=True).click()


def assert_fits_and_is_accessible(page):
    box = page.locator("#loading").bounding_box()
    assert 0 <= box["x"] <= SMALLEST["width"] - box["width"]
    assert 0 <= box["y"] <= SMALLEST["height"] - box["height"]
    assert Player(page).violations("#loading") == []


def test_a_first_visit_shows_real_progress_never_jumps_and_fetches_little(new_page, server):
    page = new_page(viewport=SMALLEST)
    page.add_init_script("WebAssembly.promising = () => { throw new Error('JSPI was used'); }")
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(server.url)
    expect(page.locator("[data-action=draw]")).to_be_visible()
    page.wait_for_function("() => document.getElementById('loading-bar').value > 0.05")
    assert page.evaluate("document.getElementById('loading-bar').value") < 0.2
    assert_fits_and_is_accessible(page)

    held[0].continue_()
    player = Player(page).wait_until_ready()
    expect(page.locator("#loading")).to_be_hidden()
    assert sum(page.evaluate(LAYOUT_SHIFTS)) < 0.01
    assets = [served.path for served in server.log if served.path.startswith("assets/")]
    assert sorted(server.directory / path for path in assets) == sorted(
        path for path in needed(server) if path.name != "faces.css"
    )
    assert sum(served.size for served in server.log) <= 5_500_000
    assert page.evaluate("indexedDB.databases()") == []
    assert player.python("import pyodide_js; pyodide_js._module.jspiSupported") is False


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("status.js", "missing"),  # One file for each way in which the page loads one.
        ("first-paint.js", "truncated"),
        ("parent-link.js", "missing"),
        ("site.css", "aborted"),
        ("faces.css", "missing"),
        ("boot.js", "missing"),
        ("patches.js", "missing"),
        ("core-*.js", "missing"),
        ("error-*.js", "missing"),
        ("pyodide.asm.js", "truncated"),
        (WASM, "aborted"),
        (WASM, "corrupted"),
        ("library.bin", "missing"),
        ("game.bin", "corrupted"),
        ("main.py", "truncated"),
    ],
)
def test_a_file_that_fails_ends_in_a_message(timeless_page, server, pattern, fault):
    (file,) = needed(server, [pattern])
    # The other large files never come, so only this one can be the cause.
    server.faults = dict.fromkeys(LARGE, "stalled")
    server.faults[file.name] = fault
    page = timeless_page
    page.goto(f"{server.url}golf/", wait_until="domcontentloaded")
    expect(page.locator("html")).not_to_have_attribute("data-loading", "busy")
    expect(failure(page)).to_be_visible()


def test_retry_gets_past_damaged_copies_in_the_http_cache(new_page, server):
    page = new_page(allow=ANYTHING, viewport=SMALLEST)
    page.goto(f"{server.url}licenses.txt")
    files = [path for path in needed(server) if path.name != "status.js"]
    server.faults = {path.name: "corrupted" for path in files}
    addresses = [path.relative_to(server.directory).as_posix() for path in files]
    page.evaluate(
        "(all) => Promise.all(all.map(async (at) => (await fetch(at)).blob()))", addresses
    )

    server.faults = {"main.py": "corrupted"}  # It has the right length, so only Python objects.
    page.goto(f"{server.url}?game=triangle&deal=7")
    expect(failure(page)).to_contain_text("did not arrive whole")
    retry(page)
    expect(failure(page)).to_contain_text("Python stopped with an error")
    assert_fits_and_is_accessible(page)

    server.faults.clear()
    server.log.clear()
    retry(page)
    Player(page).wait_until_ready()
    assert "game=triangle&deal=7" in page.url
    fetched = [each.path for each in server.log if each.status == 200 and "assets/" in each.path]
    assert [path.rpartition("/")[2] for path in fetched] == ["main.py"]


def test_retry_gets_past_a_damaged_copy_of_its_own_script(timeless_page, server):
    server.faults = dict.fromkeys(LARGE, "stalled") | {"status.js": "corrupted"}
    page = timeless_page
    page.goto(f"{server.url}licenses.txt")
    (script,) = needed(server, ["status.js"])
    address = script.relative_to(server.directory).as_posix()
    page.evaluate("async (at) => (await fetch(at)).blob()", address)
    del server.faults["status.js"]
    with page.expect_request_finished(lambda request: request.resource_type == "fetch"):
        page.goto(server.url)
    retry(page)
    expect(page.locator("html")).to_have_attribute("data-loading", "busy")


def test_a_stalled_download_ends_in_a_message(new_page, server):
    server.faults = dict.fromkeys([WASM, "library.bin", "game.bin", "main.py"], "stalled")
    page = new_page(allow=ANYTHING)
    page.clock.install()
    page.goto(server.url, wait_until="domcontentloaded")
    page.clock.fast_forward("01:00")
    expect(failure(page)).to_contain_text("stalled")


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so(new_page, server, missing):
    page = new_page(viewport=SMALLEST)
    page.add_init_script(f"delete globalThis.{missing}")
    page.goto(server.url)
    assert re.fullmatch(
        r".* too old.*WebAssembly.*Safari 16\.4.*", page.inner_text("#loading").strip()
    )
    assert WASM not in str(server.log)


def test_a_games_page_reads_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False, viewport=SMALLEST)
    page.goto(f"{site}golf")
    assert "Summit Solitaire needs JavaScript" in page.inner_text("#loading")
    text = page.inner_text("body")
    assert re.search(r"(?s)Golf Solitaire.*Strategy.*\d%.*Questions.*All games", text)
    assert "Undo\n" not in text
    expect(page.locator("#about details p").first).to_be_visible()


def test_the_text_lies_below_the_table_on_a_games_own_page_alone(new_page, server):
    server.faults = dict.fromkeys(LARGE, "stalled")
    page = new_page(viewport=SMALLEST, allow=["^page error"])
    page.goto(f"{server.url}golf/", wait_until="domcontentloaded")
    assert page.locator("#about").bounding_box()["y"] == SMALLEST["height"]
    assert Player(page).violations("#about") == []
    page.mouse.wheel(0, 200)
    expect(page.locator("#about-title")).to_be_in_viewport()
    for name, elsewhere in {"data-page": "home", "data-game": "giza", "data-embed": ""}.items():
        assert page.evaluate(HEIGHT_WITH, [name, elsewhere]) == SMALLEST["height"]


def test_the_policy_forbids_inline_script_and_eval(timeless_page, server):
    server.faults = dict.fromkeys(LARGE, "stalled")
    timeless_page.goto(server.url, wait_until="domcontentloaded")
    # In a later frame, because Playwright's own `evaluate` is exempt from the policy.
    outcome = timeless_page.evaluate("""() => new Promise((done) => requestAnimationFrame(() => {
        const script = document.createElement("script");
        script.textContent = "globalThis.inlineRan = true";
        document.body.append(script);
        try { eval("globalThis.evalRan = true"); } catch {}
        done([globalThis.inlineRan, globalThis.evalRan]);
    }))""")
    assert outcome == [None, None]
