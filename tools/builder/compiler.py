"""Compiling to bytecode and trimming the standard library. Runs inside Pyodide.

Bytecode belongs to one version of Python, so the interpreter that will run it has to make it.
"""

import ast
import importlib.util
import io
import marshal
import sys
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from importlib.machinery import FrozenImporter
from typing import Any

from .imports import imports_of, module_name
from .untyping import untyped

IMPORTED_BY_C = (
    "_pylong",  # Printing or dividing a huge integer.
    "_strptime",
    "copyreg",
    "encodings",
    "encodings.cp437",  # The names in a zip file.
    "linecache",
    "numbers",  # For `decimal`.
    *("_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi"),
    "re",
    "traceback",
    "warnings",
)
"""Modules that the interpreter itself imports on demand, where no import statement shows it."""

OUT_OF_REACH = (
    # For `help()`, the prompt, self-tests and `python -m`.
    *("_pyrepl", "argparse", "doctest", "getopt", "pdb", "py_compile", "pydoc", "rlcompleter"),
    *("pprint", "statistics", "tracemalloc", "unittest"),
    # For processes, sockets and other systems, which a browser does not have.
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing"),
    *("asyncio.windows_events", "pyodide._nodesock_transport", "secrets", "ssl", "urllib.request"),
    "concurrent.futures.thread",
    # For installing packages and unpacking their archives.
    *("bz2", "compression.zstd", "importlib.metadata", "importlib.readers", "lzma", "tarfile"),
    *("pyodide.common", "shutil", "tempfile", "zipfile"),
    # Slow twins of modules that are built in.
    *("_py_abc", "_pydatetime", "_threading_local"),
)
"""Left out when only a conditional import in the library leads to them. Following every such
import would ship nearly the whole library. Any of these is shipped if our own code imports it."""

_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_game(job: Mapping[str, Any]) -> bytes:
    """An archive of `job["sources"]`, a mapping from path to text."""
    sources = sorted(job["sources"].items())
    return _archive({path: _bytecode(untyped(text, path), path) for path, text in sources})


def compile_library(job: Mapping[str, Any]) -> bytes:
    """An archive of all that `job["roots"]` and the interpreter itself can reach.

    It draws on the standard library and on `job["sources"]`.
    """
    stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(stdlib) as archive:
        sources = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    sources |= job["sources"]
    trees = _reachable(sources, [*job["roots"], *IMPORTED_BY_C])
    # A frozen module is inside the interpreter already.
    paths = (path for path in sorted(trees) if not FrozenImporter.find_spec(module_name(path)))
    return _archive({path: _bytecode(trees[path], path, has_lines=False) for path in paths})


def _reachable(sources: Mapping[str, str | bytes], roots: Iterable[str]) -> dict[str, ast.Module]:
    paths = {module_name(path): path for path in sources}
    trees: dict[str, ast.Module] = {}
    pending = sorted(roots)
    while pending:
        name = pending.pop()
        if "." in name:
            pending.append(name.rpartition(".")[0])
        path = paths.get(name)
        if path is None or path in trees:  # No path: built in, or for another platform.
            continue
        trees[path] = ast.parse(sources[path], path)
        for found in imports_of(trees[path], path):
            names = [found.module, *(f"{found.module}.{child}" for child in found.names)]
            pending += filter(_within_reach, names) if found.conditional else names
    return trees


def _within_reach(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{module}.") for module in OUT_OF_REACH)


def _bytecode(tree: ast.Module, path: str, *, has_lines: bool = True) -> bytes:
    """Without docstrings or assertions, as `python -OO` compiles. A traceback has no columns, and
    lines only for our own code, as the rest would be a tenth of the download."""
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            line = vars(node)["lineno"] if has_lines else 1
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return _UNCHECKED_HASH_HEADER + marshal.dumps(code)


def _archive(bytecode: Mapping[str, bytes]) -> bytes:
    """A zip file, compressed as a whole, which is smaller and which the browser can undo itself.

    The format is zlib's, not gzip's: itch.io spots a gzip file and has browsers unpack it unasked.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in bytecode.items():
            archive.writestr(zipfile.ZipInfo(f"{path}c"), content)  # ZipInfo has a fixed date.
    return zlib.compress(buffer.getvalue(), level=9)
