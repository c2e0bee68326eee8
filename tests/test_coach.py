from datetime import date, timedelta
from itertools import count, islice
from random import Random

import pytest

from game import GAMES, deal, solve, solver
from game.coach import deals, hints
from game.coach.chances import has_secrets
from game.coach.oracle import Oracle
from game.coach.review import review
from game.fair.advice import advise
from game.rules.play import Play
from game.rules.view import view_of
from game.steps import finish
from game.store.figures import days_in_a_row
from game.table.modes.coaching import hint_words
from tests.exhaustive import can_win, fewest_draws
from tests.support import TRIANGLE, TRIPEAKS, drawn_out, first_deal, winning_line

# The games that cannot go round in circles. Klondike has tests of its own.
FINITE = [game for game in GAMES.values() if game.passes]


def hint(play, oracle=None):
    return finish(hints.exact_hint(oracle or Oracle(), play.history))


def reviewed(play):
    return finish(review(Oracle(), play.history, play.moves))


@pytest.mark.parametrize("game", FINITE)
def test_hints_win_in_the_fewest_draws_and_peek_only_where_advice_does_worse(game):
    play, oracle = Play(game, first_deal(game, winnable=True)), Oracle()
    par = solve(play.position).par
    while (position := play.position).status == "playing":
        found, advised = hint(play, oracle), advise(view_of(position))
        if found.move == advised.move:
            assert not found.peeked
        else:
            other = solve(position.play(advised.move))
            assert not other.winnable or other.par > par
            assert ("hidden cards" in hint_words(found, position)) == has_secrets(position)
        play.make(found.move)
    assert play.position.status == "won"
    assert par in (None, play.position.draws)


@pytest.mark.parametrize(("game_id", "number"), [("klondike", 4), ("klondike-draw-three", 2)])
def test_hints_never_go_round_in_circles(game_id, number):
    play, oracle = Play(GAMES[game_id], number), Oracle()
    while play.position.status == "playing" and play.cursor < 400:
        play.make(hint(play, oracle).move)
    assert play.position.status == "won"


@pytest.mark.parametrize("game", FINITE)
def test_on_a_dead_deal_hints_blame_the_deal_and_play_on(game):
    play, oracle = Play(game, first_deal(game, winnable=False)), Oracle()
    best = solve(play.position).fewest_left
    while play.position.status == "playing":
        found = hint(play, oracle)
        assert hint_words(found, play.position).startswith("This deal could never be won.")
        play.make(found.move)
    assert best in (None, play.position.cards_left)


@pytest.mark.parametrize("game", [TRIPEAKS, TRIANGLE])
def test_on_a_lost_game_hints_blame_the_play(game):
    play = Play(game, 1, ["draw"] * 22)
    found = hint(play)
    assert found.prospect == "lost"
    assert hint_words(found, play.position).startswith(
        "This deal could be won, but no longer from here."
    )


def test_a_limit_gives_no_verdict_until_asked_to_think_longer(monkeypatch):
    def search(position, effort):
        return solver.search(position) if effort > 1 else finished(solver.UNDECIDED)

    def finished(result):
        yield
        return result

    monkeypatch.setattr("game.coach.oracle.search", search)
    play, oracle = Play(GAMES["pyramid"], 2, ["draw"]), Oracle()
    assert hint_words(hint(play, oracle), play.position).startswith("It is too hard to tell")
    found = finish(review(oracle, play.history, play.moves))
    assert (found.winnable, found.losing_move) == ([None, None], None)
    oracle.think_longer()
    assert hint(play, oracle).prospect == "winnable"
    assert hint(Play(play.game, 3), oracle).prospect == "unproved"


def test_an_abandoned_search_is_taken_up_where_it_stopped():
    history, oracle = Play(TRIPEAKS, 1).history, Oracle()
    whole = sum(1 for _ in Oracle().solve(history))
    begun = oracle.solve(history)
    assert len(list(islice(begun, 3))) == 3
    begun.close()
    assert sum(1 for _ in oracle.solve(history)) == whole - 3


@pytest.mark.parametrize("game", FINITE)
def test_review_verdicts_agree_with_exhaustive_search(game):
    """Each game follows a win until few enough cards are left for plain search, then strays."""
    number = first_deal(game, winnable=True)
    line = winning_line(game, number)
    for seed in range(6):
        play, random = Play(game, number, line[:-16]), Random(seed)
        strayed = play.cursor
        while moves := play.position.moves():
            play.make(random.choice(moves))
        found = reviewed(play)
        truth = [True] * strayed + [can_win(position) for position in play.positions[strayed:]]
        assert found.winnable == truth
        assert found.losing_move == (None if truth[-1] else truth.index(False) - 1)
        if (made := found.losing_move) is not None:
            judged = found.judgements[made]
            wins = can_win(play.positions[made].after(judged.better))
            assert wins == (judged.grade == "unlucky" or found.would_win[made])
        for made, (move, saved) in found.savings.items():
            played, better = play.positions[made + 1], play.positions[made].play(move)
            totals = [after.draws + fewest_draws(after) for after in (played, better)]
            assert saved == totals[0] - totals[1]


def test_a_ladder_win_accounts_for_every_draw_over_par():
    play = Play(TRIPEAKS, 2, ["draw"] * 4)
    for move in solve(play.position).moves:
        play.make(move)
    found = reviewed(play)
    over = play.position.draws - 13
    assert over > 0
    assert sum(saved for _, saved in found.savings.values()) == over
    assert found.par == 13


def test_a_sensible_losing_move_is_bad_luck():
    for number in count(1):
        play = Play(TRIPEAKS, number)
        while play.position.status == "playing":
            play.make(advise(view_of(play.position)).move)
        if (found := reviewed(play)).losing_move is not None:
            break
    assert found.judgements[found.losing_move].grade == "unlucky"


def test_with_nothing_hidden_a_losing_move_is_a_mistake():
    giza = GAMES["giza"]
    reviews = (reviewed(drawn_out(giza, number)) for number in range(1, 12))
    assert {f.judgements[f.losing_move].grade for f in reviews if f.lost_between} == {"mistake"}


def test_a_winnable_deal_is_the_first_winnable_one_drawn():
    assert finish(deals.winnable_deal(GAMES["golf"], pick=count(1).__next__)) == 2


# Players everywhere share these. They must never change.
DAILY_DEALS = {
    "tripeaks": [491586559, 2061642433],
    "triangle": [565344666, 1595146595],
    "triangle-one-waste": [1678531691, 80654644],
    "golf": [738015314, 1379304626],
    "pyramid": [1395296002, 1156537039],
    "pyramid-one-pass": [1773404368, 1745411809],
    "pyramid-golf": [630611206, 1529882109],
    "giza": [190006344, 49417257],
    "pharaohs": [721904119, 279335119],
    "eleven-triangle": [417940334, 1716468631],
}


@pytest.mark.parametrize("game", DAILY_DEALS)
def test_daily_deals_are_pinned_and_winnable(game):
    days = [date(2026, 12, 25), date(2028, 2, 29)]
    numbers = [finish(deals.daily_deal(GAMES[game], day)) for day in days]
    assert numbers == DAILY_DEALS[game]
    assert all(solve(GAMES[game].start(deal(number))).winnable for number in numbers)


@pytest.mark.parametrize(
    ("results", "streak"),
    [([], 0), (["won", "won", "lost", "won"], 2), (["open", "won", "won"], 2), (["lost"] * 2, 0)],
)
def test_a_daily_streak_waits_for_today(results, streak):
    today = date(2027, 1, 1)
    won = {today - timedelta(ago) for ago, result in enumerate(results) if result == "won"}
    assert days_in_a_row(won, today) == streak
