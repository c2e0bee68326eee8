"""How the table is to look and deal: the link's wishes, else the player's, else the site's."""

from ..rules import Game
from ..store.profile import CHOICES, Profile
from ..text.links import DEAL_CHOICES, Options
from .scene import Look
from .world import Site

DEALS = "deals"  # the note that holds the player's choice of deals for each game


class Preferences:
    def __init__(self, profile: Profile, site: Site, options: Options) -> None:
        self._profile, self._site = profile, site
        self.options = options
        self.reload()

    def reload(self) -> None:
        self.settings = self._profile.settings()
        self._deals = self._profile.note(DEALS)

    def look(self) -> Look:
        options = self.options
        settings = self.settings | ({"theme": options.theme} if options.theme else {})
        return Look(tuple(settings.items()), options.felt, options.lock, options.hints)

    def is_classic(self, game: Game) -> bool:
        """Whether the classic score stands in place of the points."""
        return game.scored and self.settings["scoring"] == "classic"

    def choose(self, name: str, value: str) -> None:
        if name != "language" and value not in CHOICES[name]:  # The site lists its languages.
            raise ValueError(f"{value} is not a choice of {name}")
        self._profile.choose(**{name: value})
        if name == "theme":  # The player's choice goes before the embedding page's.
            self.options = self.options._replace(theme=None)
        elif name == "felt":
            self.options = self.options._replace(felt=None)
        self.reload()

    def deals(self, game: Game) -> str:
        """What New game deals."""
        chosen = self.options.deals or self._deals.get(game.id)
        return str(chosen) if chosen in DEAL_CHOICES else self._site.deals

    def has_chosen_deals(self, game: Game) -> bool:
        return bool(self.options.deals) or game.id in self._deals

    def choose_deals(self, game: Game, choice: str) -> None:
        self._profile.set_note(DEALS, self._profile.note(DEALS) | {game.id: choice})
        self.options = self.options._replace(deals=None)
        self.reload()
