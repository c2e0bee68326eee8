"""What a line of text holds: a heading, a label, cards, or only a title."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...cards import CARDS, RANK, DeckError, quote
from ...words import _
from .source import at_lines
from .spellings import Style, Token, tokens_in

MANY = 5  # cards; a line with so many is read or refused, never skipped
TABLEAU, WASTE, STOCK = "tableau", "waste", "stock"

_PART = (
    r"(?P<tableau>tableau|board|pyramid|peaks|triangle)"
    r"|(?P<waste>waste|foundation|discard)|(?P<stock>stock|talon|draw.?pile)"
)
_HEADING = rf"(?i)(?<![a-z])(?:{_PART})(?:s|.?piles?)?(?![a-z])"
_FILLER = r"(?i)(the|my|row|cards?|top|bottom|first|last|from|to|down|\d+)"
_LABEL = (
    r"(?i)[^:=]*[:=]"  # Row 1:   deck =
    r"|\W*(row|line|col|column|pile|deal|game)\W*\d+( of \d+)?\b"  # Row 1   Game 2 of 3
    r"|\W*\d+([.)]\s|[,;\t](?=[^,;\t]{52}))"  # a list's number, or an id before a deck
)
# A line may hold several: a JSON key, an inner list or a heading starts another.
_BREAK = (
    r"""(?i)(?=["'][\w ]+["']\s*:)|(?<=\])(?=[\s,]*\[)"""
    r"|(?<=[\s,;])(?<![a-z]{3} )(?=(?:tableau|waste|foundations?|stock|talon)\s*[:=])"
)
_IGNORED = (
    r"(?i)(?<!deal )(?<!game )#.*|#(?!\d).*"  # a comment, but not the sign in "Deal #7"
    r'|^\s*\d+\. (play|draw|redeal)\b.*|"(moves|prefix)": \[.*?\]'  # the moves that we print
    r"|\b(\d{4}-\d\d-\d\d|\d+[-/.]\d+[-/.]\d{4}|\d+:\d\d:\d\d)\b"  # a date or a time
)
# Emoji and text selectors, byte-order marks, zero-width and direction marks, DOS's end of file.
_INVISIBLE = "\ufe0f\ufe0e\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # as East Asian keyboards type
_TIDY = _FULL_WIDTH | dict.fromkeys(map(ord, _INVISIBLE))
_COUNTING = " ".join(map(str, range(1, 15)))  # past the King, as only a table's header does

_MARKED = r"<[^<>]*>|\([^()]*\)|\[[^\[\]]*\]|\*\w+|\w+\*|(?<!\S)-\w+|^[^|]*(?=\|[^|]*$)"
# Too much for a title: as long as a deck without spaces, or nearly as many short words as one has.
_LIKE_A_DECK = r"(?i)[^\W_]{100}|[0-9atjqk]{48}|(?:\b\w{1,3}\W{1,4}){40}"


class Line(NamedTuple):
    number: int
    text: str
    cards: tuple[str, ...] = ()  # each a card, a rank alone or `HIDDEN`
    style: Style = "word"
    part: str | None = None  # that its heading names
    top_last: bool | None = None  # if its heading says which end is the top
    title: bool = False  # it has words that mean nothing here
    indent: int = 0
    marked: tuple[int, ...] = ()  # which of its cards stand in brackets, before a bar or by a star


def lines_in(number: int, text: str) -> Iterator[Line]:
    """What one line of text holds. Refuses a line of cards that can't all be read."""
    if RANK.keys() >= set(words := text.split()):  # as programs write, and quick to read
        yield Line(number, text.strip(), tuple(words), "plain", indent=_indent(text))
        return
    text = re.sub(r"\\u(266[0-7])", lambda escape: chr(int(escape[1], 16)), tidied(text))
    for piece in re.split(_BREAK, re.sub(_IGNORED, " ", text)):
        with at_lines(number, number):
            line = _read(number, piece)
            if not line.cards and re.search(_LIKE_A_DECK, piece) and not _is_header(piece):
                message = _(
                    "{text} is neither cards nor a title; begin it with # to skip it",
                    text=quote(line.text),
                )
                raise DeckError(message)
        yield line._replace(indent=_indent(piece), marked=_marked(piece, len(line.cards)))


def tidied(text: str) -> str:
    return text.translate(_TIDY)


def top_is_last(heading: str) -> bool | None:
    """None if the heading names neither end."""
    end = re.search(r"(?i)\b(top|bottom)\b(?:\W+(?:\w+\W+){0,2}(last|end|right)\b)?", heading)
    return end and (end[1].lower() == "top") == bool(end[2])


def _indent(text: str) -> int:
    return len(text.expandtabs()) - len(text.expandtabs().lstrip())


def _marked(text: str, count: int) -> tuple[int, ...]:
    """Counted from the line's end, since a label may pass for a card."""
    marks = [
        bool(n % 2)
        for n, part in enumerate(re.split(f"({_MARKED})", text) if count else ())
        for token in tokens_in(part)
        if token.card
    ]
    return tuple(at for at, mark in enumerate(marks[-count:]) if mark)


def _read(number: int, text: str) -> Line:
    found = re.match(_LABEL, text)
    label = found[0] if found and _likely_cards(tokens_in(found[0])) < MANY else ""
    before, tokens, after = _around_cards(tokens_in(text[len(label) :]))
    naming = " ".join([label, *before]) if label or _likely_cards(tokens) >= MANY else text
    line = Line(number, text.strip(), (), "word", *_heading(naming))
    cards = [token for token in tokens if token.card]
    unread = [token.text for token in tokens if not token.card]
    if _likely_cards(cards) >= MANY or len(cards) >= max(MANY, len(before + unread + after)):
        if _is_header(text):
            return line._replace(title=True)
        whole = len(cards) == len(CARDS)  # then the fields on either side are of no account
        fenced = re.search(rf"""{re.escape(cards[-1].text)} *[,;|\t"'\]]""", text)
        unread = ([] if whole else _strays(before)) + unread + ([] if whole and fenced else after)
    else:
        unread = _strays(before) + unread + after
        plain = sum(token.style == "plain" for token in cards)
        named = 0 if re.search(r"\d", label) or line.part else len(_strays(_words(label)))
        if (unread and len(unread) >= plain) or named > sum(len(t.card) > 1 for t in cards):
            return line._replace(title=not (label and line.part) and bool(_strays(_words(text))))
    if unread:
        raise DeckError(_("{text} is not a card", text=quote(unread[0])))
    styles: Counter[Style] = Counter(token.style for token in cards if token.style != "unknown")
    style: Style = max(styles, key=styles.__getitem__, default="unknown")
    return line._replace(cards=tuple(token.card for token in cards), style=style)


def _is_header(text: str) -> bool:
    return _COUNTING in " ".join(re.findall(r"\d+", text))


def _around_cards(tokens: list[Token]) -> tuple[list[str], list[Token], list[str]]:
    """The words before the first card, what lies from there to the last, and the words after."""
    styles = Counter(token.style for token in tokens)
    suited = styles["plain"] + styles["other"]
    if suited >= styles["rank"] or suited >= MANY:  # Among cards with suits, 7 is only a number.
        tokens = [Token(token.text) if token.style == "rank" else token for token in tokens]
    places = [at for at, token in enumerate(tokens) if token.card]
    first, end = (places[0], places[-1] + 1) if places else (len(tokens), len(tokens))
    texts = [token.text for token in tokens]
    return texts[:first], tokens[first:end], texts[end:]


def _likely_cards(tokens: list[Token]) -> int:
    return sum(bool(token.card) and token.text.lower() not in ("a", "as") for token in tokens)


def _words(text: str) -> list[str]:
    return [token.text for token in tokens_in(text)]


def _strays(words: list[str]) -> list[str]:
    """Those that have no place in a label or a heading."""
    return [w for w in words if not (re.fullmatch(_FILLER, w) or re.fullmatch(_HEADING, w))]


def _heading(text: str) -> tuple[str | None, bool | None]:
    """The part of the deal that `text` names, and whether it says that the top comes last."""
    part = re.search(_HEADING, text)
    return part and part.lastgroup, top_is_last(text)
