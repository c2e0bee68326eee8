"""What a text says of itself: which game it is of, and in what order it lists the tableau."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import Literal, NamedTuple

from ...cards import CARDS, DeckError
from ...catalog import GAMES
from ...rules import Game
from ...rules.layout import Layout
from ...words import _, in_turn, ngettext
from .lines import TABLEAU, Line

FEWEST_MARKS = 3  # A bracket or two may be only a list's.
RAGGED = 2  # cards by which the lines of wrapped text may differ

_ROWS = r"(?i)\brows?(?![a-z])"
_COLUMNS = r"(?i)\b(col|column)s?(?![a-z])|\bpile\W*\d"
_UPSIDE_DOWN = r"(?i)\b(bottom\W+(row\W+)?(first|up|to top)|from the bottom|top row last)\b"
_EXPOSED_FIRST = r"(?i)\b(top card|exposed|face.up)(\W+cards?)?\W+first\b"
_DRAW_COUNT = r"(?i)\b(?:draw|turn)[ _-]?(?:count)?[\s:=\"]*(?:(1|one)|3|three)\b"
_ALSO_HEADINGS = ("Pyramid", "Triangle")


class OtherGameError(DeckError):
    """The text seems to be of another game, which is `game`."""

    def __init__(self, game: Game, asked: Game, message: str | None = None) -> None:
        names = {"game": game.title, "asked": asked.title}
        super().__init__(message or _("this looks like {game}, not {asked}", **names))
        self.game = game


class Listing(NamedTuple):
    """A way to list a tableau."""

    by: Literal["rows", "columns"]
    backwards: bool
    lines: list[list[int]]  # of slots

    def fits(self, lengths: list[int]) -> bool:
        return lengths[: len(self.lines)] == [len(line) for line in self.lines]

    @property
    def slots(self) -> list[int]:
        return list(chain(*self.lines))


@cache
def listings(layout: Layout) -> list[Listing]:
    """The likeliest first."""
    rows, columns = [], []
    for number, group in enumerate(layout.groups):
        slots = [(n, slot) for n, slot in enumerate(layout.slots) if slot.group == number]
        rows.append([[n for n, slot in slots if slot.row == row] for row in range(len(group))])
        stacks = [[n for n, slot in slots if slot.x == x] for x in group[0]]
        columns.append(stacks if sum(map(len, stacks)) == len(slots) else rows[-1])
    ways = [Listing("rows", False, list(chain(*rows)))]
    if columns != rows:
        ways.append(Listing("columns", False, list(chain(*columns))))
    ways.append(Listing("rows", True, list(chain(*rows))[::-1]))
    ways.append(Listing("rows", True, [row for group in rows for row in group[::-1]]))
    if columns != rows:
        ways.append(Listing("columns", True, list(chain(*columns))[::-1]))
    return ways


def check_game(game: Game, texts: list[str], lengths: list[int]) -> None:
    """Refuses titles and labels that name another game. `lengths` are of the tableau's lines."""
    check_draw_count(game, "\n".join(texts))
    named = [other for text in texts if (other := _named_in(text))]
    for other in named:
        if set(_words(other)) <= set(_words(game)):
            return
        if other.name in _ALSO_HEADINGS:  # The word may only stand for "tableau".
            ours, theirs = (listings(g.layout)[0].fits(lengths) for g in (game, other))
            if other.layout.groups[0] in game.layout.groups or (ours and not theirs):
                return
    if named:
        raise OtherGameError(named[-1], game)


def check_draw_count(game: Game, text: str) -> None:
    for found in re.finditer(_DRAW_COUNT, text):
        check_cards_per_draw(game, 1 if found[1] else 3)


def check_cards_per_draw(game: Game, count: int) -> None:
    if not has_draw_count(game) or count == game.cards_per_draw:
        return
    for other in _variants(game):
        if other.cards_per_draw == count:
            if count == 1:
                raise OtherGameError(other, game, _("the text is for draw one, not draw three"))
            raise OtherGameError(other, game, _("the text is for draw three, not draw one"))
    raise DeckError(
        ngettext(
            "no game here draws {n} card at a time", "no game here draws {n} cards at a time", count
        )
    )


def has_draw_count(game: Game) -> bool:
    """Whether it is one of the games that differ by the cards in a draw."""
    return any(other.cards_per_draw != game.cards_per_draw for other in _variants(game))


def _variants(game: Game) -> list[Game]:
    return [g for g in GAMES.values() if g.layout is game.layout and g.wastes == game.wastes]


def _words(game: Game) -> list[str]:
    return [word.lower() for word in re.findall("[A-Z]?[a-z]+", game.name)]


def _named_in(text: str) -> Game | None:
    """The game with the longest name that the text has."""
    return next((game for game, name in _names() if name.search(text)), None)


@cache
def _names() -> list[tuple[Game, re.Pattern[str]]]:
    games = sorted(GAMES.values(), key=lambda game: -len(game.name))
    return [(game, re.compile(r"(?i)\b" + r"[\W_]*".join(_words(game)) + r"\b")) for game in games]


def slots_listed(game: Game, lines: list[Line], titles: list[str]) -> list[int]:
    """The slot of each tableau card in `lines`, which may run on into the stock.

    Lengths, marks, indentation and labels must all agree with the answer.
    """
    lengths = [len(line.cards) for line in lines]
    wrapped = _is_wrapped(lengths, ragged=0) and sum(lengths) == len(CARDS)
    if wrapped and not _said(lines, titles):  # perhaps at five cards a line, as Golf's columns are
        ways = [list(range(game.layout.size))]
    else:
        ways = [way.slots for way in _agreeing(game, lines, titles)]
    for way in ways:
        if _marks_agree(game, lines, way):
            return way
    if not wrapped:
        if not ways:
            _check_start(game, lines)
        rows = lines[: len(listings(game.layout)[0].lines)]
        labels_at_fault = not (ways or _drawn_as(rows)) and _fits(game, lengths)
        if not labels_at_fault and (other := _game_of_shape(game, lines, titles)):
            raise OtherGameError(other, game)
    if not ways and _marks_agree(game, lines, way := _without_shape(game, lines, titles)):
        return way
    raise DeckError(
        _("the marks for face-down cards are not where {game} deals them", game=game.title)
    )


def _fits(game: Game, lengths: list[int]) -> bool:
    return any(way.fits(lengths) for way in listings(game.layout))


def _check_start(game: Game, lines: list[Line]) -> None:
    lengths = [len(line.cards) for line in lines]
    for start in range(1, len(lines)):
        if _fits(game, lengths[start:]):
            message = _(
                "the tableau seems to start at line {line}; "
                "head the cards before it 'Stock:' or 'Waste:'",
                line=str(lines[start].number),
            )
            raise DeckError(message)


def _game_of_shape(asked: Game, lines: list[Line], titles: list[str]) -> Game | None:
    fitting = [
        (way, game)
        for game in GAMES.values()
        if game.layout.groups != asked.layout.groups
        for way in _agreeing(game, lines, titles)
        if _marks_agree(game, lines, way.slots)
    ]
    fitting.sort(key=lambda fit: (fit[0].backwards, fit[0].by == "columns"))
    return fitting[0][1] if fitting else None


def game_of_rows(lengths: list[int]) -> Game | None:
    """The first game whose rows are as long as these."""
    games = GAMES.values()
    return next((g for g in games if lengths == [*map(len, listings(g.layout)[0].lines)]), None)


def _said(lines: list[Line], titles: list[str]) -> str | None:
    """Whether labels or titles speak of rows or of columns."""
    text = "\n".join([*titles, *(line.text for line in lines)])
    rows, columns = (bool(re.search(words, text)) for words in (_ROWS, _COLUMNS))
    return None if rows == columns else "rows" if rows else "columns"


def _agreeing(game: Game, lines: list[Line], titles: list[str]) -> Iterator[Listing]:
    """The listings that have the lengths of the lines, and that nothing else speaks against."""
    lengths, said = [len(line.cards) for line in lines], _said(lines, titles)
    text = _about_tableau(lines, titles)
    upside_down = bool(re.search(_UPSIDE_DOWN, text))
    fitting = [way for way in listings(game.layout) if way.fits(lengths)]
    for way in fitting:
        own = lines[: len(way.lines)]
        rivals = [other for other in fitting if other.by != way.by]
        if said not in (None, way.by) and (rivals or said == "columns"):
            continue
        if not _is_drawn_as(way, game, own, named=game in map(_named_in, titles)):
            continue
        numbers = _label_numbers(own)
        count_down = len(numbers) > 1 and all(a > b for a, b in pairwise(numbers))
        if rivals and way.backwards and numbers and not (count_down or upside_down):
            continue  # "Row 1" on the shortest line may be a name for the first column.
        # Lines of one length read both ways, so only words can tell.
        both_ways = any(other[:2] == (way.by, not way.backwards) for other in fitting)
        if both_ways and way.backwards != (count_down or (upside_down and way.by == "rows")):
            continue
        if way.by == "columns" and re.search(_EXPOSED_FIRST, text):
            way = way._replace(lines=[line[::-1] for line in way.lines])
        yield way


def _about_tableau(lines: list[Line], titles: list[str]) -> str:
    return "\n".join([*titles, *(line.text for line in lines if line.part in (None, TABLEAU))])


def _label_numbers(lines: list[Line]) -> list[int]:
    labels = (re.match(r"(?i)\W*(?:row|col|column|pile)\W*(\d\d?)", line.text) for line in lines)
    return [int(label[1]) for label in labels if label]


def _is_drawn_as(way: Listing, game: Game, lines: list[Line], named: bool) -> bool:
    """Whether the indentation allows it. Klondike's rows are as long as a pyramid's."""
    drawn = _drawn_as(lines)
    if drawn and way.by == "columns":
        return False
    if not drawn or drawn == _shape_of(game.layout):
        return True
    flush_right = drawn == "staircase" and len(lines[0].cards) < len(lines[-1].cards)
    return not way.backwards and (named or flush_right)


def _drawn_as(lines: list[Line]) -> str | None:
    """Lines that grow by a card and are indented to match draw a staircase or a pyramid."""
    steps = []
    for a, b in pairwise(lines):
        grown, shift = len(b.cards) - len(a.cards), a.indent - b.indent
        if abs(grown) != 1 or shift * grown <= 0:
            return None
        steps.append(shift / (len(b.text) - len(a.text) or 1))
    if not steps:
        return None
    return "staircase" if sum(steps) / len(steps) > 0.8 else "pyramid"


def _shape_of(layout: Layout) -> str:
    rows = layout.groups[0]
    return "staircase" if all(row[-1] == rows[0][-1] for row in rows) else "pyramid"


def _marks_agree(game: Game, lines: list[Line], slots: list[int]) -> bool:
    """Marks may be on the covered cards or on the others."""
    marks = [at in line.marked for line in lines for at in range(len(line.cards))][: len(slots)]
    if sum(marks) < FEWEST_MARKS or all(marks):
        return True
    exposed = game.lay_out(CARDS).exposed()
    return (
        len({mark == (CARDS[slot] in exposed) for mark, slot in zip(marks, slots, strict=True)})
        == 1
    )


def _without_shape(game: Game, lines: list[Line], titles: list[str]) -> list[int]:
    """The standard order, if the lines only wrap it or break between its rows."""
    size, lengths = game.layout.size, [len(line.cards) for line in lines]
    ends = [end for end in accumulate(lengths) if end < size]
    own = lengths[: len(ends) + 1]
    rows = list(accumulate(map(len, listings(game.layout)[0].lines)))
    stacked = bool(game.lay_out(CARDS).piles)
    columns = [len(way.lines) for way in listings(game.layout) if way.by == "columns"]
    as_columns = len(own) in columns and sum(own) == size
    contradicted = _fits(game, lengths)
    plain = len(own) < 3 or all(end in rows for end in ends) or _is_wrapped(own, RAGGED)
    said = _said(lines, titles)
    contradicted |= said == "columns"
    contradicted |= said == "rows" and bool(re.search(_UPSIDE_DOWN, _about_tableau(lines, titles)))
    if plain and not (as_columns or contradicted):
        return list(range(size))
    names = {"lengths": in_turn(map(str, own)), "game": game.title}
    if stacked:
        message = _(
            "lines of {lengths} cards, as written, are not a deal of {game}; for a game in "
            "progress, give a column a line and mark its face-down cards, like <7h>",
            **names,
        )
        raise DeckError(message)
    raise DeckError(_("lines of {lengths} cards, as written, are not the rows of {game}", **names))


def _is_wrapped(lengths: list[int], ragged: int) -> bool:
    """Whether all lines but the last are about as long, and the last is no longer."""
    full = lengths[:-1] or lengths
    return max(lengths) - min(full) <= (ragged if min(full) > ragged + 1 else 0)
