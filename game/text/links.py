"""The page's address: reading one that anybody may have written, and writing ours."""

import re
from collections.abc import Callable, Collection
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from ..cards import LAST_DEAL, DeckError, quote
from ..catalog import GAMES
from ..rules import Game
from ..rules.play import Play, Source, source_text
from ..store.settings import CHOICES
from .decks import read_deck
from .words import links as words

DEAL_CHOICES = ("any", "winnable", "easy", "medium", "hard")


class Options(NamedTuple):
    """What an address asks of the whole visit. All but `deals` need `embed=1`."""

    embedded: bool = False
    theme: str | None = None
    lock: bool = False
    hints: bool = True
    felt: str | None = None
    deals: str | None = None


class Link(NamedTuple):
    """As much of an address as could be read. `fault` says what was wrong with the rest."""

    game: Game
    source: Source | None = None
    replay: Play | None = None
    fault: str | None = None
    daily: date | None = None
    resume: int | None = None  # the seconds played so far, if the moves are a game to go on with
    puzzle: int | None = None
    options: Options = Options()


def read_link(query: str, default: Game, offered: Collection[str], today: date) -> Link:
    """`default` is the game meant by an address that names none."""
    fields = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    options, fault = _read_options(fields)
    link = Link(default, fault=fault, options=options)
    try:
        if "game" in fields:
            link = link._replace(game=GAMES[_one_of("game", fields["game"], offered)])
        named = [name for name in ("deal", "deck", "daily", "puzzle") if name in fields]
        if len(named) > 1:
            raise ValueError(words.names_both(*named[:2]))
        if "deal" in fields:
            link = link._replace(source=read_deal_number(fields["deal"]))
        elif "deck" in fields:
            link = link._replace(source=read_deck(fields["deck"], link.game))
        elif "daily" in fields:
            link = link._replace(daily=_read_day(fields["daily"], today))
        elif "puzzle" in fields:
            link = link._replace(puzzle=read_deal_number(fields["puzzle"], "puzzle"))
        if fields.get("moves"):
            link = link._replace(replay=_read_replay(link, fields["moves"]))
        if "resume" in fields:
            link = link._replace(resume=_read_seconds(fields["resume"]))
    except ValueError as error:
        return link._replace(fault=str(error))
    return link


def read_deal_number(text: str, kind: str = "deal") -> int:
    """Takes a number as the page shows it or as people write it: `#1,234`."""
    bare = text.strip().removeprefix("#")
    first, *groups = bare.replace(",", " ").split() or [""]
    digits = first + "".join(groups)
    well_formed = digits.isascii() and digits.isdigit() and all(len(g) == 3 for g in groups)
    if not (well_formed and len(digits) <= 20 and 1 <= int(digits) <= LAST_DEAL):
        raise DeckError(f"{quote(text)} is not a {kind} number from 1 to {LAST_DEAL:,}")
    return int(digits)


def deal_query(play: Play) -> str:
    return f"?game={play.game.id}&{'deal' if play.number else 'deck'}={source_text(play.source)}"


def replay_query(play: Play) -> str:
    return deal_query(play) + (f"&moves={'.'.join(play.moves)}" if play.cursor else "")


def resume_query(play: Play) -> str:
    """Carries a game from a frame, whose storage is its own, to the full site."""
    return replay_query(play) + (f"&resume={play.seconds:.0f}" if play.cursor else "")


def options_query(options: Options) -> str:
    embedded, theme, lock, hints, felt, deals = options
    fields = {"embed": embedded and "1", "theme": theme, "lock": lock and "1"}
    fields |= {"hints": not hints and "0", "felt": felt, "deals": deals}
    return "".join(f"&{name}={value}" for name, value in fields.items() if value)


def _read_options(fields: dict[str, str]) -> tuple[Options, str | None]:
    """A bad option keeps its default, and spoils neither the others nor the deal."""
    embedded = fields.get("embed") == "1"
    readers: dict[str, Callable[[str], object]] = {
        "deals": lambda text: _one_of("deals", text, DEAL_CHOICES)
    }
    if embedded:
        readers |= {
            "theme": lambda text: _one_of("theme", text, CHOICES["theme"]),
            "lock": lambda text: _one_of("lock", text, ("0", "1")) == "1",
            "hints": lambda text: _one_of("hints", text, ("0", "1")) == "1",
            "felt": _read_colour,
        }
    values: dict[str, Any] = {}
    fault = None
    for name, read in readers.items():
        try:
            if name in fields:
                values[name] = read(fields[name])
        except ValueError as error:
            fault = fault or str(error)
    return Options(embedded, **values), fault


def _one_of(name: str, text: str, choices: Collection[str]) -> str:
    if (choice := text.strip().lower()) not in choices:
        raise ValueError(words.not_a_choice(name, text, choices))
    return choice


def _read_colour(text: str) -> str:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", text):
        raise ValueError(words.not_a_colour(text))
    return text.removeprefix("#").lower()


def _read_day(text: str, today: date) -> date:
    try:
        day = today if text.strip().lower() == "today" else date.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(words.not_a_day(text)) from None
    if (day - today).days > 1:  # The link's sender may live a day ahead.
        raise ValueError(words.day_to_come(day))
    return day


def _read_seconds(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise ValueError(words.not_seconds(text))
    return int(text)


def _read_replay(link: Link, text: str) -> Play:
    if not link.source:
        raise ValueError(words.MOVES_WITHOUT_DEAL)
    # An address turns the plus sign of a pair into a space.
    return Play(link.game, link.source, text.replace(" ", "+").split("."))
