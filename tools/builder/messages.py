"""Every message that a player can see or hear, and the file that it is written in."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import ROOT, WEB, guides, markup
from .languages import key

LITERALS = {"_": 1, "N_": 1, "Nn_": 2, "ngettext": 2, "pgettext": 2}  # leading arguments
OWN_NAME = "name of this language", "English"


class Found(NamedTuple):
    path: Path
    context: str | None
    id: str | tuple[str, str]


def found() -> Iterator[Found]:
    yield Found(ROOT / "tools/builder/messages.py", *OWN_NAME)
    words = ROOT / "game/words.py"  # First, as the other messages use its names.
    sources = {
        *ROOT.glob("game/**/*.py"),
        *WEB.glob("page/**/*.py"),
        *ROOT.glob("tools/builder/*.py"),
    }
    for path in [words, *sorted(sources - {words, *ROOT.glob("game/cli/*.py")})]:
        yield from _in_python(path)
    yield from _in_pages()


def needed_later() -> set[str]:
    """The keys of the messages that are looked up once the kit is built."""
    paths = [*ROOT.glob("game/**/*.py"), *WEB.glob("page/**/*.py")]
    used = (message for path in paths for message in _in_python(path))
    return {key(context, id if isinstance(id, str) else id[0]) for _, context, id in used}


def _in_python(path: Path) -> Iterator[Found]:
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        leading = call.args[: LITERALS.get(name, 0)]
        match [str(text.value) for text in leading if isinstance(text, ast.Constant)]:
            case [message]:
                yield Found(path, None, message)
            case [context, message] if name == "pgettext":
                yield Found(path, context, message)
            case [one, several]:
                yield Found(path, None, (one, several))


def _in_pages() -> list[Found]:
    messages = []

    def keep(context: str | None, message: str) -> str:
        messages.append(Found(path, context, message))
        return message

    for path in sorted(WEB.glob("**/*.html")):
        markup.translated(path.read_text(encoding="utf-8"), keep)
    path = WEB / "guides.toml"
    guides.written(lambda message: keep(None, message))
    return messages
