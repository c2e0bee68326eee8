"""What holds of every review, in every family. `STORY_GAMES=300` checks that many of each game."""

import json
import os
from functools import cache

import pytest

from game import GAMES, IllegalMoveError, advise, deal, solve, view_of
from game.cli import main
from game.coach.chances import has_secrets, shows_a_card
from game.coach.oracle import Oracle
from game.coach.review import review
from game.fair import advice
from game.rules.play import Play
from game.steps import finish
from game.text import verdicts
from game.text.reasons import reason_words
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, played_out
from tools.training.sampling import played

QUICK = {
    "tripeaks": 5,
    "golf": 2,
    "triangle": 12,
    "pyramid": 8,
    "giza": 4,
    "klondike-draw-three": 3,
}
every_game = pytest.mark.parametrize("game_id", QUICK)


def told_of(play, **known):
    return finish(review(Oracle(), play.history, play.moves, **known))


@cache
def stories(game_id):
    """Players follow Advice none, half or all of the time. Some know that the deal can be won."""
    found = []
    for number in range(1, int(os.environ.get("STORY_GAMES", QUICK[game_id])) + 1):
        play = played(GAMES[game_id], number, number % 3 / 2)
        found.append((play, told_of(play, winnable=number % 4 == 0)))
    return found


@every_game
def test_with_no_new_card_the_chance_falls_by_just_what_the_move_gave_up(game_id):
    for play, told in stories(game_id):
        for made, judged in enumerate(told.judgements):
            if not shows_a_card(*play.positions[made : made + 2]):
                before, after = told.chances[made : made + 2]
                assert after == pytest.approx(before - judged.cost, abs=1e-6)
                assert judged.grade not in ("best", "forced") or before - after < 0.011


@every_game
def test_advice_is_never_blamed_or_refuted_and_is_exact_with_nothing_hidden(game_id):
    player = GAMES[game_id].fair_player()
    for play, told in stories(game_id):
        for made, (position, move) in enumerate(zip(play.history, play.moves, strict=False)):
            view = view_of(position)
            if told.winnable[made] and move == (advised := advise(view)):
                assert told.judgements[made].grade != "mistake"
                assert told.judgements[made].cost == 0
                assert not player.dead_end(view.after(advised))
                if not has_secrets(position):
                    assert told.winnable[made + 1]


@every_game
def test_a_lesson_has_a_reason_and_a_real_choice_and_owes_nothing_to_hindsight(game_id):
    for play, told in stories(game_id):
        for made in told.mistakes:
            judged, position = told.judgements[made], play.positions[made]
            reason = judged.reason or judged.for_better
            assert not reason.hindsight
            assert position.game.hidden(position).isdisjoint(reason.lit)
            assert judged.better[-1] != play.line[made]
            position.after(judged.better)
            assert "hindsight" not in verdicts.comment(told, play, made)


@every_game
def test_trying_again_starts_where_a_win_is_still_there(game_id):
    for play, told in stories(game_id):
        if (made := told.retry_from(play.cursor)) is not None:
            assert solve(play.positions[made], budget=None).winnable is not False


@every_game
def test_a_chain_that_a_reason_promises_is_played(game_id):
    for play, told in stories(game_id):
        for made, judged in enumerate(told.judgements):
            if judged.grade == "best" and judged.reason.kind in advice.CHAINS:
                assert judged.reason.cards == tuple(play.line[made:][: len(judged.reason.cards)])


def test_following_advice_in_golf_38_is_no_mistake():
    assert told_of(played(GAMES["golf"], 38, 1)).mistakes == []


def test_a_winnable_deal_has_the_better_chance():
    play = Play(TRIANGLE, 2, ["draw"])
    assert told_of(play, winnable=True).chances[0] > told_of(play).chances[0] + 0.1


def test_a_review_opens_on_the_play_and_a_retry_goes_back_to_a_win():
    for number in range(6, 99):
        told = told_of(play := played_out(TRIPEAKS, number, lambda moves: moves[0]))
        if told.mistakes and any(judged.grade == "unlucky" for judged in told.judgements):
            break
    tab = Browser().open(f"deal={number}").play(play.moves).send("review")
    assert tab["viewer"].made == told.mistakes[0]
    assert f"ove {told.mistakes[0] + 1} cost you" in tab["viewer"].title
    assert tab.send("step-to", told.losing_move)["viewer"].title.startswith("Bad luck")
    assert tab.send("step-to", play.cursor)["viewer"].resume == f"Retry move {told.losing_move + 1}"
    assert solve(tab.send("resume-here").position).winnable


def test_a_harmless_move_is_not_offered_in_place_of_the_real_choice():
    play = Play(GAMES["pyramid-one-pass"], 2, ["4s+9d"])
    better = told_of(play).judgements[0].better
    assert better[-1] not in ("Ks", "4s+9d")
    assert solve(play.positions[0].after(better)).winnable


def test_in_draw_three_a_card_that_has_gone_by_comes_round_on_the_next_pass():
    game = GAMES["klondike-draw-three"]
    reason = advice.advise(view_of(played(game, 1, 1).positions[5])).reason
    assert reason_words(reason, game) == "The 3 of spades comes round on the next pass."


def test_the_command_gives_the_pages_figures(capsys):
    play = drawn_out(TRIPEAKS, 1)
    command = ["review", "tripeaks", "--deal", "1", "--moves", ".".join(play.moves)]
    assert main([*command, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    graph = Browser().open("deal=1").play(play.moves).send("review")["graph"]
    assert (printed["chances"], printed["losing_move"]) == (list(graph.chances), graph.lost[0])
    assert [(n, g) for n, g in enumerate(printed["grades"]) if g in ("mistake", "unlucky")] == list(
        graph.marks
    )
    assert printed["given_up"] > 0.3
    assert main([*command[:-1], "draw.Jd"]) == 2
    assert "move 2 cannot be made: Jd is covered" in capsys.readouterr().err


def test_there_is_no_advice_once_the_game_is_over():
    start = TRIPEAKS.start(deal(1))
    with pytest.raises(IllegalMoveError):
        advise(view_of(start.after(solve(start).moves)))


def test_a_chance_that_is_not_calibrated_is_shown_as_no_number():
    def caption(choice, game="tripeaks"):
        tab = Browser().open(f"game={game}").send("choose-deals", choice).send("draw")
        return tab.send("review")["viewer"].caption

    assert caption("winnable").endswith("%")
    assert caption("any", "golf").endswith("%")
    assert caption("easy") == caption("winnable", "golf") == "How your chance rose and fell"


def test_a_proof_from_cards_that_were_unseen_is_called_hindsight():
    told = told_of(play := played(TRIPEAKS, 21, 1))
    assert "Ace of spades" in (said := verdicts.comment(told, play, told.losing_move))
    assert "As" in TRIPEAKS.hidden(play.positions[told.losing_move])
    assert "In hindsight: " in said.partition("Ace of spades")[0]


def test_where_no_win_is_left_a_chance_is_only_how_it_looked():
    tab = Browser().open("game=triangle&deal=5").send("draw").send("review")
    assert tab["viewer"].caption.startswith("Your chance, as it looked: ")
