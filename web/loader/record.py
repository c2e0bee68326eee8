"""What a `NamedTuple` of ours is in the page.

Python would compile a constructor for each one as its module loads, which is a quarter of the
game's start. `tools/builder/untyping.py` writes the constructors, and this has the rest.
"""

from collections import _tuplegetter  # type: ignore[attr-defined] # namedtuple's own, and as fast
from collections.abc import Iterable
from typing import ClassVar, Self

new = tuple.__new__


class Record(tuple[object, ...]):
    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls._fields = cls.__new__.__code__.co_varnames[1:]
        cls.__match_args__ = cls._fields  # type: ignore[attr-defined, misc]
        for index, name in enumerate(cls._fields):
            setattr(cls, name, _tuplegetter(index, None))

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, /, **changes: object) -> Self:
        changed = new(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no field {min(changes)}")
        return changed

    def __getnewargs__(self) -> Iterable[object]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
