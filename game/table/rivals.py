"""Friends' games from links, kept so that each is still there after a reload or a day."""

from contextlib import suppress

from ..rules import Game
from ..rules.play import Play, Source, source_text
from ..steps import Steps
from ..store.attempts import Attempt
from ..store.profile import RIVALS, Profile
from ..text import links
from .climbs import Climbs

MOST_KEPT = 30


class Rivals:
    def __init__(self, profile: Profile, climbs: Climbs) -> None:
        self._profile, self._climbs = profile, climbs

    def take(self, link: links.Link, on_table: Attempt) -> Steps[str | None]:
        """Keep the games that a link carries. Returns what is wrong with them."""
        slots, games = [on_table.slot], [link.rival]
        if link.rival and link.climb and not link.stage:
            slots = [stage.slot for stage in (yield from self._climbs.day(link.climb))]
            games = link.rival.split(".", len(slots) - 1)
        try:
            for slot, moves in zip(slots, games, strict=False):
                if moves:
                    self._keep(_key(*slot), links.read_rival(*slot, moves))
        except ValueError as error:
            return str(error)
        return None

    def on(self, game: Game, source: Source, target: str) -> Play | None:
        moves = self._profile.note(RIVALS).get(_key(game, source, target))
        with suppress(ValueError):
            return links.read_rival(game, source, target, str(moves)) if moves else None
        return None

    def _keep(self, key: str, play: Play) -> None:
        """In place of any other on that deal."""
        others = [item for item in self._profile.note(RIVALS).items() if item[0] != key]
        self._profile.set_note(RIVALS, dict([*others, (key, links.packed(play))][-MOST_KEPT:]))


def _key(game: Game, source: Source, target: str) -> str:
    return f"{game.id} {source_text(source)} {target}"
