"""Finding and replacing the words in hand-written HTML.

A message is an attribute that people read, or a run of text with the elements inside it. Those are
numbered, as in `Tap <1>Draw</1>` or `<1/> puzzles`, so a translation can move but not change them.
`data-context` on an element gives its text a gettext context.
"""

import re
from collections.abc import Callable, Iterable
from html import escape, unescape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game import words

Translate = Callable[[str | None, str], str]  # from a context and a message

READ_ATTRIBUTE = re.compile(r'(?<= )(aria-label|title|placeholder|data-title|alt)="([^"]+)"')
VOID = {"input", "link", "meta", "br", "img"}
APART = {"svg", "input", "select", "textarea", "noscript"}  # never part of a sentence
CODE = {"script", "style"}


class Element(NamedTuple):
    name: str
    opening: str
    children: list["Element | str"]
    closing: str


def read(path: Path) -> str:
    """The file's markup, in the language that is being spoken."""

    def look_up(context: str | None, message: str) -> str:
        catalogue = words.catalogue
        said = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
        return said.partition("\n")[0]  # Further lines hold its other forms.

    return translated(path.read_text(encoding="utf-8"), look_up)


def translated(html: str, translate: Translate) -> str:
    def attribute(found: re.Match[str]) -> str:
        return f'{found[1]}="{escape(translate(None, unescape(found[2])))}"'

    return _element(_parse(READ_ATTRIBUTE.sub(attribute, html)), translate)


def _parse(html: str) -> Element:
    """Our markup closes every element that can be closed, so no more than this is needed."""
    stack = [Element("", "", [], "")]
    for token in re.findall(r"(?s)<!--.*?-->|<[^>]+>|[^<]+", html):
        if token.startswith("</"):
            stack.pop()
        elif token.startswith("<"):
            name = re.split(r"[\s/>]", token[1:])[0]
            is_empty = name in VOID or name.startswith("!") or token.endswith("/>")
            element = Element(name, token, [], "" if is_empty else f"</{name}>")
            stack[-1].children.append(element)
            stack += [] if is_empty else [element]
        else:
            stack[-1].children.append(token)
    (root,) = stack
    return root


def _element(element: Element, translate: Translate) -> str:
    marked = re.search(r' data-context="([^"]+)"', element.opening)
    parts = [element.opening.replace(marked[0], "") if marked else element.opening]
    for _, group in groupby(element.children, lambda it: getattr(it, "name", "") in APART):
        run = list(group)
        if element.name not in CODE and any(isinstance(it, str) and _has_words(it) for it in run):
            parts.append(_sentence(run, marked and marked[1], translate))
        else:
            parts += (it if isinstance(it, str) else _element(it, translate) for it in run)
    return "".join(parts) + element.closing


def _has_words(text: str) -> bool:
    """The build's own fields are not words, and nor is a key's letter."""
    return bool(re.search(r"[A-Za-z]{2}", re.sub(r"\$\{\w+\}|\{\{\w+\}\}", "", text)))


def _sentence(run: list[Element | str], context: str | None, translate: Translate) -> str:
    tags: dict[str, str] = {}
    source = _numbered(run, tags)
    fields = re.findall(r"\{(\{\w+\})\}", source)
    text = translate(context, re.sub(r"\{(\{\w+\})\}", r"\1", " ".join(source.split())))
    markup = tags | {field: f"{{{field}}}" for field in fields}
    pieces = re.split(r"(</?\d+/?>|\{\w+\})", text)
    said = "".join(markup.get(piece) or escape(piece, quote=False) for piece in pieces)
    return " " * source[0].isspace() + said + " " * source[-1].isspace()


def _numbered(nodes: Iterable[Element | str], tags: dict[str, str]) -> str:
    """The text with numbers for its tags, which are put in `tags`."""
    text = ""
    for node in nodes:
        n = 1 + sum(not tag.startswith("</") for tag in tags)
        if isinstance(node, str):
            text += unescape(node)
        elif node.children:
            tags |= {f"<{n}>": node.opening, f"</{n}>": node.closing}
            text += f"<{n}>{_numbered(node.children, tags)}</{n}>"
        else:
            tags[f"<{n}/>"] = node.opening + node.closing
            text += f"<{n}/>"
    return text
