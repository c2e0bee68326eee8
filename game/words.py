"""What a player reads: gettext messages, and the names of cards, numbers, dates and lists.

A message is a whole sentence or label with named arguments, written where it is used. It is looked
up when it is shown, so a constant may hold only one that `N_` has marked.
"""

from collections.abc import Iterable
from datetime import date
from gettext import NullTranslations

from .cards import RANK, Card

catalogue = NullTranslations()  # English, in which the messages are written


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


def _filled(message: str, arguments: dict[str, object]) -> str:
    """Whole numbers are written as amounts. Pass a deal's number as text."""
    return message.format_map({k: number(v) if type(v) is int else v for k, v in arguments.items()})


def sentences(*said: str | None) -> str:
    return " ".join(filter(None, said))


def all_of(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def one_of(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def number(amount: float) -> str:
    return f"{amount:,.0f}"


def percent(share: float) -> str:
    return f"{share:.0%}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def long_date(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def short_date(day: date, *, year: bool = True) -> str:
    return f"{day.day} {day.ctime()[4:7]}" + (f" {day.year}" if year else "")


def month_name(day: date) -> str:
    return f"{_(_MONTHS[day.month - 1])} {day.year}"


def rank_name(rank: int) -> str:
    """A rank by itself, as in "Queen" or "7"."""
    return _(_RANKS[rank]) if rank in _RANKS else str(rank)


def card_name(card: Card) -> str:
    """As in "Queen of hearts". A rank with no suit has its own name."""
    rank = rank_name(RANK[f"{card[0]}c"])
    return _(_SUITED[card[1]], rank=rank) if card[1:] else rank


def card_names(cards: Iterable[Card]) -> str:
    return all_of(map(card_name, cards))


_RANKS = {1: N_("Ace"), 11: N_("Jack"), 12: N_("Queen"), 13: N_("King")}
_SUITED = {
    "c": N_("{rank} of clubs"),
    "d": N_("{rank} of diamonds"),
    "h": N_("{rank} of hearts"),
    "s": N_("{rank} of spades"),
}
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
