"""Klondike's rules: the deal, moves as text, points, being stuck, and the table's own moves."""

from random import Random

import pytest

from game import IllegalMoveError
from game.cards import CARDS
from game.families.klondike.assists import best_move, finishing_line, safe_move
from game.families.klondike.rules import carried
from game.rules import Place
from game.rules.view import HIDDEN, view_of
from tests.klondike import ONE, THREE, arranged, plainly_stuck, reduced, start, wander

BOTH = pytest.mark.parametrize("game", [ONE, THREE], ids=["one", "three"])
MIDDLE = arranged(
    ONE, ["8s", "Qd | 9c 8h 7c", "5c Td | Kh Qs", "8d", "2h"], "4d 5d", "9s 7h", built=(0, 0, 1, 7)
)._replace(points=20)


def test_the_deck_is_dealt_row_by_row():
    position = start(ONE, 1)
    assert position.piles[:3] == (("Jd",), ("2d", "5h"), ("9h", "Kd", "Qc"))
    assert position.exposed() == ["Jd", "5h", "Qc", "9d", "Ah", "5c", "Qh"]
    assert (position.stock[0], len(position.stock), position.wastes) == ("4h", 24, ((),))
    assert len(ONE.face_down_cards(position)) == 21 + 24
    assert position.cards_left == 52


def test_moves_as_text():
    assert " ".join(MIDDLE.moves()) == "8s 2h 7c-8d Kh-6 Kh-7 7h-8s 7s-8d draw"


@pytest.mark.parametrize(
    ("move", "points", "pile", "cards"),
    [
        ("7h-8s", 25, 0, "8s 7h"),
        ("2h", 30, 9, "Ah 2h"),
        ("7c-8d", 20, 3, "8d 7c"),
        ("Kh-7", 25, 6, "Kh Qs"),
        ("7s-8d", 5, 3, "8d 7s"),
    ],
)
def test_a_move_and_its_points(move, points, pile, cards):
    after = MIDDLE.play(move)
    assert (after.points, after.piles[pile]) == (points, tuple(cards.split()))


def test_an_uncovered_card_turns_over():
    assert ONE.face_down_cards(MIDDLE) - ONE.face_down_cards(MIDDLE.play("Kh-6")) == {"Td"}


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("7h+6c", "not a move"),
        ("7h-", "not a move"),
        ("Kh-8", "not a move"),
        ("Kh-12", "not a move"),
        ("Qd-Kh", "Qd is out of reach"),
        ("9s", "9s is out of reach"),
        ("Kh-1", "column 1 is not empty"),
        ("Qs-6", "only a King"),
        ("7s-8h", "8h is not the last card of a column"),
        ("7h-8d", "7h does not go on 8d"),
        ("7h", "7h is not next on its foundation"),
        ("7s", "7s is not next on its foundation"),
        ("redeal", "needs an empty stock"),
    ],
)
def test_an_illegal_move_says_why(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        MIDDLE.play(move)


def test_a_covered_card_cannot_go_up():
    with pytest.raises(IllegalMoveError, match="2h is covered"):
        arranged(ONE, ["2h As"], built=(0, 0, 1, 0)).play("2h")


def test_draws_redeals_and_their_cost():
    three = arranged(THREE, ["Kh"], "2c 3c 4c 5c")._replace(points=130)
    assert three.play("draw").wastes == (("2c", "3c", "4c"),)
    again = three.after(["draw", "draw", "redeal"])
    assert (again.stock, again.points) == (three.stock, 130)
    one = arranged(ONE, ["Kh"], waste="2c")._replace(points=130).play("redeal")
    assert (one.points, one.after(["draw", "redeal"]).points) == (30, 0)


@BOTH
def test_the_listed_moves_are_the_legal_ones_and_no_card_is_lost(game):
    texts = [c + to for c in CARDS for to in ("", *(f"-{t}" for t in (*CARDS, *"1234567")))]
    for position in list(wander(start(game, 3), Random(1), 300))[::60]:
        assert {m for m in texts if not game.fault(position, m)} == set(game.plays(position))
        assert sorted(game.places(position)) == sorted(CARDS)


def test_places_and_live_cards():
    places = ONE.places(MIDDLE)
    assert places["Qd"] == Place("c1", 0, ("9c",))
    assert places["7c"] == Place("c1", 3)
    assert (places["7s"], places["7h"], places["4d"]) == (
        Place("f3", 6),
        Place("w0", 1),
        Place("stock", 1),
    )
    assert " ".join(ONE.live(MIDDLE)) == "8s 9c 8h 7c Kh Qs 8d 2h 7h Ah 7s"
    assert carried(MIDDLE, "8h") == ("8h", "7c")


def test_a_view_keeps_a_card_that_turns_over_hidden():
    after = view_of(MIDDLE).after("Kh-6")
    assert after.seen.piles[2] == (HIDDEN, HIDDEN)
    assert not any(HIDDEN in move for move in after.moves())


def test_stuck_is_said_only_once_the_stock_has_been_seen():
    position = arranged(ONE, ["9h", "Ac | 9d"], "4c 5c", redeals=0)
    assert position.play("draw").status == "playing"
    assert position.after(["draw", "draw"]).status == "stuck"
    assert position.after(["draw", "draw", "redeal"]).status == "stuck"


def test_a_card_taken_back_can_be_the_way_on():
    assert arranged(ONE, ["4c", "Ac | 2s"], built=(0, 0, 3, 0)).status == "playing"
    assert arranged(ONE, ["4d", "Ac | 2s"], built=(0, 0, 3, 0)).status == "stuck"


def test_in_draw_three_only_every_third_card_is_a_way_on():
    assert arranged(THREE, ["9h"], "Ac 4c 5c 6c").status == "stuck"
    assert arranged(THREE, ["9h"], "4c 5c Ac 6c").status == "playing"
    assert arranged(THREE, ["9h"], "4c 5c 6c", waste="Ac").status == "playing"


@BOTH
def test_stuck_agrees_with_a_search_of_every_legal_move(game):
    dice, verdicts = Random(2), []
    for _ in range(60):
        for position in list(wander(reduced(game, dice, ranks=8, stock=3), dice, 61))[::30]:
            if position.cards_left:
                verdicts.append(position.status == "stuck")
                assert verdicts[-1] == plainly_stuck(position), position
    assert 5 < sum(verdicts) < len(verdicts) - 5


def test_a_tap_prefers_the_foundation_and_then_the_next_column():
    assert best_move(MIDDLE, "8s") == "8s"
    assert best_move(MIDDLE, "Kh") == "Kh-6"
    assert best_move(MIDDLE, "7s") == "7s-8d"
    assert best_move(MIDDLE, "9c") is None
    assert best_move(MIDDLE.play("Kh-6"), "Kh") is None
    assert best_move(arranged(ONE, ["8s", "7h", "8c"]), "7h") == "7h-8c"


def test_only_a_card_that_nothing_needs_goes_up_by_itself():
    assert safe_move(MIDDLE) == "2h"
    assert safe_move(MIDDLE.play("2h")) is None
    assert safe_move(arranged(ONE, ["5h"], built=(3, 2, 4, 3))) == "5h"
    assert safe_move(arranged(ONE, ["5h"], built=(4, 1, 4, 4))) is None
    assert safe_move(arranged(ONE, ["9h"], waste="Ac")) == "Ac"
    assert safe_move(arranged(THREE, ["9h"], waste="Ac")) is None


def test_a_game_finishes_itself_only_when_that_wins_and_costs_nothing():
    def ending(game, columns, stock):
        return arranged(game, columns, stock, built=(13, 13, 12, 10))

    assert finishing_line(ending(ONE, ["Kh Qs"], "Js Ks")) == [
        *("draw", "Js", "Qs", "Kh", "draw", "Ks")
    ]
    assert finishing_line(ending(ONE, ["", "Kh | Qs"], "Js Ks")) == []
    assert finishing_line(ending(ONE, ["Kh"], "Qs Ks Js")) == []
    assert finishing_line(ending(THREE, ["Kh"], "Js Qs Ks")) == []
    position = ending(THREE, ["Kh"], "Ks Qs Js")
    assert position.after(finishing_line(position)).status == "won"
