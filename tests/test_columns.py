"""Klondike on the headless table: taps, drags, keys, words, and the moves that play themselves."""

from random import Random

import pytest

from game import deal
from game.cards import CARDS
from game.rules.manner import Marks, Meaning
from game.words import card_name
from tests.klondike import ONE, SORTED, THREE, TO_THE_FINISH, arranged, wander
from tests.support import Browser
from tools.training.sampling import played

TABLE = arranged(
    THREE,
    ["8s", "Qd | 9d 8c 7h", "", "2c 3c | Ks", "3s", "Kd", "4c | 3h"],
    stock="Jh Jd Js Jc",
    waste="5c 5d 6s 7d",
    built=(0, 2, 2, 0),
)


MANNER = THREE.manner


def shown(position, hint=None):
    return {card.face: card for card in MANNER.cards(position, Marks(hint=hint)) if card.face}


def at_sorted_deal():
    return Browser().open(f"?game=klondike&deck={''.join(SORTED)}")


def with_autoplay(tab):
    return tab.send("open", "settings").send("choose", "autoplay", "on").send("close")


def full(position):
    """With the cards that `arranged` left out at the bottom of the stock."""
    places = position.game.places(position)
    return position._replace(stock=(*position.stock, *(c for c in CARDS if c not in places)))


@pytest.mark.parametrize(
    ("card", "hint", "move"),
    [
        ("3h", None, "3h"),
        ("7h", None, "7h-8s"),
        ("7d", "3h", "7d-8s"),
        ("Ks", None, "Ks-3"),
        ("2h", None, "2h-3s"),
        ("Kd", "Kd-3", "Kd-3"),
        ("Jd", None, "draw"),
    ],
)
def test_a_tap_makes_the_hinted_move_or_else_the_best(card, hint, move):
    assert MANNER.tap(TABLE, card, Marks(hint=hint)) == Meaning(move)


@pytest.mark.parametrize(
    ("card", "piles", "move"),
    [
        ("7h", ["c0"], "7h-8s"),
        ("7d", ["c4", "c0"], "7d-8s"),
        ("Kd", ["c2"], "Kd-3"),
        ("3h", ["f0"], "3h"),
        ("2d", ["c4"], "2d-3s"),
        ("3h", [], None),
        ("7h", ["c1", "c0"], None),
    ],
)
def test_a_drop_goes_to_the_nearest_pile_that_takes_it_or_back(card, piles, move):
    assert MANNER.drop(TABLE, card, piles) == Meaning(move)


@pytest.mark.parametrize(
    ("card", "pile", "why"),
    [
        ("9d", None, "The 9 of diamonds needs a black 10 to lie on."),
        ("7h", "c4", "The 7 of hearts needs a black 8 to lie on."),
        ("7h", "c2", "Only a King can fill an empty column."),
        ("7h", "f2", "That foundation needs the 3 of hearts next."),
        ("Ks", "c0", "A King needs an empty column."),
        ("Kd", None, "That King heads a column already."),
        ("6s", None, "Only the top card of that pile can be played."),
        ("Qd", None, ""),
        ("Qd", "c5", ""),
    ],
)
def test_a_refusal_gives_the_rule_but_never_a_hidden_card(card, pile, why):
    meaning = MANNER.drop(TABLE, card, [pile]) if pile else MANNER.tap(TABLE, card, Marks())
    assert meaning == Meaning(refused=True, why=why)


def test_cards_tell_the_stylesheet_and_a_screen_reader_where_they_lie():
    cards = shown(full(TABLE))
    assert (cards["8c"].at, cards["8c"].depth, cards["8c"].backs, cards["8c"].faces) == (
        "c1",
        2,
        1,
        3,
    )
    assert [cards[card].fan for card in ("5c", "5d", "6s", "7d")] == [0, 0, 1, 2]
    assert [cards[card].label for card in ("9d", "7h", "5c", "6s", "7d", "2h", "Ah")] == [
        "9 of diamonds, column 2, on 1 face-down card, under 2 cards",
        "7 of hearts, column 2",
        "",
        "6 of spades, waste, covered",
        "7 of diamonds, waste",
        "2 of hearts, foundation",
        "",
    ]
    assert {card for card in cards if cards[card].playable} == {"7h", "7d", "Ks", "3h"}


@pytest.mark.parametrize(
    ("move", "aim", "onto", "said"),
    [
        ("7h-8s", "", ["8s"], "Move the 7 of hearts onto the 8 of spades."),
        ("Ks-3", "c2", [], "Move the King of spades to an empty column."),
        ("3h", "f2", [], "Move the 3 of hearts to its foundation."),
    ],
)
def test_a_hint_shows_and_says_where_its_card_goes(move, aim, onto, said):
    cards = shown(full(TABLE), move).values()
    assert [(card.face, card.aim) for card in cards if card.hinted] == [(move[:2], aim)]
    assert [card.face for card in cards if card.aimed_at] == onto
    assert MANNER.instruction(move) == said


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("Ks-3", "Moved the King of spades to column 3. Turned over the 3 of clubs in column 4."),
        ("Kd-3", "Moved the King of diamonds to column 3. Column 6 is empty."),
        ("2h-3s", "Moved the 2 of hearts to column 5. It lies on the 3 of spades."),
        (
            "7d-8s",
            "Moved the 7 of diamonds to column 1. It lies on the 8 of spades."
            " The waste shows the 6 of spades.",
        ),
        (
            "draw",
            "Drew the Jack of spades. It lies on the Jack of diamonds and Jack of hearts."
            " 1 draw left.",
        ),
    ],
)
def test_moves_are_narrated(move, said):
    assert MANNER.narrate(TABLE, move, TABLE.play(move)) == said


@pytest.mark.parametrize("game", [ONE, THREE], ids=repr)
def test_keys_make_every_move_and_nothing_names_a_hidden_card(game):
    for position in wander(game.start(deal(4)), Random(4), 40):
        by_key = {
            game.manner.drop(position, card, [pile]).move
            for card in game.live(position)
            for pile in ("f", *(f"c{n}" for n in range(7)))
        }
        assert by_key - {None} == set(game.plays(position))
        for move in position.moves():
            after = position.play(move)
            told = f"{shown(after)} {game.manner.narrate(position, move, after)}"
            told += game.manner.describe(after)
            assert not [
                c for c in game.face_down_cards(after) if card_name(c) in told or f"'{c}'" in told
            ]


def test_a_double_tap_moves_one_card_but_a_tap_straight_after_a_drag_counts():
    tab = at_sorted_deal().tap("Ad").send("tap", SORTED.index("Ah"), True)
    assert tab.game.moves == ["Ad"]
    assert tab.make("Ac").send("tap", SORTED.index("Ah"), True).game.moves == ["Ad", "Ac", "Ah"]


def test_a_redeal_says_what_it_costs():
    for game, cost in ((ONE, "costs 15"), (THREE, "")):
        tab = Browser().open(f"?game={game.id}&deal=1").tap("Ah")
        tab.play(["draw"] * (24 // game.cards_per_draw))
        assert (tab["draw"].name, tab["draw"].left) == ("Redeal", cost)


def test_a_key_names_a_column_or_the_foundation_and_means_nothing_in_other_games():
    tab = Browser().open("?game=klondike&deal=1")
    tab.send("key", deal(1).index("Ah"), "f").send("key", deal(1).index("Jd"), "3")
    assert tab.game.moves == ["Ah", "Jd-Qc"]
    tab = Browser().open("?game=tripeaks&deal=1")
    assert not tab.send("key", deal(1).index("3c"), "f").game.moves


def test_a_first_game_teaches_its_first_moves():
    tab = Browser().open("?game=klondike&deal=1")
    assert tab.notice == "Tap the Ace of hearts. Aces start the foundations."
    tab.tap(*tab.marked("lit"))
    assert "one higher, in the other colour" in tab.notice
    assert "Ace to King" in tab.tap(*tab.marked("lit")).send("draw").notice


def test_the_finish_plays_itself_and_one_undo_takes_it_back():
    tab = at_sorted_deal().play(TO_THE_FINISH[:-1]).wait(5)
    assert tab.game.cursor == 26
    tab.tap(TO_THE_FINISH[-1]).wait(0.5).send("draw").tap("Ac").wait(10)
    assert (tab["status"], tab.position.points) == ("won", 52 * 10 + 21 * 5)
    assert tab.said().count("Nothing is left to decide. The rest go up by themselves.") == 1
    assert tab.send("undo").wait(10).game.cursor == 26
    assert tab.send("redo")["status"] == "won"


def test_a_player_may_keep_the_finish_for_themselves():
    tab = at_sorted_deal()
    tab.browser.profile().choose(finish="off")
    tab.send("catch-up").play(TO_THE_FINISH).wait(10)
    assert (tab["status"], tab.game.cursor) == ("playing", len(TO_THE_FINISH))


def test_a_reload_carries_on_with_a_finish():
    tab = at_sorted_deal().play(TO_THE_FINISH[:-1]).tap(TO_THE_FINISH[-1]).wait(1).send("hide")
    assert tab["status"] == "playing"
    assert tab.browser.open("?game=klondike").wait(10)["status"] == "won"


def test_safe_cards_go_up_only_when_wanted_and_after_a_move_of_the_player():
    assert at_sorted_deal().tap("Ac").wait(5).game.cursor == 1
    tab = with_autoplay(at_sorted_deal()).wait(5)
    assert not tab.game.line
    assert tab.tap("Ac").wait(20)["status"] == "won"


def test_auto_play_fights_neither_undo_nor_a_card_that_is_taken_back():
    tab = with_autoplay(Browser().open("?game=klondike&deal=1"))
    assert tab.make("Jd-Qc").wait(2).game.moves == ["Jd-Qc", "Ah"]
    assert not tab.send("undo").wait(2).game.moves
    assert tab.send("redo").game.moves == ["Jd-Qc", "Ah"]

    line = [*CARDS[:8], "2h-3c"]
    tab = at_sorted_deal().play(line)
    assert ONE.manner.safe_move(tab.position) == "2h"
    assert with_autoplay(tab).send("draw").wait(2).game.moves == [*line, "draw"]


def test_no_useful_moves_is_said_once_and_not_before_the_stock_has_been_seen():
    tab = Browser().open("?game=klondike-draw-three&deal=35&embed=1").play(["draw"] * 7)
    assert tab["status"] == "playing"
    tab.play(["draw", "redeal", "draw"])
    assert (tab["status"], tab.game.cursor) == ("stuck", 10)
    assert tab.said().count("No useful moves left.") == 1
    assert [message["type"] for message in tab.posted()].count("stuck") == 1


def test_a_card_taken_back_in_a_stuck_game_leaves_the_ending_as_it_is():
    tab = Browser().open("?game=klondike-draw-three&deal=7")
    while tab["status"] == "playing":
        tab.make(tab.hint("advice"))
    lost = tab.attempt
    for move in tab.position.moves():
        assert ("defeat" in tab.make(move), tab.attempt) == (True, lost)
        tab.send("undo")


def test_a_stuck_games_result_stands_however_often_its_stock_is_turned():
    def told():
        return tab["defeat"], tab["outcome"], tab.send("share-result").handed("share-sheet")[-1]

    play = played(ONE, 10, 0)
    tab = Browser().open("game=klondike&deal=10&vs=draw").play(play.moves)
    before = told()
    while tab.position.redeals == play.position.redeals:
        tab.send("draw")
    assert tab.position.points < play.position.points
    assert told() == before


def test_a_game_that_is_not_to_finish_itself_is_still_there_after_another():
    browser = Browser()
    browser.profile().choose(finish="off")
    tab = browser.open(f"?game=klondike&deck={''.join(SORTED)}").play(TO_THE_FINISH)
    tab.send("switch", "golf").send("switch", "klondike")
    assert (tab.attempt.state, tab.game.moves) == ("open", list(TO_THE_FINISH))
