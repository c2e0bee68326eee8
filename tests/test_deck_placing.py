"""Where typed cards go: headings, the lengths of lines, and the ends of the stock."""

import csv
import json
from itertools import permutations
from pathlib import Path

import pytest

from game import GAMES, DeckError, deal, read_deck
from tests.positions import read_decks

TYPED = Path(__file__).parent / "typed"
CASES = list(csv.DictReader((TYPED / "cases.tsv").read_text().splitlines(), delimiter="\t"))
DECK = deal(5)
PEAKS = [DECK[:3], DECK[3:9], DECK[9:18], DECK[18:28]]


def lines(*rows):
    return "\n".join(row if isinstance(row, str) else " ".join(row) for row in rows)


def read(game_id, *rows, **options):
    return read_deck(lines(*rows), GAMES[game_id], **options)


def ranks(deck):
    return [card[0] for card in deck]


def rows_of(game):
    cards = iter(DECK)
    return [[next(cards) for _ in row] for group in game.layout.groups for row in group]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_files_as_people_write_them(case):
    end = case["options"].removeprefix("--stock-top ") or "first"
    decks = read_decks([(TYPED / case["file"]).read_bytes()], GAMES[case["game"]], end)
    if case["refusal"]:
        with pytest.raises(DeckError, match=case["refusal"]):
            list(decks)
    else:
        seen = ranks if case["file"].startswith("ranks") else tuple
        assert [*map(seen, decks)] == [seen(deal(int(n))) for n in case["deals"].split()]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_printed_board_reads_back(game_id):
    assert read(game_id, str(GAMES[game_id].start(DECK))) == DECK


@pytest.mark.parametrize("heading", ["{}: {}", "{}\n{}", "My {} cards (24):\n{}", '"{}" = [{}]'])
@pytest.mark.parametrize("write", [tuple, ranks])
def test_headings_place_the_cards_in_any_order(heading, write):
    deck = write(DECK)
    parts = {"Tableau": deck[:28], "waste": deck[28:29], "TALON": deck[29:]}
    for order in permutations(parts):
        text = [heading.format(name, " ".join(parts[name])) for name in order]
        assert write(read("tripeaks", *text)) == deck
        assert write(read_deck(lines(*text))) == deck


@pytest.mark.parametrize(
    "rows",
    [
        ["Stock", DECK[28:], *PEAKS],
        [f"Stock: {lines(DECK[29:])}", f"Waste: {DECK[28]}", *PEAKS[::-1]],
        [f"Stock: {lines(DECK[29:])} Waste: {DECK[28]} Tableau: {lines(DECK[:28])}"],
        [*PEAKS, DECK[28], "and this is what the stock held", DECK[29:]],
        [*PEAKS, "Waste (1)", DECK[28], "Draw pile", DECK[29:]],
        [*PEAKS, "Waste and stock:", DECK[28:]],
        [*PEAKS, f"Waste: {DECK[28]}", "Stock, top last:", DECK[:28:-1]],
        [*PEAKS, "Stock (bottom to top)", DECK[:27:-1]],
        [json.dumps({"deck": DECK[28:], "board": PEAKS[::-1]})],
        [f"Row {n} {lines(row)}" for n, row in enumerate(PEAKS[::-1], start=1)] + [DECK[28:]],
        ["Tableau:", DECK],
    ],
)
def test_other_ways_to_lay_out_tripeaks(rows):
    assert read("tripeaks", *rows) == DECK


@pytest.mark.parametrize(
    "rows",
    [
        [*PEAKS, DECK[:27:-1]],
        [*PEAKS, DECK[28], DECK[:28:-1]],
        [*PEAKS, "Stock:", DECK[:28:-1], f"Waste: {DECK[28]}"],
        [*PEAKS, "Stock, top first:", DECK[28:]],
    ],
)
def test_the_top_of_the_stock_may_come_last_unless_its_heading_says_otherwise(rows):
    assert read("tripeaks", *rows, stock_top="last") == DECK


@pytest.mark.parametrize("game_id", ["triangle", "pyramid", "giza", "pharaohs"])
def test_rows_given_bottom_first(game_id):
    game = GAMES[game_id]
    assert read(game_id, *rows_of(game)[::-1], DECK[game.layout.size :]) == DECK


def test_columns_are_known_by_their_lengths():
    columns = GAMES["klondike"].start(DECK).piles[:7]
    assert read("klondike", *columns, DECK[28:]) == DECK
    assert read("golf", *(DECK[n:35:7] for n in range(7)), DECK[35:]) == DECK
    pyramid = rows_of(GAMES["giza"])[:7]
    assert read("giza", *pyramid, *(DECK[28 + n :: 8] for n in range(8))) == DECK


def test_a_deck_wrapped_at_five_cards_is_not_columns():
    assert read("golf", *(DECK[n : n + 5] for n in range(0, 52, 5))) == DECK


def test_ranks_get_their_suits_in_the_standard_order():
    deck = read("tripeaks", "Stock:", ranks(DECK[28:]), "Tableau:", "".join(ranks(DECK[:28])))
    assert ranks(deck) == ranks(DECK)
    assert [card for card in deck if card[0] == "7"] == ["7c", "7d", "7h", "7s"]


@pytest.mark.parametrize("title", ["Deal 7", "Game 2 of 3", "Score: 12", "Par 5"])
def test_a_number_in_a_title_is_no_rank(title):
    assert ranks(read("tripeaks", title, *map(ranks, PEAKS), ranks(DECK[28:]))) == ranks(DECK)


def test_ranks_with_an_id_column():
    text = f"id,cards\n3,{','.join(ranks(DECK))}"
    assert ranks(read("golf", text)) == ranks(DECK)


def test_unknown_cards_stay_unknown_unless_there_is_only_one():
    two = ("??", "??", *DECK[2:])
    assert read("tripeaks", "? ??", DECK[2:], partial=True) == two
    assert ranks(read("tripeaks", ranks(two), partial=True)) == ranks(two)
    assert ranks(read("tripeaks", ["?", *ranks(DECK[1:])])) == ranks(DECK)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["Tableau:", DECK[:27], "Stock:", DECK[27:]], "the tableau has 27 cards, but needs 28"),
        (["Stock:", DECK[29:], "Tableau:", DECK[:29]], "the tableau has 29 cards, but needs 28"),
        ([DECK[:28], "Waste:", DECK[28:30], "Stock:", DECK[30:]], "the stock has 22 cards"),
        (["Stock:", DECK[28:], "Waste:", DECK[0], DECK[1:28]], "the tableau has 27 cards"),
        ([DECK[28:], *PEAKS], "the tableau seems to start at line 2"),
        ([DECK[:28], ranks(DECK[28:])], "some cards have suits and some have none"),
        (["https://example.org/?game=golf&deal=5"], "the link is to Golf, not TriPeaks"),
        (["https://example.org/?game=tripeaks&deck=Ac"], "the link can't be read"),
    ],
)
def test_what_does_not_fit_is_refused(rows, cause):
    with pytest.raises(DeckError, match=cause):
        read("tripeaks", *rows)


def test_a_stock_that_comes_first_needs_a_game_or_a_tableau_heading():
    with pytest.raises(DeckError, match="name the game"):
        read_deck(lines("Stock:", DECK[28:], *PEAKS))
