"""A loopback web server that behaves as GitHub Pages does, or as other hosts do, or badly."""

import contextlib
import gzip
import hashlib
import socket
import threading
from collections.abc import Collection
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from game.cli.hosting import MEDIA_TYPES

Fault = Literal["missing", "truncated", "aborted", "corrupted", "stalled"]

Habit = Literal[
    "spots gzip", "compresses listed types", "appends a script", "no directory index",
    "redirects index.html",
]  # fmt: skip
ITCH_IO: tuple[Habit, ...] = (
    "spots gzip", "compresses listed types", "appends a script", "no directory index",
)  # fmt: skip
# What itch.io lets a game's frame do. The clipboard is not among them.
ITCH_IO_ALLOWS = (
    "autoplay; fullscreen *; geolocation; microphone; camera; midi; monetization; "
    "xr-spatial-tracking; gamepad; gyroscope; accelerometer; xr; cross-origin-isolated; web-share"
)
# Those of the site's types that itchio/zipserver compresses by default.
_LISTED_TYPES = (".html", ".js", ".css", ".svg", ".wasm", ".json", ".xml", ".txt", ".bin")

_ALREADY_COMPRESSED = (".bin", ".jpg", ".png", ".zip")
_GZIP_MAGIC = b"\x1f\x8b\x08"
HOST_SCRIPT = b'<script defer src="/added-by-the-host.js"></script>'


class Served(NamedTuple):
    path: str
    status: int
    size: int
    """The bytes of the body as sent, after gzip."""


class StaticServer:
    """Serves `directory` at `url`: under a sub-path, gzipped, with CORS and ten-minute caching.

    Use it in a `with` block. Assigning to `directory` deploys another site at the same address.
    `faults` maps a file's name to what goes wrong with it; `log` lists what was served.
    `habits` are the ways in which the host differs from Pages.
    """

    def __init__(
        self, directory: Path, prefix: str = "/summit/", habits: Collection[Habit] = ()
    ) -> None:
        self.directory = directory
        self.prefix = prefix
        self.habits = habits
        self.faults: dict[str, Fault] = {}
        self.log: list[Served] = []
        self.stopped = threading.Event()
        self.connections: set[socket.socket] = set()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.site = self

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._server.server_port}{self.prefix}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Stop answering, on connections that are already open too."""
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class ItchIo:
    """A project's page at `url`, which frames the latest upload from another site, `files`."""

    def __init__(self, scratch: Path) -> None:
        self._page = StaticServer(scratch, "/")
        self.files = StaticServer(scratch, habits=ITCH_IO)
        self.url = self._page.url.replace("127.0.0.1", "localhost")
        self._uploads = count(1)

    def __enter__(self) -> Self:
        self._page.__enter__()
        self.files.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._page.stop()
        self.files.stop()

    def upload(self, site: Path) -> None:
        """Each has a path of its own, and the one before it is gone."""
        self.files.directory, self.files.prefix = site, f"/html/{next(self._uploads)}/"
        (self._page.directory / "index.html").write_text(
            '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'
            f'<iframe src="{self.files.url}index.html" allow="{ITCH_IO_ALLOWS}" scrolling="no"'
            ' style="position:fixed;width:100%;height:100%;border:0"></iframe>',
            encoding="utf-8",
        )


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    site: StaticServer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        self.server.site.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):
            super().handle()
        self.server.site.connections.discard(self.connection)

    def do_GET(self) -> None:
        site = self.server.site
        address = urlsplit(self.path)
        path = unquote(address.path)
        is_folder = path.endswith("/") and "no directory index" not in site.habits
        name = path.removeprefix(site.prefix) + ("index.html" if is_folder else "")
        file = site.directory / name
        fault = site.faults.get(file.name)
        if not path.startswith(site.prefix) or ".." in name:
            self._send(name, 404, {"Content-Type": "text/plain"}, b"Not found")
        elif file.is_dir() and not path.endswith("/"):
            self._redirect(name, address._replace(path=f"{address.path}/").geturl())
        elif path.endswith("/index.html") and "redirects index.html" in site.habits:
            self._redirect(name, self.path.replace("/index.html", "/"))
        elif fault == "missing" or not file.is_file():
            page = site.directory / "404.html"
            body = page.read_bytes() if page.is_file() else b"Not found"
            self._send(name, 404, {"Content-Type": MEDIA_TYPES[".html"]}, body)
        else:
            self._send_file(name, file, fault)

    def _redirect(self, name: str, location: str) -> None:
        self._send(name, 301, {"Location": location}, b"")

    def _send_file(self, name: str, file: Path, fault: Fault | None) -> None:
        site = self.server.site
        body = file.read_bytes()
        if file.suffix == ".html" and "appends a script" in site.habits:
            body += HOST_SCRIPT
        if fault == "truncated":
            body = body[: len(body) // 2]
        elif fault == "corrupted":
            body = bytes(len(body))
        elif fault == "stalled":
            site.stopped.wait()
            return
        headers = {
            "Content-Type": MEDIA_TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "ETag": f'"{hashlib.sha1(body).hexdigest()}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._send(name, 304, headers, b"")
            return
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if "compresses listed types" in site.habits:
            compresses = file.suffix in _LISTED_TYPES and len(_gzip(body)) < len(body)
        else:
            compresses = file.suffix not in _ALREADY_COMPRESSED
        if body.startswith(_GZIP_MAGIC) and "spots gzip" in site.habits:
            headers["Content-Encoding"] = "gzip"
        elif accepts_gzip and compresses:
            headers["Content-Encoding"] = "gzip"
            body = _gzip(body)
        self._send(name, 200, headers, body, hang_up=fault == "aborted")

    def _send(
        self, name: str, status: int, headers: dict[str, str], body: bytes, *, hang_up: bool = False
    ) -> None:
        self.server.site.log.append(Served(name, status, len(body)))
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        if status != 304:
            self.send_header("Content-Length", str(len(body)))
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if hang_up else body)
        self.close_connection |= hang_up

    def log_message(self, format: str, *args: object) -> None:
        """`StaticServer.log` is the log."""


@lru_cache(maxsize=128)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
