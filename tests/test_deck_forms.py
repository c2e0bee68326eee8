"""Other programs' files, games in progress, and texts whose shape is not what it should be."""

import csv
import json
from itertools import islice, product
from pathlib import Path
from random import Random
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES, DeckError, deal, read_deck, read_position, solve, view_of
from game.rules.play import Play
from game.rules.setups import Column, PositionError, Setup, position_of
from game.rules.view import EMPTY
from game.text.decks import read_stream
from game.text.decks.shapes import OtherGameError
from game.text.links import packed
from tests import klondike
from tests.klondike import ONE, THREE

FILES = Path(__file__).parent / "typed" / "klondike"
CASES = list(csv.DictReader((FILES / "cases.tsv").read_text().splitlines(), delimiter="\t"))
TEXTS = {case["file"]: (FILES / case["file"]).read_text(encoding="utf-8") for case in CASES}
DECK = deal(5)
PEAKS = GAMES["tripeaks"]


def essence(position):
    """What matters to the moves to come."""
    slots = () if position.piles else position.deck[: position.game.layout.size]
    tableau = [card for n, card in enumerate(slots) if position.table >> n & 1]
    return position.table, tableau, position.piles, position.stock, position.wastes


def read_all(text, game):
    readings = read_stream([text.encode()], game)
    return [essence(position or game.lay_out(deck)) for deck, position in readings]


def lines(*rows):
    return "\n".join(row if isinstance(row, str) else " ".join(row) for row in rows)


SAVED_AS = {
    "as it is": lambda text: text,
    "indented": lambda text: indent(text, "    "),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "stripped": str.strip,
    "titled": lambda text: f"My game\n\n{text}\n\nThanks",
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_files_are_read_as_their_programs_mean_them(case, saved):
    game, text = GAMES[case["game"]], SAVED_AS[saved](TEXTS[case["file"]])
    if case["refusal"]:
        with pytest.raises(DeckError, match=case["refusal"]):
            next(read_stream([text.encode()], game))
    else:
        starts = [game.start(deal(int(number))) for number in case["deals"].split()]
        assert read_all(text, game) == [essence(s.after(case["after"].split())) for s in starts]


@pytest.mark.parametrize("gap", ["", "\n", "\n# next\n"])
def test_any_two_forms_share_a_file(gap):
    names = [case["file"] for case in CASES if len(case["deals"].split()) == 1]
    texts = [TEXTS[name].rstrip() + "\n" for name in names]
    texts.append(TEXTS["digits-then-board.txt"].partition("third\n")[2].rstrip() + "\n")
    alone = [read_all(text, THREE) for text in texts]
    for a, b in product(range(len(texts)), repeat=2):
        assert read_all(texts[a] + gap + texts[b], THREE) == alone[a] + alone[b], (a, b)


@pytest.mark.parametrize("spaces", [None, 2])
def test_json_may_be_a_list_of_deals(spaces):
    names = ["solvitaire.json", "midgame.json"]
    text = json.dumps([json.loads(TEXTS[name]) for name in names], indent=spaces)
    assert read_all(text, THREE) == [read_all(TEXTS[name], THREE)[0] for name in names]


def test_forms_serve_other_games_where_they_can():
    golf = GAMES["golf"]
    piles = [DECK[n:35:7] for n in range(7)]
    text = json.dumps({"tableau piles": piles, "hole": DECK[35], "stock": DECK[:35:-1]})
    assert read_deck(text, golf) == DECK
    assert read_deck(TEXTS["digits.txt"], PEAKS) == deal(7)
    assert read_deck(TEXTS["solvitaire.json"]) == deal(6)


def test_each_program_writes_a_game_in_progress():
    position = THREE.start(deal(1)).after(["Ah", "draw", "4d-5c", "Ac", "draw"])
    downs = [0, 1, 2, 3, 3, 5, 6]
    columns = [(pile[:n], pile[n:]) for pile, n in zip(position.piles, downs, strict=False)]
    (waste,), stock = position.wastes, position.stock
    bars = [f"Tableau{n}: {''.join(d)}|{''.join(u)}" for n, (d, u) in enumerate(columns, 1)]
    numbered = [" ".join(u[::-1]) + "".join(f"-{c}" for c in d[::-1]) for d, u in columns]
    numbered = [lines(waste[::-1]), *numbered, lines(stock), "Ac", "", "", "Ah"]
    angled = [":" + "".join(f" <{c}>" for c in d) + " " + " ".join(u) for d, u in columns]
    cells = [[f" {c}" for c in d] + [f"+{c}" for c in u] for d, u in columns]
    rows = ["".join(c[n] if n < len(c) else "   " for c in cells) for n in range(7)]
    talon = f"Talon: {lines(waste[::-1])} ==> {lines(stock)} <=="
    head = ["  A        B  C  D  E", f" {waste[-1]}       AC       AH", "  F  G  H  I  J  K  L"]
    piles = [f"Stock: {''.join(stock[::-1])}", f"Waste: {''.join(waste[:3])}|{waste[3]}"]
    for text in [
        lines(*piles, "Foundation1: Ac", "Foundation4: Ah", *bars),
        lines(*(f"{n:2}: {pile}" for n, pile in enumerate(numbered))),
        lines("Foundations: H-A C-A D-0 S-0", talon, *angled),
        lines(*head, *rows, "", stock, "".join(f"+{card}" for card in waste[-2::-1])),
    ]:
        assert read_all(text, THREE) == [essence(position)], text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_printed_position_or_a_link_reads_back(game):
    for number in (1, 2):
        dice, position, made = Random(number), game.start(deal(number)), []
        while position.cards_left > 1 and position.moves() and len(made) < 70:
            made.append(dice.choice(position.moves()[:-1] * 4 + position.moves()[-1:]))
            position = position.play(made[-1])
            if len(made) % 4 == 1:
                read = read_position(indent(str(position), " " * number), game)
                assert (essence(read), str(read)) == (essence(position), str(position))
                assert sorted(read.deck) == sorted(position.deck)
                seen = view_of(position).seen
                if seen.deck.count("??") > 1:
                    assert essence(read_position(str(seen), game)) == essence(seen)
        link = f"https://example.org/?game={game.id}&deal={number}&moves={'.'.join(made)}"
        assert read_position(link, game) == position
        short = f"{link.partition('&moves=')[0]}&moves={packed(Play(game, number, made))}"
        assert read_position(short, game) == read_position(f"{link}.", game) == position
        read = read_position(str(position), game)
        assert solve(read).winnable == solve(position).winnable


def test_a_ladder_needs_only_the_top_of_its_waste_and_no_suits():
    position = PEAKS.start(deal(1)).after(["3c", "4c", "5c"])
    text = str(position).replace(", top last: 4h 3c 4c", ":").partition("\nChain")[0]
    bare = "".join(
        c for n, c in enumerate(text) if not (c in "cdhs" and text[n - 1] in "A23456789TJQK")
    )
    assert solve(read_position(text, PEAKS)).par == solve(read_position(bare, PEAKS)).par == 18


def after(game_id, moves):
    return str(GAMES[game_id].start(deal(1)).after(moves.split()))


MIDGAME = TEXTS["midgame.json"]


@pytest.mark.parametrize(
    ("game", "text", "card"),
    [
        ("tripeaks", after("tripeaks", "3c").replace("Kc", ".."), "9d"),
        ("tripeaks", after("tripeaks", "3c").replace("Jd", "Qd"), "Qd"),
        ("tripeaks", after("tripeaks", "3c").replace(" 6h", ""), "6h"),
        ("tripeaks", after("tripeaks", "3c 4c").replace("4h 3c 4c", "3c 4h 4c"), "4c"),
        ("triangle", after("triangle", "draw Ac+Qh").replace("Ts", ".."), "3d"),
        (
            "eleven-triangle",
            after("eleven-triangle", "draw")
            .replace("first: 7s", "first: 3x")
            .replace("3x ", "")
            .replace("1: 4h", "1: 7s 4h"),
            "3s",
        ),
        (THREE.id, MIDGAME.replace('"3c"', '"3C"'), "5c"),
        (THREE.id, MIDGAME.replace('"5H"', '"5h"'), "5h"),
        (THREE.id, MIDGAME.replace('"9h"', '"9H"'), "Kd"),
        (THREE.id, MIDGAME.replace('["JD"], ["2d", "5H"]', '["2d", "5H"], ["JD"]'), "2d"),
        (THREE.id, MIDGAME.replace('["AH"]', '["3H"]').replace('"3h", ', ""), "2h"),
        (THREE.id, MIDGAME.replace('"6H", ', ""), "6h"),
        (
            THREE.id,
            TEXTS["solvitaire.json"].replace(', "KD"], "waste": [', '], "waste": ["KD"'),
            "Jd",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_a_position_that_no_game_reaches_is_refused_with_its_card(game, text, card):
    with pytest.raises(PositionError, match=card) as caught:
        read_position(text, GAMES[game])
    assert caught.value.card == card


def test_what_a_position_leaves_unsaid_is_asked_for():
    text = after("pyramid", "draw Ac+Qh")
    with pytest.raises(DeckError, match="how many redeals"):
        read_position(text.replace("Redeals: 0\n", ""), GAMES["pyramid"])
    with pytest.raises(DeckError, match="no pass number 4"):
        read_position(text.replace("Redeals: 0", "Redeals: 3"), GAMES["pyramid"])
    with pytest.raises(DeckError, match="face down"):
        read_position(after("klondike", "Ah").partition("\nFace")[0], ONE)
    with pytest.raises(DeckError, match="game in progress"):
        read_deck(MIDGAME, THREE)


def test_no_part_of_a_stock_is_dropped_in_silence():
    text = after("tripeaks", "3c").replace(", top last: 4h", ":").partition("\nChain")[0]
    for slip, cause in [
        ((" Jh 7d", "\nJh 7d"), "line of its label"),
        (("Stock", "Pack"), "Stock:"),
    ]:
        with pytest.raises(DeckError, match=cause):
            next(read_stream([text.replace(*slip).encode()], PEAKS))


def test_a_setup_needs_no_text():
    slots = (*DECK[:27], EMPTY)
    position = position_of(PEAKS, Setup(slots, wastes=(DECK[27:28],), stock=DECK[30:]))
    assert (position.cards_left, position.draws) == (27, 1)
    start = klondike.start(ONE, 5)
    columns = tuple(Column(pile[:-1], pile[-1:]) for pile in start.piles[:7])
    assert position_of(ONE, Setup(columns=columns, stock=start.stock)) == start


def rows_of(game, deck=DECK):
    cards = iter(deck)
    return [[next(cards) for _ in row] for group in game.layout.groups for row in group]


PYRAMID = lines(*rows_of(GAMES["pyramid"]), DECK[28:])


@pytest.mark.parametrize(
    ("asked", "text", "seems"),
    [
        ("tripeaks", f"Pyramid:\n{PYRAMID}", "pyramid"),
        ("tripeaks", PYRAMID, "pyramid"),
        ("triangle", f"Pyramid:\n{PYRAMID}", "pyramid"),
        ("klondike", str(GAMES["pyramid"].start(DECK)), "pyramid"),
        ("klondike", str(GAMES["triangle"].start(DECK)), "triangle"),
        ("triangle", str(ONE.start(DECK)), "klondike"),
        ("pyramid", str(GAMES["golf"].start(DECK)), "golf"),
        ("golf", after("tripeaks", "3c"), "tripeaks"),
        ("golf", lines("Tri-Peaks", DECK), "tripeaks"),
        ("pyramid", lines("Pyramid Golf, deal 5", DECK), "pyramid-golf"),
        ("pyramid", TEXTS["lonelybot.json"], "klondike"),
        ("pyramid", TEXTS["draw-count.txt"], "klondike"),
        ("klondike", TEXTS["bar-columns.txt"], THREE.id),
        ("klondike", lines(DECK[:28], DECK[28:], "DrawCount: 3"), THREE.id),
        (THREE.id, lines("Klondike, draw 1", DECK), "klondike"),
    ],
    ids=lambda value: value[:12],
)
def test_another_games_shape_or_name_is_noticed(asked, text, seems):
    with pytest.raises(OtherGameError) as caught:
        next(read_stream([text.encode()], GAMES[asked]))
    assert caught.value.game.id == seems


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines(DECK[:9] + DECK[10:], DECK[9]), "stands alone"),
        (lines(DECK[:28], DECK[29:], DECK[28]), "stands alone"),
        (lines(TEXTS["digits.txt"][1:], DECK), "neither cards nor a title"),
        (lines(lines(DECK).translate(str.maketrans("cdhs", "xyzw")), DECK), "neither cards"),
        (TEXTS["digits.txt"].replace("032", "142", 1), "'142' is not a card"),
        (TEXTS["solvitaire.json"][:-9], "the JSON can't be read"),
        ('{"tableau piles": ' + "[" * 5000, "the JSON can't be read"),
        ('{"tableau piles": ' + "[" * 100, "More than 100 brackets deep"),
        ('{"tableau piles": 7}', "not a list"),
        (TEXTS["bar-columns.txt"].replace(": 3", ": 2"), "draws 2 cards"),
    ],
    ids=lambda value: value[:12],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(DeckError, match=cause):
        read_position(text, THREE)


def written(game, deck, by, backwards, style):
    """A deal's tableau by rows or columns, in a style that tells or may not tell which."""
    slots, exposed = game.layout.slots, game.start(deck).exposed()
    key = (lambda slot: slot[:2]) if by == "rows" else (lambda slot: slot.x)
    groups = [[n for n, s in enumerate(slots) if key(s) == k] for k in sorted({*map(key, slots)})]
    texts = []
    for number, group in enumerate(groups, start=1):
        cards = [deck[n] for n in group]
        if style in ("<{}>", "({})", "*{}"):
            cards = [card if card in exposed else style.format(card) for card in cards]
        lead = {"labels": f"{by[:-1]} {number}: ", "drawn": "  " * slots[group[0]].x}
        texts.append(lead.get(style, "") + ("  " if style == "drawn" else " ").join(cards))
    title = f"By {by}, bottom first" if backwards and by == "rows" else f"By {by}"
    return [title] * (style == "titled") + texts[:: -1 if backwards else 1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_shape_and_order_comes_back_the_same_or_is_refused(game):
    """Bare lines are left out only where they are, card for card, another deal's plain listing."""
    dice, read = Random(game.id), 0
    has_columns = game.id in ("golf", ONE.id, THREE.id)
    styles = ["bare", "labels", "drawn", "titled", "<{}>", "({})", "*{}"]
    for by, backwards, style, stock in product(
        ["rows", "columns"], [False, True], styles, ["{}", "Stock: {}", "Stock, top last: {}"]
    ):
        silent = style == "bare" or (style == "drawn" and (by == "columns" or game.id == "golf"))
        if (
            has_columns
            and backwards
            and (silent or (by == "columns" and game.id == "golf" and style != "labels"))
        ):
            continue
        if game.id == "giza" and by == "columns":
            continue
        deck = deal(dice.randrange(1, 10**9))
        rest = list(deck[game.layout.size :])
        waste = [f"Waste: {rest.pop(0)}"] if game.chains and "Stock" in stock else []
        rest = [stock.format(lines(rest[:: -1 if "last" in stock else 1]))] * bool(rest)
        text = lines(*written(game, deck, by, backwards, style), *waste, *rest)
        try:
            found = read_deck(text, game)
        except DeckError:
            assert backwards or (by == "columns" and not has_columns) or style == "drawn", text
        else:
            assert found == deck, text
            read += 1
    assert read >= 30


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_file_gives_a_whole_position_or_one_line_of_error(data):
    boards = [after("klondike-draw-three", "Ah draw"), after("triangle", "draw Ac+Qh")]
    text = data.draw(st.sampled_from([*TEXTS.values(), *boards]))
    at = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text('AT0197cH?.<>|+-:{}[]", \n', max_size=3))
    text = text[:at] + noise + text[at + data.draw(st.integers(0, 30)) :]
    for game in (THREE, GAMES["triangle"]):
        try:
            decks = [p.deck if p else d for d, p in islice(read_stream([text.encode()], game), 9)]
        except DeckError as error:
            message = str(error)
        else:
            message = "read"
            assert all(len(deck) == 52 for deck in decks)
        assert message.isprintable()
