"""Pictures of positions, which web/first-paint.js shows while Python is still loading.

A picture is what the card elements and counters hold, so the script needs no rules. It is only a
copy: one that is missing or out of date means that the cards show a little later.
"""

import json
from contextlib import suppress

from ..cards import deal
from ..rules import Game, Position
from ..rules.manner import Marks, Shown
from ..rules.play import source_text
from ..store.attempts import Attempt
from ..store.profile import PICTURE, Profile
from ..words import clock, language, number
from .parts import cards_shown

OWN_CARD = "*"  # in an opening, stands for the card that the deck has in that place
# These wait for Python. The first hangs on ranks, and the rest on its handling of keys.
LEFT_OUT = ("data-playable", "tabindex", "aria-label", "aria-hidden")


def attributes(card: Shown) -> dict[str, str | bool | None]:
    """What the card's element holds. True is a bare attribute, and a false value none."""
    return {
        "data-at": card.at,
        "data-depth": str(card.depth) if card.in_pile else None,
        "data-face": card.face,
        "data-card": card.at != "gone" and card.face,
        "data-live": card.live,
        "data-playable": card.playable,
        "data-hint": card.hinted,
        "data-lit": card.lit,
        "tabindex": "0" if card.live else "-1",
        "aria-label": card.label,
        "aria-hidden": None if card.label else "true",
        "aria-pressed": card.selected and "true",
        "data-backs": card.backs > 0 and str(card.backs),
        "data-faces": card.faces > 0 and str(card.faces),
        "data-fan": card.fan > 0 and str(card.fan),
        "data-aim": card.aim,
        "data-aimed-at": card.aimed_at,
    }


def opening(game: Game) -> dict[str, object]:
    """How every deal of a game starts."""
    return _picture(game.start(deal(1)), 0, any_deal=True)


def store(profile: Profile, attempt: Attempt, position: Position) -> None:
    """Keep a picture of the attempt that its game's bare address resumes."""
    picture = {"id": attempt.id, "at": attempt.at, "deal": source_text(attempt.source)}
    if profile.seat:
        picture["seat"] = profile.seat
    if attempt.cursor:
        picture |= _picture(position, attempt.seconds, any_deal=False)
    with suppress(OSError):
        profile.vault.storage.set(PICTURE + attempt.game.id, json.dumps(picture))


def renew(profile: Profile, game: Game) -> None:
    """The same, for when that attempt is not the one on the table."""
    if (attempt := profile.resumed(game)) and (play := profile.history.replayed(attempt)):
        store(profile, attempt, play.position)
    else:
        with suppress(OSError):
            profile.vault.storage.remove(PICTURE + game.id)


def _picture(position: Position, seconds: float, *, any_deal: bool) -> dict[str, object]:
    cards = [attributes(card) for card in cards_shown(position, Marks())]
    names = [name for name in cards[0] if name not in LEFT_OUT and any(c[name] for c in cards)]

    def cell(value: object, own: str) -> str:
        """Nothing for an attribute that is absent, and "+" for one that has no value."""
        return "+" if value is True else OWN_CARD if any_deal and value == own else str(value or "")

    rows = [
        ",".join(cell(card[name], own) for name in names)
        for card, own in zip(cards, position.deck, strict=True)
    ]
    manner = position.game.manner
    texts = dict(zip(("draw-name", "draws-left"), manner.stock_words(position), strict=True)) | {
        "pass": manner.which_pass(position),
        "cards-left": position.cards_left,
        "chain": position.chain,
        "points": number(position.points),
        "score": number(position.score),
        "time": clock(seconds),
    }
    picture = {"names": names, "cards": " ".join(rows), "texts": texts, "status": position.status}
    return picture | {"language": language()}
