"""Solve my deal, on the headless table. tests/test_playing_along.py plays along at random."""

import csv
from pathlib import Path
from textwrap import indent

import pytest

from game import GAMES, deal, solve
from game.fair.advice import play_out
from game.rules.play import Play
from game.rules.targets import read_target
from game.store.attempts import HINTED
from game.text.links import replay_query
from tests.other_app import THOUGHT, Copier, chips, is_in_step, open_dialog, press, sheet, tap_in
from tests.support import TRIPEAKS, Browser, results_of, winning_line

DECK = deal(1)
WON = "This deal can be won. It takes at least 18 draws."
KLONDIKE = GAMES["klondike"]
FILES = Path(__file__).parent / "typed" / "klondike"
CASES = list(csv.DictReader((FILES / "cases.tsv").read_text().splitlines(), delimiter="\t"))


def dialog(tab_name, game="tripeaks", browser=None):
    return open_dialog(browser or Browser(), game, tab_name)


def faces(tab):
    return [chip.face for chip in chips(tab)]


def ranks(cards):
    return [card[0] for card in cards]


def chosen(tab, name):
    return dict(tab["solve"].choices)[name]


def pasted(cards, game="tripeaks"):
    return dialog("paste", game).send("paste", " ".join(cards))


def reloaded(tab):
    return tab.browser.open(tab["address"])


def begun():
    """Playing along with the first deal of TriPeaks, whose face-up cards are entered."""
    return press(dialog("along"), ranks(DECK[18:29]))


def test_the_last_card_is_deduced_and_tapping_it_anyway_is_no_error():
    tab = press(dialog("tap"), ranks(DECK[:51]))
    assert (sheet(tab).message, faces(tab)) == (WON, ranks(DECK))
    press(tab, DECK[51][0])
    assert (sheet(tab).message, faces(tab), tab["solve"].error) == (WON, ranks(DECK), "")


def test_a_whole_klondike_deal_is_tapped_in_column_by_column():
    start = KLONDIKE.start(deal(2))
    tab = reloaded(press(dialog("tap", "klondike"), [*sum(start.piles, ()), *start.stock]))
    assert sheet(tab).message == "This deal can be won."
    assert tab.send("entry-line").position == start


def test_undo_takes_back_one_key_even_one_that_only_skips_a_card():
    tab = press(dialog("tap"), ["A", "2", "??"]).send("entry-undo")
    assert (faces(tab)[:3], sheet(tab).current) == (["A", "2", ""], 2)
    assert (faces(tab.send("entry-undo"))[:2], sheet(tab).current) == (["A", ""], 1)


def test_undo_goes_back_from_the_last_card_one_at_a_time():
    tab = press(dialog("tap"), ranks(DECK))
    for entered in (51, 50, 49):
        assert [chip.face for chip in chips(tab.send("entry-undo")) if not chip.state] == [
            *ranks(DECK[:entered]),
            *[""] * (52 - entered) * (entered < 51),
        ]


def test_a_fifth_card_of_a_rank_is_refused():
    tab = press(dialog("tap"), "77777")
    assert faces(tab)[:5] == [*"7777", ""]
    assert tab["solve"].error.startswith("Every 7 is already placed.")


@pytest.mark.parametrize("game_id", ["tripeaks", "klondike"])
def test_two_cards_of_a_whole_deal_can_be_swapped(game_id):
    tab, size = pasted(deal(2), game_id), 1 + GAMES[game_id].suits_matter
    one, other = chips(tab)[0], chips(tab)[-1]
    press(tab.send("choose-place", one.place), [other.face[:size]])
    assert (sheet(tab).message.endswith("Change the wrong one."), sheet(tab).offers) == (True, ())
    assert chips(tab)[-1].state == "wrong"
    press(tab.send("choose-place", other.place), [one.face[:size]])
    assert (faces(tab)[0], faces(tab)[-1]) == (other.face[:size], one.face[:size])
    assert sheet(tab).message.startswith("This deal can")


@pytest.mark.parametrize("text", ["", " ".join(DECK)])
def test_the_verdict_comes_back_after_typing_and_deleting_a_character(text):
    tab = pasted(DECK).send("paste", f"{text}x")
    assert (sheet(tab).message, sheet(tab).offers, bool(tab["solve"].error)) == ("", (), True)
    assert (sheet(tab.send("paste", text)).message, tab["solve"].error) == (WON, "")


def test_pasted_text_is_shown_as_read_and_is_still_there_after_closing():
    text = f"Stock: {' '.join(DECK[:27:-1])}\n{' '.join(DECK[:28])}"
    tab = dialog("paste").send("paste", text).send("close").send("open", "solve")
    assert (faces(tab), chosen(tab, "text")) == ([*DECK[:28], *DECK[:27:-1]], text)
    assert faces(tab.send("choose", "stock-top-last", "on")) == list(DECK)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_other_solvers_files_can_be_pasted_indented_and_with_crlf(case):
    text = indent((FILES / case["file"]).read_text("utf-8"), "   ").replace("\n", "\r\n")
    tab, numbers = dialog("paste", case["game"]).send("paste", text), case["deals"].split()
    assert case["refusal"] in tab["solve"].error
    assert bool(sheet(tab).message) == bool(numbers)
    for which, number in enumerate(numbers, start=1):
        app = GAMES[case["game"]].start(deal(int(number))).after(case["after"].split())
        tab.send("choose", "which", str(which))
        assert ("can" in sheet(tab).message.split()) == solve(app).winnable
        assert is_in_step(tab.send("entry-along"), app)
        end = Copier(tab, app).follow_to_the_end()
        assert (end.status == "won") == solve(app).winnable


def test_another_games_shape_is_noticed_and_that_game_is_offered():
    board = "Pyramid:\n" + str(GAMES["pyramid"].start(DECK))
    tab = dialog("paste").send("paste", board)
    assert (sheet(tab).message, tab["solve"].switch_label) == ("", "Solve it as Pyramid")
    tab = reloaded(tab.send("entry-switch"))
    assert (chosen(tab, "game"), tab["deal"].game, faces(tab)) == ("pyramid", "tripeaks", [*DECK])
    assert sheet(tab).message == "This deal can be won."


def test_suits_that_the_reader_made_up_are_not_shown():
    tab = pasted(ranks(DECK))
    assert faces(tab) == ranks(DECK)
    assert tab.send("entry-line")["viewer"].title.endswith("the suits are made up.")


def test_share_and_watch_use_the_entered_deal_while_it_is_on_show():
    tab = pasted(deal(2)).send("entry-line")
    assert (tab["deal"].mode, tab.send("step-to", 999)["counters"].cards_left) == ("entered", 0)
    assert tab.send("open", "share")["share"].deal.endswith("deck=" + "".join(deal(2)))
    assert tab.send("watch").position.deck == deal(2)
    tab.send("open", "solve").send("entry-play").play(winning_line(TRIPEAKS, 2))
    assert (tab["status"], results_of(tab.browser.profile(), TRIPEAKS)) == ("won", [])


def test_the_line_on_the_table_keeps_its_step_and_closes_to_the_dialog():
    tab = pasted(DECK).send("choose", "goal", "points").send("entry-line").send("step-to", 21)
    viewer, position = tab["viewer"], tab.position
    tab = reloaded(reloaded(tab))
    assert (tab["viewer"], tab.position) == (viewer, position)
    tab = reloaded(tab.send("back"))
    assert (tab["deal"].mode, tab.game.number, chosen(tab, "goal")) == ("play", 9, "points")
    assert tab.send("entry-line").position == position


def test_solving_the_deal_on_the_table_counts_as_help():
    link = "https://example.org/" + replay_query(Play(TRIPEAKS, 9, ["draw"]))
    helped = [pasted(cards).attempt.help for cards in (deal(9), [link], DECK)]
    assert helped == [HINTED, HINTED, 0]


def test_each_goal_has_its_answer_and_its_line():
    tab, start = pasted(DECK), TRIPEAKS.start(DECK)
    most = solve(start, goal="points").value
    assert sheet(tab.send("choose", "goal", "shortest")).message.startswith("You can win in 46 ")
    tab.send("choose", "goal", "rank:R").send("choose", "rank", "Q")
    assert sheet(tab).message.startswith("You can clear 3 cards of the rank Queen from the table.")
    tab.send("choose", "goal", "points")
    assert sheet(tab).message == f"You can score {most:,} points. No line does better."
    assert tab.send("entry-line").send("step-to", 999).position.points == most


def test_a_line_for_points_that_gives_up_a_win_says_so_and_offers_the_best_win():
    starts = (TRIPEAKS.start(deal(number)) for number in range(1, 61))
    lines = ((start, solve(start, goal="points")) for start in starts)
    start = next(s for s, best in lines if best.winnable and s.after(best.moves).cards_left)
    tab = pasted(start.deck).send("choose", "goal", "points")
    assert sheet(tab).message.endswith("That line does not win, though another does.")
    assert "gives up a sure win" in sheet(tab.send("entry-along")).note
    end = Copier(tab.send("entry-win"), start).follow_to_the_end()
    assert (end.status, end.points) == ("won", solve(start, goal="winning-points").value)


def test_a_new_deal_starts_with_a_plain_win_for_its_goal():
    tab = pasted(DECK).send("choose", "goal", "rank:R").send("clear-entry")
    assert (chosen(tab, "goal"), chosen(tab, "text")) == ("win", "")
    assert chosen(tab.send("entry-undo"), "goal") == "rank:R"


@pytest.mark.parametrize(
    ("game_id", "number", "goal"),
    [
        *(("tripeaks", 1, goal) for goal in ("chain:6", "points:9000", "draws:18", "rank:Q:2")),
        ("pyramid", 1, "passes:3"),
        *(("klondike", 2, goal) for goal in ("rank:5:2", "passes:3")),
    ],
)
def test_a_target_is_met_by_following_its_line_through_reloads(game_id, number, goal):
    game = GAMES[game_id]
    tab = pasted(deal(number), game_id).send("choose", "goal", goal)
    assert sheet(tab).message.startswith("Your goal can be met.")
    copier = Copier(tab.send("entry-along"), game.start(deal(number)))
    while copier.follow():
        copier.tab = reloaded(copier.tab) if copier.taps % 8 == 1 else copier.tab
    assert read_target(goal, game).is_met(copier.app)
    assert sheet(copier.tab).message == "That meets your goal. Well played!"


def test_a_target_out_of_reach_is_said_to_be_and_an_impossible_one_is_refused():
    tab = pasted(DECK).send("choose", "goal", "draws:N").send("choose", "amount", "17")
    assert (sheet(tab).message, "line" in sheet(tab).offers) == ("Your goal cannot be met.", False)
    assert sheet(tab.send("entry-along")).message == "Your goal cannot be met from here."
    for amount in ("5", "-1", "1:2", "x"):
        tab.send("choose", "goal", "rank:R:N").send("choose", "amount", amount)
        assert (chosen(tab, "amount"), bool(tab["solve"].error)) == ("2", True)
    offered = [form for form, _label in dialog(None, "klondike")["solve"].form.goals]
    assert offered == ["win", "rank:R:N", "points:N", "draws:N", "passes:N"]


def test_a_line_among_unknown_cards_is_followed_by_playing_along():
    tab = pasted(["??"] * 18 + list(DECK[18:]))
    assert sheet(tab).message.startswith("No sure win yet. You can turn over ")
    assert sheet(tab).offers == ("along",)
    assert "turns over the most unknown cards" in sheet(tab.send("entry-along")).note


def test_a_half_entered_deal_waits_to_be_solved():
    tab = press(dialog("tap"), ["??"] * 18 + ranks(DECK[18:29]))
    assert (sheet(tab).message, sheet(tab).offers) == ("", ("solve",))
    assert sheet(tab.send("entry-solve")).message.startswith("No sure win yet.")


def test_following_the_advice_takes_about_one_tap_a_card_and_wins_what_the_fair_player_wins():
    starts = (TRIPEAKS.start(deal(number)) for number in range(1, 99))
    copier = Copier(dialog("along"), next(s for s in starts if play_out(s).status == "won"))
    assert (copier.follow_to_the_end().status, copier.taps <= len(DECK) + 1) == ("won", True)


def test_klondike_says_that_a_win_is_sure_while_cards_are_still_unknown():
    starts = (KLONDIKE.start(deal(number)) for number in range(1, 99))
    copier = Copier(
        dialog(None, "klondike"), next(s for s in starts if play_out(s).status == "won")
    )
    while sheet(copier.tab).note != "A sure win, whatever the unknown cards are.":
        assert copier.follow()
    assert len(KLONDIKE.hidden(copier.app)) > 1
    assert copier.follow_to_the_end().status == "won"


def test_a_klondike_card_is_its_rank_and_then_its_suit():
    tab = press(dialog(None, "klondike"), "h")
    assert tab["solve"].error == "Tap the card's rank first."
    press(tab, ["8", "7h", "7h"])
    assert [face for face in faces(tab) if face] == ["7h"]
    assert tab["solve"].error.startswith("The 7 of hearts is already placed.")
    assert faces(tab.send("entry-undo"))[0] == "7h"  # That took back the second 7.
    assert "needs each card's suit" in pasted(ranks(DECK), "klondike")["solve"].error


def test_what_a_lost_game_showed_guides_the_next_try():
    starts = (TRIPEAKS.start(deal(number)) for number in range(1, 99))
    start = next(s for s in starts if play_out(s).status != "won" and solve(s).winnable)
    tab, tries = dialog("along"), []
    while "won" not in tries and len(tries) < 5:
        tries.append(Copier(tab.send("entry-restart"), start).follow_to_the_end().status)
    assert (tries[0] != "won", tries[-1]) == (True, "won")


def test_the_player_may_make_other_moves_and_correct_a_card():
    tab = begun()
    assert chips(tab.send("choose-place", 25))[25].state == "gone"
    assert tab["solve"].last == "Move 1 made: taking the 5."
    assert faces(press(tab.send("entry-draw"), "A"))[-1] == "A"
    assert faces(press(tab.send("choose-place", 18), "8"))[18] == "8"
    assert tab["solve"].last == "Changed: 9 to 8."
    assert faces(tab.send("entry-undo"))[18] == "9"


def test_moves_that_a_correction_rules_out_are_named_and_come_back_with_the_card():
    tab = begun().send("choose-place", 25).send("choose-place", 24)
    before = sheet(tab.send("choose", "tab", "tap").send("entry-solve").send("entry-along"))
    assert [chip.state for chip in chips(tab)[24:26]] == ["gone", "gone"]
    press(tab.send("choose", "tab", "tap").send("choose-place", 24), "K").send("entry-along")
    assert reloaded(tab)["solve"].error.startswith("These cards don't allow move 2")
    assert [chip.state for chip in chips(tab)[24:26]] == ["", "gone"]
    press(tab.send("choose-place", 24), DECK[24][0])
    assert (sheet(tab), tab["solve"].error) == (before, "")


def test_a_double_tap_on_done_counts_once():
    tab = pasted(DECK).send("entry-along").wait(THOUGHT)
    second = sheet(tab.send("entry-done"))
    assert (sheet(tab.send("entry-done")), "double tap" in tab["solve"].error) == (second, True)
    assert sheet(tab.wait(THOUGHT).send("entry-done")) != second


def test_a_card_with_two_partners_waits_for_the_second_tap():
    tab = press(dialog("along", "pyramid"), "AAAA2222333344445555Q" + "677TTTT" + "J")
    assert chips(tab.send("choose-place", 21))[21].state == "selected"
    states = [chip.state for chip in chips(tab.send("choose-place", 23))[21:24]]
    assert states == ["gone", "", "gone"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_in_progress_can_be_tapped_in_or_pasted(game_id):
    game = GAMES[game_id]
    app = game.start(DECK)
    for _ in range(40 if app.piles else 9):
        app = app.play(app.moves()[0]) if app.play(app.moves()[0]).moves() else app
    for tab in (tap_in(dialog(None, game_id), app), pasted([str(app)], game_id)):
        assert is_in_step(reloaded(tab.send("entry-along")), app)


def test_klondikes_unseen_cards_are_in_the_stock_until_its_size_is_given():
    def talon():
        return [len([c for c in row.chips if c.state != "add"]) for row in sheet(tab).rows[8:10]]

    tab = dialog(None, "klondike").send("entry-edit")
    press(tab.send("choose-place", sheet(tab).rows[7].chips[0].place), ["3h"])
    assert talon() == [0, 21]
    tab.send("choose", "size-16", "15")
    assert talon() == [6, 15]
    press(tab.send("choose-place", sheet(tab).rows[7].chips[0].place), ["5h"])
    assert talon() == [4, 15]


def test_a_position_that_no_game_reaches_is_refused_with_its_card():
    tab = tap_in(dialog(None, "klondike"), KLONDIKE.start(DECK))
    press(tab.send("choose-place", sheet(tab).rows[0].chips[-1].place), ["3s"])
    assert sheet(tab).message.startswith("No game gets to this: 3 of spades does not go on Jack")
    assert [chip.face for chip in chips(tab) if chip.state == "wrong"] == ["3s"]
    assert (sheet(tab).offers, chosen(tab.send("entry-along"), "tab")) == ((), "tap")


def test_the_board_can_be_fixed_as_it_stands():
    tab = begun().send("choose-place", 25).send("entry-edit")
    tab.send("choose-place", 24).send("no-card").send("choose", "size-2", "20").send("entry-along")
    assert [chip.state for chip in chips(tab)[23:26]] == ["", "gone", "gone"]
    assert (sheet(tab).draw_label, faces(tab)[-1], sheet(tab).current) == ("Draw · 20", "5", 15)


def test_a_stale_tab_catches_up_rather_than_write_over_the_other():
    stale = begun()
    ahead = sheet(press(reloaded(stale), "K"))
    assert (sheet(press(stale, "2")), "another tab" in stale["solve"].error) == (ahead, True)


def test_an_entry_of_the_first_format_still_opens_with_its_moves_and_its_undo():
    browser, cards = Browser(), " ".join(["??"] * 18 + ranks(DECK[18:30]) + ["??"] * 22)
    entries = [[cards, [[25]], 0], [cards, [[25], []], 30]]
    browser.profile().set_note(
        "entry-tripeaks", {"tab": "along", "goal": "rank:Q", "entries": entries}
    )
    browser.profile().set_note(
        "entry-klondike", {"tab": "tap", "entries": [[" ".join(deal(2)), [], 0]]}
    )
    tab, start = dialog(None, browser=browser), TRIPEAKS.start(DECK)
    assert (is_in_step(tab, start.after([DECK[25], "draw"])), chosen(tab, "rank")) == (True, "Q")
    assert is_in_step(tab.send("entry-undo"), start.play(DECK[25]))
    assert is_in_step(dialog("along", "klondike", browser), KLONDIKE.start(deal(2)))


def test_a_damaged_note_still_opens():
    stored = pasted(DECK).send("entry-along").browser.profile().note("entry-tripeaks")
    good, empty = stored["entries"][-1], "?? " * 52
    junk = [-1, "9999-c9 1+1", ["Zz"], [0, True, "7 x", *[None] * 5]]
    damaged = [good | {name: value} for name in good for value in junk]
    for entry in [7, [], ["7 " * 52, [], 0], [empty, [[99]], 0], [empty, [], 77], *damaged]:
        browser = Browser()
        browser.profile().set_note("entry-tripeaks", {"entries": [entry], "goal": "x"})
        assert chips(dialog(None, browser=browser).send("choose", "tab", "tap"))
