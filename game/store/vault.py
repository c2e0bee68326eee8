"""Reads and writes stored items without ever destroying one that it does not understand."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Protocol, TypeVar
from zlib import crc32

from .fields import Fields, NewerError, RefusedError, parsed, versioned

T = TypeVar("T")

DAMAGED = "damaged:"
PROBE = "probe"

Trouble = Literal["not saving", "saving again", "found newer", "found damaged"]
# Makes an item of its name and its fields, or raises `RefusedError`.
Reader = Callable[[str, Fields], T]


class Storage(Protocol):
    """Text by name, as in a browser. Any call may raise `OSError`."""

    def names(self) -> list[str]: ...
    def get(self, name: str) -> str | None: ...
    def set(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class _Unsaved(NamedTuple):
    text: str
    over: str | None  # what storage held under its name
    spare: str | None  # the name to take, if another tab writes under that one first
    replaces: dict[str, str | None]  # the items that go once it is stored, as they were read


def version_of(name: str) -> int:
    """The newest that this release knows of such an item, and the one that it writes."""
    return 2 if name.startswith("volume:") else 1


def encoded(name: str, fields: Fields) -> str:
    return json.dumps({"v": version_of(name)} | fields, separators=(",", ":"))


class Vault:
    """Every read goes to storage, as another tab may have written since the last.

    What storage will not take is held in memory, so that play goes on, and is tried again at
    every write.
    """

    def __init__(self, storage: Storage, report: Callable[[Trouble], object]) -> None:
        self.storage = storage
        self._report = report
        self._reported: set[Trouble] = set()
        self._read: dict[str, tuple[str, Any]] = {}  # each text, and the item made of it
        self._unsaved: dict[str, _Unsaved] = {}
        self._newer: dict[str, str] = {}
        self._damaged: dict[str, str] = {}  # what there was no room to set aside

    def names(self, *prefixes: str) -> list[str]:
        """Those that start with one of `prefixes`, or else all."""
        names = set(self._unsaved)
        with suppress(OSError):
            names.update(name for name in self.storage.names() if name.startswith(prefixes or ""))
        for unsaved in self._unsaved.values():
            names.difference_update(unsaved.replaces)
        return sorted(name for name in names if name.startswith(prefixes or ""))

    def text(self, name: str) -> str | None:
        return self._unsaved[name].text if name in self._unsaved else self._stored(name)

    def read(self, name: str, reader: Reader[T]) -> T | None:
        """A name must always be read by the same `reader`, as its answer is remembered."""
        if (text := self.text(name)) is None:
            return None
        if self._read.get(name, (None,))[0] != text:
            self._read[name] = text, self._checked(name, text, reader)
        item: T | None = self._read[name][1]
        return item

    def write(
        self, name: str, fields: Fields, *, spare: str | None = None, replaces: Iterable[str] = ()
    ) -> bool:
        """Says whether it is in storage now. The items that it `replaces` stay until it is."""
        earlier = self._unsaved.pop(name, None)
        replaced = dict(earlier.replaces) if earlier else {}
        for other in replaces:
            if unsaved := self._unsaved.pop(other, None):
                replaced |= unsaved.replaces | {other: unsaved.over}
            elif other in self._read:
                replaced[other] = self._read[other][0]
        over = earlier.over if earlier else self._stored(name)
        self._unsaved[name] = _Unsaved(encoded(name, fields), over, spare, replaced)
        self.flush()
        return name not in self._unsaved

    def flush(self) -> None:
        """Store whatever is held in memory, if storage will take it now."""
        while any([self._store(name) for name in list(self._unsaved)]):  # noqa: C419 - try them all
            pass  # One item may have made room for another.
        if self._unsaved.keys() - self._newer.keys():
            self._report_once("not saving")
        elif "not saving" in self._reported:
            self._reported.remove("not saving")
            self._report("saving again")

    @property
    def is_all_stored(self) -> bool:
        return not self._unsaved

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        if self._may_replace(name, self._stored(name)):
            self._drop(name)

    def has_room(self, characters: int) -> bool:
        fits = self._put(PROBE, " " * characters)
        self._drop(PROBE)
        return fits

    def set_aside(self, name: str) -> None:
        """For an item that proves to be damaged only when it is used."""
        if (text := self.text(name)) is not None:
            self._unsaved.pop(name, None)
            self._read[name] = text, None
            self._set_aside(name, text)

    def _store(self, name: str) -> bool:
        text, over, spare, replaces = self._unsaved[name]
        found = self._stored(name)
        if not self._may_replace(name, found):
            return False
        target = name if found in (over, text, None) else spare
        if target and not self._put(target, text):
            return False
        del self._unsaved[name]
        for other, as_read in replaces.items():
            if self._stored(other) == as_read:  # Else another tab has changed it.
                self._drop(other)
        return True

    def _may_replace(self, name: str, text: str | None) -> bool:
        if text is None:
            return True
        if text not in (self._read.get(name, (None,))[0], self._newer.get(name)):
            self._checked(name, text, lambda _name, fields: fields)
        if text == self._damaged.get(name):
            self._set_aside(name, text)
        return text not in (self._newer.get(name), self._damaged.get(name))

    def _checked(self, name: str, text: str, reader: Reader[T]) -> T | None:
        try:
            return reader(name, versioned(parsed(text), version_of(name)))
        except NewerError:
            self._newer[name] = text
            self._report_once("found newer")
        except RefusedError:
            self._set_aside(name, text)
        return None

    def _set_aside(self, name: str, text: str) -> None:
        self._damaged[name] = text
        if self._put(f"{DAMAGED}{name}:{crc32(ascii(text).encode()):08x}", text):
            self._drop(name)
            del self._damaged[name]
        self._report_once("found damaged")

    def _stored(self, name: str) -> str | None:
        try:
            return self.storage.get(name)
        except OSError:
            return None

    def _put(self, name: str, text: str) -> bool:
        try:
            self.storage.set(name, text)
        except OSError:
            return False
        return True

    def _drop(self, name: str) -> None:
        self._read.pop(name, None)
        with suppress(OSError):
            self.storage.remove(name)

    def _report_once(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)
