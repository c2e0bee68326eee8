"""The commands `export` and `serve`."""

import contextlib
import subprocess
import sys
import tempfile
import zipfile
from argparse import Namespace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..publish import Files, PublishError
from ..publish.config import Config, find_config
from ..publish.output import check_target, write_site
from ..publish.site import make_site
from ..publish.theme import contrast_warnings
from .arguments import CommandError

MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".xml": "application/xml",
}
"""Spelled out because the system's table varies, and browsers refuse mislabelled code."""

_PACKAGE = Path(__file__).resolve().parent.parent


def run(options: Namespace) -> None:
    try:
        config = find_config(None if options.config is None else Path(options.config), Path())
        warn_of(config, options.directory if options.command == "export" else "")
        if options.command == "export":
            check_target(Path(options.directory))  # Before a checkout spends time on building.
            write_site(make_site(find_kit(), config), Path(options.directory))
            print(f"The site is in {options.directory}")
        else:
            with tempfile.TemporaryDirectory() as folder:
                write_site(make_site(find_kit(), config), Path(folder))
                serve(Path(folder), options.port)
    except PublishError as error:
        raise CommandError(str(error)) from error


def warn_of(config: Config, target: str) -> None:
    warnings = list(contrast_warnings(config))
    if target.lower().endswith(".zip") and not config.site_url:
        warnings.append("without site_url, a link shared from itch.io goes when its upload does")
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def find_kit() -> Files:
    """The kit that came in the wheel or else, in a checkout, a freshly compiled one."""
    if (bundled := _PACKAGE / "publish/kit.zip").is_file():
        return _unzip(bundled)
    if not (_PACKAGE.parent / "tools/builder").is_dir():
        raise PublishError("this installation holds no site: install summit-solitaire again")
    with tempfile.TemporaryDirectory() as folder:
        kit = Path(folder, "kit.zip")
        command = [sys.executable, "-m", "tools.builder", str(kit)]
        build = subprocess.run(command, cwd=_PACKAGE.parent, capture_output=True, text=True)
        if build.returncode:
            cause = build.stderr.strip().rpartition("\n")[2]
            raise PublishError(f"the site could not be built: {cause}")
        return _unzip(kit)


def serve(directory: Path, port: int) -> None:
    """Serve `directory` on loopback until Ctrl-C. Port 0 takes any free port."""
    try:
        server = _Server(("127.0.0.1", port), partial(_Handler, directory=directory))
    except OSError as error:
        raise PublishError(f"cannot use port {port} ({error.strerror}): try --port") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


def _unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class _Server(ThreadingHTTPServer):
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64  # A page asks for all its files at once.


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        # A sandboxed iframe has no origin of its own, so even its own files need this.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the address stays in view."""
