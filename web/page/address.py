"""The address bar, which always names what is on the table."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.store.settings import CHOICES


class Address:
    def __init__(self, fields: dict[str, str]) -> None:
        self.embedded = fields.get("embed") == "1"
        theme = fields.get("theme")
        self.theme = theme if self.embedded and theme in CHOICES["theme"] else None
        self._query = ""

    def show(self, query: str) -> None:
        """In place of the last one, so that the Back button leaves the site."""
        query += ("&embed=1" if self.embedded else "") + (
            f"&theme={self.theme}" if self.theme else ""
        )
        if query != self._query:
            self._query = query
            with suppress(JsException):  # A sandboxed frame may not.
                window.history.replaceState(None, "", query)


def absolute(query: str) -> str:
    return str(window.URL.new(query, window.location.href).href)
