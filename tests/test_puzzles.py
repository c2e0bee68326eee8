"""Puzzles: what each promises, that its number keeps its meaning, and playing one."""

import json
from functools import cache
from pathlib import Path

import pytest

from game import GAMES, deal
from game.cli import main
from game.coach import puzzles
from game.rules.play import Play
from game.steps import finish
from game.store.ratings import FIRST_RATING, Rating
from tests.exhaustive import can_win
from tests.storing import attempt_of
from tests.support import TRIANGLE, TRIPEAKS, Browser, drawn_out, winning_line

# Each puzzle's deal, the length of its prefix and its first move. Never edit it.
FIXED = json.loads((Path(__file__).parent / "samples/puzzles.json").read_text())
CASES = [(game, number) for game in FIXED for number in range(1, len(FIXED[game]) + 1)]


@cache
def made(game_id, number):
    return finish(puzzles.puzzle(GAMES[game_id], number))


def solving(browser=None, number=1):
    tab = (browser or Browser()).open(f"game=tripeaks&puzzle={number}")
    return tab, made("tripeaks", number)


def rating(tab):
    return Rating(tab.browser.profile(), TRIPEAKS).value


@pytest.mark.parametrize(("game_id", "number"), CASES)
def test_one_first_move_wins_by_plain_search_and_the_number_keeps_its_meaning(game_id, number):
    found = made(game_id, number)
    position = GAMES[game_id].start(deal(found.deal)).after(found.prefix)
    assert [move for move in position.moves() if can_win(position.play(move))] == [found.line[0]]
    assert found.trap in set(position.moves()) - {found.line[0], "draw"}
    assert (position, position.after(found.line).status) == (found.position, "won")
    assert [found.deal, len(found.prefix), found.line[0]] == FIXED[game_id][number - 1]


@pytest.mark.parametrize("game_id", puzzles.WITH_PUZZLES)
def test_a_solver_that_gives_other_lines_gives_the_same_puzzles(game_id, monkeypatch):
    usual = puzzles.winning_line

    def last_winner_first(position):
        for move in reversed(position.moves()):
            after = position.play(move)
            if (rest := (yield from usual(after)) if after.cards_left else ()) is not None:
                return (move, *rest)
        return None

    expected = [made(game_id, number)[:3] for number in (1, 2)]
    monkeypatch.setattr(puzzles, "winning_line", last_winner_first)
    assert [finish(puzzles.puzzle(GAMES[game_id], number))[:3] for number in (1, 2)] == expected


def test_the_command_prints_a_puzzle_or_says_which_games_have_them(capsys):
    assert main(["puzzle", "triangle", "1", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    position = TRIANGLE.start(printed["deck"]).after(printed["prefix"])
    assert position == made("triangle", 1).position
    assert position.after(printed["moves"]).status == "won"
    assert main(["puzzle", "triangle", "1"]) == 0
    assert f"Only {printed['moves'][0]} wins" in capsys.readouterr().out
    assert main(["puzzle", "golf", "1"]) == 2
    assert "golf has no puzzles; try tripeaks" in capsys.readouterr().err


def test_a_puzzle_shows_every_card_and_stays_out_of_the_statistics():
    tab, found = solving(number=3)
    assert all(card.face for card in tab["board"] if card.at.startswith("t"))
    assert tuple(card.face for card in tab["puzzle"].piles[0][1]) == found.position.stock
    assert tab["address"] == "?game=tripeaks&puzzle=3"
    tab.play(found.line)
    assert (tab["puzzle"].state, rating(tab) > FIRST_RATING) == ("solved", True)
    assert not tab.browser.profile().history.has_played(TRIPEAKS)
    assert tab.send("back")["deal"].mode == "play"


def test_a_wrong_move_is_taken_back_with_a_reason_and_rated_once():
    tab, found = solving()
    tab.make(found.trap)
    assert (tab.position[1:], tab["puzzle"].state) == (found.position[1:], "wrong")
    assert " loses" in tab["puzzle"].comment
    lowered = rating(tab)
    tab.make(found.trap).play(found.line)
    assert (tab["puzzle"].state, lowered < FIRST_RATING) == ("solved", True)
    again, _ = solving(tab.browser)
    assert rating(again.play(found.line)) == lowered


@pytest.mark.parametrize(("game_id", "number"), CASES)
def test_a_wrong_move_is_refuted_by_a_proof_or_played_out(game_id, number):
    found, tab = made(game_id, number), Browser().open(f"game={game_id}&puzzle={number}")
    said, lit = tab.make(found.trap)["puzzle"].comment, set(tab.marked("lit"))
    end = tab.send("show-why").send("step-to", 999).position
    assert end.status == "stuck"
    assert tab.table.mode.play.line[len(found.prefix)] == found.trap
    if "Our best try" in said:
        assert f"leaves {end.cards_left} card" in said
        assert len(lit) == end.cards_left
    else:
        assert "can never" in said or "can't all" in said
    assert tab.send("back").position[1:] == found.position[1:]


def test_a_puzzles_hint_promises_only_the_chain_that_wins():
    tab, found = solving(number=36)
    tab.hint()
    promised = tab.table.mode.marks.lit if "chain" in tab["puzzle"].comment else ()
    assert promised == found.line[: len(promised)]
    assert "5, 6, 7" not in tab["puzzle"].comment


def test_moves_made_before_the_last_is_judged_all_count():
    tab, found = solving()
    for move in (found.trap, "draw"):
        tab.table.mode.make(move)
    assert tab.settle().position[1:] == found.position[1:]


def test_hints_lead_to_the_end_and_cost_the_rating():
    tab, _ = solving()
    while tab["puzzle"].state != "solved":
        tab.make(tab.hint())
    assert rating(tab) < FIRST_RATING


def test_the_level_follows_the_rating():
    progress, levels = Rating(Browser().profile(), TRIPEAKS), []
    for number, flawless in enumerate([True] * 20 + [False] * 20):
        progress.rate(number, progress.level, flawless=flawless)
        if progress.level not in levels[-1:]:
            levels.append(progress.level)
    assert levels == ["easy", "medium", "hard", "medium", "easy"]


def test_todays_puzzle_is_the_same_for_everyone_and_is_ticked_off():
    tab = Browser().open("game=tripeaks").send("open", "puzzles").send("daily-puzzle")
    assert (tab["address"], tab["deal"].title) == ("?game=tripeaks&puzzle=670949", "Today's puzzle")
    tab.play(tab.table.mode.puzzle.line)
    assert tab.send("open", "puzzles")["puzzles"].daily_solved
    assert puzzles.level_of(tab.send("level", "hard").table.mode.number) == "hard"


def test_a_game_without_puzzles_says_which_have_them():
    tab = Browser().open("game=golf&puzzle=1")
    said = "Golf has no puzzles. TriPeaks, Triangle and Pyramid have them."
    assert (tab.notice, tab.send("open", "puzzles")["puzzles"].status) == (said, said)


def test_a_mistake_is_practised_from_the_last_position_that_could_be_won():
    browser, play = Browser(), Play(TRIPEAKS, 1, winning_line(TRIPEAKS, 1)[:-6])
    while moves := play.position.moves():
        play.make(moves[-1])
    for id, lost in enumerate((play, drawn_out(TRIPEAKS, 2)), start=1):
        browser.profile().history.put(attempt_of(lost, id))
    tab = browser.open("game=tripeaks&deal=9").send("open", "puzzles").send("practise")
    found = tab.table.mode.puzzle
    assert play.moves[: len(found.prefix) + 1] == [*found.prefix, found.trap]
    assert (can_win(found.position), can_win(found.position.play(found.trap))) == (True, False)
    assert tab["deal"].title == "Your mistake"
    assert browser.open(tab["address"]).table.mode.puzzle == found  # A reload stays in it.
    assert "only one left" in tab.send("new")["puzzle"].comment  # Next does not discard it.
    assert (tab.play(found.line)["puzzle"].state, rating(tab)) == ("solved", FIRST_RATING)
    assert tab.send("new").notice.startswith("Nothing to practise")


def test_the_days_puzzle_does_not_use_up_a_newcomers_first_game():
    tab = Browser().open().send("day-puzzle", "triangle")
    tab.play(tab.table.mode.puzzle.line).send("back").send("switch", "triangle")
    assert tab.notice == Browser().open().send("switch", "triangle").notice != ""


def test_a_puzzles_solution_counts_its_moves_and_points_from_the_puzzle():
    tab, found = solving()
    viewer = tab.send("watch").send("step-to", 0).send("step-back")["viewer"]
    assert (viewer.made, viewer.length, tab["counters"].points) == (0, len(found.line), 0)
    assert viewer.comment.startswith("Move 1: ")
    assert tab.position[1:] == found.position[1:]
    assert not tab.send("step-to", len(found.line)).position.cards_left


def test_after_midnight_the_puzzle_is_no_longer_called_todays():
    tab = Browser().open("game=tripeaks").send("open", "puzzles").send("daily-puzzle")
    tab.browser.next_morning()
    assert tab.send("wake")["deal"].title == "Puzzle 670949"
