"""Stored items: their names and their JSON. docs/storage.md lists them."""

import json
import re
from datetime import date
from types import NoneType
from typing import NamedTuple

from ..cards import LAST_DEAL, DeckError, check_deck
from ..catalog import GAMES
from ..rules import Game
from ..rules.play import Play, Source, source_text
from .fields import Fields, RefusedError, daily_date, field, numbers, one_of, parsed, versioned
from .records import RESULTS, Record, Statistics
from .saved import Saved, saved_of
from .settings import CHOICES, Settings
from .summary import Period, Summary
from .volumes import Volume, read_volume

VERSION = 1  # of every kind of item

SETTINGS = "settings"
LAST_GAME = "last"
NOTE = "note"
PLAY = "play"
PAST = "past"  # a finished game that is kept only for the coach
RESULT = "result"
OLD_RESULT = "record"  # the first release's, which it would rewrite without the points
VOLUME = "volume"
TOTALS = "totals"
PICTURE = "picture"  # the page's own, for its first paint


class Note(NamedTuple):
    fields: Fields


class Totals(NamedTuple):
    """The summary of exactly these volumes, oldest first. It can always be made again."""

    volumes: list[str]
    summary: Summary


Item = Saved | Record | Volume | Totals | Note | Settings | Game


def name_of(kind: str, game: Game, source: Source | None = None) -> str:
    """Without a source, the prefix that all of this game's names of that kind share."""
    return f"{kind}:{game.id}:{source_text(source) if source else ''}"


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def deal_of(name: str) -> int:
    return int(name.rpartition(":")[2])


def encode(item: Item | Play) -> str:
    fields = _fields(saved_of(item) if isinstance(item, Play) else item)
    return json.dumps({"v": VERSION, **fields}, separators=(",", ":"))


def decode(name: str, text: str) -> Item:
    return item_of(name, parsed(text))


def item_of(name: str, value: object) -> Item:
    """Raises `RefusedError`. A game's moves and a volume's columns are checked when opened."""
    fields = versioned(value, VERSION)
    if name == SETTINGS:
        return _settings(fields)
    if name == LAST_GAME:
        return _game(field(fields, "game", str))
    match name.split(":"):
        case [kind, *_] if kind == NOTE:
            return Note(field(fields, "fields", dict))
        case [kind, game, deal] if kind in (PLAY, PAST):
            return _saved(_game(game), _source(deal), fields)
        case [kind, game, deal] if kind in (RESULT, OLD_RESULT) and _game(game):
            if isinstance(_source(deal), int):
                return _record(fields)
        case [kind, game, _] if kind in (VOLUME, TOTALS) and _game(game):
            return read_volume(fields) if kind == VOLUME else _totals(fields)
    raise RefusedError("name")


def _fields(item: Item) -> Fields:
    if isinstance(item, Saved):
        return {"moves": item.line} | {name: getattr(item, name) for name in Saved._fields[3:]}
    if isinstance(item, Record):
        return {name: value for name, value in item._asdict().items() if value is not None}
    if isinstance(item, Volume):
        return item.fields()
    if isinstance(item, Totals):
        figures, daily, trend, until = item.summary
        days = {one: [d.toordinal() for d in daily if daily[d] == one] for one in RESULTS}
        return (
            {"volumes": item.volumes, "trend": trend, "until": until}
            | figures._asdict()
            | {"days": days}
        )
    if isinstance(item, Note):
        return item._asdict()
    return {"game": item.id} if isinstance(item, Game) else item


def _game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise RefusedError("unknown game")
    return GAMES[game_id]


def _source(text: str) -> Source:
    if re.fullmatch("[1-9][0-9]{0,9}", text) and int(text) <= LAST_DEAL:
        return int(text)
    deck = tuple(re.findall("(?s)..?", text))
    try:
        check_deck(deck)
    except DeckError:
        raise RefusedError("name") from None
    return deck


def _settings(fields: Fields) -> Settings:
    for name in fields:
        value = field(fields, name, str)
        one_of(fields, name, CHOICES.get(name, (value,)))
    return fields


def _saved(game: Game, source: Source, fields: Fields) -> Saved:
    line = list(map(str, field(fields, "moves", list)))
    if field(fields, "cursor", int) > len(line):
        raise RefusedError("field", "cursor")
    return Saved(
        game,
        source,
        line,
        cursor=fields["cursor"],
        seconds=field(fields, "seconds", int, float),
        assisted=field(fields, "assisted", bool),
        daily=daily_date(fields),
        left=field(fields, "left", bool),
        touched=field(fields, "touched", int, float),
        status=one_of(fields, "status", ("playing", "won", "stuck", None)),
        cards_left=field(fields, "cards_left", int, NoneType) or 0,
    )


def _record(fields: Fields) -> Record:
    return Record(
        result=one_of(fields, "result", RESULTS),
        at=field(fields, "at", int, float),
        seconds=field(fields, "seconds", int, float),
        score=field(fields, "score", int),
        chain=field(fields, "chain", int),
        assisted=field(fields, "assisted", bool),
        daily=daily_date(fields),
        points=field(fields, "points", int, NoneType),
    )


def _totals(fields: Fields) -> Totals:
    types = {"best_seconds": (int, float, NoneType), "best_points": (int, NoneType)}
    figures = [field(fields, name, *types.get(name, (int,))) for name in Statistics._fields]
    days = field(fields, "days", dict)
    daily = {
        date.fromordinal(day or 1): result
        for result in RESULTS
        for day in numbers(days.get(result), "days", date.max.toordinal())
    }
    periods = [numbers(period, "trend", 2**63) for period in field(fields, "trend", list)]
    if any(len(period) != len(Period._fields) or not period[2] for period in periods):
        raise RefusedError("field", "trend")
    trend, until = list(map(Period._make, periods)), field(fields, "until", int, float)
    volumes = list(map(str, field(fields, "volumes", list)))
    return Totals(volumes, Summary(Statistics._make(figures), daily, trend, until))
