"""The browser's storage, as `game.store.vault.Storage`."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window


class BrowserStorage:
    def __init__(self) -> None:
        self._prefix: str = window.firstPaint.prefix  # Other sites may share this origin.

    def names(self) -> list[str]:
        try:
            keys = window.Object.keys(window.localStorage).join("\n").split("\n")
        except JsException as error:
            raise OSError(str(error)) from None
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def get(self, name: str) -> str | None:
        text = self._call("getItem", name)
        return text if isinstance(text, str) else None

    def set(self, name: str, text: str) -> None:
        self._call("setItem", name, text)

    def remove(self, name: str) -> None:
        self._call("removeItem", name)

    def _call(self, method: str, name: str, *arguments: str) -> Any:
        try:
            return getattr(window.localStorage, method)(self._prefix + name, *arguments)
        except (JsException, AttributeError) as error:  # switched-off storage may be null
            raise OSError(str(error)) from None
