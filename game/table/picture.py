"""Pictures of positions, which web/first-paint.js shows while Python is still loading.

A picture is what the card elements and counters hold, so the script needs no rules. It is only a
copy: one that is missing or out of date means that the cards show a little later.
"""

import json
from contextlib import suppress

from ..cards import deal
from ..rules import Game
from ..rules.play import Play, Source, source_text
from ..steps import Steps
from ..store.formats import PICTURE, PLAY, name_of
from ..store.vault import Storage
from ..text.words.basic import clock
from ..text.words.board import draw_button, which_pass
from .board import attributes, cards_shown

OWN_CARD = "*"  # in an opening, stands for the card that the deck has in that place
# These wait for Python. The first hangs on ranks, and the rest on its handling of keys.
LEFT_OUT = ("data-playable", "tabindex", "aria-label", "aria-hidden")


def opening(game: Game) -> dict[str, object]:
    """How every deal of a game starts."""
    return _picture(Play(game, deal(1)), any_deal=True)


def store(storage: Storage, play: Play, resumed: Source) -> None:
    """Keep a picture of `play`, and name the deal that its game's bare address resumes."""
    with suppress(OSError):
        storage.set(name_of(PICTURE, play.game), json.dumps(source_text(resumed)))
        if play.cursor:
            picture = _picture(play, any_deal=False) | {"touched": play.touched}
            text = json.dumps(picture, separators=(",", ":"))
            storage.set(name_of(PICTURE, play.game, play.source), text)


def tidy(storage: Storage) -> Steps[None]:
    """Remove the pictures of games that are no longer saved."""
    with suppress(OSError):
        names = set(storage.names())
        for name in [name for name in names if name.startswith(PICTURE) and name[-1] != ":"]:
            if PLAY + name.removeprefix(PICTURE) not in names:
                storage.remove(name)
            yield


def _picture(play: Play, *, any_deal: bool) -> dict[str, object]:
    position = play.position
    cards = [attributes(card) for card in cards_shown(position)]
    names = [name for name in cards[0] if name not in LEFT_OUT and any(c[name] for c in cards)]

    def cell(value: object, own: str) -> str:
        """Nothing for an attribute that is absent, and "+" for one that has no value."""
        return "+" if value is True else OWN_CARD if any_deal and value == own else str(value or "")

    rows = [
        ",".join(cell(card[name], own) for name in names)
        for card, own in zip(cards, position.deck, strict=True)
    ]
    texts = dict(zip(("draw-name", "draws-left"), draw_button(position), strict=True)) | {
        "pass": which_pass(position),
        "cards-left": position.cards_left,
        "chain": position.chain,
        "points": f"{position.points:,}",
        "score": position.score,
        "time": clock(play.seconds),
    }
    return {"names": names, "cards": " ".join(rows), "texts": texts, "status": position.status}
