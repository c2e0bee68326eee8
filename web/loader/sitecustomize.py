"""Every change that the loader makes to how Python starts, each for speed.

Python imports this module before any other that it does not need itself.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, ModuleType

# The library imports these as it starts, and they are slow to load, but play never uses them.
POSTPONED = ("_colorize", "base64", "codeop", "html", "ipaddress", "signal")

PYC_HEADER = 16  # bytes


class Archive:
    """Imports from a zip of uncompressed bytecode, which it reads once and keeps in memory.

    The stock importer goes back to the file for every module, and files are slow here.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.members: dict[str, memoryview] = {}
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - pathlib is not shipped
            rest = memoryview(file.read())
        while bytes(rest[:4]) == b"PK\3\4":  # a member: a header of 30 bytes, its name, its content
            start = 30 + int.from_bytes(rest[26:28], "little")
            end = start + int.from_bytes(rest[18:22], "little")
            self.members[str(rest[30:start], "ascii")] = rest[start:end]
            rest = rest[end:]

    def _member(self, name: str) -> str:
        stem = name.replace(".", "/")
        return f"{stem}.pyc" if f"{stem}.pyc" in self.members else f"{stem}/__init__.pyc"

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        member = self._member(name)
        if member not in self.members:
            return None
        spec = ModuleSpec(
            name,
            self,  # type: ignore[arg-type] # importlib.abc.Loader is slow to import
            origin=f"{self.path}/{member}",
            is_package=member.endswith("/__init__.pyc"),
        )
        spec.has_location = True
        return spec

    def get_code(self, name: str) -> CodeType:
        code: CodeType = marshal.loads(self.members[self._member(name)][PYC_HEADER:])
        return code

    def create_module(self, _spec: ModuleSpec) -> None:
        """Returning None makes Python create an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))


def import_from(path: str) -> None:
    """Look in this archive after the built-in modules, and before the folders on `sys.path`."""
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Archive(path))


def postpone(name: str) -> None:
    """Let `import name` succeed at once, and load the module when something in it is first used."""
    stand_in = sys.modules[name] = ModuleType(name)

    def load_and_get(attribute: str) -> object:
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load_and_get


import_from(sys.path[0])
for module in POSTPONED:
    postpone(module)

# Starting makes many objects and next to no garbage. main.py switches this back on.
gc.disable()
