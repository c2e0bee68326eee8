"""The page's address: reading one that anybody may have written, and writing ours."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl
from zlib import crc32

from ..cards import LAST_DEAL, DeckError, quote
from ..catalog import GAMES
from ..rules import Game, IllegalMoveError
from ..rules.play import Play, Source, source_text
from ..store.attempts import LAST_STAGE, Attempt, state_of, target_named
from ..store.profile import CHOICES
from ..words import _, long_date, one_of, sentences

DEAL_CHOICES = ("any", "winnable", "easy", "medium", "hard")
# An address may name one of these.
SUBJECTS = ("deal", "deck", "daily", "puzzle", "climb", "lesson", "practise")
PACKED = "z"  # starts the short form of a game's moves, and no move
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
LONGEST_MOVES = 4000  # characters; hosts refuse an address of about twice that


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
    lesson: str = ""
    practise: int | None = None  # the deal whose mistake is being practised
    target: str = ""
    climb: date | None = None
    stage: int = 0
    rival: str = ""  # a friend's moves, which can be checked only once the deal is known

    @property
    def names_a_deal(self) -> bool:
        return bool(self.source or self.daily or self.stage)


def read_link(query: str, default: Game, offered: Collection[str], today: date) -> Link:
    """`default` is the game meant by an address that names none."""
    fields = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    options, fault = _read_options(fields)
    link = Link(default, fault=fault, options=options, solve=fields.get("solve") == "1")
    try:
        if "game" in fields:
            link = link._replace(game=_read_game(fields["game"], offered))
        named = [f"{name}=" for name in SUBJECTS if name in fields]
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
        elif "climb" in fields:
            link = link._replace(climb=_read_day("climb", fields["climb"], today))
        elif "lesson" in fields:
            link = link._replace(lesson=fields["lesson"])
        elif "practise" in fields:
            link = link._replace(practise=read_deal_number(fields["practise"]))
        if "stage" in fields:
            link = link._replace(stage=_read_stage(link, fields["stage"]))
        if "target" in fields:
            link = link._replace(target=_read_target(link, fields["target"]))
        if fields.get("vs"):
            if not (link.source or link.daily or link.climb):
                raise ValueError(_("It has moves but no deal."))
            link = link._replace(rival=fields["vs"])
        if fields.get("moves"):
            link = link._replace(replay=read_moves(link.game, link.source, fields["moves"]))
        if "resume" in fields:
            link = link._replace(resume=_read_seconds(fields["resume"]))
    except ValueError as error:
        return link._replace(fault=str(error))
    return link


def subject_of(query: str) -> tuple[str | None, ...]:
    """What an address is of, apart from its game and how far play has got."""
    fields = dict(parse_qsl(query.removeprefix("?")))
    return tuple(map(fields.get, (*SUBJECTS, "solve")))


def read_deal_number(text: str) -> int:
    """Takes a number as the page shows it or as people write it: `#1,234`."""
    if number := _number(text):
        return number
    if not text.strip():
        raise DeckError(_("The deal number is missing."))
    raise DeckError(
        _("{text} is not a deal number from 1 to {last}.", text=quote(text), last=LAST_DEAL)
    )


def read_rival(game: Game, source: Source, target: str, text: str) -> Play:
    """Moves in either form, as far as the end of the challenge. Raises `ValueError`."""
    if len(text) > LONGEST_MOVES:
        raise ValueError(_("Its friend's game is too long."))
    play = read_moves(game, source, text)
    if goal := target_named(target, game):
        ends = (n for n, at in enumerate(play.history) if state_of(at, goal) != "open")
        play.seek(next(ends, play.cursor))
    return play


def packed(play: Play) -> str:
    """The moves as one number: each is a digit, which counts from 1 through the sorted legal moves.

    Two characters of a checksum follow, as a link that has been cut short would still be legal.
    """
    number, digits = 0, ""
    for position, move in reversed(list(zip(play.positions, play.moves, strict=False))):
        legal = sorted(position.moves())
        number = number * (len(legal) + 1) + legal.index(move) + 1
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    return PACKED + digits + _checksum(play, digits)


def deal_query(play: Play, target: str = "") -> str:
    query = f"?game={play.game.id}&{'deal' if play.number else 'deck'}={source_text(play.source)}"
    return query + (f"&target={target}" if target else "")


def climb_query(game: Game, day: date | None, stage: int = 0) -> str:
    """`game` is the one on the table, to which an embed may be locked."""
    return f"?game={game.id}&climb={day or 'today'}" + (f"&stage={stage}" if stage else "")


def attempt_query(attempt: Attempt, play: Play) -> str:
    if attempt.stage:
        return climb_query(play.game, attempt.day, attempt.stage)
    return deal_query(play, attempt.target)


def duel_query(query: str, play: Play | None) -> str:
    moves = packed(play) if play and play.cursor else ""
    return f"{query}&vs={moves}" if 0 < len(moves) <= LONGEST_MOVES else query


def climb_duel_query(day: date, games: Sequence[Play | None]) -> str:
    """With a game, or none, for each stage."""
    moves = ".".join(packed(play) if play else "" for play in games).rstrip(".")
    return f"?climb={day}" + (f"&vs={moves}" if moves else "")


def replay_query(play: Play, target: str = "") -> str:
    """A long game takes the short form. If even that is too long, the deal goes alone."""
    moves = ".".join(play.moves)
    if len(moves) > LONGEST_MOVES:
        moves = _packed_once(play, moves)
    return deal_query(play, target) + (f"&moves={moves}" if 0 < len(moves) <= LONGEST_MOVES else "")


def resume_query(attempt: Attempt, play: Play) -> str:
    """Carries a game from a frame, whose storage is its own, to the full site."""
    if attempt.stage or not play.cursor:
        return attempt_query(attempt, play)
    return f"{replay_query(play, attempt.target)}&resume={attempt.seconds:.0f}"


def options_query(options: Options) -> str:
    embedded, theme, lock, hints, felt, deals = options
    fields = {"embed": embedded and "1", "theme": theme, "lock": lock and "1"}
    fields |= {"hints": not hints and "0", "felt": felt, "deals": deals}
    return "".join(f"&{name}={value}" for name, value in fields.items() if value)


@lru_cache(maxsize=1)  # Every scene asks for its address.
def _packed_once(play: Play, _moves: str) -> str:
    return packed(play)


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


def _read_stage(link: Link, text: str) -> int:
    if not link.climb:
        raise ValueError(_("It has a stage but no climb."))
    return int(_choice("stage", text, [str(n + 1) for n in range(LAST_STAGE)]))


def _read_target(link: Link, text: str) -> str:
    if not link.source:
        raise ValueError(_("It has a target but no deal."))
    try:
        return str(target_named(text or " ", link.game))
    except ValueError as error:
        raise ValueError(_("Its target cannot be read: {cause}.", cause=error)) from None


def _checksum(play: Play, digits: str) -> str:
    code = crc32(f"{play.game.id} {source_text(play.source)} {digits}".encode())
    return DIGITS[code % len(DIGITS)] + DIGITS[code // len(DIGITS) % len(DIGITS)]


def _unpacked(play: Play, text: str) -> Play:
    digits, check = text[1:-2], text[-2:]
    is_short = len(text) <= LONGEST_MOVES
    is_sound = is_short and re.fullmatch("[0-9a-z]+", digits) and check == _checksum(play, digits)
    number = int(digits, len(DIGITS)) if is_sound else 0
    while is_sound and number:
        legal = sorted(play.position.moves())
        number, digit = divmod(number, len(legal) + 1)
        if is_sound := bool(digit):
            play.make(legal[digit - 1])
    if not is_sound:
        raise ValueError(_("Its moves are damaged, or cut short."))
    return play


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


def read_moves(game: Game, source: Source | None, text: str) -> Play:
    """In either form. Raises `ValueError`."""
    if not source:
        raise ValueError(_("It has moves but no deal."))
    if text.startswith(PACKED):
        return _unpacked(Play(game, source), text)
    try:  # An address turns the plus sign of a pair into a space.
        return Play(game, source, text.replace(" ", "+").split("."))
    except IllegalMoveError as error:
        raise ValueError(_("Its moves are not legal: {cause}.", cause=error)) from None


def _bad_value(name: str, text: str, advice: str) -> ValueError:
    return ValueError(sentences(_("Its {name} is {text}.", name=name, text=quote(text)), advice))
