"""A friend's moves in a link, and Advice's par."""

from itertools import count

import pytest

from game import GAMES, deal, solve
from game.fair.advice import play_out
from game.text.links import packed, read_rival
from tests.support import TRIPEAKS, Browser, drawn_out, played_at_random, winning_line
from tests.test_today import climb

WIN = winning_line(TRIPEAKS, 1)


def shared(tab):
    *lines, link = tab.send("share-result").handed("share-sheet")[-1].splitlines()
    return lines, link.partition("?")[2]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_packed_moves_read_back_and_are_refused_when_cut_short(game):
    play = played_at_random(game, 5)
    text = packed(play)
    assert read_rival(game, 5, "", text).moves == play.moves
    assert len(text) < len(".".join(play.moves)) / 2
    for cut in (1, 2, 3):
        with pytest.raises(ValueError, match="cut short"):
            read_rival(game, 5, "", text[:-cut])


def test_packed_moves_mean_the_same_for_good():
    assert read_rival(TRIPEAKS, 1, "", "z9hcx").moves == ["3c", "4c", "5c", "draw", "Kh", "Ah"]


def test_the_friend_sees_a_score_and_no_move_until_the_end_and_answers_in_one_tap():
    lines, link = shared(Browser().open("deal=1").play(WIN))
    assert lines[:3] == ["Summit Solitaire · TriPeaks · Deal 1", "🟩" * 7, "🟩" * 7]
    browser = Browser()
    tab = browser.open(link).play(WIN[:2])
    assert (tab["rival"].points, tab.attempt.help) == (17_300, 0)
    assert tab.send("watch-rival")["deal"].mode == "play"
    tab = browser.open(tab["address"])
    while "outcome" not in tab:
        tab.make(tab.position.moves()[-1])
    comparison = tab["outcome"].comparison
    assert [row.who for row in comparison.rows] == ["You", "Your friend", "Advice"]
    assert comparison.verdict == "Your friend is ahead. Your games parted at move 3."
    answer = Browser().open(shared(tab)[1])
    assert answer["rival"].points == tab.position.points
    assert tab.send("watch-rival")["viewer"].made == 2
    assert tab.send("back")["outcome"].comparison == comparison


def test_moves_may_be_spelled_out_and_count_only_as_far_as_the_target():
    assert Browser().open("deal=1&vs=3c.4c.5c")["rival"].points == 900
    assert Browser().open("deal=1&target=chain:2&vs=3c.4c.5c")["rival"].points == 400
    assert Browser().open("game=triangle&deal=1&vs=draw.Ac+Qh")["rival"].points == 30


@pytest.mark.parametrize("deal", ["deal=1", "climb=today&stage=1", "climb=today"])
@pytest.mark.parametrize(
    "moves", ["Zz.9x", "zabc", "z", "<img>", "draw." * 2000], ids=lambda text: text[:9]
)
def test_bad_moves_get_a_message_over_a_playable_deal(deal, moves):
    tab = Browser().open(f"{deal}&vs={moves}")
    assert tab.notice.startswith("That link has a fault.")
    assert ("rival" in tab, tab.send("draw").game.cursor) == (False, 1)


def test_a_shared_climb_has_a_grid_and_a_rival_for_each_stage_that_was_met():
    tab = climb(Browser().open(), 2).send("draw").send("undo").meet_target()
    points = tab.position.points
    lines, link = shared(tab.send("open", "today"))
    assert lines[1:] == ["⭐⭐⬜⬜⬜", "⭐⭐⭐⬜⬜", "⭐⭐⭐⬜⬜", "8 of 15 stars"]
    friend = Browser().open(link)
    assert [bool(step.note) for step in friend.page.steps] == [True] * 3 + [False] * 2
    assert friend.send("stage", "2026-12-25 3")["rival"].points == points
    assert "very same moves" in friend.meet_target()["outcome"].comparison.verdict


def test_a_blocked_clipboard_shows_the_same_text_to_copy_by_hand():
    tab = Browser().open().send("open", "today").send("not-shared", "two\nlines")
    assert tab["share"].result == "two\nlines"


def test_advices_own_game_is_the_par_unless_the_host_allows_no_hints():
    tab = Browser().open("deal=1").play(drawn_out(TRIPEAKS, 1).moves)
    advice = tab["outcome"].comparison.rows[1]
    assert advice.points == f"{play_out(tab.game.positions[0]).points:,}"
    assert not Browser().open("embed=1&hints=0&deal=1").play(WIN)["outcome"].comparison


def test_only_a_game_without_help_beats_advice():
    number = next(
        n
        for n in count(1)
        if solve(start := TRIPEAKS.start(deal(n))).winnable and play_out(start).cards_left
    )
    for help, verdict in [("wake", "You beat Advice!"), ("hint", "")]:
        tab = Browser().open(f"deal={number}").send(help).play(winning_line(TRIPEAKS, number))
        assert tab["outcome"].comparison.verdict == verdict


def test_a_friends_game_with_the_very_same_moves_is_watched_from_the_start():
    link = shared(Browser().open("deal=1").play(WIN))[1]
    assert Browser().open(link).play(WIN).send("watch-rival")["viewer"].made == 0


def test_a_missed_stage_shows_no_stars_and_says_what_would_cost_one():
    link = shared(Browser().open("climb=2026-12-25&stage=1").meet_target())[1]
    tab = Browser().open(link).send("close").send("stage", "2026-12-25 1").miss_target()
    assert tab["target"].stars == 0
    assert "2 stars. Watching your friend's game counts as a hint" in tab["defeat"].verdict
    assert tab.send("watch-rival").send("back")["defeat"].verdict.endswith("1 star.")
