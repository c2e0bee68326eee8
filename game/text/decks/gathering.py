"""Gathers lines into deals: by a form's own reader if one knows them, or else card by card."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...cards import CARDS, Deck, DeckError, deal, quote
from ...catalog import GAMES
from ...rules import DRAW, Game, Position
from ...rules.setups import PositionError, Setup, absent, is_opening, position_of
from ...rules.view import HIDDEN
from ...words import _
from . import forms
from .lines import MANY, TABLEAU, WASTE, Line, lines_in
from .placing import placed
from .shapes import OtherGameError, check_draw_count, check_game, has_draw_count
from .source import Source, at_lines

MOST_SKIPPED = 30_000  # characters of titles and blank lines before a deck


class Reading(NamedTuple):
    deck: Deck | None  # as it was dealt, if the text tells
    position: Position | None = None  # if play has begun


def readings_in(text: Iterable[str], game: Game | None, top_last: bool) -> Iterator[Reading]:
    source = Source(text)
    page = forms.Page(source, game, top_last)
    draft, found, named, has_ids = _Draft(game, top_last), False, None, False
    while (raw := next(source.ahead(), None)) is not None:
        number = source.number
        if known := _known(page, draft.begun):
            if draft.begun:
                draft.reading()  # It is short, so this says what it lacks.
            reading, one_line = known
            if game:
                with at_lines(number, number):
                    check_game(game, draft.titles, [])
            if one_line or reading != named:  # A link or digits may be the title of their board.
                yield reading
            draft, found, named = _Draft(game, top_last), True, reading if one_line else None
            continue
        source.take(1)
        for line in lines_in(number, re.sub(r"^\d+[,;\t]", "", raw) if has_ids else raw):
            if len(line.cards) == len(CARDS) and draft.begun:
                draft.reading()
            if draft.add(line) >= len(CARDS):
                reading = draft.reading()
                if game and has_draw_count(game) and len(line.cards) < len(CARDS):
                    _check_line_after(source, game)
                if reading != named:
                    yield reading
                draft, found, named = _Draft(game, top_last), True, None
        has_ids = has_ids or raw.lstrip('"').lower().startswith(("id,", "id;", "id\t", 'id"'))
    if draft.begun:
        draft.reading()
    if not found:
        raise DeckError(draft.noted(_("no cards were found; write them like Th, 10h or 10♥")))
    if game:
        with at_lines(source.number - 1, source.number - 1):
            check_draw_count(game, "\n".join(draft.titles))


def _check_line_after(source: Source, game: Game) -> None:
    """A draw count comes after the cards that it is for."""
    if re.match(r"(?i)\s*draw ?count", line := next(source.ahead(), "")):
        with at_lines(source.number, source.number):
            check_draw_count(game, line)


def _known(page: forms.Page, begun: bool) -> tuple[Reading, bool] | None:
    """What a form's own reader makes of the lines ahead, and whether that is one line."""
    source, first = page.source, page.source.number
    raw = next(source.ahead())
    if not raw.strip():
        return None
    try:
        if "game=" in raw and (reading := _linked(raw, page.game)):
            source.take(1)
            return reading, True
        if deck := forms.digits(source):
            return Reading(deck), True
        for reader in (*forms.UNMISTAKABLE, *([] if begun else [forms.labelled_board])):
            if setup := reader(page):
                position = _position(setup, page.game)
                return Reading(position.deck) if is_opening(position) else Reading(
                    None, position
                ), False
        if re.search(forms.JSON_MARK, raw.partition("#")[0]):
            raise DeckError(_("the JSON can't be read: its opening brace must start a line"))
    except DeckError:
        with at_lines(first, max(first, source.number - 1)):
            raise
    return None


def _position(setup: Setup, game: Game | None) -> Position:
    """In `game`; with none, in the first that the cards fit."""
    if game:
        try:
            return _deduced(game, setup)
        except PositionError as error:
            fault = error
    else:
        fault = PositionError(_("this is no game's position; name the game to learn why"))
    for other in GAMES.values():
        if not game or (setup.columns and other.layout.groups != game.layout.groups):
            with suppress(PositionError):
                position = _deduced(other, setup)
                if game:
                    raise OtherGameError(other, game)
                return position
    raise fault


def _deduced(game: Game, setup: Setup) -> Position:
    """With a lone unknown card filled in."""
    position = position_of(game, setup)
    if position.deck.count(HIDDEN) != 1:
        return position
    return position_of(game, setup.naming(absent(list(position.deck))[0]))


def _linked(text: str, game: Game | None) -> Reading | None:
    """What a link to our own page opens."""
    from urllib.parse import parse_qsl

    from ..links import read_deal_number, read_moves

    query = re.match(r"[^#?]*\?([^\s#)>\"]*)", text)
    fields = dict(parse_qsl(query[1])) if query else {}
    linked = GAMES.get(fields.get("game", ""))
    if not linked or not fields.keys() & {"deal", "deck"}:
        return None
    moves = fields.get("moves", "").strip(".")  # A link may end a sentence.
    if game and game is not linked and (moves or game.layout.groups != linked.layout.groups):
        message = _("the link is to {game}, not {asked}", game=linked.title, asked=game.title)
        raise OtherGameError(linked, game, message)
    try:
        if "deck" in fields:
            number, deck = None, next(readings_in([fields["deck"]], linked, top_last=False)).deck
        else:
            deck = deal(number := read_deal_number(fields["deal"]))
        return Reading(deck, read_moves(linked, number or deck, moves).position if moves else None)
    except ValueError as error:
        fault = str(error).removeprefix(_("line {first}: {fault}", first="1", fault=""))
        raise DeckError(_("the link can't be read: {fault}", fault=fault)) from None


class _Draft:
    """The lines of one deck so far, each under the latest heading. It ends at its 52nd card."""

    def __init__(self, game: Game | None, top_last: bool) -> None:
        self._game = game
        self._top_last = top_last
        self._lines: list[Line] = []
        self._heading = Line(0, "")
        self._skipped = 0
        self._title: Line | None = None
        self._cardless: list[Line] = []

    @property
    def titles(self) -> list[str]:
        return [line.text for line in self._cardless]

    @property
    def begun(self) -> bool:
        """Whether it has too much to be only titles."""
        return _count(self._lines) >= MANY or not all(map(_may_be_title, self._lines))

    def add(self, line: Line) -> int:
        """Returns how many cards the deck then has."""
        if line.part and (self.begun or not line.title):  # "A waste of time" heads nothing.
            self._heading = line
        if not line.cards:
            self._skip(line)
            return 0
        if len(line.cards) == len(CARDS):
            self._lines.clear()
        self._lines.append(line._replace(part=self._heading.part, top_last=self._heading.top_last))
        return _count(self._kept())

    def reading(self) -> Reading:
        lines, game = self._kept(), self._game
        for line in self._lines:
            if line not in lines:
                self._skip(line._replace(title=True))
        words = [line.text for line in lines if not _is_bare(line)]
        about_tableau = [line.text for line in self._cardless if line.part in (None, TABLEAU)]
        with at_lines(lines[0].number, lines[-1].number):
            try:
                if game:
                    lengths = [len(n.cards) for n in lines if n.part in (None, TABLEAU)]
                    check_game(game, self.titles + words, lengths)
                deck = placed(lines, about_tableau, game, self._top_last)
            except DeckError as error:
                if _count(lines) < len(CARDS):
                    error.args = (self.noted(str(error)),)
                raise
            if game and any(n.part == WASTE for n in lines) and not any(game.lay_out(deck).wastes):
                built = re.search("(?i)foundation", " ".join(self.titles + words))
                if game.cards_per_draw > 1 or (built and not game.open_stock):
                    raise DeckError(
                        _("a deal of {game} starts with no waste or foundation", game=game.title)
                    )
                return Reading(deck, game.lay_out(deck).play(DRAW))
        return Reading(deck)

    def noted(self, fault: str) -> str:
        """A mistyped row can pass for a title, so a refusal mentions the latest."""
        if not self._title:
            return fault
        title = {"line": str(self._title.number), "text": quote(self._title.text)}
        return _("{fault} (line {line}, {text}, was skipped as a title)", fault=fault, **title)

    def _kept(self) -> list[Line]:
        """A short line that is written unlike the rest, such as a lone 7, is a title."""
        styles: Counter[str] = Counter()
        for line in self._lines:
            styles[line.style] += len(line.cards) * (line.style != "unknown")
        usual = max(styles, key=styles.__getitem__)
        return [line for line in self._lines if line.style == usual or not _may_be_title(line)]

    def _skip(self, line: Line) -> None:
        if line.title:
            self._title = line
        if line.text:
            self._cardless.append(line)
        self._skipped += len(line.text) + 1
        if self._skipped > MOST_SKIPPED:
            with at_lines(line.number, line.number):
                raise DeckError(_("no deck in {n} characters of text", n=MOST_SKIPPED))


def _is_bare(line: Line) -> bool:
    """Whether it has no word long enough to name a game."""
    return not re.search("[A-Za-z]{4}", line.text)


def _may_be_title(line: Line) -> bool:
    return len(line.cards) < MANY and (
        line.style == "rank" or (line.style == "other" and not line.part)
    )


def _count(lines: list[Line]) -> int:
    return sum(len(line.cards) for line in lines)
