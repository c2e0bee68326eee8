"""The choice of language in the settings, which leads to the same page in that language."""

from pyodide.ffi import JsException
from pyscript import window

from game.table.intents import Choose

from .. import dom
from ..driver import send

_field = dom.find("#language")


def draw() -> None:
    _field.value = dom.root.lang
    dom.show("#language-status", False)


async def _change(code: str) -> None:
    """Offline, only a language that has been used before is there to go to."""
    try:
        await window.fetch(f"{window.pageLanguage.folderOf(code)}manifest.webmanifest")
    except JsException:
        _field.value = dom.root.lang
        dom.show("#language-status", True)
    else:
        send(Choose("language", code))


dom.listen(_field, "change", lambda _: dom.spawn(_change(_field.value)))
