"""Opens, draws and closes the dialogs. Each one's element has its name for an id."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never
from urllib.parse import quote

from game.table.dialogs.plain import BY_MODE, Help

from .. import dom

if TYPE_CHECKING:
    from game.table.dialogs import Content
    from game.table.dialogs.puzzles import PuzzleChoices


def change(old: Content | None, new: Content | None) -> None:
    if new == old:
        return
    if old and not (new and new.name == old.name):
        dom.find(f"#{old.name}").close()
    if new:
        _draw(new)
    if new and not (old and old.name == new.name):
        element = dom.find(f"#{new.name}")
        element.showModal()
        body = element.querySelector(".body")
        body.scrollTop = 0
        if body.hasAttribute("tabindex"):  # It is there to be read, and scrolled by the keyboard.
            dom.focus(body)
        elif title := element.querySelector("h2[tabindex]"):
            dom.focus(title)


def _draw(content: Content) -> None:
    match content.name:
        case "menu":
            for command in BY_MODE:
                dom.show(f"#menu [data-do={command}]", command in content.offered)
        case "games":
            for button in dom.find_all("#games [data-do=switch]"):
                dom.set_attribute(
                    button, "aria-current", button.value == content.current and "true"
                )
        case "help":
            _help(content)
        case "settings":
            from . import language

            language.draw()
            dom.fill_choices("#settings", content.chosen)
        case "puzzles":
            _puzzles(content)
        case "deals":
            from . import deals

            deals.draw(content)
        case "habits":
            from . import habits

            habits.draw(content)
        case "share":
            from . import share

            share.draw(content)
        case "solve":
            from . import solve

            solve.draw(content)
        case "statistics":
            from . import statistics

            statistics.draw(content)
        case "today":
            from . import today

            today.draw(content)
        case _:
            assert_never(content)


def _help(page: Help) -> None:
    """The stylesheet picks the game's own page."""
    dom.write("#help-game", page.game)
    target, body = dom.find("#feedback").dataset.target, quote(page.feedback, safe="")
    dom.put("#feedback", "href", f"{target}{'&' if '?' in target else '?'}body={body}")
    dom.show("#feedback", target)


def _puzzles(choices: PuzzleChoices) -> None:
    dom.write("#puzzles-game", choices.game)
    dom.show("#puzzles-offered", choices.offered)
    dom.show("#puzzles-elsewhere", not choices.offered)
    dom.write("#puzzles-rating", choices.rating)
    dom.write("#puzzles-level", choices.level)
    dom.show("#daily-puzzle-solved", choices.daily_solved)
    dom.write("#puzzles-status", choices.status)
