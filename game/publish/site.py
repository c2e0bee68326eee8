"""What a site is made of.

    index.html, ID/index.html   the home page, and a page for each game
    de/, de/ID/                 the same in each language but the first
    sw.js, 404.html, …          the other files with fixed names
    assets/runtime-HASH/        Pyodide and PyScript
    assets/library-HASH/        the trimmed standard library
    assets/cards-HASH/          the card faces
    assets/game-HASH/           our Python, loader and stylesheet
    assets/words-de-HASH/       a language's messages, and its first paint
    assets/theme-HASH/          the site's own colours and pictures, if it has any

A folder of assets is named for its content, so no cache can pair one version's page with
another's files, and an update downloads only the folders that changed.
"""

import json
from html import escape

from ..catalog import GAMES
from ..translation import speaking
from . import ASSETS, SIGNATURE, Files, integrity, version
from .config import Config
from .languages import Language, offered
from .pages import Pages, site_description
from .theme import Theme, make_theme

_WORDS = f"{ASSETS}/words-"
_PREVIEWS = ("preview.png", "preview.jpg")  # Only other sites show these.


def make_site(kit: Files, config: Config) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    theme, languages = make_theme(config), offered(kit, config)
    left_out = ("templates/", _WORDS, *(f"{id}/" for id in GAMES.keys() - config.games))
    files = {path: kit[path] for path in kit if not path.startswith(left_out)} | {**theme.files}
    pages: dict[str, bytes] = {}
    not_found, kept_apart = {}, []
    for language in languages:
        folder = language.folder
        own_files = {path: kit[path] for path in kit if path.startswith(language.assets)}
        with speaking(language.catalogue(kit)):
            writer = Pages(kit, config, theme, language)
            own_files[f"{folder}manifest.webmanifest"] = _manifest(config, theme, language)
            own_pages = {f"{folder}index.html": writer.home()}
            own_pages |= {f"{folder}{id}/index.html": writer.game(id) for id in config.games}
            not_found[f"{folder}404.html"] = writer.not_found()
        files |= own_files
        pages |= own_pages
        paths = sorted(own_files | own_pages)
        kept_apart.append({"code": language.code, "folder": folder, "paths": paths})
    offline = {path: files[path] for path in files if not path.endswith(_PREVIEWS)}

    # Some hosts add to every page, so the service worker knows a page by a stamp, not a hash.
    release = version(offline | pages)
    blank, stamp = (f'content="{text}">' for text in (SIGNATURE, f"{SIGNATURE} {release}"))
    files |= {path: page.replace(blank.encode(), stamp.encode(), 1) for path, page in pages.items()}
    hashes = {path: integrity(content) for path, content in offline.items()}
    contents = {
        "version": release,
        "files": hashes,
        "pages": sorted(pages),
        "languages": kept_apart,
    }
    heading = f"const RELEASE = {json.dumps(contents, indent=2, sort_keys=True)};\n\n"
    files["sw.js"] = heading.encode() + kit["templates/sw.js"]

    files |= not_found
    if config.site_url:
        files["sitemap.xml"] = _sitemap(config, languages)
    return files


def _manifest(config: Config, theme: Theme, language: Language) -> bytes:
    root = "../" if language.folder else "./"  # In any language, it is the same app.
    fields = {
        "name": config.name,
        # A home screen has room for about twelve letters.
        "short_name": config.name.removesuffix(" Solitaire"),
        "description": site_description(config),
        "lang": language.code,
        "start_url": root,
        "scope": root,
        "display": "standalone",
        "background_color": theme.colour,
        "theme_color": theme.colour,
        "categories": ["games"],
        "icons": [icon | {"src": root.removeprefix("./") + icon["src"]} for icon in theme.icons],
    }
    return json.dumps(fields, indent=2, ensure_ascii=False).encode()


def _sitemap(config: Config, languages: list[Language]) -> bytes:
    pages = ["", *(f"{id}/" for id in config.games)]
    folders = [language.folder + page for language in languages for page in pages]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f"<!-- {SIGNATURE} -->",
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(config.site_url + folder)}</loc></url>" for folder in folders),
        "</urlset>\n",
    ]
    return "\n".join(lines).encode()
