"""The command line of `build.py`."""

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from game.cli.hosting import serve, warn_of
from game.publish import PublishError
from game.publish.config import Config, find_config, link_address, site_address
from game.publish.output import check_target, write_site
from game.publish.site import make_site

from . import ROOT, BuildError
from .kit import compile_kit


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BuildError(f"{message} (see --help)")


def main() -> int:
    parser = _Parser(prog="build.py", description="Build Summit Solitaire into a static site.")
    add = parser.add_argument
    add("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="or a .zip; default: dist/")
    add("--config", type=Path, metavar="FILE", help="the site's settings; default: site.toml")
    add("--serve", action="store_true", help="then serve the site to this computer only")
    add("--port", type=int, default=8000, metavar="P", help="default: 8000; 0 takes a free one")
    add("--site-url", metavar="URL", help="the address it will be published at")
    add("--feedback-url", metavar="URL", help="where the feedback link leads")
    try:
        options = parser.parse_args()
        if not 0 <= options.port <= 65535:
            parser.error(f"--port must be between 0 and 65535, not {options.port}")
        if options.serve and options.out.suffix.lower() == ".zip":
            parser.error("--serve needs a folder as --out, not a zip file")
        config = _with_flags(find_config(options.config, ROOT), options)
        warn_of(config, options.out.name)
        check_target(options.out)
        # Nothing is written until everything is made, so a failure spares the earlier site.
        write_site(make_site(compile_kit(), config), options.out)
        print(f"Built {options.out}", flush=True)
        if options.serve:
            serve(options.out, options.port)
    except (BuildError, PublishError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _with_flags(config: Config, options: argparse.Namespace) -> Config:
    """A flag wins over the file."""
    for key, read in (("site_url", site_address), ("feedback_url", link_address)):
        if (value := getattr(options, key)) is not None:
            try:
                config = config._replace(**{key: read(value)})  # type: ignore[arg-type]
            except ValueError as error:
                raise BuildError(f"--{key.replace('_', '-')}: {error}") from error
    return config
