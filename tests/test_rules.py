from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES, DeckError, IllegalMoveError, deal
from game.cards import CARDS, LAST_DEAL, random_deal_number
from game.families.klondike.rules import Klondike
from game.rules import cards_of, move_of
from game.rules.layout import bits
from game.rules.play import Play
from tests.support import TRIANGLE, TRIPEAKS, first_deal, winning_line

# A game with columns has no last move. test_klondike_rules.py has its forms of these tests.
games = st.sampled_from([game for game in GAMES.values() if not isinstance(game, Klondike)])
numbers = st.integers(1, LAST_DEAL)
seeded = settings(max_examples=60)


def arranged(game, placed):
    """The start of a deck with these cards at these places."""
    rest = (card for card in CARDS if card not in placed.values())
    return game.start(placed.get(place) or next(rest) for place in range(52))


@pytest.mark.parametrize(
    ("number", "start"),
    [(1, "Jd 2d 9h Jc 5d 7h 7c 5h"), (2, "Qd Qc Kc 3c 4c 2c Kd 5c"), (11982, "Ah As 4h Ac 2d 6s")],
)
def test_deal_numbers_are_the_classic_shuffles(number, start):
    assert " ".join(deal(number)).startswith(start)


def test_a_whole_deal_is_pinned():
    assert "".join(deal(1)) == (
        "Jd2d9hJc5d7h7c5hKdKc9s5sAdQcKh3h2sKs9dQdJsAsAh3c4c5c"
        "TsQh4hAc4d7s3sTd4sTh8h2cJh7d6d8s8dQs6c3d8cTc6s9c2h6h"
    )


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_deal_numbers_have_bounds(number):
    with pytest.raises(DeckError, match="1 to 2,147,483,647"):
        deal(number)


def test_a_random_number_is_never_zero_and_can_be_the_last(monkeypatch):
    draws = iter([b"\x80\0\0\0", b"\xff\xff\xff\xff"])
    monkeypatch.setattr("os.urandom", lambda _: next(draws))
    assert random_deal_number() == LAST_DEAL


def test_a_wrong_deck_is_named():
    with pytest.raises(DeckError, match="doubled: 2d; missing: Jd"):
        TRIPEAKS.start(("2d", *deal(1)[1:]))


def test_covers_follow_from_positions():
    assert [bits(TRIPEAKS.layout.above[n]) for n in (0, 3, 5, 9, 17)] == [
        [3, 4],
        [9, 10],
        [12, 13],
        [18, 19],
        [26, 27],
    ]
    assert [bits(TRIANGLE.layout.above[n]) for n in (0, 1, 6, 27)] == [[7], [7, 8], [12], []]
    giza = GAMES["giza"].layout
    assert giza.exposed(giza.full) == [*range(21, 28), *range(44, 52)]
    pharaohs = GAMES["pharaohs"].layout
    assert pharaohs.exposed(pharaohs.full) == [*range(21, 28), *range(43, 49), 50, 51]


@pytest.mark.parametrize(
    ("game", "top", "card", "plays"),
    [
        ("tripeaks", "Kh", "As", True),
        ("tripeaks", "Ah", "Ks", True),
        ("tripeaks", "5h", "5s", False),
        ("golf", "Kh", "Qs", False),
        ("golf", "Qh", "Ks", True),
        ("golf", "Ah", "Ks", False),
        ("pyramid-golf", "Kh", "As", True),
    ],
)
def test_which_ranks_connect(game, top, card, plays):
    size = GAMES[game].layout.size
    assert (card in arranged(GAMES[game], {size - 1: card, size: top}).moves()) is plays


def test_the_perfect_tripeaks_game_scores_466_and_84900_points():
    ladder = [rank + suit for suit in "cdh" for rank in "A23456789TJQK"]
    position = arranged(TRIPEAKS, dict(zip(range(28, -1, -1), ladder, strict=False)))
    won = position.after(ladder[1:29])
    assert (won.status, won.score, won.chain, won.moves()) == ("won", 466, 28, [])
    assert won.points == 84_900


def test_a_draw_ends_the_chain_and_costs_five_down_to_zero():
    cards = ["2c", "3c", "4c", "5c", "6c"]
    position = arranged(TRIPEAKS, dict(zip(range(28, 0, -1), cards, strict=False))).after(cards[1:])
    scores = [position.after(["draw"] * draws).score for draws in range(4)]
    assert (scores, position.play("draw").chain) == ([10, 5, 0, 0], 0)


def test_triangles_first_waste_passes_its_card_on_and_stays_empty_once_played():
    start = arranged(TRIANGLE, {27: "6c", 28: "2h", 29: "3h", 30: "7h", 31: "4h"})
    position = start.after(["draw"] * 3)
    assert position.wastes == (("7h",), ("2h", "3h"))
    position = position.play("7h+6c")
    assert position.wastes == ((), ("2h", "3h"))
    assert position.play("draw").wastes == (("4h",), ("2h", "3h"))


def test_pyramid_has_two_redeals_in_the_original_order():
    start = GAMES["pyramid"].start(deal(1))
    one_pass = ["draw"] * 24
    assert start.after([*one_pass, "redeal"]).stock == start.stock
    with pytest.raises(IllegalMoveError, match="no redeal is left"):
        start.after([*one_pass, "redeal"] * 3)


def test_eleven_triangle_deals_three_and_pairs_courts_with_their_own_rank():
    start = arranged(GAMES["eleven-triangle"], {27: "Ks", 28: "Kh", 29: "Ah", 30: "Th"})
    assert start.moves() == ["draw"]
    assert start.play("draw").moves() == ["Kh+Ks", "Ah+Th", "draw"]


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (TRIPEAKS, "Jd", "Jd is covered"),
        (TRIPEAKS, "9d", "9d does not play on 4h"),
        (TRIPEAKS, "3c+5c", "one card at a time"),
        (TRIPEAKS, "6h", "6h is out of reach"),
        (TRIPEAKS, "redeal", "no redeal"),
        (TRIANGLE, "Qh", "Qh needs a partner"),
        (TRIANGLE, "Qh+4h", "Qh and 4h are not a pair"),
        (TRIANGLE, "", "'' is not a move"),
        (TRIANGLE, "1x+", "'1x\\+' is not a move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(game, move, why):
    play = Play(game, 1)
    with pytest.raises(IllegalMoveError, match=why):
        play.make(move)
    assert (play.line, play.positions) == ([], [game.start(deal(1))])


@seeded
@given(games, numbers, st.randoms(use_true_random=False))
def test_cards_are_conserved_and_undo_and_redo_restore(game, number, random):
    play, seen, paired = Play(game, number), [], []
    while moves := play.position.moves():
        seen.append(play.position)
        play.make(random.choice(moves))
        position = play.position
        paired += cards_of(play.moves[-1]) if bool(game.partner) else []
        tableau = [position.deck[slot] for slot in bits(position.table)]
        assert sorted([*tableau, *sum(position.wastes, position.stock), *paired]) == sorted(CARDS)
    end = play.position
    assert end.status == ("stuck" if end.table else "won")
    while play.seek(play.cursor - 1):
        assert play.position == seen.pop()
    play.seek(len(play.line))
    assert (seen, play.position) == ([], end)


@seeded
@given(games, numbers, st.randoms(use_true_random=False))
def test_exactly_the_listed_moves_are_accepted(game, number, random):
    position = game.start(deal(number))
    for _ in range(random.randrange(40)):
        position = position.after(random.sample(position.moves(), bool(position.moves())))
    accepted = []
    for move in ["draw", "redeal", *CARDS, *(move_of(*pair) for pair in combinations(CARDS, 2))]:
        try:
            position.play(move)
        except IllegalMoveError:
            continue
        accepted.append(move)
    assert sorted(accepted) == sorted(position.moves())


def test_a_new_move_drops_what_could_be_redone():
    play = Play(TRIPEAKS, 1, ["draw", "draw"])
    play.seek(0)
    play.make("3c")
    assert (play.line, play.seek(2)) == (["3c"], False)


@pytest.mark.parametrize("game_id", ["golf", "pyramid-golf"])
def test_a_golf_win_earns_its_chains_and_5000(game_id):
    game = GAMES[game_id]
    line = winning_line(game, number := first_deal(game, winnable=True))
    chains = [len(chain.split()) for chain in " ".join(line).split("draw")]
    assert Play(game, number, line).position.points == 5000 + sum(100 * n * n for n in chains)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if bool(game.partner)], ids=repr)
def test_a_pairing_win_earns_5_a_removal_and_each_rows_bonus_in_order(game):
    number = first_deal(game, winnable=True)
    play = Play(game, number, winning_line(game, number))
    gains = [after.points - before.points for before, after in pairwise(play.positions)]
    bonuses = [gain - 5 * bool(cards_of(move)) for gain, move in zip(gains, play.line, strict=True)]
    assert [bonus for bonus in bonuses if bonus] == [25, 50, 75, 100, 150, 250, 500]
