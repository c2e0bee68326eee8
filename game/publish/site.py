"""What a site is made of.

    index.html, ID/index.html   the home page, and a page for each game
    sw.js, 404.html, …          the other files with fixed names
    assets/runtime-HASH/        Pyodide and PyScript
    assets/library-HASH/        the trimmed standard library
    assets/cards-HASH/          the card faces
    assets/game-HASH/           our Python, loader and stylesheet
    assets/theme-HASH/          the site's own colours and pictures, if it has any

A folder of assets is named for its content, so no cache can pair one version's page with
another's files, and an update downloads only the folders that changed.
"""

import json
from html import escape

from ..catalog import GAMES
from . import SIGNATURE, Files, integrity, version
from .config import Config
from .pages import Pages, site_description
from .theme import Theme, make_theme

_PREVIEWS = ("preview.png", "preview.jpg")  # Only other sites show these.


def make_site(kit: Files, config: Config) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    theme = make_theme(config)
    writer = Pages(kit, config, theme)
    left_out = {"templates", *(GAMES.keys() - config.games)}
    files = {path: kit[path] for path in kit if path.partition("/")[0] not in left_out}
    files |= {**theme.files, "manifest.webmanifest": _manifest(config, theme)}
    offline = {path: files[path] for path in files if not path.endswith(_PREVIEWS)}
    pages = {"index.html": writer.home()}
    pages |= {f"{id}/index.html": writer.game(id) for id in config.games}

    # Some hosts add to every page, so the service worker knows a page by a stamp, not a hash.
    release = version(offline | pages)
    blank, stamp = (f'content="{text}">' for text in (SIGNATURE, f"{SIGNATURE} {release}"))
    files |= {path: page.replace(blank.encode(), stamp.encode(), 1) for path, page in pages.items()}
    hashes = {path: integrity(content) for path, content in offline.items()}
    contents = {"version": release, "files": hashes, "pages": sorted(pages)}
    heading = f"const RELEASE = {json.dumps(contents, indent=2, sort_keys=True)};\n\n"
    files["sw.js"] = heading.encode() + kit["templates/sw.js"]

    files["404.html"] = writer.not_found()
    if config.site_url:
        files["sitemap.xml"] = _sitemap(config)
    return files


def _manifest(config: Config, theme: Theme) -> bytes:
    fields = {
        "name": config.name,
        # A home screen has room for about twelve letters.
        "short_name": config.name.removesuffix(" Solitaire"),
        "description": site_description(config),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": theme.colour,
        "theme_color": theme.colour,
        "categories": ["games"],
        "icons": theme.icons,
    }
    return json.dumps(fields, indent=2, ensure_ascii=False).encode()


def _sitemap(config: Config) -> bytes:
    folders = ["", *(f"{id}/" for id in config.games)]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f"<!-- {SIGNATURE} -->",
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(config.site_url + folder)}</loc></url>" for folder in folders),
        "</urlset>\n",
    ]
    return "\n".join(lines).encode()
