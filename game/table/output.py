"""What the table tells a front end beside its scene: effects to carry out once, and notices."""

from typing import Literal, NamedTuple

from ..rules.manner import Shown
from .intents import Intent

LONG_CHAIN = 5  # cards; every so many are cheered

Cue = Literal[
    "deal-cards", "stop-dealing", "keep-storage", "update", "choose-file", "show-safari-advice",
]  # fmt: skip


class Hand(NamedTuple):
    """Text for someone or something outside the page's own elements."""

    to: Literal["screen-reader", "host", "clipboard", "share-sheet", "download", "console"]
    text: str


class Foresee(NamedTuple):
    """The board that will show if the finger that is down is lifted."""

    cards: tuple[Shown, ...]


class Shake(NamedTuple):
    place: int | None  # of a card, or else the draw button


class Earn(NamedTuple):
    """Points, shown for a moment where they were earned."""

    place: int
    kind: Literal["card", "bonus"]
    points: str
    cheer: int = 0  # for a long chain, from 1 to 3


class Sound(NamedTuple):
    name: Literal["play", "draw", "chain", "win", "refusal"]
    chain: int = 0


class ChangeLanguage(NamedTuple):
    code: str
    query: str  # brings back what is on the table
    is_stored: bool  # as a setting; otherwise the address must ask for the language
    luggage: str  # for the next page's `World`


Effect = Cue | ChangeLanguage | Hand | Foresee | Shake | Earn | Sound


class Notice(NamedTuple):
    """The line of text beside the board."""

    topic: str
    text: str
    offer: str = ""  # a button's label
    intent: Intent | None = None  # what that button asks for
    lasting: bool = False  # it stays until dismissed, not just until the next move


class Output:
    """A notice replaces the last on its topic, and the newest is the one shown."""

    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.notices: dict[str, Notice] = {}

    @property
    def notice(self) -> Notice | None:
        return next(reversed(self.notices.values()), None)

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)

    def say(self, text: str) -> None:
        self.do(Hand("screen-reader", text))

    def post(self, notice: Notice) -> None:
        self.withdraw(notice.topic)
        self.notices[notice.topic] = notice
        self.say(notice.text)

    def withdraw(self, topic: str) -> Notice | None:
        return self.notices.pop(topic, None)

    def withdraw_passing(self) -> None:
        self.notices = {topic: notice for topic, notice in self.notices.items() if notice.lasting}
