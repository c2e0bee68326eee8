"""A small reader for each form of file that another program writes, and for our own board.

A reader looks ahead for its own marks. If they are there it takes its lines, and says where the
cards lie; the game then judges that. If not it takes nothing, and returns None.
"""

import json
import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from ...cards import CARDS, RANK, SUITS, Deck, DeckError, check_deck, quote
from ...rules import Game, Pile
from ...rules.setups import Column, PositionError, Setup
from ...rules.view import EMPTY, HIDDEN
from ...store.fields import check_depth
from ...words import _, in_turn
from .lines import tidied, top_is_last
from .shapes import OtherGameError, check_cards_per_draw, game_of_rows, listings
from .source import MOST_CHARACTERS, Source
from .spellings import tokens_in

COLUMNS = 7  # in every one of these forms
JSON_MARK = r"""(?i)["']tableau[ _]piles["']"""
_CARD = r"(?:(?:1[0-3]|[0-9atjqk])[cdhs♣♧♦♢♥♡♠♤]|\?\?)"


class Page:
    """The text at one point, and what the reader was told about it."""

    def __init__(self, source: Source, game: Game | None, top_last: bool) -> None:
        self.source = source
        self.game = game
        self.top_last = top_last

    def filled(self) -> Iterator[tuple[int, str]]:
        """The lines ahead that are not blank, without comments, each with its count from here."""
        for count, line in enumerate(self.source.ahead(), start=1):
            if (text := _spaced(tidied(line).partition("#")[0])) or count == 1:
                yield count, text

    def draw_count(self, text: str) -> None:
        if self.game:
            check_cards_per_draw(self.game, _number(text))


Reader = Callable[[Page], Setup | None]


def _spaced(text: str) -> str:
    return re.sub(r"\s", " ", text.rstrip().expandtabs())


def _cards(text: str) -> Pile:
    tokens = tokens_in(text)
    for token in tokens:
        if not token.card:
            raise DeckError(_("{text} is not a card", text=quote(token.text)))
    return tuple(token.card for token in tokens)


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9][0-9,]{0,6}", text.strip()):
        raise DeckError(_("{text} is not a number", text=quote(text.strip())))
    return int(text.replace(",", ""))


def _column(cards: list[tuple[str, bool]]) -> Column:
    """From its cards, deepest first, each with whether it is face down."""
    down = tuple(card for card, _down in takewhile(lambda pair: pair[1], cards))
    for card, is_down in cards[len(down) :]:
        if is_down:
            raise PositionError(_("{card} is face down on a card that is face up", card=card), card)
    return Column(down, tuple(card for card, _down in cards[len(down) :]))


def digits(source: Source) -> Deck | None:
    """Three digits a card, in the standard order."""
    line = next(source.ahead()).partition("#")[0]
    if not (found := re.fullmatch(r"(?:.{0,40}\D)?([0-9]{156})\W*", line.strip())):
        return None
    cards = {f"{RANK[card]:02}{SUITS.index(card[1]) + 1}": card for card in CARDS}
    deck = tuple(cards.get(code, code) for code in re.findall("...", found[1]))
    source.take(1)
    check_deck(deck)
    return deck


def json_piles(page: Page) -> Setup | None:
    """Solvitaire and lonelybot: every list runs bottom to top, and lower case is face down."""
    if not re.match(r"[\s\[,]*\{", tidied(next(page.source.ahead()))):
        return None
    text = ""
    for line in page.source.ahead():
        text += tidied(line) + "\n"
        closed = text.count("}") >= text.count("{") or ("}" in line and re.search(JSON_MARK, text))
        if closed or len(text) > MOST_CHARACTERS:
            break
    if not re.search(JSON_MARK, text):
        return None
    try:
        start = text.index("{")
        check_depth(text[start:])
        fields, end = json.JSONDecoder().raw_decode(text, start)
    except ValueError as error:
        raise DeckError(_("the JSON can't be read: {fault}", fault=str(error))) from None
    page.source.take(text.count("\n", 0, end) + 1)
    page.source.put_back(text[end:].partition("\n")[0])
    return _from_json(page, {re.sub("[ _]", "", k.lower()): v for k, v in fields.items()})


def _from_json(page: Page, fields: dict[str, object]) -> Setup:
    def lists(value: object) -> list[object]:
        if not isinstance(value, list):
            raise DeckError(_("{text} is not a list of cards", text=quote(json.dumps(value))))
        return value

    def pile(value: object) -> list[tuple[str, bool]]:
        found = []
        for text in lists(value):
            if not (isinstance(text, str) and re.fullmatch(_CARD, text, re.I)):
                raise DeckError(_("{text} is not a card", text=quote(str(text))))
            found.append((_cards(text)[0], text[-1].islower()))
        # An unknown card has no case, and is face down unless it ends the pile.
        return [
            (c, down or (c == HIDDEN and n < len(found))) for n, (c, down) in enumerate(found, 1)
        ]

    def cards(value: object) -> Pile:
        return tuple(card for card, _down in pile(value))

    if "drawcount" in fields:
        page.draw_count(str(fields["drawcount"]))
    built = [*lists(fields.get("foundation", [])), *lists(fields.get("foundations", []))]
    hole = [fields["hole"]] if "hole" in fields else []  # Golf's waste
    piles = [pile(value) for value in lists(fields.get("tableaupiles"))]
    if page.game and not page.game.face_down:  # Case means nothing there.
        piles = [[(c, n < len(p)) for n, (c, _down) in enumerate(p, 1)] for p in piles]
    return Setup(
        columns=tuple(map(_column, piles)),
        foundations=tuple(card for value in built for card in cards(value)),
        wastes=(cards(fields.get("waste", [])) + cards(hole),),
        stock=cards(fields.get("stock", []))[::-1],
    )


def bar_columns(page: Page) -> Setup | None:
    """sigoden/klondike: face-down cards stand before a bar, and every pile has its top last."""
    piles: dict[str, str] = {}
    taken = 0
    for count, line in page.filled():
        found = re.fullmatch(r"(?i)\s*(stock|waste|foundation\d|tableau\d|drawcount)\s*:(.*)", line)
        if not found or found[1].lower() in piles:
            break
        piles[found[1].lower()], taken = found[2], count
        if found[1].lower() == "drawcount" and len(piles) > 1:
            break
    if not any(name.startswith("tableau") and "|" in text for name, text in piles.items()):
        return None
    page.source.take(taken)
    if "drawcount" in piles:
        page.draw_count(piles["drawcount"])
    last = max(COLUMNS, *(int(name[-1]) for name in piles if name.startswith("tableau")))
    columns = [piles.get(f"tableau{n}", "").rpartition("|") for n in range(1, last + 1)]
    return Setup(
        columns=tuple(Column(_cards(down), _cards(up)) for down, _bar, up in columns),
        foundations=_cards(" ".join(piles[name] for name in piles if name.startswith("found"))),
        wastes=(_cards(piles.get("waste", "")),),
        stock=_cards(piles.get("stock", ""))[::-1],
    )


def numbered_piles(page: Page) -> Setup | None:
    """Klondike-Solver: the waste, columns, stock and foundations, from 0, each top card first."""
    piles: list[str] = []
    taken = 0
    for count, line in page.filled():
        if not (found := re.fullmatch(rf"(?i)\s*{len(piles)}:((?:[\s-]*{_CARD}){{0,24}})", line)):
            break
        piles.append(found[1])
        taken = count
        if len(piles) == 1 + COLUMNS + 1 + len(SUITS):
            break
    if len(piles) < COLUMNS + 2 or (all(piles) and not any("-" in pile for pile in piles)):
        return None
    page.source.take(taken)
    columns = [re.findall(rf"(?i)(-?)({_CARD})", pile)[::-1] for pile in piles[1 : COLUMNS + 1]]
    return Setup(
        columns=tuple(_column([(_cards(c)[0], bool(m)) for m, c in marked]) for marked in columns),
        foundations=_cards(" ".join(piles[COLUMNS + 2 :])),
        wastes=(_cards(piles[0])[::-1],),
        stock=_cards(piles[COLUMNS + 1]),
    )


def plus_rows(page: Page) -> Setup | None:
    """MinimalKlondike: rows with + on the face-up cards, then the stock and waste from the top."""
    lines, row = page.filled(), rf"(?i)(?:[\s+]*{_CARD}){{1,24}}"
    (count, line), tops, left = next(lines), "", None

    def advance() -> tuple[int, str]:
        return next(lines, (0, ""))

    if line.split() == list("ABCDE"):
        count, line = advance()
        if re.fullmatch(row, line):  # the waste's top card, and the foundations'
            tops, (count, line) = line, advance()
    if line.split() == list("FGHIJKL"):
        left, (count, line) = line.index("F") - 1, advance()
    if not re.fullmatch(row, line) or (left is None and not line.lstrip().startswith("+")):
        return None

    rows: list[list[re.Match[str]]] = []
    taken = count - 1
    while count == taken + 1 and re.fullmatch(row, line) and not _is_dealt(rows):
        rows.append(list(re.finditer(rf"(?i)(\+?)({_CARD})", line)))
        taken, (count, line) = count, advance()
    left = rows[0][0].start(2) if left is None else left
    columns: list[list[tuple[str, bool]]] = [[] for _n in range(COLUMNS)]
    for depth, found in enumerate(rows):
        for n, card in enumerate(found):
            at, astray = (depth + n, 0) if _is_dealt(rows) else divmod(card.start(2) - left, 3)
            if astray or not 0 <= at < COLUMNS or len(columns[at]) != depth:
                raise DeckError(_("{card} does not line up with a column", card=card[2]))
            columns[at].append((_cards(card[2])[0], not card[1]))

    waste, built = _cards(tops[: left + 3]), _cards(tops[left + 3 :])
    stock: Pile = ()
    elsewhere = sum(map(len, columns)) + sum(RANK.get(card, 0) for card in built)
    while elsewhere + len(waste + stock) < len(CARDS) and re.fullmatch(row, line):
        if "+" in line:
            waste += _cards(line.replace("+", " "))
        else:
            stock += _cards(line)
        taken, (count, line) = count, advance()
    page.source.take(taken)
    return Setup((), tuple(map(_column, columns)), built, (waste[::-1],), stock)


def _is_dealt(rows: list[list[re.Match[str]]]) -> bool:
    """Whether each row starts with its one face-up card, so that no indentation is needed."""
    marks = [[bool(card[1]) for card in row] for row in rows]
    return marks == [[True] + [False] * (COLUMNS - 1 - n) for n in range(COLUMNS)]


_PILE = (
    r"(?i)\s*(?:(?P<stock>stock|talon)|(?P<waste>waste|discard) ?(?P<which>[1-9])?"
    r"|(?P<foundations>foundations?)|(?P<tableau>tableau|board)"
    r"|(?P<count>face.down|redeals|draws|chain|points|draw ?count))"
    r"(?P<end>[ ,(]+(?:top|bottom)[a-z )]*)?\s*:(?P<rest>.*)"
)
_ROW = rf"(?i)\s*:?(?:[\s,<>]*(?:{_CARD}|\.\.|1[0-3]|[1-9atjqk?])(?![0-9a-z])){{0,35}}>?"
_MARKED_COLUMN = rf"(?i)\s*:?(?:(?:\s*<{_CARD}>)*(?:\s*{_CARD})+)?"


class _Board:
    """Lines for the tableau, and a labelled line for each other pile and each count."""

    def __init__(self, page: Page) -> None:
        self.rows: list[str] = []
        self.labelled: dict[str, re.Match[str]] = {}
        self.taken = 0
        self.runs_on = False  # The last pile seems to go on in the next line.
        closed = False  # A label has followed the rows.
        for count, line in page.filled():
            if found := re.fullmatch(_PILE, line):
                name = _label_of(found)
                if name in self.labelled:
                    break
                self.labelled[name], closed = found, bool(self.rows)
                if name == "tableau" and found["rest"]:
                    self.rows.append(found["rest"])
            elif line and not closed and len(line) < 200 and re.fullmatch(_ROW, line):
                self.rows.append(line)
            else:
                *_others, last = ["", *self.labelled]
                is_next = count == self.taken + 1 or not self.text(last)
                in_pile = last.startswith(("stock", "waste"))
                self.runs_on = in_pile and is_next and bool(re.fullmatch(_ROW, line))
                break
            self.taken = count

    def text(self, name: str) -> str:
        return self.labelled[name]["rest"] if name in self.labelled else ""

    def pile(self, name: str, top_last: bool) -> Pile:
        """With its top card last. `top_last` is how it is written if its label does not say."""
        said = top_is_last(self.labelled[name]["end"] or "") if name in self.labelled else None
        return _cards(self.text(name))[:: 1 if (top_last if said is None else said) else -1]

    @property
    def has_marked_columns(self) -> bool:
        marked = any(row.lstrip().startswith(("<", ":")) for row in self.rows)
        return marked and all(re.fullmatch(_MARKED_COLUMN, row) for row in self.rows)


def _label_of(found: re.Match[str]) -> str:
    if found["count"]:
        return re.sub(r"\W", "", found["count"].lower())
    if found["waste"]:
        return f"waste{found['which'] or 1}"
    return next(name for name in ("stock", "foundations", "tableau") if found[name])


def labelled_board(page: Page) -> Setup | None:
    """A board as we print it, or PySol's, which has a line for each column and <7h> face down.

    A fresh deal is left to the general reader, unless it has PySol's marks.
    """
    board, game = _Board(page), page.game
    stacked = bool(game and game.lay_out(CARDS).piles)
    piles = {name: len(tokens_in(board.text(name))) for name in board.labelled}
    built, wasted = piles.get("foundations", 0), piles.get("waste1", 0)
    laid = sum(len(tokens_in(row)) for row in board.rows)
    if game and not stacked:
        columns = len(board.rows) == COLUMNS and laid < game.layout.size and wasted + built > 0
    else:
        whole = laid + piles.get("stock", 0) == len(CARDS) and len(board.rows) <= COLUMNS
        columns = (whole and any("<" in row for row in board.rows)) or wasted + built > 0
    columns = columns and board.has_marked_columns
    begun = (
        any(EMPTY in row.replace("...", "") for row in board.rows)
        or any(piles.get(name) for name in ("facedown", "waste2", "waste3"))
        or any(board.text(name).strip(" 0") for name in ("redeals", "draws", "chain"))
        or (wasted + built > (0 if stacked else 1) and piles.get("stock") != 0 and bool(game))
    )
    if game and (wasted, built) == (1, 0) and stacked and "facedown" not in piles:
        lengths = [len(tokens_in(row)) for row in board.rows]
        if len(lengths) == 1 or any(way.fits(lengths) for way in listings(game.layout)):
            return None  # It is one draw into a deal, which the general reader knows by its shape.
    if not board.rows or not (columns or begun):
        return None
    page.source.take(board.taken)
    if "drawcount" in piles:
        page.draw_count(board.text("drawcount"))

    counts = {
        n: _number(board.text(n)) for n in ("redeals", "draws", "chain", "points") if n in piles
    }
    wastes = [board.pile(f"waste{n}", top_last=True) for n in range(1, 10)]
    if both := re.fullmatch(r"(.*)==>(.*)<==", board.text("stock")):  # Klondike-Solver's
        wastes[0], stock = _cards(both[1])[::-1], _cards(both[2])
    else:
        stock = board.pile("stock", page.top_last)[::-1]
    foundations = _cards(re.sub(r"(?i)\b[cdhs]-0\b", "", board.text("foundations")))
    if game and not stacked and not any(wastes):  # some programs' word for a ladder's waste
        foundations, wastes = (), [foundations]
    setup = Setup((), (), foundations, tuple(wastes), stock, counts.get("redeals"))
    setup = setup._replace(
        draws=counts.get("draws", 0), chain=counts.get("chain", 0), points=counts.get("points", 0)
    )
    if columns:
        if len(board.rows) < COLUMNS:
            raise DeckError(_("give all 7 columns a line; an empty one is a lone colon"))
        parts = [row.rpartition(">") for row in board.rows]
        return setup._replace(columns=tuple(Column(_cards(p[0]), _cards(p[2])) for p in parts))
    if "facedown" in piles:
        return setup._replace(columns=_grid(board))
    if stacked and not any(EMPTY in row for row in board.rows):
        raise DeckError(
            _("say which cards are face down: give a column a line, and mark them like <7h>")
        )
    # Cards that are not listed count as gone, so none may be left out by a slip.
    if board.runs_on:
        raise DeckError(_("in a game in progress, keep each pile on the line of its label"))
    if game and game.chains and "stock" not in piles and wasted + built == 1:
        raise DeckError(_("add a line 'Stock:', even if the stock is empty"))
    return _with_slots(setup, board.rows, game)


def _grid(board: _Board) -> tuple[Column, ...]:
    """Columns that hang side by side, four characters apart, and how many of each are face down."""
    label = board.labelled["facedown"].string
    left = len(label) - len(label.lstrip()) + 2
    downs = [_number(count) for count in board.text("facedown").split()]
    piles: list[list[str]] = [[] for _down in downs]
    for depth, row in enumerate(board.rows):
        found = list(re.finditer(r"\S+", row))
        for n, card in enumerate(found):
            at, astray = (n, 0) if len(found) == len(piles) else divmod(card.end() - 2 - left, 4)
            if astray or not 0 <= at < len(piles) or len(piles[at]) != depth:
                raise DeckError(_("{card} does not line up with a column", card=card[0]))
            piles[at] += _cards(card[0])
    return tuple(Column(tuple(p[:n]), tuple(p[n:])) for p, n in zip(piles, downs, strict=True))


def _with_slots(setup: Setup, texts: list[str], game: Game | None) -> Setup:
    rows = [
        [
            card
            for part in re.split(r"(\.\.)", text)
            for card in ((part,) if part == EMPTY else _cards(part))
        ]
        for text in texts
    ]
    slots, lengths = [card for row in rows for card in row], list(map(len, rows))
    if len(rows) > 1 and game:
        way = next((way for way in listings(game.layout) if way.fits(lengths)), None)
        if not way or len(way.lines) != len(rows):
            if other := game_of_rows(lengths):
                raise OtherGameError(other, game)
            message = _(
                "lines of {lengths} places are not the rows of {game}; write .. for an empty place",
                lengths=in_turn(map(str, lengths)),
                game=game.title,
            )
            raise DeckError(message)
        slots = [card for _slot, card in sorted(zip(way.slots, slots, strict=True))]
    return _with_suits(setup._replace(slots=tuple(slots)))


def _with_suits(setup: Setup) -> Setup:
    """Gives each rank that stands alone a suit."""
    spare = [card for card in CARDS if card not in setup.cards]

    def suited(card: str) -> str:
        if len(card) > 1:
            return card
        if not (found := next((other for other in spare if other[0] == card), None)):
            raise PositionError(_("more than four: {cards}", cards=card), card)
        spare.remove(found)
        return found

    slots, stock, *wastes = (
        tuple(map(suited, p)) for p in (setup.slots, setup.stock, *setup.wastes)
    )
    return setup._replace(slots=slots, stock=stock, wastes=tuple(wastes))


# These have marks that nothing else has, so they are looked for even in the middle of a deck.
UNMISTAKABLE: tuple[Reader, ...] = (json_piles, bar_columns, numbered_piles, plus_rows)
