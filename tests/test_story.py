"""The review, as a player meets it on the headless table."""

import re
from random import Random

import pytest

from game import GAMES, deal, solve
from game.coach.chances import Estimator
from game.coach.oracle import Oracle
from game.coach.review import review
from game.fair.advice import advise
from game.rules.play import Play
from game.rules.solving import UNDECIDED
from game.rules.view import view_of
from game.steps import finish
from game.text import verdicts as words
from tests.positions import lookalike
from tests.support import TRIPEAKS, Browser, drawn_out, played_out

PYRAMID = ["4c+9d", "2c+Jc", "draw", "draw", "Kc", "3h+Tc"]  # of deal 1670323660; the last loses


def hasty(number):
    return played_out(TRIPEAKS, number, lambda moves: moves[0])


def advised(number):
    play = Play(TRIPEAKS, number)
    while play.position.status == "playing":
        play.make(advise(view_of(play.position)).move)
    return play


def told_of(play, oracle=None):
    return finish(review(oracle or Oracle(), play.history, play.moves))


def pyramid_review():
    return Browser().open("game=pyramid&deal=1670323660").play(PYRAMID).send("review")


def test_a_hint_lights_the_cards_of_its_reason():
    tab = Browser().open("game=pyramid&deal=1670323660").play(PYRAMID[:-1])
    for intent in ("hint", "advice"):
        assert tab.hint(intent) == "draw"
        assert "every 3 left lies under them" in tab.notice
        assert set(tab.marked("lit")) == {"Td", "Ts", "3c", "3d", "3s"}


def test_the_answer_is_held_back_until_the_player_has_tried():
    tab = pyramid_review()
    assert tab["viewer"].title == "A mistake at move 6 lost this game."
    assert tab["viewer"].comment.endswith("Can you find a better move?")
    assert (tab["draw"].hinted, tab.marked("lit"), tab["graph"].lost) == (False, [], (5, 6))
    assert "move you made" in tab.send("try-better").tap("Tc", "3h")["viewer"].comment
    viewer = tab.send("draw")["viewer"]
    assert viewer.title.startswith("Yes! Before you take a pair")
    assert viewer.comment.endswith("every 3 left lies under them. Better: drawing.")
    assert (tab["deal"].mode, tab["draw"].hinted, len(tab.marked("lit"))) == ("review", True, 5)
    assert tab.game.moves == PYRAMID


def test_a_try_is_right_exactly_if_it_wins():
    play = drawn_out(GAMES["giza"], 1)
    made = told_of(play).mistakes[0]
    position, verdicts = play.positions[made], set()
    tab = Browser().open("game=giza&deal=1").play(play.moves[: made + 1])
    for move in position.moves():
        tab.send("back").send("review")
        right = tab.send("try-better").make(move)["deal"].mode == "review"
        tab.send("show-answer")
        assert right == solve(position.play(move)).winnable
        verdicts.add(right)
    assert verdicts == {True, False}


def test_a_try_can_be_left_or_given_up():
    tab = pyramid_review().send("try-better").send("escape")
    assert tab["viewer"].offers == ("try", "answer")
    assert "lesson" in tab.send("step-to", 0)["viewer"].offers
    viewer = tab.send("go-to-lesson").send("try-better").send("show-answer")["viewer"]
    assert viewer.title.startswith("Before you take a pair")


def test_the_review_agrees_with_the_advice_and_labels_hindsight():
    play = advised(2054060960)
    told = told_of(play)
    assert {note.grade for note in told.judgements} <= {"best", "forced", "fine"}
    assert told.savings
    for made in told.savings:
        assert "In hindsight" in words.comment(told, play, made)


def test_bad_luck_is_no_mistake():
    play = hasty(2054060960)
    told = told_of(play)
    made = told.losing_move
    assert words.heading(told, play, made) == f"Bad luck at move {made + 1} lost this game."
    assert made not in told.mistakes
    assert "In hindsight" in words.comment(told, play, made)
    assert told.chances[made + 1] > 0.1 > told.chances[-1] == 0


def test_a_grade_does_not_depend_on_the_hidden_cards():
    play = hasty(3)
    for position, move in zip(play.history, play.moves, strict=False):
        twin = lookalike(position, Random(1))
        assert finish(Estimator().after(twin, move)) == finish(Estimator().after(position, move))


def test_where_the_search_gave_up_the_loss_is_placed_between_two_moves():
    play = Play(GAMES["pyramid"], 1670323660, [*PYRAMID, "Kh", "draw"])

    class Hurried(Oracle):
        def solve(self, history):
            return UNDECIDED if 4 < len(history) < 8 else (yield from super().solve(history))

    told = told_of(play, Hurried())
    assert words.luck(told, play.position) == "The win slipped away between moves 4 and 7."


@pytest.mark.parametrize(
    ("query", "why", "lit"),
    [
        ("game=pyramid&deal=22", "can never be paired", True),
        ("game=golf&deal=1", "the best play leaves 6 cards", False),
    ],
)
def test_a_dead_deal_says_why_and_offers_a_winnable_one(query, why, lit):
    tab = Browser().open(query).play(["draw"] * 3).send("review")
    assert why in tab["viewer"].comment
    assert bool(tab.marked("lit")) == lit
    assert "winnable" in tab["viewer"].offers
    assert "winnable" in tab.send("step-on")["viewer"].offers
    assert solve(tab.send("winnable").position).winnable


def test_a_hint_on_a_dead_deal_offers_a_winnable_one():
    tab = Browser().open("game=golf&deal=1").send("hint")
    assert tab["notice"].offer == "Winnable deal"
    assert solve(tab.follow_notice().position).winnable


def test_a_win_shown_from_mid_game_claims_nothing_of_the_deal():
    tab = Browser().open("deal=4").play(["draw"] * 5).send("review").send("step-to", 5)
    rest = solve(TRIPEAKS.start(deal(4)).after(["draw"] * 5)).moves
    title = tab.send("show-win")["viewer"].title
    assert title == f"From here it takes {len(rest)} moves. No win is shorter."


def test_the_solution_is_the_shortest():
    start = GAMES["triangle"].start(deal(2))
    length = Browser().open("game=triangle&deal=2").send("watch")["viewer"].length
    assert length == solve(start, goal="shortest").value < len(solve(start).moves)


def test_a_game_that_goes_round_in_circles_is_reviewed():
    moves = ["draw"] * 8 + ["redeal"]
    tab = Browser().open("game=klondike-draw-three&deal=2").play(moves * 2).send("review")
    assert tab.send("step-to", 18)["viewer"].comment == "This game can still be won."
    assert len(tab["graph"].chances) == 1 + len(moves * 2)
    assert tab.send("step-to", 8)["viewer"].comment.startswith(
        "Your move 9: turning the waste over."
    )


def test_following_hints_is_never_called_a_mistake_and_each_promised_chain_is_kept():
    tab = Browser().open("deal=520863142")
    promised = []
    while tab["status"] == "playing":
        move = tab.hint("advice" if tab.game.cursor < 6 else "hint")
        if tab.game.cursor >= 6:
            assert promised[:1] in ([], [move])
            promised = promised[1:]
            if re.search("starts a chain|make a chain", tab.notice):
                promised = list(tab.table.mode.marks.lit[1:])
        tab.make(move)
    assert tab.send("review")["viewer"].title == "You won, with no mistakes."


def test_a_move_on_the_board_answers_the_reviews_question():
    tab = Browser().open("deal=1").play(drawn_out(TRIPEAKS, 1).moves).send("review")
    mode = tab.table.mode
    assert "Can you find a better move?" in tab["viewer"].comment
    assert tab.make(mode.found.judgements[mode.made].better[0])["viewer"].title.startswith("Yes!")
