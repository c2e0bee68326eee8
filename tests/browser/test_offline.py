"""Offline play and updates in the real page. test_worker.py has the service worker's own cases."""

import re

import pytest
from playwright.sync_api import expect

from tools.builder.languages import LOCALES
from tools.harness.player import Player
from tools.harness.server import HOST_SCRIPT, ITCH_IO, StaticServer
from tools.harness.site import build_site

UPDATE = "[data-action=update]"
NOT_CACHED = ("sw.js", "404.html", "preview.png", "preview.jpg")
NO_NETWORK = ["ERR_CONNECTION_REFUSED", "fetching the script"]
FETCH_SIZE = "async (url) => (await (await fetch(url)).blob()).size"
CLAIMS_OFFLINE_AFTER = """(data) => {
    delete document.documentElement.dataset.offline;
    navigator.serviceWorker.dispatchEvent(new MessageEvent("message", { data }));
    return "offline" in document.documentElement.dataset;
}"""


@pytest.fixture
def next_release(copy_checkout):
    """A later version, whose HTML, CSS and Python each say that they are new."""
    checkout = copy_checkout()
    edits = {
        "index.html": lambda text: text.replace("<html ", "<html data-new-html "),
        "styles/loading.css": lambda text: text + "html { --new-css: 1 }",
        "main.py": lambda text: text + "__import__('js').newPython = True\n",
    }
    for name, edit in edits.items():
        path = checkout / "web" / name
        path.write_text(edit(path.read_text("utf-8")), "utf-8")
    return build_site(checkout / "dist", checkout=checkout)


def ready(page):
    page.wait_for_selector("html[data-ready][data-offline]", state="attached")
    return page


def visit(page, url):
    page.goto(url)
    return ready(page)


def release(page):
    """Which version is running. Its parts must agree."""
    (is_new,) = set(
        page.evaluate("""[
            "newHtml" in document.documentElement.dataset,
            getComputedStyle(document.documentElement).getPropertyValue("--new-css") === "1",
            globalThis.newPython === true,
        ]""")
    )
    return "new" if is_new else "old"


def face_up_cards(page):
    return page.evaluate("[...document.querySelectorAll('[data-card]')].map(c => c.dataset.card)")


def test_after_one_visit_to_a_host_like_itch_io_every_page_works_offline(new_page, site_directory):
    page = new_page(service_workers="allow", allow=[*NO_NETWORK, "added-by-the-host"])
    with StaticServer(site_directory, prefix="/", habits=ITCH_IO) as server:
        visit(page, f"{server.url}index.html")
    assert [each.status for each in server.log if each.path.endswith(".wasm")].count(200) == 1
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    visit(page, f"{server.url}triangle/?deal=41")
    expect(page.locator("html")).to_have_attribute("data-game", "triangle")
    assert Player(page).hint()
    # Games, help and card styles load nothing but these files.
    files = [path for path in site_directory.rglob("*.*") if path.name not in NOT_CACHED]
    others = [path.stem for path in LOCALES.glob("*.po")]
    in_another = re.compile(rf"(assets/words-)?({'|'.join(others)})[/-]").match
    for path in (it for it in files if not in_another(it.relative_to(site_directory).as_posix())):
        size = page.evaluate(FETCH_SIZE, server.url + path.relative_to(site_directory).as_posix())
        assert size == path.stat().st_size + (len(HOST_SCRIPT) if path.suffix == ".html" else 0)
    assert not page.evaluate(CLAIMS_OFFLINE_AFTER, "incomplete")
    assert page.evaluate(CLAIMS_OFFLINE_AFTER, "complete")


def test_an_update_is_offered_to_each_tab_and_keeps_the_game(
    new_page, site_directory, next_release
):
    first = new_page(service_workers="allow", allow=NO_NETWORK)
    with StaticServer(site_directory) as server:
        visit(first, f"{server.url}?game=tripeaks&deal=1")
        expect(first.locator(UPDATE)).to_be_hidden()
        dealt = face_up_cards(first)
        first.click("[data-action=draw]")
        played = face_up_cards(first)
        assert played != dealt

        server.directory = next_release
        first.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(first.locator(UPDATE)).to_be_visible()

    second = visit(first.context.new_page(), f"{server.url}golf/")
    assert release(second) == "old"
    expect(second.locator(UPDATE)).to_be_visible()
    with first.expect_event("load"):
        first.click(UPDATE)
    assert (release(ready(first)), release(second)) == ("new", "old")
    assert face_up_cards(first) == played

    second.context.new_cdp_session(second).send("Network.clearBrowserCache")
    assert second.evaluate("async () => (await fetch(document.scripts[0].src)).ok")
    with second.expect_event("domcontentloaded"):
        second.click(UPDATE)
    expect(second.locator("html")).to_have_attribute("data-new-html", "")


def test_it_can_be_installed_as_an_app(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site}golf/")
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (f"{site}manifest.webmanifest", [])
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [obstacle["errorId"] for obstacle in obstacles] == ["in-incognito"]  # As tests are.
