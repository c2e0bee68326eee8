"""The solvers against plain search, on Pyodide in Chromium. See docs/figures.md."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Page

from tools.builder import ROOT, npm
from tools.builder.npm import NODE_MODULES
from tools.harness.chromium import chromium
from tools.harness.server import StaticServer

from .measure import Figures
from .solver import parse, print_table

# The site's own runtime, but with the whole standard library, which has `tracemalloc`.
START_PYTHON = """async () => {
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", location));
  globalThis.pyodide = await loadPyodide();
  pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
  pyodide.runPython("import json; from tools.benchmarks import measure");
  return pyodide.version;
}"""


def main(arguments: Sequence[str] = ()) -> None:
    options = parse(arguments, "browser", __doc__)
    with pyodide() as (runtime, call):
        print_table(runtime, lambda *arguments: Figures(*call("measure", *arguments)), options)


@contextmanager
def pyodide() -> Iterator[tuple[str, Callable[..., Any]]]:
    """The runtime's name, and a way to call a function of `measure.py` in it."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        StaticServer(_build_page(Path(scratch))) as server,
        chromium() as browser,
    ):
        page = browser.new_page()
        page.goto(server.url)
        runtime = f"Pyodide {page.evaluate(START_PYTHON)} in Chromium {browser.version}"
        yield runtime, partial(_call_in, page)


def _build_page(out: Path) -> Path:
    npm.install()
    shutil.copytree(NODE_MODULES / "pyodide", out / "pyodide")
    (out / "index.html").write_text("<!doctype html><title>Solver benchmark</title>")
    with ZipFile(out / "sources.zip", "w") as archive:
        for source in (*ROOT.glob("game/**/*.py"), *ROOT.glob("tools/benchmarks/*.py")):
            archive.write(source, source.relative_to(ROOT))
    return out


def _call_in(page: Page, function: str, *arguments: object) -> Any:
    code = f"json.dumps(measure.{function}(*{arguments!r}))"
    return json.loads(page.evaluate("(code) => pyodide.runPython(code)", code))
