"""The page's address: reading one that anybody may have written, and writing ours."""

import re
from collections.abc import Callable, Collection
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from ..cards import LAST_DEAL, DeckError, quote
from ..catalog import GAMES
from ..rules import Game, IllegalMoveError
from ..rules.play import Play, Source, source_text
from ..store.profile import CHOICES
from ..words import _, long_date, one_of, sentences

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
    solve: bool = False  # Solve my deal is open


def read_link(query: str, default: Game, offered: Collection[str], today: date) -> Link:
    """`default` is the game meant by an address that names none."""
    fields = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    options, fault = _read_options(fields)
    link = Link(default, fault=fault, options=options, solve=fields.get("solve") == "1")
    try:
        if "game" in fields:
            link = link._replace(game=_read_game(fields["game"], offered))
        named = [f"{name}=" for name in ("deal", "deck", "daily", "puzzle") if name in fields]
        if len(named) > 1:
            raise ValueError(_("It has both {one} and {other}.", one=named[0], other=named[1]))
        if "deal" in fields:
            link = link._replace(source=read_deal_number(fields["deal"]))
        elif "deck" in fields:
            link = link._replace(source=_read_deck(fields["deck"], link.game))
        elif "daily" in fields:
            link = link._replace(daily=_read_day("daily", fields["daily"], today))
        elif "puzzle" in fields:
            link = link._replace(puzzle=_read_puzzle(fields["puzzle"]))
        if fields.get("moves"):
            link = link._replace(replay=_read_moves(link, fields["moves"]))
        if "resume" in fields:
            link = link._replace(resume=_read_seconds(fields["resume"]))
    except ValueError as error:
        return link._replace(fault=str(error))
    return link


def read_deal_number(text: str) -> int:
    """Takes a number as the page shows it or as people write it: `#1,234`."""
    if number := _number(text):
        return number
    if not text.strip():
        raise DeckError(_("The deal number is missing."))
    raise DeckError(
        _("{text} is not a deal number from 1 to {last}.", text=quote(text), last=LAST_DEAL)
    )


def deal_query(play: Play) -> str:
    return f"?game={play.game.id}&{'deal' if play.number else 'deck'}={source_text(play.source)}"


def replay_query(play: Play) -> str:
    return deal_query(play) + (f"&moves={'.'.join(play.moves)}" if play.cursor else "")


def resume_query(play: Play, seconds: float) -> str:
    """Carries a game from a frame, whose storage is its own, to the full site."""
    return replay_query(play) + (f"&resume={seconds:.0f}" if play.cursor else "")


def options_query(options: Options) -> str:
    embedded, theme, lock, hints, felt, deals = options
    fields = {"embed": embedded and "1", "theme": theme, "lock": lock and "1"}
    fields |= {"hints": not hints and "0", "felt": felt, "deals": deals}
    return "".join(f"&{name}={value}" for name, value in fields.items() if value)


def _number(text: str) -> int | None:
    first, *groups = text.strip().removeprefix("#").replace(",", " ").split() or [""]
    digits = first + "".join(groups)
    well_formed = digits.isascii() and digits.isdigit() and all(len(g) == 3 for g in groups)
    return int(digits) if well_formed and len(digits) <= 20 and int(digits) <= LAST_DEAL else None


def _read_options(fields: dict[str, str]) -> tuple[Options, str | None]:
    """A bad option keeps its default, and spoils neither the others nor the deal."""
    embedded = fields.get("embed") == "1"
    readers: dict[str, Callable[[str], object]] = {
        "deals": lambda text: _choice("deals", text, DEAL_CHOICES)
    }
    if embedded:
        readers |= {
            "theme": lambda text: _choice("theme", text, CHOICES["theme"]),
            "lock": lambda text: _choice("lock", text, ("0", "1")) == "1",
            "hints": lambda text: _choice("hints", text, ("0", "1")) == "1",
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


def _read_game(text: str, offered: Collection[str]) -> Game:
    if (game_id := text.strip().lower()) not in offered:
        raise ValueError(
            _("No game is called {text}. Try {choices}.", text=quote(text), choices=one_of(offered))
        )
    return GAMES[game_id]


def _choice(name: str, text: str, choices: Collection[str]) -> str:
    if (choice := text.strip().lower()) not in choices:
        raise _bad_value(name, text, _("Try {choices}.", choices=one_of(choices)))
    return choice


def _read_colour(text: str) -> str:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", text):
        raise _bad_value("felt", text, _("Try six digits such as 2f6fd0."))
    return text.removeprefix("#").lower()


def _read_day(name: str, text: str, today: date) -> date:
    try:
        day = today if text.strip().lower() == "today" else date.fromisoformat(text.strip())
    except ValueError:
        raise _bad_value(name, text, _("Try today, or a date such as 2026-12-25.")) from None
    if (day - today).days > 1:  # The link's sender may live a day ahead.
        raise ValueError(_("{date} is still to come.", date=long_date(day)))
    return day


def _read_seconds(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise _bad_value("resume", text, _("That is not a number of seconds."))
    return int(text)


def _read_puzzle(text: str) -> int:
    if not (number := _number(text)):
        raise ValueError(
            _("{text} is not a puzzle number from 1 to {last}.", text=quote(text), last=LAST_DEAL)
        )
    return number


def _read_deck(text: str, game: Game) -> Source:
    from .decks import read_deck  # Few links have a deck, and the reader is large.

    try:
        return read_deck(text, game)
    except DeckError as error:
        raise ValueError(_("Its deck cannot be read: {cause}.", cause=error)) from None


def _read_moves(link: Link, text: str) -> Play:
    if not link.source:
        raise ValueError(_("It has moves but no deal."))
    try:  # An address turns the plus sign of a pair into a space.
        return Play(link.game, link.source, text.replace(" ", "+").split("."))
    except IllegalMoveError as error:
        raise ValueError(_("Its moves are not legal: {cause}.", cause=error)) from None


def _bad_value(name: str, text: str, advice: str) -> ValueError:
    return ValueError(sentences(_("Its {name} is {text}.", name=name, text=quote(text)), advice))
