"""The real service worker, on a site of a few bytes. The tests do what page/offline.py would."""

import pytest

from game.publish import asset_folder
from game.publish.config import Config
from game.publish.output import write_site
from game.publish.site import make_site
from tools.harness.server import ITCH_IO

PAGE = """<!doctype html><html data-root="{{root}}"><link rel="icon" href="data:,">
<meta name="generator" content="{{signature}}"><title>{{name}} {{game}}</title>
<section data-for="giza"></section><section data-for="golf"></section></html>"""
CHECK = """async () => {
    const workers = navigator.serviceWorker;
    await workers.register(`${document.documentElement.dataset.root}sw.js`);
    (await workers.ready).active.postMessage("check");
    return new Promise((resolve) => (workers.onmessage = ({ data }) => resolve(data)));
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
    return registration.waiting?.state ?? "failed";
}"""
TAKE_UPDATE = """async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage("take-over");
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
}"""


@pytest.fixture
def publish(kit, tmp_path):
    """A factory: `publish(name, folder)` writes a site whose pages and game.bin hold that name."""

    def publish(name, folder=""):
        small = {path: kit[path] for path in kit if path.startswith("templates/")}
        small |= {"templates/en/index.html": PAGE.encode(), "licenses.txt": b"Terms"}
        for group, files in {
            "runtime": {"a.js": b"//"},
            "game": {"game.bin": name.encode()},
        }.items():
            small |= {asset_folder(group, files) + file: files[file] for file in files}
        write_site(
            make_site(small, Config(name, games=("giza", "golf"), languages=("en",))),
            tmp_path / folder,
        )
        return tmp_path

    return publish


@pytest.fixture
def server(serve, publish):
    return serve(publish("Old"))


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow", allow=["integrity", "ERR_", "404"])


def visit(page, url):
    """The title of the page at `url`, once its site is ready for offline play."""
    page.goto(url)
    assert page.evaluate(CHECK) == "complete"
    return page.title()


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("habits", [(), ITCH_IO, ["redirects index.html"]], ids=str)
def test_every_form_of_a_pages_address_works_offline(page, server, habits):
    server.habits = habits
    visit(page, f"{server.url}golf/index.html")
    server.stop()
    clear_http_cache(page)
    for address in ("", "index.html", "?game=golf&deal=3", "giza/"):
        assert visit(page, server.url + address) == "Old giza"
    assert visit(page, f"{server.url}golf?deal=3") == "Old golf"
    assert page.url == f"{server.url}golf/?deal=3"


def test_offline_is_claimed_only_when_the_cache_is_whole(page, server):
    visit(page, server.url)
    page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then((c) => c.delete('licenses.txt'))"
    )
    clear_http_cache(page)
    server.faults["licenses.txt"] = "missing"
    assert page.evaluate(CHECK) == "incomplete"
    server.faults.clear()
    assert page.evaluate(CHECK) == "complete"
    assert page.evaluate("async () => Boolean(await caches.match('licenses.txt'))")


def test_an_update_fetches_what_changed_waits_to_be_taken_and_spares_others(page, server, publish):
    visit(page, server.url)
    theirs = ["their-cache", "summit-solitaire:/summit/fork/:1", "summit-solitaire:/:1"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", theirs)
    publish("New")
    server.log.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assets = [served.path for served in server.log if served.path.startswith("assets/")]
    assert [path.rpartition("/")[2] for path in assets] == ["game.bin"]
    assert visit(page, server.url) == "Old giza"

    page.evaluate(TAKE_UPDATE)
    assert visit(page, server.url) == "New giza"
    (ours,) = set(page.evaluate("caches.keys()")) ^ set(theirs)
    assert ours.startswith("summit-solitaire:/summit/:")


def test_an_interrupted_update_leaves_the_old_version(page, server, publish):
    visit(page, server.url)
    publish("New")
    for name in ("game.bin", "index.html"):
        for fault in ("aborted", "corrupted", "truncated"):
            server.faults = {name: fault}
            assert page.evaluate(LOOK_FOR_UPDATE) == "failed"
            page.evaluate("caches.keys().then(([_old, fresh]) => caches.delete(fresh))")
            clear_http_cache(page)
    assert visit(page, server.url) == "Old giza"
    server.faults.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"


def test_a_site_inside_another_keeps_its_own_offline_copy(page, server, publish):
    publish("Inner", "inner")
    visit(page, server.url)
    assert visit(page, f"{server.url}inner/") == "Inner giza"
    publish("New")
    visit(page, server.url)
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    page.evaluate(TAKE_UPDATE)
    visit(page, server.url)
    server.stop()
    clear_http_cache(page)
    assert visit(page, f"{server.url}inner/golf/") == "Inner golf"
    assert visit(page, f"{server.url}golf/") == "New golf"


def test_a_file_lost_from_both_the_cache_and_the_host_brings_in_the_new_release(
    page, server, publish
):
    visit(page, server.url)
    (lost,) = server.directory.glob("assets/*/game.bin")
    address = server.url + lost.relative_to(server.directory).as_posix()
    page.evaluate("async (at) => (await caches.open((await caches.keys())[0])).delete(at)", address)
    publish("New")
    clear_http_cache(page)
    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => (window.changed = true); 0")
    assert page.evaluate("async (at) => (await fetch(at)).status", address) == 404
    page.wait_for_function("() => window.changed")
    assert visit(page, server.url) == "New giza"
