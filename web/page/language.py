"""Makes the game speak the page's language. An English page never imports this."""

import json
from datetime import date
from functools import cache
from typing import Any

from pyscript import window

from game import words
from game.translation import Catalogue

from . import dom

CATALOGUE = "/lib/words.json"  # where loader/interpreter.js puts it


def adopt() -> None:
    with open(CATALOGUE, "rb") as file:  # noqa: PTH123 - pathlib would be shipped for this alone
        words.catalogue = Catalogue(*json.load(file))
    words.formats = IntlFormats()


class IntlFormats(words.Formats):
    def number(self, amount: float) -> str:
        return str(_intl("NumberFormat", maximumFractionDigits=0).format(amount))

    def percent(self, share: float, decimals: int) -> str:
        writer = _intl("NumberFormat", style="percent", minimumFractionDigits=decimals)
        return str(writer.format(share))

    def date(self, when: date, *, day: bool, short: bool, year: bool) -> str:
        parts = {name: "numeric" for name, is_shown in (("day", day), ("year", year)) if is_shown}
        writer = _intl(
            "DateTimeFormat", month="short" if short else "long", timeZone="UTC", **parts
        )
        return str(writer.format(window.Date.parse(when.isoformat())))

    def series(self, items: list[str], joining: words.Joining) -> str:
        options = {"style": "narrow"} if joining == "sequence" else {"type": joining}
        return str(_intl("ListFormat", **options).format(window.Array.of(*items)))


@cache
def _intl(kind: str, **options: object) -> Any:
    return getattr(window.Intl, kind).new(dom.root.lang, dom.js_object(**options))
