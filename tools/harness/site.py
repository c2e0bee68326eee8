"""Building the site with the same command that a person would use."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.builder import ROOT, BuildError

from .server import StaticServer


def build_site(out: Path, *options: str, checkout: Path = ROOT) -> Path:
    """Run `build.py --out out` with these further options, and return `out`.

    Unless they name a settings file, the site is the standard one, whatever `site.toml` says.
    """
    command = [sys.executable, str(checkout / "build.py"), "--out", str(out)]
    command += ["--config", os.devnull, *options]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(result.stderr.strip())
    return out


@contextmanager
def served_site() -> Iterator[StaticServer]:
    """The standard site, freshly built, on loopback."""
    with TemporaryDirectory() as folder, StaticServer(build_site(Path(folder))) as server:
        yield server
