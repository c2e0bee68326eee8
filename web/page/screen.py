"""Draws a scene, touching only the parts that have changed, and performs effects."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, assert_never

from game.table.output import ChangeLanguage, Earn, Effect, Foresee, Hand, Shake, Sound
from game.table.scene import Look, Scene
from game.table.table import Table

from . import board, browser, dom, hud

if TYPE_CHECKING:
    from game.table.dialogs import Content

T = TypeVar("T")

scene = Scene(Look((), None, locked=False, hints=True))  # the one that is drawn
dialog: "Content | None" = None
after_drawing: list[Callable[[], object]] = []


def draw(table: Table) -> None:
    global scene, dialog
    old, scene = scene, table.scene()
    _update(old.look, scene.look, hud.look)
    _update(old.board, scene.board, board.draw)
    _update(old.draw, scene.draw, hud.draw_button)
    _update(old.status, scene.status, hud.status)
    _update(old.counters, scene.counters, hud.counters)
    _update(old.time, scene.time, hud.time)
    _update(old.today, scene.today, hud.today)
    if scene.address and (old.address, old.bookmark) != (scene.address, scene.bookmark):
        browser.show_address(scene.address, scene.bookmark or "")
    _update(old.tab_title, scene.tab_title, browser.show_title)
    _update(old.full_size, scene.full_size, hud.full_size)
    _update(old.deal, scene.deal, hud.deal)
    _update(old.tools, scene.tools, hud.tools)
    _update(old.notice, scene.notice, hud.notice, "#notice")
    _update(old.indicator, scene.indicator, hud.indicator, "#indicator")
    _update(old.victory, scene.victory, hud.victory, "#victory")
    _update(old.defeat, scene.defeat, hud.defeat, "#ending")
    _draw_challenge(old, scene)
    if old.viewer or old.puzzle or scene.viewer or scene.puzzle:
        from . import bars

        _update(old.viewer, scene.viewer, bars.viewer, "#viewer")
        _update(old.graph, scene.graph, bars.graph, "#graph")
        _update(old.puzzle, scene.puzzle, bars.puzzle, "#puzzle")
    if dialog or table.dialog:
        from . import dialogs

        was, dialog = dialog, table.dialog.content() if table.dialog else None
        dialogs.change(was, dialog)
    for action in after_drawing:
        action()


def perform(effect: Effect) -> None:
    match effect:
        case Foresee(cards):
            board.foresee(cards)
        case Shake(place):
            board.shake(place)
        case "deal-cards" | "stop-dealing":
            board.deal(effect == "deal-cards")
        case Earn():
            hud.earn(effect)
        case Sound():
            from . import sound

            sound.play(effect)
        case Hand():
            browser.hand_over(effect)
        case "keep-storage":
            browser.keep_storage()
        case ChangeLanguage():
            browser.change_language(effect)
        case "update":
            browser.update()
        case "choose-file":
            dom.find("#import-file").click()
        case "show-safari-advice":
            dom.focus(dom.find("#safari-advice"))
            dom.find("#safari-advice").scrollIntoView()
        case _:
            assert_never(effect)


def takes_moves() -> bool:
    return bool(scene.deal and not scene.deal.viewing)


def _draw_challenge(old: Scene, new: Scene) -> None:
    if not (old.target or old.rival or new.target or new.rival or new.outcome):
        return
    from . import challenge

    if (old.target, old.rival) != (new.target, new.rival):
        challenge.target(new.target, new.rival)
    challenge.wanted(old.wanted, new.wanted)
    if new.outcome and (new.outcome, not new.victory) != (old.outcome, not old.victory):
        challenge.outcome(new.outcome, is_won=bool(new.victory))


def _update(old: T | None, new: T | None, drawer: Callable[[T], None], element: str = "") -> None:
    """The `element` is shown while the scene has the part."""
    if new is old or new == old:
        return
    if new is not None:
        drawer(new)
    if element and (old is None or new is None):
        dom.show(element, new is not None)
