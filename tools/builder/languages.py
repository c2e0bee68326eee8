"""Reading `locales/*.po`. A build needs only Python and Node.js, so it does without Babel."""

import ast
import json
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from game.publish import LANGUAGE_TAG
from game.translation import CONTEXT, Catalogue
from game.words import Formats

from . import ROOT, BuildError, npm

LOCALES = ROOT / "locales"
ENGLISH = "en"


def catalogues() -> list[Catalogue]:
    return [Catalogue(ENGLISH, "n != 1", {}), *map(read, sorted(LOCALES.glob("*.po")))]


def read(path: Path) -> Catalogue:
    """The file's name is its language's tag. A message that is marked as fuzzy is left out."""
    try:
        if not re.fullmatch(LANGUAGE_TAG, path.stem):
            raise ValueError("name it for its language, as in it.po or pt-PT.po")
        messages = dict(_entries(path.read_text(encoding="utf-8-sig")))
        plural = re.search(r"\bplural=([^;\n]+)", messages.pop("", [""])[0])
        if not plural:
            raise ValueError("its header has no Plural-Forms")
        return Catalogue(path.stem, plural[1], messages)
    except (SyntaxError, ValueError) as error:
        raise BuildError(f"{path}: {error}") from error


def _entries(text: str) -> Iterator[tuple[str, list[str]]]:
    for entry in re.split(r"\n\s*\n", text):
        quoted = re.findall(r'(?m)^(msg\S+) ((?:".*"\s*)+)', entry)
        fields = {name: ast.literal_eval(f"({lines})") for name, lines in quoted}
        forms = [fields[name] for name in fields if name.startswith("msgstr")]
        is_fuzzy = fields.get("msgid") and re.search(r"(?m)^#,.*\bfuzzy", entry)
        if forms and all(forms) and not is_fuzzy:
            yield key(fields.get("msgctxt"), fields["msgid"]), forms


def key(context: str | None, message: str) -> str:
    return context + CONTEXT + message if context else message


def compiled(catalogue: Catalogue, wanted: Collection[str]) -> bytes:
    """The arguments of a `Catalogue` that has only the messages wanted, as JSON."""
    messages = {key: forms for key, forms in catalogue.messages.items() if key in wanted}
    arguments = [catalogue.language, catalogue.plural, messages]
    return json.dumps(arguments, ensure_ascii=False, separators=(",", ":")).encode()


class SampledFormats(Formats):
    """Numbers for the pages, by putting their digits into samples that Node's `Intl` wrote."""

    def __init__(self, numbers: list[str], percents: list[list[str]]) -> None:
        self._numbers, self._percents = numbers, percents

    def number(self, amount: float) -> str:
        digits = f"{amount:.0f}"
        return _like(self._numbers[len(digits) - 1], digits)

    def percent(self, share: float, decimals: int) -> str:
        whole, _, fraction = f"{100 * share:.{decimals}f}".partition(".")
        return _like(self._percents[decimals][len(whole) - 1], whole + fraction)


def formats(languages: Iterable[str]) -> dict[str, Formats]:
    script = Path(__file__).with_suffix(".mjs")
    samples = json.loads(npm.run(script, list(languages), "Node.js could not write numbers"))
    return {language: SampledFormats(*samples[language]) for language in samples}


def _like(sample: str, digits: str) -> str:
    return sample.replace("1", "{}").format(*digits)
