"""Choosing and changing the language, and a made-up one that shows what does not fit."""

import re
from math import ceil

import pytest
from playwright.sync_api import expect

from game.publish.config import Config
from game.publish.output import write_site
from game.publish.site import make_site
from game.translation import Catalogue
from tests.browser import tour
from tests.browser.test_offline import NO_NETWORK, ready
from tools.builder import languages, messages
from tools.builder.kit import compile_kit
from tools.harness.player import PHONE, Player
from tools.harness.server import ITCH_IO, StaticServer

MADE_UP = "el"  # Intl then writes its dates and lists with no Latin letter.
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
READ = """() => {
    const names = ["aria-label", "title", "placeholder"];
    const all = [...document.querySelectorAll("body *")];
    const labels = all.flatMap((e) => names.map((n) => e.getAttribute(n)));
    return [document.title, document.body.innerText, ...labels].join("\\n");
}"""
NOT_WORDS = r"Summit Solitaire|English|\b[2-9ATJQK][cdhs]\b"


def stretched(message):
    """Every letter has an accent, and every word is 40% longer."""

    def word(found):
        extra = ceil(0.4 * len(found[0]) - 0.5)
        return (
            found[0]
            if found[0][0] in "{<"
            else (found[0] + found[0].lower()[:extra]).translate(ACCENTED)
        )

    return re.sub(r"\{\w+\}|</?\d+/?>|[A-Za-z]+", word, message)


@pytest.fixture(scope="module")
def made_up_site(site_directory, tmp_path_factory):
    said = {}
    for _, context, id in messages.found():
        texts = [id] if isinstance(id, str) else id
        said[languages.key(context, texts[0])] = list(map(stretched, texts))
    folder = tmp_path_factory.mktemp("made-up")
    write_site(make_site(compile_kit([Catalogue(MADE_UP, "n != 1", said)]), Config()), folder)
    return folder


def test_a_longer_language_leaves_nothing_in_english_and_nothing_clipped(
    new_page, serve, made_up_site
):
    page = new_page(**PHONE)
    page.add_init_script(tour.history())
    player = Player(page, serve(made_up_site).url, touch=True).open("?game=tripeaks&deal=9")
    faults, widths = [], [320, 360]
    for screen in tour.screens(player):
        english = re.findall("[A-Za-z]{2,}", re.sub(NOT_WORDS, "", page.evaluate(READ)))
        faults += [f"{screen}: {word} is English" for word in dict.fromkeys(english)]
        widths.reverse()  # It is at the first already, and a change of size is slow.
        for width in widths:
            page.set_viewport_size({"width": width, "height": 640})
            faults += [f"{screen} at {width}: {fault}" for fault in page.evaluate(tour.CLIPPED)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("address", "setting", "browser_says", "reached"),
    [
        ("de/golf/?lang=ja", "fr", "ru", "ja/golf/?lang=ja"),
        ("de/golf/?lang=en", "fr", "ru", "golf/?lang=en"),
        ("de/golf/?deal=3", "fr", "ru", "fr/golf/?deal=3"),
        ("de/golf/?lang=xx", None, "ru", "de/golf/?lang=xx"),
        ("index.html?deal=3", None, "pt-PT", "pt-BR/index.html?deal=3"),
        ("golf/", "en", "de-AT", "golf/"),
        ("", None, "sv", ""),
    ],
)
def test_the_link_then_the_setting_then_the_page_then_the_browser_choose(
    new_page, site, address, setting, browser_says, reached
):
    page = new_page(locale=browser_says)
    page.route("**/*.wasm", lambda _: None)  # All this is done before Python comes.
    if setting:
        page.add_init_script(
            f"""localStorage["summit-solitaire:settings"] = '{{"language": "{setting}"}}'"""
        )
    page.goto(site + address, wait_until="commit")
    page.wait_for_selector("html[data-dealt] #draw", state="visible")
    assert page.url == site + reached
    is_english = page.get_attribute("html", "lang") == "en"
    assert ("left" in page.inner_text("#draws-left")) == is_english


def change_language(player, language):
    for selector in ("[data-action=menu]", "#menu [data-open=settings]"):
        player[selector].dispatch_event("click")
    player["#language"].select_option(language)
    player[f"html[lang={language}][data-ready]"].wait_for(state="attached")


def shared_link(player):
    for selector in ("[data-action=menu]", "#menu [data-open=share]"):
        player[selector].dispatch_event("click")
    return player["#share-deal"]


def language_after_reload(player):
    player.page.route("**/*.wasm", lambda _: None)  # It is settled before Python comes.
    player.frame.evaluate("delete document.documentElement.dataset.ready; location.reload()")
    player["html:not([data-ready]) #draw"].wait_for()
    return player["html"].get_attribute("lang")


def test_a_change_of_language_keeps_the_game_and_shared_links_name_none(visit, site):
    player = visit("?game=tripeaks&deal=1", locale="de")
    player.play(["3c", "4c", "draw"])
    expect(player["#draw"]).to_have_accessible_name(re.compile("Ziehen ?, 22 übrig"))
    change_language(player, "ja")
    assert player["#points, #cards-left"].all_text_contents() == ["26", "400"]
    expect(shared_link(player)).to_have_value(f"{site}?game=tripeaks&deal=1")
    assert player.python("from game.words import in_turn; str(in_turn('567'))") == "5、6、7"
    assert language_after_reload(player) == "ja"


def test_with_no_storage_a_stage_keeps_its_moves_in_another_language(
    new_page, site, serve, tmp_path
):
    address = f"{site}?climb=2026-01-01&stage=1"
    frame = f'<iframe name="game" sandbox="allow-scripts" src="{address}" height="500"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    page = new_page(locale="de")
    page.goto(serve(tmp_path).url)
    player = Player(page, frame=page.frame("game"))
    player["html[lang=de][data-ready] #task"].wait_for()
    player.play(["draw", "draw"])
    expect(player["#draws-left"]).to_have_text("14 übrig")
    change_language(player, "en")
    expect(player["#draws-left"]).to_have_text("14 left")
    assert player.frame.evaluate("window.name") == "game"
    expect(shared_link(player)).to_have_value(re.compile(rf"{site}\?(?!.*lang=)"))
    assert language_after_reload(player) == "en"


def test_a_window_that_another_site_has_named_adds_nothing_to_storage(new_page, site):
    page = new_page()
    page.route("**/*.wasm", lambda _: None)
    page.add_init_script(r"""window.name = '\nluggage:[{"settings": "{}"}, ""]'""")
    page.goto(site, wait_until="commit")
    page.wait_for_selector("html[data-dealt]")
    assert page.evaluate("[firstPaint.luggage, window.name]") == ["", ""]


def test_an_embed_that_moves_to_its_language_still_knows_its_host(new_page, site, serve, tmp_path):
    frame = f'<link rel="icon" href="data:,"><iframe src="{site}?embed=1&lang=es"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    page, host = new_page(), serve(tmp_path).url
    page.goto(host)
    root = page.frame_locator("iframe").locator("html[lang=es][data-ready]")
    root.wait_for(state="attached")
    assert host.split("/")[2] in root.evaluate("() => firstPaint.prefix")
    assert root.evaluate("() => location.href").endswith(f"&lang=es#host={host.split('/')[2]}")


def test_only_the_language_in_use_is_downloaded_and_it_works_offline(new_page, site_directory):
    page = new_page(
        service_workers="allow", locale="de", allow=[*NO_NETWORK, "ERR_FAILED", "added-by"]
    )
    with StaticServer(site_directory, prefix="/", habits=ITCH_IO) as server:
        page.goto(f"{server.url}index.html")
        ready(page)
    asked = " ".join("/" + each.path.lstrip("/") for each in server.log)
    assert set(re.findall(r"/(de|es|fr|ja|pt-BR|ru)/|words-([a-zA-Z-]+)-\w+/words", asked)) == {
        ("de", ""),
        ("", "de"),
    }
    assert " /golf/" not in asked
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for address in ("?game=giza&deal=2", "fr/golf/"):
        page.goto(server.url + address, wait_until="commit")
        page.wait_for_selector("html[lang=de][data-ready]", state="attached")
    player = Player(page)
    player.menu("settings")
    player["#language"].select_option("ja")
    expect(player["#language-status"]).to_be_visible()
    expect(player["#language"]).to_have_value("de")
