"""Solve my deal under a thumb. Its flows are tested on the headless table."""

from pathlib import Path
from textwrap import indent

from playwright.sync_api import expect

from game import GAMES, deal
from tools.harness.player import PHONE

DECK = deal(1)
SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
WINNABLE_GIZA = 1  # Giza has the tallest board.
MIDGAME = Path(__file__).parents[1] / "typed" / "klondike" / "midgame-bar-columns.txt"


def reload(player):
    player.page.reload()
    player.wait_until_ready()


def test_playing_along_pasting_and_stepping_through_a_reload(visit):
    player = visit("?game=tripeaks&deal=9", **PHONE)
    player.menu("solve")
    player.press(*(f'#keypad [value="{card[0]}"]' for card in DECK[18:28]))
    player.page.keyboard.press(DECK[28][0])
    expect(player["#entry-verdict"]).to_contain_text("Play ")
    expect(player["#entry-places [data-order='1']"]).to_be_in_viewport()

    player.press("#solve [name=tab][value=paste]")
    player["#deck-text"].fill(" ".join(DECK))
    player["#solve [name=goal]"].select_option("rank:R")
    expect(player["#entry-verdict"]).to_contain_text("You can clear 3 cards of the rank Ace")
    shown = player["#entry-places .chip"].evaluate_all("all => all.map((e) => e.dataset.chip)")
    assert shown == list(DECK)
    player.press("#entry-line", "[data-do=step-on]")
    reload(player)
    expect(player["#viewer"]).to_contain_text("Move 2:")
    player.press("#viewer [data-do=back]")
    expect(player["#deck-text"]).to_have_value(" ".join(DECK))


def test_klondike_fits_a_short_phone_and_its_advised_card_stays_in_view(visit):
    player = visit("?game=klondike&solve=1", **SHORT_PHONE)
    keys = "".join(GAMES["klondike"].start(DECK).exposed())
    player.press(*(f'#keypad [value="{key}"]' for key in keys))
    expect(player["#entry-verdict"]).to_have_text("Move the Ace of hearts to its foundation.")
    boxes = player["#keypad .chip"].evaluate_all("all => all.map((e) => e.getBoundingClientRect())")
    assert all(box["width"] >= 44 and box["height"] >= 36 for box in boxes)
    expect(player["#entry-tools"]).to_be_in_viewport(ratio=1)

    player.press("#solve [name=tab][value=paste]")
    player["#deck-text"].fill(indent(MIDGAME.read_text("utf-8"), "  ").replace("\n", "\r\n"))
    player.press("#entry-switch")
    expect(player["#entry-verdict"]).to_have_text("This game can still be won.")

    player["#solve [name=game]"].select_option("giza")
    player.press("#solve [name=tab][value=paste]")
    player["#deck-text"].fill(" ".join(deal(WINNABLE_GIZA)))
    player.press("#solve [name=tab][value=along]")
    expect(player["#entry-places [data-order='1']"].last).to_be_in_viewport(ratio=1)
