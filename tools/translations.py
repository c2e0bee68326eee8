"""Keep the catalogues in `locales/` in step with the source.

python -m tools.translations update         rewrite the template, and merge it into each language
python -m tools.translations check [LANG…]  list what is untranslated, stale or wrong
"""

import argparse
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from .builder import ROOT
from .builder.languages import LOCALES
from .builder.messages import found

HEADER = """\
# Summit Solitaire, under the same licence as the game.
# The translations were made by a language model, and may have mistakes.
# Corrections are welcome: see "Adding a language" in CONTRIBUTING.md."""
TEMPLATE = LOCALES / "messages.pot"
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
FORM = re.compile(r"\n([a-z_]+): ")
TAG = re.compile(r"</?\d+/?>")
CAPITAL = "cap"  # `{card:Cap}` asks for no form, only a capital.


def notes() -> dict[str, dict[str, str]]:
    return tomllib.loads((LOCALES / "notes.toml").read_text(encoding="utf-8"))


def template() -> Catalog:
    files, messages, placeholders = map(notes().__getitem__, ("files", "messages", "placeholders"))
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
        said = [note for start, note in files.items() if place.startswith(start)][-1:]
        said += filter(None, [messages.get(texts[0])])
        names = dict.fromkeys(re.findall(r"\{(\w+)\}", " ".join(texts)))
        said += (f"{{{name}}}: {placeholders[name]}" for name in names if name in placeholders)
        message = catalog.add(id, locations=[(place, 0)], auto_comments=said, context=context)
        message.flags.clear()  # Babel takes "50% can" for a format, and knows nothing of forms.
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def text_of(catalog: Catalog) -> bytes:
    """With a fixed date, so that a file changes only when its messages do."""
    catalog.creation_date = datetime(2026, 12, 29, tzinfo=UTC)
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel guesses at formats, and knows nothing of forms.
    written = BytesIO()
    write_po(written, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return written.getvalue()


def update() -> None:
    TEMPLATE.write_bytes(text_of(template()))
    for path in LOCALES.glob("*.po"):
        catalog = read(path)
        catalog.update(template(), no_fuzzy_matching=True, update_header_comment=True)
        path.write_bytes(text_of(catalog))


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    given = {(it.context, it.id): it for it in catalog if it.id}
    texts = (text for it in given.values() for text in _all(it.string))
    forms = {"", CAPITAL, *(form for text in texts for form in FORM.findall(text))}
    for source in filter(lambda it: it.id, wanted):
        message = given.pop((source.context, source.id), None)
        name = f"{source.context}: {source.id!r}" if source.context else repr(source.id)
        if not message or message.fuzzy or not all(_all(message.string)):
            yield f"untranslated: {name}"
        else:
            yield from (f"{fault}: {name}" for fault in _mistakes(message, forms))
    yield from (f"stale: {id!r}" for _, id in given)


def _mistakes(message: Message, forms: set[str]) -> Iterator[str]:
    english = [{name for name, _ in PLACEHOLDER.findall(text)} for text in _all(message.id)]
    allowed = set.union(*english) | ({"n"} if message.pluralizable else set())
    needed = set.intersection(*english) - ({"n"} if message.pluralizable else set())
    for text in _all(message.string):
        lines = FORM.split(text)[::2]
        used = PLACEHOLDER.findall(text)
        if not needed <= {name for name, _ in used} <= allowed:
            yield "wrong placeholders"
        if any(re.search(r"[{}\n]", PLACEHOLDER.sub("", line)) for line in lines):
            yield "a stray brace or line"
        if {form.lower() for _, form in used} - forms:
            yield "a form that no message lists"
        if Counter(TAG.findall(text)) != Counter(TAG.findall(_all(message.id)[0])):
            yield "wrong tags"
    if "n" in english[-1] and not any("{n}" in text for text in _all(message.string)):
        yield "no {n}"


def _all(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", metavar="LANG")
    arguments = parser.parse_args()
    if arguments.action == "update":
        update()
        return 0
    paths = [LOCALES / f"{it}.po" for it in arguments.languages] or sorted(LOCALES.glob("*.po"))
    if absent := [path.name for path in paths if not path.is_file()]:
        parser.error(f"locales/ has no {absent[0]}")
    wanted = template()
    lines = [f"{path.name}: {fault}" for path in paths for fault in faults(read(path), wanted)]
    print("\n".join(lines) or "Every message is translated.")
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main())
