"""The kit: all that is the same in every site, and the templates of the rest.

assets/, icons/, licenses.txt, preview.png    copied into a site as they are
ID/preview.jpg                                the same, if the site offers that game
templates/                                    with `{{fields}}` that `game.publish` fills in
templates/LANGUAGE/                           those that have words
"""

import json
from collections.abc import Sequence
from pathlib import Path

from game.catalog import GAMES
from game.publish import Files, asset_folder
from game.store.profile import CHOICES
from game.table.picture import opening
from game.translation import Catalogue, speaking

from . import (
    WEB,
    art,
    bytecode,
    guides,
    languages,
    markup,
    messages,
    notices,
    npm,
    runtime,
    scenery,
    shell,
    styles,
    table,
)


def compile_kit(catalogues: Sequence[Catalogue] = ()) -> dict[str, bytes]:
    """Every file of the kit, by its path, in these languages or else in all that there are."""
    npm.install()
    sources = bytecode.shipped_sources()
    main = _text(WEB / "main.py")
    views = scenery.pictures()
    groups = {
        "views": views,
        "runtime": runtime.files(),
        "library": {"library.bin": bytecode.library_archive({**sources, "main.py": main})},
        "cards": {name: css.encode() for name, css in art.face_sheets(npm.NODE_MODULES).items()},
        "game": {
            "game.bin": bytecode.game_archive(sources),
            "main.py": main.encode(),
            "site.css": styles.lower(_stylesheets(asset_folder("views", views))),
            **{path.name: _text(path).encode() for path in _page_scripts()},
        },
    }
    folders = {name: asset_folder(name, group) for name, group in groups.items()}
    files = {folders[name] + file: groups[name][file] for name in groups for file in groups[name]}
    files |= _in_each_language(catalogues or languages.catalogues(), folders, files)
    texts = {
        "templates/sw.js": _text(WEB / "sw.js"),
        "licenses.txt": notices.text(),
        "icons/icon.svg": _text(WEB / "icons/icon.svg"),
    }
    pictures = {
        "preview.png": WEB / "icons/preview.png",
        **{f"icons/{path.name}": path for path in WEB.glob("icons/icon*.png")},
        **{f"{path.stem}/preview.jpg": path for path in WEB.glob("previews/*.jpg")},
    }
    files |= {name: text.encode() for name, text in texts.items()}
    return files | {name: path.read_bytes() for name, path in pictures.items()}


def _in_each_language(
    catalogues: Sequence[Catalogue], folders: dict[str, str], shared: Files
) -> dict[str, bytes]:
    formats = languages.formats(catalogue.language for catalogue in catalogues)
    in_python = messages.needed_later()
    files: dict[str, bytes] = {}
    listed = {}
    for catalogue in catalogues:
        code, words = catalogue.language, languages.compiled(catalogue, in_python)
        with speaking(catalogue, formats[code]):
            group = {"first-paint.js": _first_paint().encode()}
            group |= {"words.json": words} if code != languages.ENGLISH else {}
            folder = asset_folder(f"words-{code}", group)
            files |= {folder + name: content for name, content in group.items()}
            templates = {
                "index.html": shell.page_template(folders | {"words": folder}, {**shared, **files}),
                "404.html": markup.read(WEB / "404.html"),
                "titles.json": json.dumps(guides.titles()),
                "words.json": words.decode(),
            }
        files |= {f"templates/{code}/{name}": text.encode() for name, text in templates.items()}
        listed[code] = catalogue.pgettext(*messages.OWN_NAME), folder
    return files | {"templates/languages.json": json.dumps(listed).encode()}


def _page_scripts() -> list[Path]:
    return [WEB / "parent-link.js", *WEB.glob("loader/*.js")]


def _first_paint() -> str:
    facts = {"OPENINGS": {id: opening(game) for id, game in GAMES.items()}, "SETTINGS": CHOICES}
    lines = [f"const {name} = {json.dumps(value)};\n" for name, value in facts.items()]
    return "".join(lines) + _text(WEB / "language.js") + _text(WEB / "first-paint.js")


def _stylesheets(views: str) -> dict[str, str]:
    written = {f"web/styles/{path.name}": _text(path) for path in sorted(WEB.glob("styles/*.css"))}
    generated = table.stylesheet() + scenery.stylesheet(f"../../{views}")
    return written | {"the generated rules": generated}


def _text(path: Path) -> str:
    """Read as text, so that a checkout's line endings do not reach the site."""
    return path.read_text(encoding="utf-8")
