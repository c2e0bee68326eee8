"""What the table shows and what gestures mean, with no browser."""

import pytest

from game import GAMES, deal
from game.rules.manner import REFUSED, Marks, Meaning
from game.words import card_name
from tests.support import TRIANGLE, TRIPEAKS, played_at_random

# The Queen of hearts is free; the stock shows the 4 of hearts, with the Ace of clubs under it.
START = TRIANGLE.start(deal(1))
ACE_ON_STOCK = START.play("draw")
NO_PAIR = TRIANGLE.manner.mismatch("Qh", "4h")


def cards_shown(position):
    return position.game.manner.cards(position, Marks())


@pytest.mark.parametrize(
    ("position", "selected", "card", "intent"),
    [
        (START, None, "4h", Meaning("draw")),
        (START, "Qh", "4h", Meaning(selected="4h", why=NO_PAIR)),
        (START, None, "Qh", Meaning(selected="Qh")),
        (START, "Qh", "Qh", Meaning()),
        (START, "Qh", "Jd", REFUSED),
        (ACE_ON_STOCK, None, "Ac", Meaning(selected="Ac")),
        (ACE_ON_STOCK, "Ac", "Ac", Meaning()),
        (ACE_ON_STOCK, "Ac", "Qh", Meaning("Ac+Qh")),
        (ACE_ON_STOCK, "Qh", "Ac", Meaning("Ac+Qh")),
        (ACE_ON_STOCK, "Qh", "4h", Meaning(selected="4h", why=NO_PAIR)),
        (TRIPEAKS.start(deal(1)), None, "3c", Meaning("3c")),
        (TRIPEAKS.start(deal(1)), None, "9d", REFUSED),
        (TRIPEAKS.start(deal(1)), None, "Ac", Meaning("draw")),
    ],
)
def test_taps(position, selected, card, intent):
    assert position.game.manner.tap(position, card, Marks(selected)) == intent


def test_a_drop_takes_any_partner_under_the_card():
    assert TRIANGLE.manner.drop(ACE_ON_STOCK, "Qh", ["4h", "Ac"]) == Meaning("Ac+Qh")
    assert TRIANGLE.manner.drop(ACE_ON_STOCK, "Qh", ["4h"]) == REFUSED._replace(why=NO_PAIR)
    assert TRIANGLE.manner.drop(ACE_ON_STOCK, "Ac", ["4h"]) == Meaning("draw")
    assert TRIANGLE.manner.drop(ACE_ON_STOCK, "Qh", []) == REFUSED


@pytest.mark.parametrize("game", GAMES.values())
def test_a_scene_gives_away_no_hidden_card(game):
    for position in played_at_random(game, 5).positions:
        hidden = set(position.stock[game.open_stock :])
        if game.face_down:
            hidden |= {c for n, c in enumerate(position.deck) if position.table >> n & 1}
            hidden -= set(position.exposed())
        shown = cards_shown(position)
        assert {card.face for card in shown} - {""} == set(position.deck) - hidden
        labels = " ".join(card.label for card in shown)
        assert not [card for card in hidden if card_name(card) in labels]


def test_covered_cards_say_what_covers_them():
    labels = [card.label for card in cards_shown(TRIPEAKS.start(deal(1)))]
    assert labels[0] == "face-down card, covered by 2 face-down cards"
    assert labels[9] == "face-down card, covered by the 9 of diamonds and Queen of diamonds"
    assert cards_shown(START)[25].label == "5 of clubs, covered by the Queen of hearts"


def test_moves_are_narrated():
    assert TRIANGLE.manner.narrate(ACE_ON_STOCK, "Ac+Qh", ACE_ON_STOCK.play("Ac+Qh")) == (
        "Played the Ace of clubs and Queen of hearts. Freed the 5 of clubs and 10 of spades."
        " The stock shows the 4 of diamonds."
    )
