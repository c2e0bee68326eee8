"""The files of Pyodide and PyScript that the page asks for, exactly as published."""

from .npm import NODE_MODULES

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript's `error` plugin is loaded even when it is switched off; the others are not.
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js")

UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


def files() -> dict[str, bytes]:
    pyscript = NODE_MODULES / "@pyscript/core/dist"
    paths = [NODE_MODULES / "pyodide" / name for name in _PYODIDE]
    paths += [path for pattern in _PYSCRIPT for path in pyscript.glob(pattern)]
    # itch.io compresses `.js`, but not `.mjs`.
    return {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}
