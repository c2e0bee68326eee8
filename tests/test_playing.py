"""Playing on the headless table: moves, points, lessons, endings and what is said."""

import pytest

from game import GAMES, deal, solve
from game.store.attempts import HINTED
from game.table.intents import Choose
from game.table.output import Earn, Notice, Shake, Sound
from tests.support import (
    TRIANGLE,
    TRIPEAKS,
    Browser,
    drawn_out,
    figures_in,
    first_deal,
    winning_line,
)

START = TRIPEAKS.start(deal(1))


def opened(query="deal=1", **settings):
    browser = Browser()
    for name, value in settings.items():
        browser.profile().choose(**{name: value})
    return browser.open(query)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_following_hints_wins_every_game(game):
    number = first_deal(game, winnable=True)
    tab = opened(f"game={game.id}&deal={number}")
    while tab["status"] == "playing":
        tab.make(tab.hint())
    assert (tab["status"], tab.marked("hinted"), tab["victory"].unaided) == ("won", [], "")
    assert figures_in(tab.browser.profile(), game)[1:3] == (1, 0)


def test_undo_and_redo_cross_the_end_of_a_game():
    line = winning_line(TRIPEAKS, 1)
    tab = opened().play(line)
    assert tab["victory"].unaided == "No hints, no undos"
    assert (tab.send("undo").position, "victory" in tab) == (START.after(line[:-1]), False)
    assert (tab.send("redo")["status"], tab["victory"].unaided) == ("won", "")


def test_points_show_the_chain_the_next_card_and_each_bonus():
    tab = opened().play(["3c", "4c"])
    assert tab["counters"][1:5] == (400, 3, 2, "+500")
    tab.play(winning_line(TRIPEAKS, 1)[2:])
    earned = [(kind, int(text.replace(",", ""))) for _, kind, text, _ in tab.done(Earn)]
    assert sum(points for _, points in earned) == tab["counters"].points
    assert [kind for kind, _ in earned].count("bonus") == 3


def test_every_fifth_card_of_a_chain_is_cheered_more_than_the_last():
    tab, cheered = opened(sound="on"), {}
    for move in solve(START, goal="points").moves:
        tab.make(move)
        if move != "draw":
            cheered[tab.position.chain] = tab.done(Earn)[-1].cheer
    assert {chain: cheer for chain, cheer in cheered.items() if cheer} == {5: 1, 10: 2}
    assert Sound("chain", 10) in tab.done(Sound)


def test_the_menu_switches_sound_on_with_a_sample_and_stays_open():
    tab = opened().send("open", "menu")
    tab.table.send(Choose("sound", "on"))
    assert ("menu" in tab.settle(), tab.done(Sound)) == (True, [Sound("draw")])
    assert tab.browser.profile().settings()["sound"] == "on"


def test_a_deal_with_no_move_at_all_says_so_and_gives_no_lesson_or_hint():
    tab = opened("game=giza&deal=4600").send("hint").send("advice")
    assert tab["defeat"][:2] == ("No moves left.", "This deal could never be won.")
    assert ("notice" in tab, tab["tools"].hint) == (False, False)


def test_the_classic_setting_scores_as_it_always_did():
    tab = opened(scoring="classic").play(["3c", "4c"])
    assert tab["counters"][3:5] == (2, "+3")
    tab.play(winning_line(TRIPEAKS, 1)[2:])
    assert tab["victory"].total == f"Score {tab.position.score}"


def test_a_win_is_measured_against_the_best_the_fewest_draws_and_the_streak():
    tab, totals = opened(), []
    for number in (1, 2, 3, 4):
        tab.send("open", "deals").send("numbered", str(number)).play(winning_line(TRIPEAKS, number))
        totals.append(tab.position.points)
        best = "Your best yet!" if totals[-1] == max(totals) else f"Your best: {max(totals):,}"
        assert tab["victory"].praise == (best if number > 1 else "")
    facts = dict(tab["victory"].facts)
    assert facts["Wins in a row"] == "4"
    assert facts["Draws"] == facts["Draws needed"] == str(tab.position.draws)
    assert facts["Longest chain"] == str(tab.game.longest_chain)


@pytest.mark.parametrize(
    ("winnable", "verdict"),
    [(False, "This deal could never be won."), (True, "This deal could have been won.")],
)
def test_an_ending_is_honest(winnable, verdict):
    number = first_deal(TRIPEAKS, winnable=winnable)
    tab = opened(f"deal={number}").play(drawn_out(TRIPEAKS, number).moves)
    assert (tab["status"], tab["defeat"].verdict) == ("stuck", verdict)
    assert tab["defeat"].offer_winnable is not winnable
    assert "defeat" not in tab.send("undo")


def test_a_first_game_is_taught_for_three_moves_and_a_second_is_not():
    tab = opened()
    assert tab.notice == "Tap a card one higher or one lower than the 4 on the waste."
    assert tab.marked("lit") == ["3c", "5c"]
    assert tab.play(["3c"]).browser.open().notice.startswith("Now one next to the 3.")
    assert "Clear 25 more cards" in tab.play(["4c", "5c"]).notice
    assert (tab.play(["draw"]).notice, tab.attempt.help) == ("", False)
    assert tab.send("restart").send("new").marked("lit") == []


def test_a_pairing_game_teaches_the_draw_and_the_pair():
    tab = opened("game=triangle&deal=1")
    assert ("tap Draw" in tab.notice, tab["draw"].lit) == (True, True)
    assert tab.play(["draw"]).notice == "Tap the Ace, then the Queen. They add up to 13."


def test_a_wrong_pair_says_why_and_spends_no_draw():
    tab = opened("game=triangle&deal=1").tap("Qh", "4h")
    assert tab.notice == "Queen (12) and 4 make 16, not 13. The Queen goes with any Ace."
    assert (tab.tap("4h").game.moves, tab.marked("selected")) == ([], [])


def test_a_double_tap_plays_one_card_but_draws_twice():
    tab = opened().send("tap", START.deck.index("3c"))
    assert tab.send("tap", START.deck.index("4c"), True).game.moves == ["3c"]
    assert tab.send("tap", 51).send("tap", 51, True).game.moves == ["3c", "draw", "draw"]


def test_a_double_tap_does_not_select_the_card_that_it_uncovers():
    tab = opened("game=giza&deal=1").tap("3c", "Tc").send("tap", deal(1).index("7d"), True)
    assert (tab.tap("6c").game.moves, tab.marked("selected")) == (["3c+Tc"], ["6c"])


def test_a_double_tap_on_the_stocks_king_spends_no_draw():
    number = next(n for n in range(1, 99) if deal(n)[28][0] == "K")
    tab = opened(f"game=triangle&deal={number}").send("tap", 28).send("tap", 29, True)
    assert tab.game.moves == [deal(number)[28]]


def test_the_draw_button_counts_draws_redeals_and_passes():
    tab = opened("game=pyramid&deal=1")
    assert (*tab["draw"][:2], tab["draw"].which_pass) == ("Draw", "24 left", "Pass 1 of 3")
    assert tab.play(["draw"] * 24)["draw"][:2] == ("Redeal", "2 left")
    assert tab.play(["redeal"])["draw"].which_pass == "Pass 2 of 3"


def test_moves_and_refusals_are_announced_and_sounded():
    tab = opened(sound="on").play(["3c", "draw"]).tap("9d")
    assert {"Played the 3 of clubs.", "Drew the Ace of clubs. 22 draws left."} <= set(tab.said())
    assert (tab.said()[-1], tab.done(Shake)) == ("That can't be played.", [Shake(18)])
    assert tab.done(Sound) == [Sound("play", 1), Sound("draw"), Sound("refusal")]
    assert opened().play(["3c"]).done(Sound) == []


def test_a_hint_for_an_earlier_position_is_dropped():
    tab = opened()
    tab.press("hint")
    assert tab["tools"].finding_hint
    tab.send("draw")
    assert (tab.table.mode.marks.hint, tab["tools"].finding_hint) == (None, False)


def test_the_indicator_follows_the_game_beside_any_notice():
    tab = opened(indicator="on").play(["3c"])
    tab.table.output.post(Notice("any", "Anything"))
    assert (tab["indicator"].prospect, tab.attempt.help) == ("winnable", HINTED)
    assert tab.play(["draw"] * 15)["indicator"].prospect == "lost"
    assert tab.send("undo-to-winnable")["indicator"].prospect == "winnable"
    assert tab.send("redo")["indicator"].prospect == "lost"
    assert opened("game=golf&deal=1", indicator="on")["indicator"].prospect == "never"
    assert "indicator" not in opened()


def test_a_search_that_reaches_its_limit_offers_to_think_longer(monkeypatch):
    pyramid = GAMES["pyramid"]
    steps = sum(1 for _ in pyramid.solver().search(pyramid.start(deal(2))))
    monkeypatch.setattr(pyramid, "work_limit", steps // 2)
    tab = opened("game=pyramid&deal=2").send("hint")
    assert (tab["notice"].offer, tab.table.mode.coaching.prospect) == ("Think longer", "unproved")
    assert tab.follow_notice().table.mode.coaching.prospect == "winnable"


@pytest.mark.parametrize("intent", ["hint", "review", "watch"])
def test_a_job_that_raises_shows_as_a_failure_and_play_goes_on(monkeypatch, intent):
    def broken(*_):
        yield
        raise RuntimeError("on purpose")

    tab = opened("game=triangle&deal=1")
    monkeypatch.setattr(tab.table.oracle, "solve", broken)
    tab.press(intent)
    with pytest.raises(AssertionError, match="on purpose"):
        tab.settle()
    assert (tab["notice"].topic, tab["deal"].mode, tab.marked("hinted")) == ("failure", "play", [])
    tab.press("draw")
    assert tab.position == TRIANGLE.start(deal(1)).play("draw")


def test_settings_are_shown_and_kept():
    tab = opened().send("open", "settings").send("choose", "felt", "wine")
    assert ("felt", "wine") in tab["settings"].chosen
    assert ("felt", "wine") in tab.browser.open()["look"].settings


def test_an_ending_says_how_the_game_was_played_and_how_the_cards_fell():
    tab = opened().play(winning_line(TRIPEAKS, 1))
    assert tab["victory"].total == "17,300 points"
    assert tab["outcome"].afterword.startswith("You ")
    assert "The cards" in tab["outcome"].afterword


def test_a_loss_is_set_against_the_best_of_other_games():
    first = opened("deal=3").play(drawn_out(TRIPEAKS, 3).moves)
    assert "best" not in first["defeat"].summary
    first.browser.open("deal=1").play(winning_line(TRIPEAKS, 1))
    later = first.browser.open("deal=2").play(drawn_out(TRIPEAKS, 2).moves)
    assert "Your best: 17,300" in later["defeat"].summary.replace("\xa0", " ")


def test_lessons_are_true_of_a_king_in_golf_and_of_the_wrap_in_tripeaks():
    assert opened("game=golf&deal=11").notice.startswith("Nothing plays on a King.")
    assert opened("deal=34").notice.endswith("Kings and Aces are neighbours.")
