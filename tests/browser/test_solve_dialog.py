"""Solve my deal under a thumb. Its flows are tested on the headless table."""

from playwright.sync_api import expect

from game import deal
from tools.harness.player import PHONE

DECK = deal(1)


def test_playing_along_and_pasting_on_a_phone(visit):
    player = visit("?game=tripeaks&deal=9", **PHONE)
    player.menu("solve")
    player.press(*(f'#keypad [value="{card[0]}"]' for card in DECK[18:28]))
    player.page.keyboard.press(DECK[28][0])
    expect(player["#entry-verdict"]).to_contain_text("Play ")
    expect(player["#entry-places [data-order='1']"]).to_be_in_viewport()

    player.press("#solve [name=tab][value=paste]")
    player["#deck-text"].fill(" ".join(DECK))
    player["#solve [name=goal]"].select_option("rank:A")
    expect(player["#entry-verdict"]).to_contain_text("You can clear 3 cards of the rank Ace")
    shown = player["#entry-places .chip"].evaluate_all("all => all.map((e) => e.dataset.chip)")
    assert shown == list(DECK)
    player.press("#entry-line")
    expect(player["#viewer-title"]).to_contain_text("3 cards of the rank Ace")
