"""Klondike's fair player: it ends every game, wins its share, and says only what is true."""

from random import Random

import pytest

from game import solve
from game.coach.chances import Estimator, has_secrets
from game.coach.grades import _instead_of
from game.fair.advice import advise
from game.rules import cards_of
from game.rules.view import View, view_of
from game.steps import finish
from game.text.reasons import reason_words
from tests.klondike import ONE, THREE, arranged, reduced, start, wander

BOTH = pytest.mark.parametrize("game", [ONE, THREE], ids=["one", "three"])
PLAYER = ONE.fair_player()


def followed(position):
    for _ in range(400):
        if position.status != "playing":
            return position.status
        position = position.play(PLAYER.choose(view_of(position)))
    raise AssertionError(f"the advice goes on for ever:\n{position}")


@pytest.mark.parametrize(("game", "least"), [(ONE, 6), (THREE, 3)], ids=["one", "three"])
def test_it_wins_its_share(game, least):
    assert [followed(start(game, number)) for number in range(1, 17)].count("won") >= least


@BOTH
def test_advice_ends_the_game_from_wherever_a_player_has_strayed(game):
    dice, endings = Random(1), set()
    for _ in range(40):
        *_, position = wander(reduced(game, dice, ranks=8, stock=6), dice, 30)
        endings.add(followed(position))
    assert endings == {"won", "stuck"}


@BOTH
def test_every_move_has_a_chance_and_a_reason_in_words(game):
    for position in list(wander(start(game, 2), Random(2), 240))[::12]:
        view = view_of(position)
        chances, advised = PLAYER.chances(view), advise(view).move
        assert list(chances) == position.moves()
        assert all(0 <= chance <= 1 for chance in chances.values())
        for move in chances:
            reasons = PLAYER.reason(view, move), PLAYER.drawback(view, move, advised)
            assert all(reason_words(reason, game) for reason in reasons if reason)


@pytest.mark.parametrize(
    ("columns", "waste", "move", "kind", "cards"),
    [
        (["8s", "Kd | 7h"], "", "7h-8s", "turns-over", ()),
        (["Ah", "Kd | 7h"], "", "Ah", "not-needed", ("Ah",)),
        (["9d", "Kd | 7h"], "8s", "8s-9d", "makes-a-place", ("7h",)),
        (["9d", "8s", "5c", "5d", "5h", "5s", "2d | Kd"], "", "8s-9d", "room-for-king", ("Kd",)),
        (["9d", "8s"], "", "8s-9d", "empties-column", ()),
        (["4c 3h", "4s"], "", "3h-4s", "lets-up", ("4c",)),
        (["4c"], "", "4c", "wins", ()),
        (["5d 4c"], "", "4c", "builds-up", ()),
        (["9d", "Kd | 7h"], "8s Jc", "redeal", "draws-towards", ("8s",)),
        (["9d", "Kd | 7h"], "Jc", "redeal", "nothing-plays", ()),
    ],
)
def test_the_reason_for_a_move(columns, waste, move, kind, cards):
    position = arranged(ONE, columns, waste=waste, built=(3, 0, 0, 0))
    reason = PLAYER.reason(view_of(position), move)
    assert (reason.kind, reason.cards) == (kind, cards)


def test_what_speaks_against_a_move():
    view = view_of(arranged(ONE, ["8s", "Kd | 7h", "Kc Ks | 7d"], "2c", "7c"))
    assert PLAYER.drawback(view, "7h-8s", "7d-8s")[:2] == ("leaves-deeper", 2)
    assert PLAYER.drawback(view, "draw", "7d-8s")[:2] == ("uncovers-less", 1)
    assert PLAYER.drawback(view, "7d-8s", "7h-8s").cards == ("7h",)
    assert cards_of(PLAYER.choose(view)) == ["7d"]


@BOTH
def test_the_better_move_for_an_ace_is_never_to_lay_it_on_a_two(game):
    position = arranged(game, ["2h", "Kd | 7h", "Kc | 8s"], "9c Tc Jc", "4c As")
    view = view_of(position)
    assert "As-2h" in view.moves()
    assert "As-2h" not in finish(_instead_of(Estimator(), position, "draw"))
    assert ONE.fair_player().is_harmless(view, "As") == (game is ONE)


def test_a_card_that_lies_on_its_only_ways_out_is_seen_only_in_hindsight():
    position = arranged(ONE, ["Ac", "", "", "8s 8c 2h | 7h", "Kd | Ad"])
    assert PLAYER.dead_end(View(position)).lit == ("7h", "8s", "8c", "2h")
    assert PLAYER.dead_end(view_of(position)) is None


@BOTH
def test_a_dead_end_is_dead(game):
    dice, proofs = Random(3), 0
    for _ in range(80):
        *_, position = wander(reduced(game, dice, ranks=8, stock=4), dice, 20)
        if PLAYER.dead_end(view_of(position)) or PLAYER.dead_end(View(position)):
            proofs += 1
            assert solve(position).winnable is False
    assert proofs > 5


def test_with_nothing_hidden_advice_wins_whenever_the_solver_can():
    for number, strayed in ((28, 24), (79, 6), (79, 18), *((n, 12) for n in range(1, 5))):
        position = start(THREE, number)
        for move in solve(position).moves:
            position = position.play(move) if has_secrets(position) else position
        *_, position = wander(position, Random(number), strayed + 1)
        assert (followed(position) == "won") == solve(position).winnable
