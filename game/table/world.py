"""All that the table takes from outside. The page hands in the real things, and tests their own."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ..catalog import GAMES
from ..store.vault import Storage


class Site(NamedTuple):
    """What the site's owner chose, and which of its pages this is."""

    address: str  # of its first page, for links that are to last
    name: str = "Summit Solitaire"
    games: tuple[str, ...] = tuple(GAMES)  # the first is a new player's
    deals: str = "any"  # what New game deals until the player chooses
    game: str | None = None  # on a game's own page, that game


class World(NamedTuple):
    site: Site
    storage: Storage
    now: Callable[[], float]  # seconds since 1970, which jump when the system's clock is set
    steady: Callable[[], float]  # seconds from any start, which never jump
    today: Callable[[], date]  # where the player is
    seconds_today: Callable[[], float]  # since the player's midnight
    pick: Callable[[], int]  # a random deal number
    seat: str = ""  # tells one embed from the others that share its storage
    forgets: bool = False  # the browser erases this storage when it closes
    luggage: str = ""  # from the page before, if that was this one in another language

    def midnight(self) -> float:
        """When today began, as `now` counts."""
        return self.now() - self.seconds_today()
