"""The two archives of bytecode that the page loads: the game, and the library that it needs.

The game's is downloaded whole. What the first move does not import is too small a part of a first
visit to pay for another archive, and for imports that have to wait for it.
"""

import ast
import hashlib
import json
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from . import CACHE, ROOT, WEB, BuildError, npm
from .imports import imports_of, module_name
from .stand_ins import STAND_INS

COMMAND_LINE_ONLY = ("game/cli/", "game/__main__.py", "game/publish/")

_BROWSER_MODULES = frozenset({"pyodide", "pyscript"})
# Python looks these up by name, so no import statement shows them. `json` may ask for any UTF.
_CODECS = (
    *("ascii", "utf_8", "utf_8_sig"),
    *(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
_COMPILER = ("compiler.py", "imports.py", "untyping.py")
_HERE = Path(__file__).parent


def shipped_sources() -> dict[str, str]:
    """The text of each module of ours that runs in the browser, by its path on `sys.path`."""
    sources = _read_package(ROOT / "game") | _read_package(WEB / "page")
    return {path: text for path, text in sources.items() if not path.startswith(COMMAND_LINE_ONLY)}


def game_archive(sources: Mapping[str, str]) -> bytes:
    return _compile("compile_game", {"sources": sources})


def library_archive(sources: Mapping[str, str]) -> bytes:
    """PyScript's own Python, and as much of the standard library as it and `sources` can reach."""
    extra = _read_package(npm.NODE_MODULES / "@pyscript/core/src/stdlib/pyscript")
    loader = {path.name: path.read_text("utf-8") for path in sorted(WEB.glob("loader/*.py"))}
    roots = sorted({*library_roots(sources), *map(module_name, loader)})
    return _compile("compile_library", {"sources": extra | loader | STAND_INS, "roots": roots})


def library_roots(sources: Mapping[str, str]) -> set[str]:
    """The names outside `sources` that they import, and the codecs."""
    ours = {module_name(path) for path in sources}
    left_out = {module_name(path.rstrip("/")) for path in (*COMMAND_LINE_ONLY, *STAND_INS)}
    roots = {f"encodings.{codec}" for codec in _CODECS}
    for path, text in sources.items():
        try:
            tree = ast.parse(text, path)
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
        for module, names, _ in imports_of(tree, path):
            package = module.partition(".")[0]
            children = {f"{module}.{name}" for name in names}
            absent = {module, *children} & left_out
            if package in sys.stdlib_module_names or package in _BROWSER_MODULES:
                roots |= {module, *children}
            else:
                absent |= {module} - ours
            if absent:
                raise BuildError(f"{path} imports {min(absent)}, which is not part of the site")
    return roots


def _read_package(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*.py"), key=Path.as_posix)
    }


def _compile(task: str, job: Mapping[str, object]) -> bytes:
    """Run a function of `compiler.py` in a fresh Pyodide, unless its last run had the same input.

    Each run gets a new interpreter, because `marshal`'s output depends on what ran before.
    """
    script = _HERE / "compiler.mjs"
    modules = {name: (_HERE / name).read_text("utf-8") for name in _COMPILER}
    request = {"modules": modules, "task": task, "job": job}
    inputs = json.dumps([request, script.read_text("utf-8"), npm.version("pyodide")])
    key = hashlib.sha256(inputs.encode()).digest()
    cached = CACHE / task
    if cached.is_file() and (entry := cached.read_bytes()).startswith(key):
        return entry.removeprefix(key)

    archive = npm.run(script, request, "Pyodide could not compile the Python")
    CACHE.mkdir(exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
        draft.write(key + archive)
    Path(draft.name).replace(cached)  # In one step, since another build may be reading it.
    return archive
