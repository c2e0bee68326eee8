"""The settings dialog, and the look that follows from it."""

from collections.abc import Callable

from pyscript import document

from .. import commands, dom
from ..table import Table

STYLED = ("theme", "felt", "deck", "hand", "highlight")  # the stylesheet reads these off <html>


class SettingsDialog:
    def __init__(self, table: Table, on_change: Callable[[], None]) -> None:
        self.table = table
        self._on_change = on_change
        self._has_four_colours = False
        commands.on_open("settings", self._fill)
        dom.listen(dom.find("#settings"), "change", self._on_input)

    def apply(self) -> None:
        settings = self.table.settings
        for name in STYLED:
            dom.put("html", f"data-{name}", settings[name])
        if settings["deck"] == "four" and not self._has_four_colours:
            self._has_four_colours = True
            address = f"{dom.root.dataset.assets}faces-four.css"
            document.head.append(dom.create("link", rel="stylesheet", href=address))

    def set_theme(self, theme: str) -> None:
        """For this visit only, as a host page asks."""
        self.table.settings["theme"] = theme
        self.apply()

    def _fill(self) -> None:
        for control in dom.find_all("#settings input"):
            control.checked = control.value == self.table.settings[control.name]

    def _on_input(self, event: dom.Event) -> None:
        control = event.target
        value = control.value if control.checked else "off"
        self.table.settings[control.name] = value
        self.table.session.profile.choose(control.name, value)
        self.apply()
        self._on_change()
