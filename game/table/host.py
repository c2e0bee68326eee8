"""The messages between an embedded game and its host page. See docs/embedding.md."""

import json
from typing import Literal, NamedTuple

from ..cards import LAST_DEAL
from ..catalog import GAMES
from ..rules import Game
from ..rules.play import Play
from ..store.fields import RefusedError, parsed
from ..store.profile import CHOICES
from .output import Hand

LONGEST_MESSAGE = 1000  # characters, as JSON

Report = Literal["ready", "started", "move", "won", "stuck", "met", "missed"]


class Start(NamedTuple):
    game: Game | None
    deal: int | None


def read_message(text: str) -> Start | str | None:
    """A deal to start, or a theme. None for anything else: a host's other scripts post too."""
    try:
        data = parsed(text) if len(text) <= LONGEST_MESSAGE else None
    except RefusedError:
        return None
    if not isinstance(data, dict):
        return None
    if data.get("type") == "theme" and data.get("theme") in CHOICES["theme"]:
        return str(data["theme"])
    game, deal = data.get("game"), data.get("deal")
    game_is_sound = game is None or (isinstance(game, str) and game in GAMES)
    deal_is_sound = deal is None or (type(deal) is int and 1 <= deal <= LAST_DEAL)
    if data.get("type") == "start" and game_is_sound and deal_is_sound:
        return Start(GAMES.get(game or ""), deal)
    return None


def report(kind: Report, play: Play) -> Hand:
    """A message to the host. It tells only what is on the frame's own table."""
    message: dict[str, object] = {"source": "summit-solitaire", "type": kind}
    message |= {"game": play.game.id, "deal": play.number}
    position = play.position
    if kind not in ("ready", "started"):
        message |= {"move": play.line[play.cursor - 1], "left": position.cards_left}
        message |= {"score": position.score, "points": position.points}
    return Hand("host", json.dumps(message))
