"""Filling in the `${fields}` of `web/index.html`: the table, and where the loader finds everything.

Its `{{fields}}` differ from site to site or page to page, and are left for `game.publish`.
"""

import json
from collections.abc import Mapping
from html import escape
from string import Template

from game.publish import integrity

from . import WEB, markup, npm, runtime, table
from .art import LARGE_SCREEN

ROOT = "{{root}}"  # Leads from a page to the site's root, and ends in a slash.


def page_template(folders: Mapping[str, str], files: Mapping[str, bytes]) -> str:
    """`folders` maps each group of assets to its folder, and `files` each path to its content."""
    game, engine, words = folders["game"], folders["runtime"], folders["words"]

    def checked(path: str) -> str:
        """An address, and the attributes that make the browser refuse a damaged file."""
        return f'"{ROOT}{path}" integrity="{integrity(files[path])}" crossorigin'

    faces = f"{folders['cards']}faces.css"
    downloads = {
        "wasm": f"{engine}pyodide.asm.wasm",
        "library": f"{folders['library']}library.bin",
        "game": f"{game}game.bin",
        "main": f"{game}main.py",
    }
    if f"{words}words.json" in files:
        downloads["words"] = f"{words}words.json"
    lock = json.loads((npm.NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    plan = {
        "downloads": {
            key: {"url": ROOT + path, "size": len(files[path]), "integrity": integrity(files[path])}
            for key, path in downloads.items()
        },
        "runtime": ROOT + engine,
        "faces": {"url": ROOT + faces, "integrity": integrity(files[faces]), "media": LARGE_SCREEN},
        # Pyodide's lock file lists hundreds of packages, none of which the game installs.
        "lockFile": {"info": lock["info"], "packages": {}},
    }
    pyscript_config = {
        "interpreter": f"{ROOT}{game}interpreter.js",
        "plugins": [f"!{plugin}" for plugin in runtime.UNUSED_PLUGINS],
    }
    # Named up front so that they load together, not each after the one that imports it.
    modules = [f"{game}{name}.js" for name in ("downloads", "patches", "interpreter")]
    modules += sorted(path for path in files if path.startswith(engine) and path.endswith("js"))
    return Template(markup.read(WEB / "index.html")).substitute(
        {group: ROOT + folder for group, folder in folders.items()},
        status_js=checked(f"{game}status.js"),
        first_paint_js=checked(f"{words}first-paint.js"),
        parent_link_js=checked(f"{game}parent-link.js"),
        site_css=checked(f"{game}site.css"),
        boot_js=checked(f"{game}boot.js"),
        plan=escape(json.dumps(plan)),
        pyscript_config=escape(json.dumps(pyscript_config)),
        preloads="\n".join(f'<link rel="modulepreload" href={checked(path)}>' for path in modules),
        table=table.markup(),
    )
