"""Klondike's drags, keys and long columns on the real page. tests/test_columns.py has the rest."""

from itertools import pairwise

from playwright.sync_api import expect

from game import GAMES, deal
from game.words import card_name
from tools.harness.player import PHONE

KLONDIKE = GAMES["klondike"]
FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.id"
# The last column deals a King on six face-down cards, and the stock brings the longest run for it.
RUN = ["Ks", "Qh", "Js", "Th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h"]
_REST = [card for card in deal(1) if card not in ("Ah", *RUN)]
DECK = ("Ah", *_REST[:26], *RUN, *_REST[26:])
BUILD_RUN = [move for under, card in pairwise(RUN) for move in ("draw", f"{card}-{under}")]
SCREENS = [(360, 640), (390, 844), (844, 390), (320, 320), (480, 360), (1280, 800)]
# For each card of the run: how much of it shows, its rank's size, and whether a tap reaches it.
MEASURE = """(run) => run.map((name) => {
    const card = document.querySelector(`[data-card="${name}"]`);
    const { x, y, width, height, bottom } = card.getBoundingClientRect();
    const rank = getComputedStyle(card.querySelector("b"), "::before");
    return {
        shows: height,
        rank: rank.display === "none" ? width * 0.24 : parseFloat(rank.fontSize),
        reached: document.elementFromPoint(x + width / 2, y + height / 2) === card,
        inside: bottom <= document.querySelector("#board").getBoundingClientRect().bottom + 1,
    };
})"""


def test_drags_keys_and_the_longest_column(visit):
    player = visit(f"?game=klondike&deck={''.join(DECK)}", **PHONE)
    page, start = player.page, KLONDIKE.start(DECK)
    html = player["#board"].inner_html()
    assert {card for card in DECK if f'"{card}"' in html or card_name(card) in html} == {
        *start.exposed()
    }

    player.play(["Ah", *BUILD_RUN])
    built = start.after(["Ah", *BUILD_RUN])
    player.assert_shows(built)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for card in page.evaluate(MEASURE, RUN):
            assert card["reached"]
            assert card["inside"]
            assert card["rank"] >= (20 if height >= 640 else 12)
            assert card["shows"] >= 0.85 * card["rank"]

    page.mouse.move(*player.centre("[data-card='5s']"))
    page.mouse.down()
    page.mouse.move(640, 1)
    dragged = player["[data-dragging]"].evaluate_all("all => all.map(card => card.dataset.card)")
    assert sorted(dragged) == sorted(RUN[-4:])
    page.mouse.up()  # over no pile
    player.assert_shows(built)
    player.play(line := ["Ks-1", "2h"])
    player.drag("2h", "3s")
    player.assert_shows(built.after([*line, "2h-3s"]))

    player.action("undo", "undo", "undo")
    player.card("Qh").focus()
    page.keyboard.press("ArrowUp")
    assert page.evaluate(FOCUSED) == "Ks"
    page.keyboard.press("1")
    page.keyboard.press("ArrowRight")
    assert page.evaluate(FOCUSED) == built.piles[1][-1]
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("f")
    player.assert_shows(built.after(line))
    assert page.evaluate(FOCUSED) == "3s"
    expect(player["#announcer"]).to_contain_text("Moved the 2 of hearts to its foundation.")
    order = player["#cards"].get_attribute("aria-owns").split()
    assert [player[f"#{id}"].get_attribute("data-card") for id in order[:3]] == RUN[:3]
