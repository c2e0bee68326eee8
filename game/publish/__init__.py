"""Makes one person's site from the kit and their `site.toml`. `site.py` is the map.

The kit is all that sites share, compiled once by `tools/builder`, which needs Node.js. This
package is the rest of the work. It is plain Python, so it also runs from the installed wheel.
"""

import base64
import hashlib
from collections.abc import Mapping

Files = Mapping[str, bytes]
"""The content of each file, by its path with forward slashes."""

ASSETS = "assets"
"""The site's folder of files whose addresses change whenever their content does."""

LANGUAGE_TAG = r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?"
"""What the name of a language's catalogue, and of its folder of pages, must match."""

SIGNATURE = "summit-solitaire"
"""Stands in each page that is made here, whatever the site is called."""


class PublishError(Exception):
    """The site could not be made, written or served. The message is one line."""


def integrity(content: bytes) -> str:
    """A Subresource Integrity value, which the browser checks a download against."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def version(files: Files) -> str:
    """Twelve hexadecimal digits that change when any name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def asset_folder(group: str, files: Files) -> str:
    return f"{ASSETS}/{group}-{version(files)}/"
