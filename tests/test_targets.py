"""Targets: reading them, telling when they hold, and the search for them against plain search."""

import os
from itertools import islice
from random import Random

import pytest

from game import GAMES, deal
from game.cards import RANK
from game.rules import Position
from game.rules.targets import Target, TargetError, read_target
from game.solver import search_target
from game.steps import finish
from tests import klondike
from tests.test_solver_exhaustive import LADDERS, PAIRINGS, mid_games

COUNT = int(os.environ.get("TARGET_POSITIONS", "5"))  # for each game
PEAKS = GAMES["tripeaks"].start(deal(1))


@pytest.mark.parametrize(
    "text",
    ["win", "draws:0", "points:500", "chain:8", "rank:T:3", "suit:h:6", "faces:8", "peaks:2"],
)
def test_a_target_reads_back_from_its_text(text):
    assert str(read_target(text, PEAKS.game)) == text


def test_case_spaces_and_numbered_ranks_are_read():
    assert read_target(" Rank : 10 : 3", PEAKS.game) == Target("rank", 3, 10)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        *(("golf", text, "is not a target") for text in ("", "win:1", "draws", "draws:-1")),
        *(("golf", text, "is not a target") for text in ("rank:A", "rank:X:1", "draws:²")),
        ("golf", "points:" + "9" * 5000, "is not a target"),
        *(("golf", text, "is not a target") for text in ("suit:6", "suit:x:6", "suit:cd:6")),
        ("golf", "peaks:1", "Golf has no peaks"),
        ("tripeaks", "peaks:4", "at most 3"),
        ("klondike", "faces:3", "only by rank"),
        ("golf", "rank:A:5", "at most 4"),
        ("golf", "chain:36", "at most 35"),
        ("golf", "points:0", "at least 1"),
        ("golf", "passes:1", "only one pass"),
        ("pyramid", "passes:4", "at most 3"),
        ("klondike", "chain:3", "Klondike has no chains"),
        ("giza", "draws:3", "Giza has no stock"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_target_is_refused(game, text, cause):
    with pytest.raises(TargetError, match=cause):
        read_target(text, GAMES[game])


def test_progress_counts_what_the_target_does():
    position = PEAKS.after(["3c", "4c", "5c", "draw", "Kh", "Ah"])
    texts = {"win": 5, "draws:9": 1, "points:9": 1300, "chain:9": 2, "rank:A:2": 1}
    texts |= {"suit:c:9": 3, "faces:9": 1, "peaks:1": 0}
    assert {text: read_target(text, PEAKS.game).progress(position) for text in texts} == texts
    assert Target("draws", 0).is_broken(position)
    assert not Target("draws", 1).is_broken(position)
    start = klondike.start(klondike.THREE, 1)
    assert [Target("rank", 1, 1).is_met(p) for p in (start, start.play("Ah"))] == [False, True]
    assert [Target("draws", n).is_broken(start) for n in (7, 8)] == [True, False]


def test_being_broken_gives_away_no_face_down_card():
    assert not any(Target("rank", 4, rank).is_broken(PEAKS) for rank in range(1, 14))
    assert Target("rank", 4, 1).is_broken(GAMES["pyramid-golf"].start(deal(1)))


def plain_best(start, target, most=4000, moves=Position.moves):
    """The best figure that any line gives: None if none wins, and `...` if it takes too long."""
    sign, figures, todo, best = -1 if target.needs_win else 1, {}, [start], []
    for position in todo:
        figure = sign * target.progress(position)
        wastes = position.wastes[0][-1:] if start.game.chains else position.wastes
        redeals = position.redeals if start.game.passes else 0
        key = frozenset(position.piles[:7]), position.table, position.stock, wastes, redeals
        key += (position.chain,)
        if key in figures and figures[key] >= figure:
            continue
        figures[key] = figure
        if len(figures) > most:
            return ...
        if not (target.needs_win and position.cards_left):
            best.append(figure)
        todo += [position.game.make(position, move) for move in moves(position)]
    return sign * max(best) if best else None


def check(position, kind, rank=0, most=4000, suit=""):
    """The best figure can be met, and one better cannot. Returns whether that was checked."""
    probe = Target(kind, 0, rank, suit)
    best = plain_best(position, probe, most)
    if best is ...:
        return False
    if best is None:
        expected = {position.game.passes or 9 if kind == "passes" else 99: False}
    else:
        expected = {best: True, best + (-1 if probe.needs_win else 1): False}
    for amount, can in expected.items():
        if amount < (kind != "draws") or amount > {
            "rank": 4,
            "peaks": 3,
            "suit": 13,
            "faces": 12,
        }.get(kind, amount):
            continue
        target = Target(kind, amount, rank, suit)
        found = finish(search_target(position, target))
        assert found.winnable is can, (target, str(position))
        assert target.is_met(position.after(found.moves)) is can
        assert not found.moves or not target.is_met(position.after(found.moves[:-1]))
    return True


@pytest.mark.parametrize("game_id", [*LADDERS, *PAIRINGS])
def test_the_search_agrees_with_plain_search(game_id):
    game, checked = GAMES[game_id], 0
    kinds = ["points"] + ["draws"] * bool(game.wastes) + ["chain"] * game.chains
    kinds += ["faces"] + ["peaks"] * bool(game.summits)
    for position in islice(mid_games(game_id, most_cards=14), COUNT):
        rank = RANK[position.deck[(position.table & -position.table).bit_length() - 1]]
        checked += check(position, "rank", rank) + check(position, "suit", suit="h")
        checked += sum(check(position, kind) for kind in kinds + ["passes"] * (game.passes > 1))
    assert checked >= COUNT


def low_cards(game, dice, extra=()):
    """A deal of nine low cards. With no more, plain search can try every take-back too."""
    cards = ["Ac", "2c", "3c", "Ad", "2d", "3d", "Ah", "2h", dice.choice(("3h", "4c")), *extra]
    dice.shuffle(cards)
    cut = dice.choice((3, 4, 5))
    piles = [cards[cut:][n::2] for n in range(2)]
    columns = [""] * 5 + [" ".join([*pile[:-1], "|", pile[-1]]) for pile in piles]
    position = klondike.arranged(game, columns, " ".join(cards[:cut]), redeals=0)
    *_, position = klondike.wander(position._replace(points=dice.choice((0, 20, 500))), dice, 3)
    return position


@pytest.mark.parametrize("game", [klondike.ONE, klondike.THREE], ids=lambda game: game.id)
def test_klondike_agrees_with_plain_search(game, monkeypatch):
    # A plain win would count on the King going up, but here its suit is incomplete.
    monkeypatch.setattr("game.families.klondike.targets.GLANCE", 0)
    dice, checked = Random(1), 0
    for _ in range(COUNT):
        position = low_cards(game, dice)
        checked += check(position, "draws") + check(position, "passes")
        position = low_cards(game, dice, extra=["Ks"])
        checked += check(position, "points") + check(position, "rank", dice.choice((2, 3)))
    assert checked >= 2 * COUNT


@pytest.mark.parametrize("game", [klondike.ONE, klondike.THREE], ids=lambda game: game.id)
def test_klondike_endings_do_as_well_as_any_line_without_a_take_back(game):
    def forward(position):
        built = sum(position.piles[7:], ())
        return [move for move in position.moves() if move[:2] not in built]

    dice, checked = Random(2), 0
    for _ in range(COUNT):
        position = klondike.reduced(game, dice, 1, 4)._replace(redeals=0)
        for kind in ("draws", "passes", "points"):
            if (best := plain_best(position, Target(kind), 1000, forward)) not in (..., None):
                target = Target(kind, best)
                assert target.is_met(position.after(finish(search_target(position, target)).moves))
                checked += 1
    assert checked >= COUNT


@pytest.mark.parametrize(
    ("game", "number", "text"),
    [
        ("klondike", 2, "passes:2"),
        ("klondike", 2, "draws:45"),
        ("klondike", 2, "points:400"),
        ("klondike", 2, "rank:5:3"),
        ("klondike-draw-three", 2, "rank:3:2"),
        ("tripeaks", 1, "chain:7"),
    ],
)
def test_a_whole_deal_gets_a_line(game, number, text):
    start = GAMES[game].start(deal(number))
    target = read_target(text, start.game)
    assert target.is_met(start.after(finish(search_target(start, target)).moves))


def test_a_search_that_is_stopped_proves_nothing():
    found = finish(search_target(PEAKS, Target("points", 80_000), effort=0))
    assert (found.winnable, found.proved) == (None, False)
