"""Reads and writes stored items without ever destroying one that it does not understand."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol
from zlib import crc32

from .formats import Item, NewerError, decode, encode

DAMAGED = "damaged:"

NOT_SAVING = "This browser's storage is blocked or full, so your games won't be saved."
FOUND_NEWER = "Some saved data is from a newer version. It is left as it is; update to use it."
FOUND_DAMAGED = "Some saved data was damaged. It has been kept aside, and is part of any export."


class Storage(Protocol):
    """Text by name, as in a browser. Any call may raise `OSError`."""

    def names(self) -> list[str]: ...
    def get(self, name: str) -> str | None: ...
    def set(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Vault:
    """Every read goes to storage, as another tab may have written since the last."""

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self._storage = storage
        self._report = report
        self._reported: set[str] = set()
        self._unsaved: dict[str, str] = {}  # what storage would not or must not take
        self._written: dict[str, str] = {}

    def names(self, prefix: str = "") -> list[str]:
        names = set(self._unsaved)
        with suppress(OSError):
            names.update(self._storage.names())
        return sorted(name for name in names if name.startswith(prefix))

    def text(self, name: str) -> str | None:
        return self._unsaved.get(name) or self._stored(name)

    def read(self, name: str) -> Item | None:
        if name in self._unsaved:
            return decode(name, self._unsaved[name])
        return self._read_stored(name)

    def write(self, name: str, item: Item) -> None:
        text = self._unsaved[name] = encode(item)
        if self._may_replace(name) and self._put(name, text):
            self._written[name] = self._unsaved.pop(name)

    def remove(self, name: str) -> None:
        if self._may_replace(name):
            with suppress(OSError):
                self._storage.remove(name)
        self._unsaved.pop(name, None)
        self._written.pop(name, None)

    def _may_replace(self, name: str) -> bool:
        if self._stored(name) in (None, self._written.get(name)):
            return True
        return self._read_stored(name) is not None or self._stored(name) is None

    def _read_stored(self, name: str) -> Item | None:
        text = self._stored(name)
        if text is None:
            return None
        try:
            return decode(name, text)
        except NewerError:
            self._report_once(FOUND_NEWER)
        except ValueError:
            if self._put(f"{DAMAGED}{name}:{crc32(ascii(text).encode()):08x}", text):
                self._storage.remove(name)
            self._report_once(FOUND_DAMAGED)
        return None

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.get(name)
        except OSError:
            return None

    def _put(self, name: str, text: str) -> bool:
        try:
            self._storage.set(name, text)
        except OSError:
            self._report_once(NOT_SAVING)
            return False
        return True

    def _report_once(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)
