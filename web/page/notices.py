"""The line of text under the board, and what screen readers are told."""

from collections.abc import Callable
from typing import NamedTuple

from . import commands, dom

ANNOUNCEMENTS_KEPT = 5


class Notice(NamedTuple):
    text: str
    offer: str = ""  # a button's label
    accept: Callable[[], object] | None = None
    lasting: bool = False  # stays until dismissed, not just until the next move


class Notices:
    """Each has a topic, and replaces the last on that topic. The newest is the one shown."""

    def __init__(self) -> None:
        self._by_topic: dict[str, Notice] = {}
        commands.on("dismiss-notice", self._pop)
        commands.on("follow-notice", self._follow)

    @property
    def quiet(self) -> bool:
        return not self._by_topic

    def post(self, topic: str, notice: Notice) -> None:
        self._by_topic.pop(topic, None)
        self._by_topic[topic] = notice
        self._draw()
        announce(notice.text)

    def warn(self, text: str) -> None:
        self.post(text, Notice(text, lasting=True))

    def withdraw(self, *topics: str) -> None:
        for topic in topics:
            if self._by_topic.pop(topic, None):
                self._draw()

    def withdraw_passing(self) -> None:
        self.withdraw(*(topic for topic, notice in self._by_topic.items() if not notice.lasting))

    def _pop(self) -> Notice:
        _, notice = self._by_topic.popitem()
        self._draw()
        return notice

    def _follow(self) -> None:
        if accept := self._pop().accept:
            accept()

    def _draw(self) -> None:
        topic, notice = next(reversed(self._by_topic.items()), ("", Notice("")))
        dom.show("#notice", notice.text)
        dom.write("#notice-text", notice.text)
        dom.write("#notice-action", notice.offer)
        dom.show("#notice-action", notice.offer)
        dom.put("#notice-action", "data-action", "update" if topic == "update" else None)
        dom.show("#notice-dismiss", notice.lasting)


def announce(text: str | Callable[[], str]) -> None:
    """Words that take work to find may come as a function, to be called after the input."""
    dom.soon(lambda: _log(text() if callable(text) else text))


def _log(text: str) -> None:
    """A new line each time, so that quick moves queue up and a repeat is heard again."""
    log = dom.find("#announcer")
    log.append(dom.create("p", text))
    if log.childElementCount > ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()
