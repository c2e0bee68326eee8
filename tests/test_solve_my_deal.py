"""Solve my deal, on the headless table: tapping in, pasting, goals and playing along."""

import pytest

from game import GAMES, deal, solve, view_of
from game.fair.advice import play_out
from game.store.attempts import HINTED
from game.table.entering.entry import move_for
from tests.support import TRIPEAKS, Browser, results_of, winning_line

DECK = deal(1)
WON = "This deal can be won. It takes at least 18 draws."


def dialog(tab_name, game="tripeaks", browser=None):
    tab = (browser or Browser()).open(f"game={game}&deal=9").send("open", "solve")
    return tab.send("choose", "tab", tab_name) if tab_name else tab


def sheet(tab):
    return tab["solve"].sheet


def faces(tab):
    return [chip.face for chip in sheet(tab).chips]


def press(tab, keys):
    for key in keys:
        tab.send("enter-card", key)
    return tab


def ranks(cards):
    return [card[0] for card in cards]


def pasted(cards, game="tripeaks"):
    return dialog("paste", game).send("paste", " ".join(cards))


def play_along(tab, game, deck):
    """Copy the advice into another app that holds `deck`. Returns its end and the taps made."""
    other, taps = game.start(deck), 0
    while sheet(tab).current is not None or "done" in sheet(tab).offers:
        if run := tab.table.dialog._along._run:
            for step in run.steps:
                other = other.play(move_for(other, step))
        if (place := sheet(tab).current) is None:
            tab.send("entry-done")
        else:
            assert view_of(other).seen.deck[place] == deck[place], "it is not on show yet"
            tab.send("enter-card", deck[place][0])
        taps += 1
    return other, taps


def test_the_last_card_is_deduced_and_tapping_it_anyway_is_no_error():
    tab = press(dialog("tap"), ranks(DECK[:51]))
    assert (sheet(tab).message, faces(tab)) == (WON, ranks(DECK))
    press(tab, DECK[51][0])
    assert (sheet(tab).message, faces(tab), tab["solve"].error) == (WON, ranks(DECK), "")


def test_erase_removes_the_marked_card_or_else_the_one_entered_last():
    tab = press(dialog("tap"), "A2").send("choose-place", "20")
    press(tab, "3").send("choose-place", "2")
    press(tab, "4").send("erase-card")
    assert (faces(tab)[:3], faces(tab)[20], sheet(tab).current) == (["A", "2", ""], "3", 2)
    tab.send("choose-place", "0").send("erase-card")
    assert (faces(tab)[:2], sheet(tab).current) == (["", "2"], 0)


@pytest.mark.parametrize("taps", [51, 52])
def test_erase_at_the_end_removes_the_last_tap(taps):
    tab = press(dialog("tap"), ranks(DECK[:taps])).send("erase-card")
    assert sheet(tab).current == taps - 1
    assert faces(tab)[: taps - 1] == ranks(DECK[: taps - 1])
    assert sheet(tab).chips[51].state == ("deduced" if taps == 52 else "")


def test_a_fifth_card_of_a_rank_is_refused():
    tab = press(dialog("tap"), "77777")
    assert (faces(tab)[:5], "7" in tab["solve"].spent) == ([*"7777", ""], True)
    assert tab["solve"].error.startswith("Every 7 is already placed.")


@pytest.mark.parametrize("text", ["", " ".join(DECK)])
def test_the_verdict_comes_back_after_typing_and_deleting_a_character(text):
    tab = pasted(DECK).send("paste", f"{text}x")
    assert (sheet(tab).message, sheet(tab).offers, bool(tab["solve"].error)) == ("", (), True)
    assert (sheet(tab.send("paste", text)).message, tab["solve"].error) == (WON, "")


def test_a_pasted_deal_is_shown_as_read():
    tab = dialog("paste").send("paste", f"Stock: {' '.join(DECK[:27:-1])}\n{' '.join(DECK[:28])}")
    assert faces(tab) == [*DECK[:28], *DECK[:27:-1]]
    assert faces(tab.send("choose", "stock-top-last", "on")) == list(DECK)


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


def test_solving_the_deal_on_the_table_counts_as_help():
    assert (pasted(deal(9)).attempt.help, pasted(DECK).attempt.help) == (HINTED, 0)


def test_each_goal_has_its_answer_and_its_line():
    tab, start = pasted(DECK), TRIPEAKS.start(DECK)
    most = solve(start, goal="points").value
    assert sheet(tab.send("choose", "goal", "shortest")).message.startswith("You can win in 46 ")
    tab.send("choose", "goal", "rank:Q")
    assert (
        sheet(tab).message
        == "You can clear 3 cards of the rank Queen from the table. No line does better."
    )
    tab.send("choose", "goal", "points")
    assert sheet(tab).message == f"You can score {most:,} points. No line does better."
    assert tab.send("entry-line").send("step-to", 999).position.points == most


def test_a_line_among_unknown_cards_is_followed_by_playing_along():
    tab = pasted(["??"] * 18 + list(DECK[18:]))
    assert sheet(tab).message.startswith("No sure win yet. You can turn over ")
    assert sheet(tab).offers == ("line",)
    assert "turns over the most unknown cards" in sheet(tab.send("entry-line")).note


def test_a_half_entered_deal_waits_to_be_solved():
    tab = press(dialog("tap"), ["??"] * 18 + ranks(DECK[18:29]))
    assert (sheet(tab).message, sheet(tab).offers) == ("", ("solve",))
    assert sheet(tab.send("entry-solve")).message.startswith("No sure win yet.")


@pytest.mark.parametrize("game_id", ["tripeaks", "triangle", "golf", "pyramid", "eleven-triangle"])
def test_playing_along_asks_only_for_cards_on_show_and_ends_as_the_other_app_does(game_id):
    tab = dialog("along", game_id)
    other, _ = play_along(tab, GAMES[game_id], deal(3))
    ends = {"won": ["That wins."], "stuck": ["No moves are left."], "playing": ["There is no win"]}
    assert sheet(tab).message.startswith(*ends[other.status])
    assert "clubs" not in str(sheet(tab))


def test_following_the_advice_takes_about_one_tap_a_card_and_wins_what_the_fair_player_wins():
    number = next(n for n in range(1, 99) if play_out(TRIPEAKS.start(deal(n))).status == "won")
    other, taps = play_along(dialog("along"), TRIPEAKS, deal(number))
    assert (other.status, taps <= len(DECK) + 1) == ("won", True)


def test_what_a_lost_game_showed_guides_the_next_try():
    starts = (TRIPEAKS.start(deal(number)) for number in range(1, 99))
    deck = next(s for s in starts if play_out(s).status != "won" and solve(s).winnable).deck
    tab = dialog("along")
    first, _ = play_along(tab, TRIPEAKS, deck)
    tries = [first.status]
    while tries[-1] != "won" and len(tries) < 5:
        tries.append(play_along(tab.send("entry-restart"), TRIPEAKS, deck)[0].status)
    assert (tries[0] != "won", tries[-1]) == (True, "won")


def test_the_player_may_make_other_moves_and_correct_a_card():
    tab = press(dialog("along"), ranks(DECK[18:29]))
    assert sheet(tab.send("choose-place", "25")).chips[25].state == "gone"
    assert sheet(tab.send("entry-draw")).current == 29
    assert faces(press(tab, "A"))[-1] == "A"
    assert faces(press(tab.send("choose-place", "18"), "8"))[18] == "8"
    assert faces(tab.send("erase-card"))[18] == "9"


def test_a_card_with_two_partners_waits_for_the_second_tap():
    tab = press(dialog("along", "pyramid"), "AAAA2222333344445555Q" + "677TTTT" + "J")
    assert sheet(tab.send("choose-place", "21")).chips[21].state == "selected"
    states = [chip.state for chip in sheet(tab.send("choose-place", "23")).chips[21:24]]
    assert states == ["gone", "", "gone"]


def test_what_was_entered_survives_a_reload_and_so_does_undo():
    tab = press(dialog("along"), ranks(DECK[18:29])).send("choose-place", "25")
    before = sheet(tab)
    assert sheet(dialog(None, browser=tab.browser)) == before
    assert not any(faces(tab.send("clear-entry")))
    assert sheet(dialog(None, browser=tab.browser).send("erase-card")) == before
    assert not any(faces(dialog(None, "golf", tab.browser)))


@pytest.mark.parametrize(
    "entry",
    [7, [], ["7 " * 52, [], 0], ["?? " * 51, [], 0], ["?? " * 52, [[99]], 0], ["Zz " * 52, [], 0]],
)
def test_a_damaged_note_gives_an_empty_deal(entry):
    browser = Browser()
    browser.profile().set_note("entry-tripeaks", {"entries": [entry], "tab": [], "goal": "x"})
    assert not any(faces(dialog(None, browser=browser)))


def test_klondike_needs_every_suit_and_offers_no_goals():
    tab = press(dialog(None, "klondike"), ["7", "7h", "7h"])
    assert (tab["solve"].form.has_goals, dict(tab["solve"].choices)["tab"]) == (False, "tap")
    assert (faces(tab)[:2], sheet(tab).offers) == (["7h", ""], ())
    assert "needs each card's suit" in pasted(ranks(DECK), "klondike")["solve"].error
    assert "needs every card" in sheet(pasted(["??", "??", *DECK[2:]], "klondike")).note
    assert sheet(pasted(deal(2), "klondike")).message == "This deal can be won."
