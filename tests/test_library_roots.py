"""How the build reads, from source alone, what the page can import."""

import pytest

from tools.builder import BuildError
from tools.builder.bytecode import library_roots


@pytest.mark.parametrize(
    ("source", "root"),
    [
        ("import csv", "csv"),
        ("from urllib import parse", "urllib.parse"),
        ("def later():\n    import csv", "csv"),
        ("class A:\n    async def later(self):\n        import csv", "csv"),
        ("try:\n    pass\nexcept ValueError:\n    import csv", "csv"),
        ("match 1:\n    case 2:\n        import csv", "csv"),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import csv", "csv"),
        ("import argparse", "argparse"),
    ],
)
def test_whatever_can_run_counts(source, root):
    assert root not in library_roots({"page/a.py": ""})
    assert root in library_roots({"page/a.py": source})


@pytest.mark.parametrize("guard", ["TYPE_CHECKING", '__name__ == "__main__"'])
def test_what_never_runs_in_the_page_does_not(guard):
    assert "csv" not in library_roots({"page/a.py": f"if {guard}:\n    import csv"})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def later():\n    import numpy", "page/extra.py imports numpy"),
        ("from game.cli.hosting import serve", "page/extra.py imports game.cli"),
        ("from game import publish", "page/extra.py imports game.publish"),
        ("import logging", "page/extra.py imports logging"),
        ("from asyncio import streams", "page/extra.py imports asyncio.streams"),
        ("\ndef broken(:", "page/extra.py, line 2"),
    ],
)
def test_code_that_cannot_run_in_the_page_is_refused(source, expected):
    with pytest.raises(BuildError, match=expected):
        library_roots({"game/__init__.py": "", "page/extra.py": source})


def test_relative_imports_stay_inside_the_package():
    sources = {
        "game/__init__.py": "from .solver import csv",
        "game/json.py": "",
        "game/solver/__init__.py": "from ..json import loads",
        "game/solver/csv.py": "from .. import json",
    }
    assert library_roots(sources) == library_roots({})
