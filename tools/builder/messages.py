"""Every message that a player can see or hear, gathered into gettext's template."""

import ast
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from . import ROOT, WEB, guides, markup

LOCALES = ROOT / "locales"
LITERALS = {"_": 1, "N_": 1, "Nn_": 2, "ngettext": 2, "pgettext": 2}  # leading arguments
OWN_NAME = "name of this language", "English"

HEADER = """\
# Summit Solitaire, under the same licence as the game.
# The translations were made by a language model, and may have mistakes.
# Corrections are welcome: see "Adding a language" in CONTRIBUTING.md."""


class Found(NamedTuple):
    path: Path
    context: str | None
    id: str | tuple[str, str]


def template() -> Catalog:
    notes = tomllib.loads((LOCALES / "notes.toml").read_text(encoding="utf-8"))
    catalog = Catalog(
        project="Summit Solitaire",
        version="",
        msgid_bugs_address="",
        header_comment=HEADER,
        fuzzy=False,
    )
    for path, context, id in found():
        place = path.relative_to(ROOT).as_posix()
        texts = (id,) if isinstance(id, str) else id
        said = [note for start, note in notes["files"].items() if place.startswith(start)][-1:]
        said += filter(None, [notes["messages"].get(texts[0])])
        names = dict.fromkeys(re.findall(r"\{(\w+)\}", " ".join(texts)))
        said += (f"{{{name}}}: {notes['placeholders'][name]}" for name in names)
        message = catalog.add(id, locations=[(place, 0)], auto_comments=said, context=context)
        message.flags.clear()  # Babel takes "50% can" for a format, and knows nothing of forms.
    return catalog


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
