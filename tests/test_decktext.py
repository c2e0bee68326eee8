"""Decks as people type them."""

import json
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import DeckError, deal, read_deck
from game.cards import CARDS
from game.text.decks import MOST_CHARACTERS
from tests.positions import read_decks

DECK = deal(1)
LINE = " ".join(DECK)
OTHER = " ".join(deal(2))
ROWS = [" ".join(DECK[n * (n - 1) // 2 :][:n]).center(30) for n in range(1, 8)]
PYRAMID = "\n".join([*ROWS, "", " ".join(DECK[28:])])


def with_suits(signs, selector=""):
    return LINE.translate({ord(a): b + selector for a, b in zip("cdhs", signs, strict=True)})


FORMS = {
    "plain": LINE,
    "upper case": LINE.upper(),
    "lower case": LINE.lower(),
    "tens": LINE.replace("T", "10"),
    "black symbols": with_suits("♣♦♥♠"),
    "white symbols": with_suits("♧♢♡♤"),
    "emoji": with_suits("♣♦♥♠", "\ufe0f"),
    "emoji run": with_suits("♣♦♥♠", "\ufe0f").replace("T", "10").replace(" ", ""),
    "full width": "".join(chr(ord(c) + 0xFEE0) for c in ",".join(DECK)),
    "no separator": "".join(DECK),
    "commas": ", ".join(DECK) + ",",
    "semicolons": ";".join(DECK),
    "tabs": "\t".join(DECK),
    "no-break spaces": "\xa0".join(DECK),
    "json": json.dumps(DECK, indent=2),
    "python": repr(DECK),
    "curly quotes": f"“{LINE}”",
    "pyramid": PYRAMID,
    "windows": "\ufeff" + PYRAMID.replace("\n", "\r\n") + "\r\n",
    "carriage returns": PYRAMID.replace("\n", "\r"),
    "title": f"That deal of cards, as I had it\n\n{LINE}\n\nThanks!",
    "a number as a title": f"7\n{PYRAMID}\n12",
    "titles that spell cards": f"Ace of Spades\nS1\nA waste of time\nBest time ever: 5s\n{PYRAMID}",
    "a date": f"Game 3 of 10, 12/11/2026 10:11:12\n{LINE}",
    "a numbered label": f"Deal #7: {LINE}",
    "suit first in a run": "".join(card[::-1] for card in DECK),
    "suit, space, rank": ", ".join(f"{card[1]} {card[0]}" for card in DECK),
    "escaped json": json.dumps(with_suits("♣♦♥♠").split()),
    "json with more fields": json.dumps({"id": 7, "deck": DECK, "moves": DECK[:9]}),
    "indented json": json.dumps({"id": 7, "cards": DECK, "par": 3}, indent=2),
    "csv with more fields": f"n,game,deck,won\n1,golf,{LINE},yes",
    "csv, a card a column": f"id,{','.join(f'c{n}' for n in range(1, 53))}\n9,{','.join(DECK)}",
    "csv, a card a row": "\n".join(f"{n},{c[0]},{c[1]}" for n, c in enumerate(DECK, start=1)),
    "a link with moves": f"See https://example.org/?game=golf&deck={''.join(DECK)}&moves=draw",
    "a link to a number": "https://example.org/?game=golf&deal=1",
    "a link as a title": f"https://example.org/?game=golf&deal=1\n{LINE}",
    "one unknown": "".join(DECK).replace("9h", "??"),
    "comments": f"# Ac 2c 3c\n{LINE}  # then the 4h",
}


def refusal(text):
    with pytest.raises(DeckError) as caught:
        read_deck(text)
    return str(caught.value)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_deck(form):
    assert read_deck(FORMS[form]) == DECK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("opening", ["\ufeff", "\n"])
@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_every_form_and_encoding_streams_in_chunks_of_any_size(encoding, opening, size):
    for form, text in FORMS.items():
        data = f"{opening}{text}\n{OTHER}".encode(encoding)
        chunks = (data[at : at + size] for at in range(0, len(data), size))
        assert list(read_decks(chunks)) == [DECK, deal(2)], form


def test_a_title_in_an_old_encoding_does_no_harm():
    assert list(read_decks([f"Donne gagnée\n{LINE}".encode("cp1252")])) == [DECK]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n" + LINE.replace("9h", "9x"), "line 3: '9x' is not a card"),
        ("".join(DECK).replace("9h", "9x"), "line 1: '9x' is not a card"),
        (LINE.replace("Th", "Jd"), "line 1: doubled: Jd; missing: Th"),
        (LINE.removesuffix("6h"), "line 1: a deck has 52 cards, not 51; missing: 6h"),
        (f"{PYRAMID} Ac", "lines 1 to 9: a deck has 52 cards, not 53; doubled: Ac"),
        (
            f"{LINE} {OTHER}",
            "line 1: a deck has 52 cards, not 104; start each deck on a new line",
        ),
        (
            PYRAMID.replace("Jd", "Jf"),
            "lines 2 to 9: a deck has 52 cards, not 51; missing: Jd"
            " (line 1, 'Jf', was skipped as a title)",
        ),
        (f"{LINE}\n{OTHER}", "the text holds more than one deck"),
        (
            f"{LINE.removesuffix('6h')}\n{OTHER}",
            "line 1: a deck has 52 cards, not 51; missing: 6h",
        ),
        (f"{LINE}\nI then had 5 and 8, a K, a Q and a J", "line 2: 'I' is not a card"),
        (LINE.replace("9h", "9"), "line 1: '9' is not a card"),
        ("?? ? " + LINE[6:], "2 cards are unknown, and only one can be deduced"),
        (
            " ".join(card[0] for card in DECK).replace("J", "7", 1),
            "line 1: more than four: 7; missing: J",
        ),
        (" \n", "no cards were found; write them like Th, 10h or 10♥"),
        (LINE.ljust(MOST_CHARACTERS + 1), "the text is longer than 10,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_cause(text, message):
    assert refusal(text) == message


def test_decks_come_out_until_the_first_bad_one():
    decks = read_decks([f"{LINE}\r\n{OTHER} Zz\r\n{LINE}".encode()])
    assert next(decks) == DECK
    with pytest.raises(DeckError, match="line 2: 'Zz'"):
        next(decks)


def test_an_endless_stream_is_read_a_deck_at_a_time():
    assert next(read_decks(repeat(f"{LINE}\n".encode()))) == DECK


def test_an_endless_line_is_refused():
    with pytest.raises(DeckError, match="line 1: longer than 10,000 characters"):
        next(read_decks(repeat(b"x" * 100)))


def test_endless_prose_is_refused():
    with pytest.raises(DeckError, match="no deck in 30,000 characters"):
        next(read_decks(repeat(b"It was a dark night, as a rule, and a cold one as well.\n")))


def test_decks_that_are_commented_out_do_not_count_as_prose():
    assert list(read_decks([f"# {OTHER}\n".encode() * 1000, LINE.encode()])) == [DECK]


@st.composite
def damaged(draw, samples, noise):
    sample = draw(st.sampled_from(samples))
    at = draw(st.integers(0, len(sample)))
    return sample[:at] + draw(noise) + sample[at + draw(st.integers(0, 5)) :]


def assert_whole_decks_or_one_line(read):
    try:
        decks, message = read(), ""
    except DeckError as error:
        decks, message = [], str(error)
    assert decks or (message and message.isprintable())
    assert all(sorted(deck) == sorted(CARDS) for deck in decks)


ANY_TEXT = st.text(st.characters(exclude_categories=()))
FILES = [text.encode(encoding) for text in FORMS.values() for encoding in ("utf-8", "utf-16")]


@given(ANY_TEXT | damaged(list(FORMS.values()), ANY_TEXT))
def test_any_text_gives_a_deck_or_one_line_of_error(text):
    assert_whole_decks_or_one_line(lambda: [read_deck(text)])


@given(st.lists(st.binary() | damaged(FILES, st.binary()), max_size=3))
def test_any_bytes_give_decks_or_one_line_of_error(chunks):
    assert_whole_decks_or_one_line(lambda: list(read_decks(chunks)))
