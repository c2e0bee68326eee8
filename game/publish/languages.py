"""The languages that a site offers. The first has its plain addresses, and each other a folder."""

import json
from typing import NamedTuple

from ..translation import Catalogue
from . import Files, PublishError
from .config import Config


class Language(NamedTuple):
    code: str
    folder: str  # of its pages
    name: str  # in itself
    assets: str  # the folder of those that no other language needs

    def catalogue(self, kit: Files) -> Catalogue:
        return Catalogue(*json.loads(kit[f"templates/{self.code}/words.json"]))


def offered(kit: Files, config: Config) -> list[Language]:
    known = json.loads(kit["templates/languages.json"])
    codes = config.languages or tuple(known)
    if unknown := [code for code in codes if code not in known]:
        raise PublishError(f"languages: {unknown[0]!r} is not one of {', '.join(known)}")
    return [Language(code, f"{code}/" * (code != codes[0]), *known[code]) for code in codes]
