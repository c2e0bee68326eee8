"""A language other than English: its catalogue, as the build compiles it from a `.po` file."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations, c2py

from . import words

CONTEXT = "\x04"  # between a context and its message, as in gettext's own files


class Catalogue(NullTranslations):
    """A message that it lacks is shown in English."""

    def __init__(self, language: str, plural: str, messages: dict[str, list[str]]) -> None:
        """`plural` is gettext's formula, and `messages` has each one's plural forms."""
        super().__init__()
        self.language, self.plural, self.messages = language, plural, messages
        self._form_for = c2py(plural)

    def info(self) -> dict[str, str]:
        return {"language": self.language}

    def gettext(self, message: str) -> str:
        return self.messages.get(message, [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return self.messages.get(context + CONTEXT + message, [message])[0]

    def ngettext(self, one: str, several: str, n: int) -> str:
        forms = self.messages.get(one)
        return forms[self._form_for(n)] if forms else super().ngettext(one, several, n)


@contextmanager
def speaking(catalogue: Catalogue, formats: words.Formats | None = None) -> Iterator[None]:
    """For making pages in one language after another."""
    before = words.catalogue, words.formats
    words.catalogue, words.formats = catalogue, formats or words.formats
    try:
        yield
    finally:
        words.catalogue, words.formats = before
