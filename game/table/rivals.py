"""Friends' games from links, kept so that each is still there after a reload or a day."""

from contextlib import suppress

from ..rules import Game
from ..rules.play import Play, Source, source_text
from ..store.profile import RIVALS, Profile
from ..text import links

MOST_KEPT = 30


class Rivals:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def keep(self, game: Game, source: Source, target: str, moves: str) -> None:
        """In place of any other on that deal. Raises `ValueError` if the moves are not legal."""
        play, key = links.read_rival(game, source, target, moves), _key(game, source, target)
        others = [item for item in self._profile.note(RIVALS).items() if item[0] != key]
        self._profile.set_note(RIVALS, dict([*others, (key, links.packed(play))][-MOST_KEPT:]))

    def on(self, game: Game, source: Source, target: str) -> Play | None:
        moves = self._profile.note(RIVALS).get(_key(game, source, target))
        with suppress(ValueError):
            return links.read_rival(game, source, target, str(moves)) if moves else None
        return None


def _key(game: Game, source: Source, target: str) -> str:
    return f"{game.id} {source_text(source)} {target}"
