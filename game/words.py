"""What a player reads: gettext messages, and the names of cards, numbers, dates and lists.

A message is a whole sentence or label with named arguments, written where it is used. It is looked
up when it is shown, so a constant may hold only one that `N_` has marked.

A translation may list its grammatical forms on further lines, such as `acc: даму`, and another may
then ask for `{card:acc}`. A language names its own forms, and English has none.
"""

import re
from collections.abc import Callable, Iterable
from datetime import date
from gettext import NullTranslations
from typing import Literal

from .cards import RANK, Card

Joining = Literal["conjunction", "disjunction", "sequence"]


class Formats:
    """How English writes numbers, dates and lists. The page asks `Intl` for any other language."""

    MONTHS = "January February March April May June July August September October November December"

    def number(self, amount: float) -> str:
        return f"{amount:,.0f}"

    def percent(self, share: float, decimals: int) -> str:
        return f"{share:.{decimals}%}"

    def date(self, when: date, *, day: bool, short: bool, year: bool) -> str:
        month = self.MONTHS.split()[when.month - 1][: 3 if short else None]
        return f"{when.day} " * day + month + f" {when.year}" * year

    def series(self, items: list[str], joining: Joining) -> str:
        if joining == "sequence":
            return ", ".join(items)
        *others, last = items
        return f"{', '.join(others)} {'and' if joining == 'conjunction' else 'or'} {last}"


catalogue = NullTranslations()  # English, in which the messages are written
formats = Formats()


def language() -> str:
    return catalogue.info().get("language", "en")


def _(message: str, /, **arguments: object) -> str:
    return _filled(catalogue.gettext(message), arguments)


def ngettext(one: str, several: str, n: int, /, **arguments: object) -> str:
    """The form that suits the count, which the message names as `{n}`."""
    return _filled(catalogue.ngettext(one, several, n), arguments | {"n": n})


def pgettext(context: str, message: str, /, **arguments: object) -> str:
    """For a word that means something else in another place."""
    return _filled(catalogue.pgettext(context, message), arguments)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Marks a message for the catalogue. Whoever shows it passes it to `_`."""
    return message


def Nn_(one: str, several: str) -> tuple[str, str]:  # noqa: N802
    """The same for a message with a count, to be passed to `ngettext`."""
    return one, several


class _Inflected(str):
    """Text that has other grammatical forms."""

    __slots__ = ("in_form",)
    in_form: Callable[[str], str]


def _inflected(in_form: Callable[[str], str]) -> str:
    text = _Inflected(in_form(""))
    text.in_form = in_form
    return text


def _in_form(value: object, form: str) -> str:
    """Whole numbers are written as amounts. Pass a deal's number as text."""
    if form and isinstance(value, _Inflected):
        return value.in_form(form)
    return number(value) if type(value) is int else str(value)


class _Argument:
    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, form: str) -> str:
        """`{card:Acc}` is `{card:acc}` with a capital."""
        text = _in_form(self.value, form.lower())
        return text[:1].upper() + text[1:] if form[:1].isupper() else text


def _filled(message: str, arguments: dict[str, object]) -> str:
    values = {name: _Argument(value) for name, value in arguments.items()}
    if "\n" not in message:
        return _one_stop(message.format_map(values))

    def in_form(form: str) -> str:
        listed = message.partition(f"\n{form}: ")[2] or message
        return _one_stop(listed.partition("\n")[0].format_map(values))

    return _inflected(in_form)


def _one_stop(text: str) -> str:
    """An abbreviation's full stop ends its sentence too. A Russian date ends in one."""
    return re.sub(r"(?<=\w)\.\.(?!\S)", ".", text) if ".." in text else text


def sentences(*said: str | None) -> str:
    """Full-width punctuation brings its own space."""
    spaced = (one if one[-1] in "\u3002\uff01\uff1f" else f"{one} " for one in said if one)
    return "".join(spaced).removesuffix(" ")


def all_of(items: Iterable[str]) -> str:
    return _series(list(items), "conjunction")


def one_of(items: Iterable[str]) -> str:
    return _series(list(items), "disjunction")


def in_turn(items: Iterable[str]) -> str:
    """As in "5, 6, 7"."""
    return _series(list(items), "sequence")


def _series(items: list[str], joining: Joining) -> str:
    if len(items) < 2:
        return items[0] if items else ""
    return _inflected(lambda form: formats.series([_in_form(it, form) for it in items], joining))


def number(amount: float) -> str:
    return formats.number(amount)


def percent(share: float, decimals: int = 0) -> str:
    return formats.percent(share, decimals)


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def long_date(day: date) -> str:
    return formats.date(day, day=True, short=False, year=True)


def short_date(day: date, *, year: bool = True) -> str:
    return formats.date(day, day=True, short=True, year=year)


def month_name(day: date) -> str:
    return formats.date(day, day=False, short=False, year=True)


def rank_name(rank: int) -> str:
    """A rank by itself, as in "Queen" or "7"."""
    return _(_RANKS[rank - 1])


def card_name(card: Card) -> str:
    """As in "Queen of hearts". A rank with no suit has its own name."""
    rank = rank_name(RANK[f"{card[0]}c"])
    return _(_SUITED[card[1]], rank=rank) if card[1:] else rank


def card_names(cards: Iterable[Card]) -> str:
    return all_of(map(card_name, cards))


_RANKS = (
    *(N_("Ace"), N_("2"), N_("3"), N_("4"), N_("5"), N_("6"), N_("7"), N_("8"), N_("9"), N_("10")),
    *(N_("Jack"), N_("Queen"), N_("King")),
)
_SUITED = {
    "c": N_("{rank} of clubs"),
    "d": N_("{rank} of diamonds"),
    "h": N_("{rank} of hearts"),
    "s": N_("{rank} of spades"),
}
