"""The real cards before Python arrives, and input that waits for it."""

import re

import pytest
from playwright.sync_api import expect

from game import GAMES, deal
from game.words import card_name
from tests.storing import exported
from tests.support import TRIANGLE, TRIPEAKS, Browser, winning_line
from tools.harness.player import Player

BOXES = "all => all.map(e => [e.dataset.card, JSON.stringify(e.getBoundingClientRect())])"


@pytest.fixture
def player(new_page, site):
    """Its pages get no WebAssembly until `player.release()`."""
    player, held = Player(new_page(allow=["ERR_", "Failed to fetch", "aborted"]), site), []
    player.page.route("**/*.wasm", lambda route: held.append(route))

    def release():
        player.page.unroute("**/*.wasm")
        player.wait_until_ready()

    player.release = release
    return player


def dealt(player, query):
    player.page.goto(player.site + query, wait_until="domcontentloaded")
    return player["html[data-dealt]:not([data-ready])"].count() == 1


def test_every_games_opening_shows_without_python_and_names_no_hidden_card(player):
    player.page.route(re.compile(r"/runtime-|\.bin$"), lambda _: None)  # It is slow to unpack.
    for number, game in enumerate(GAMES.values(), start=2**31 - len(GAMES)):
        assert dealt(player, f"?game={game.id}&deal={number}")
        player.assert_shows(start := game.start(deal(number)))
        html = player["#board"].inner_html()
        assert not [c for c in game.hidden(start) if f'"{c}"' in html or card_name(c) in html]
    assert dealt(player, "?game=triangle&deck=" + "".join(deal(5)))
    player.assert_shows(TRIANGLE.start(deal(5)))
    faulty = "deal=0", "deal=2147483648", "deck=Ac", "game=chess"
    for query in (*faulty, "deal=1&moves=3c", "lesson=digs", "practise=1", "solve=1"):
        assert not dealt(player, f"?{query}")


def test_a_random_deal_is_adopted_and_early_input_is_applied_in_order(player):
    player.page.add_init_script("crypto.getRandomValues = (into) => into.fill(1)")
    assert dealt(player, "")
    player.play(["3c", "draw"])
    expect(player.card("3c")).to_have_attribute("data-queued", "")
    for key in ("u", "d", "d"):
        player.page.keyboard.press(key)
    player.release()
    player.assert_shows(TRIPEAKS.start(deal(1)).after(["3c", "draw", "draw"]))
    assert (player["#deal-name"].text_content(), player["[data-queued]"].count()) == ("Deal 1", 0)

    player.action("restart")
    player.play(line := winning_line(TRIPEAKS, 1)[:9])
    before = player[".card"].evaluate_all(BOXES)
    player.page.route("**/*.wasm", lambda _: None)
    assert dealt(player, "")
    player.assert_shows(TRIPEAKS.start(deal(1)).after(line))
    assert player[".card"].evaluate_all(BOXES) == before


def test_after_an_import_another_games_page_paints_the_imported_game_and_keeps_a_drag(player):
    file = exported(Browser().open("game=triangle&deal=1").play(["draw"]).browser.profile())
    assert dealt(player, "?game=triangle&deal=9")
    player.release()
    player.switch("tripeaks")
    player.play(["draw"])
    player.menu("statistics")
    player["#import-file"].set_input_files(
        {"name": "x.json", "mimeType": "", "buffer": file.encode()}
    )
    expect(player["#backup-status"]).to_contain_text("Imported")
    player.page.route("**/*.wasm", lambda _: None)
    assert dealt(player, "triangle/")
    player.drag("Ac", onto="Qh")
    expect(player.card("Ac")).to_have_attribute("data-queued", "")
    player.release()
    player.assert_shows(TRIANGLE.start(deal(1)).after(["draw", "Ac+Qh"]))
