"""The game in a frame on another site: the host is on localhost, the game on 127.0.0.1."""

import json

import pytest
from playwright.sync_api import expect

from game import deal
from game.publish.config import Config
from game.publish.output import write_site
from game.publish.site import make_site
from game.table.modes.play import MOVES_TAUGHT
from tests.support import TRIANGLE, TRIPEAKS, Browser, winning_line
from tools.builder import ROOT
from tools.harness.player import Player
from tools.harness.server import ItchIo

HOST = """<!doctype html><link rel="icon" href="data:,"><input autofocus>
<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
<iframe src="{address}" width="320" height="320" style="border:0" {attributes}></iframe>
<iframe srcdoc="a sibling"></iframe><div style="height:300vh"></div>"""

# Chromium's "block third-party cookies". Ordinary contexts are incognito, where it is always on.
PREFERENCES = {
    "storage allowed": {"profile": {"cookie_controls_mode": 0}},
    "storage blocked": {"profile": {"cookie_controls_mode": 1}},
}


@pytest.fixture
def host(serve, tmp_path):
    """A factory that serves this HTML from another site and gives a `Player` in its first frame."""

    def factory(page, html):
        (tmp_path / "index.html").write_text(html, encoding="utf-8")
        page.goto(serve(tmp_path).url.replace("127.0.0.1", "localhost"))
        frame = page.locator("iframe").first.element_handle().content_frame()
        return Player(page, frame=frame).wait_until_ready()

    return factory


def framed(site, attributes=""):
    address = f"{site}?game=tripeaks&deal=1&embed=1&theme=dark"
    return HOST.format(address=address, attributes=attributes)


def heard(page, count):
    page.wait_for_function(f"heard.length >= {count}")
    return page.evaluate("heard")


@pytest.mark.parametrize("mode", ["storage allowed", "storage blocked", "sandboxed"])
def test_play_in_a_small_cross_site_frame(new_page, site, host, mode):
    page = new_page(preferences=PREFERENCES.get(mode), allow=["[Pp]ermissions policy"])
    line = winning_line(TRIPEAKS, 1)[:3]
    player = host(page, framed(site, 'sandbox="allow-scripts"' if mode == "sandboxed" else ""))
    has_storage = "() => { try { return !!localStorage } catch { return false } }"
    assert player.frame.evaluate(has_storage) == (mode == "storage allowed")
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    player.play(line)
    messages = heard(page, len(line) + 1)
    common = {"source": "summit-solitaire", "game": "tripeaks", "deal": 1}
    assert messages[0] == common | {"type": "ready"}
    assert [message["move"] for message in messages if message["type"] == "move"] == line
    if mode == "storage allowed":
        player.frame.evaluate("document.execCommand = () => false; 0")
        player.menu("share")
        player.press("[value=share-deal]")
        expect(player["#copy-status"]).to_contain_text("clipboard is blocked")


def test_a_frame_is_a_good_guest_and_hears_only_its_parent(new_page, site):
    page = new_page(allow=["favicon"], has_touch=True)  # a text file names no icon
    # On the game's own origin, so that the browser does not keep their storage apart for us.
    page.goto(f"{site}licenses.txt")
    page.set_content(framed(site))
    player = Player(page, frame=page.frames[1]).wait_until_ready()
    player.play(["3c"])
    player.choose(felt="blue")
    prefixes = {key.partition(":")[0] for key in page.evaluate("Object.keys(localStorage)")}
    assert prefixes == {"summit-solitaire-embed"}
    full_size = f"{site}?game=tripeaks&deal=1&moves=3c&resume="
    assert player["#full-size"].get_attribute("href").startswith(full_size)

    page.frames[2].evaluate("parent.frames[0].postMessage({type: 'start', deal: 5}, '*')")
    page.evaluate("""() => {
        const cycle = {type: "start"};
        cycle.self = cycle;
        for (const message of [null, undefined, 7, "start", [], cycle, {type: "start", deal: 1n},
            {type: "start", game: "chess"}, {type: "theme", theme: "light"}])
            frames[0].postMessage(message, "*");
    }""")
    expect(player["html"]).to_have_attribute("data-theme", "light")
    player.assert_shows(TRIPEAKS.start(deal(1)).play("3c"))
    page.mouse.move(*player.centre("#board"))
    page.mouse.wheel(0, 20)
    page.wait_for_function("scrollY == 20")
    x, y = player.centre("[data-card='9d']")  # It is free, but a swipe from it still scrolls.
    for kind, up in [("touchStart", 0), ("touchMove", 30), ("touchMove", 60), ("touchMove", 90)]:
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y - up}]}
        player.devtools.send("Input.dispatchTouchEvent", touch)
    page.wait_for_function("scrollY > 20")


def test_the_documented_host_page_works(new_page, site, host):
    page, example = new_page(), (ROOT / "docs/examples/host.html").read_text(encoding="utf-8")
    player = host(page, example.replace("http://127.0.0.1:8000/", site))
    expect(page.locator("output")).to_have_text("tripeaks: ready")
    page.click("#triangle")
    page.click("#dark")
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    player.play(["draw"])
    expect(page.locator("output")).to_have_text("triangle: move draw")
    player.assert_shows(TRIANGLE.start(deal(1)).play("draw"))


def test_twin_embeds_keep_their_games_apart_and_outlast_the_tab(new_page, site, serve, tmp_path):
    frame = f'<iframe src="{site}?game=golf&embed=1&lock=1&hints=0" width=380 height=500></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame * 2}')
    blog = serve(tmp_path).url.replace("127.0.0.1", "localhost")
    page = new_page(preferences=PREFERENCES["storage allowed"])
    # One game is in progress where earlier releases kept it.
    earlier = Browser().open("game=golf&deal=7").play(["draw"]).browser.storage
    kept = {f"summit-solitaire:embed:{blog.split('/')[2]}:{key}": earlier[key] for key in earlier}
    once = "if (parent != window && !localStorage.length)"
    page.add_init_script(f"{once} Object.assign(sessionStorage, {json.dumps(kept)})")

    def twins(page):
        page.goto(blog)
        return [Player(page, frame=frame).wait_until_ready() for frame in page.frames[1:]]

    def tables(players):
        return {(player.query, player["#draws-left"].text_content()) for player in players}

    first, second = twins(page)
    for player in (first, second):
        player.play(["draw"])
    before = tables([first, second])
    assert {("deal=7&" in query, left) for query, left in before} == {
        (True, "14 left"),
        (False, "15 left"),
    }
    expect(first["h1 button"]).to_be_disabled()
    first.menu("settings")
    for name, count in {"hints": 0, "indicator": 0, "highlight": 1}.items():
        expect(first[f"#settings label:has([name={name}]):visible"]).to_have_count(count)
    page.goto("about:blank")
    assert tables(twins(page.context.new_page())) == before


def test_on_itch_io(new_page, kit, tmp_path):
    public = "https://example.org/cards/"
    write_site(make_site(kit, Config(site_url=public)), site := tmp_path / "site")
    page = new_page(
        preferences=PREFERENCES["storage allowed"],
        service_workers="allow",
        allow=["added-by-the-host", "[Pp]ermissions policy"],
    )
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple'})")

    def play(itch):
        itch.upload(site)
        page.goto(itch.url)
        return Player(page, frame=page.frames[1]).wait_until_ready()

    with ItchIo(tmp_path) as itch:
        player = play(itch)
        player.enter_deal(1)
        player.play(["3c"])
        scripts = [each for each in itch.files.log if each.path.endswith("js")]
        assert max(each.size for each in scripts) < 300_000
        player.menu("share")
        player.press("[value=share-deal]")
        expect(player["#copy-status"]).to_have_text("Copied.")
        page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
        page.keyboard.press("ControlOrMeta+v")
        expect(page.locator("input")).to_have_value(f"{public}?game=tripeaks&deal=1")
        assert player.frame.evaluate("navigator.serviceWorker.getRegistrations()") == []

        player = play(itch)
        player.assert_shows(TRIPEAKS.start(deal(1)).play("3c"))
        player.play(["draw"] * MOVES_TAUGHT)
        expect(player["#notice"]).to_contain_text("When Safari closes")
        player.press("#notice-action")
        expect(player["#own-tab"]).to_be_in_viewport()
        expect(player["#own-tab"]).to_have_attribute("href", public)
        expect(player["[data-risk=week]:visible"]).to_have_count(0)
