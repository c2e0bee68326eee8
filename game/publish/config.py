"""Reading `site.toml`. docs/publishing.md describes its keys."""

import json
import re
import tomllib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..catalog import GAMES
from ..text.links import DEAL_CHOICES
from . import PublishError, pictures
from .pictures import Picture

LARGEST_FILE = 100_000  # bytes
LONGEST_TEXT = 200  # characters

_HOST = r"https?://[A-Za-z0-9.-]+(:[0-9]+)?"


class Config(NamedTuple):
    """Where a value is empty, the site keeps its own look or does without."""

    name: str = "Summit Solitaire"
    tagline: str = ""
    games: tuple[str, ...] = tuple(GAMES)
    languages: tuple[str, ...] = ()  # all that there are
    deals: str = DEAL_CHOICES[0]
    felt: str = ""
    accent: str = ""
    card_back: str | Picture = ""
    icon: Picture | None = None
    byline: str = ""
    links: tuple[tuple[str, str], ...] = ()
    feedback_url: str = ""
    site_url: str = ""


def read_config(path: Path) -> Config:
    readers: dict[str, Callable[[Any], Any]] = {
        "name": _text,
        "tagline": _text,
        "games": _games,
        "languages": _languages,
        "deals": partial(_choice, DEAL_CHOICES),
        "felt": _colour,
        "accent": _colour,
        "card_back": partial(_card_back, path.parent),
        "icon": lambda name: pictures.read_icon(path.parent / _text(name)),
        "byline": _text,
        "links": _links,
        "feedback_url": link_address,
        "site_url": site_address,
    }
    values = {}
    for key, value in _read_toml(path).items():
        if key not in readers:
            raise PublishError(
                f"{path}: there is no key {key!r}; the keys are {', '.join(readers)}"
            )
        try:
            values[key] = readers[key](value)
        except ValueError as error:
            raise PublishError(f"{path}: {key}: {error}") from error
        except RecursionError as error:
            raise PublishError(f"{path}: {key}: it is nested too deeply") from error
    return Config(**values)


def find_config(chosen: Path | None, folder: Path) -> Config:
    """The settings in the chosen file, else in the folder's `site.toml`, else the defaults."""
    usual = folder / "site.toml"
    return read_config(chosen or usual) if chosen or usual.exists() else Config()


def site_address(value: object) -> str:
    """The address, ending in a slash. Empty stays empty."""
    address = _matching(rf"({_HOST}(/[^\s?#]*)?)?", "an address like https://example.org/a/", value)
    return address and address.rstrip("/") + "/"


def link_address(value: object) -> str:
    return _matching(rf"({_HOST}([/?#]\S*)?|mailto:\S+)?", "an http(s) or mailto address", value)


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise PublishError(f"{path} is larger than {LARGEST_FILE:,} bytes")
        # Windows editors and shells save with a byte-order mark, or as UTF-16.
        return tomllib.loads(content.decode(json.detect_encoding(content)))
    except OSError as error:
        raise PublishError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeError as error:
        raise PublishError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        hint = 'text and colours go in straight quotes, as in felt = "#1F6B4A"'
        raise PublishError(f"{path}: {error}; {hint}") from error
    except (RecursionError, ValueError) as error:
        raise PublishError(f"{path} has a value that is too long, or nested too deeply") from error


def _matching(pattern: str, wanted: str, value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise ValueError(f"{value!r:.80} is not {wanted}")
    return value


def _text(value: object) -> str:
    wanted = f"a line of text in quotes, of 1 to {LONGEST_TEXT} characters"
    return _matching(rf"(?=.*\S)[^\0-\x1f]{{1,{LONGEST_TEXT}}}", wanted, value).strip()


def _colour(value: object) -> str:
    return _matching("#[0-9A-Fa-f]{6}", 'a colour of the form "#RRGGBB"', value)


def _choice(choices: Collection[str], value: object) -> str:
    return _matching("|".join(choices), f"one of {', '.join(choices)}", value)


def _games(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise ValueError(f'it must be a list like ["golf"], of some of {", ".join(GAMES)}')
    return tuple(dict.fromkeys(_choice(GAMES, game_id) for game_id in value))


def _languages(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise ValueError('it must be a list like ["de", "en"]')
    return tuple(dict.fromkeys(map(_text, value)))


def _card_back(folder: Path, value: object) -> str | Picture:
    text = _text(value)
    return _colour(text) if text.startswith("#") else pictures.read(folder / text)


def _links(value: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, dict):
        raise ValueError('it must be a table like { "My blog" = "https://example.org/" }')
    # In TOML, a key that is written below [links] belongs to it.
    if strays := [key for key in Config._fields if key in value]:
        raise ValueError(f"move {strays[0]} above the line [links]")
    return tuple((_text(label), link_address(_text(url))) for label, url in value.items())
