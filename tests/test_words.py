"""Every message can be extracted by gettext's tools, and is looked up only when it is shown."""

import ast
from gettext import NullTranslations
from string import Formatter

import pytest

from game import words
from tests.support import TRIPEAKS, Browser, drawn_out
from tools.builder import ROOT

LITERALS = {"_": 1, "N_": 1, "Nn_": 2, "pgettext": 2, "ngettext": 2}  # leading arguments
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(ROOT.glob("game/**/*.py"))}


def calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in LITERALS:
            yield node


def test_each_message_is_a_literal_whose_placeholders_are_its_named_arguments():
    checked = 0
    for path, call in ((file, one) for file in SOURCES for one in calls(SOURCES[file])):
        name, where = call.func.id, f"{path}:{call.lineno}"
        texts = call.args[: LITERALS[name]]
        if isinstance(texts[0], ast.Subscript | ast.Attribute | ast.Starred | ast.Name):
            continue  # It shows one that N_ has marked.
        assert all(isinstance(text, ast.Constant) for text in texts), where
        fields = {field for _, field, _, _ in Formatter().parse(texts[-1].value)} - {None}
        given = {keyword.arg for keyword in call.keywords}
        if None in given:  # Some are handed in as a dictionary.
            given = fields | (given - {None})
        assert name.startswith("N") or fields - ({"n"} if name == "ngettext" else set()) == given, (
            where
        )
        checked += 1
    assert checked > 400


def test_no_message_is_looked_up_as_a_module_is_imported():
    for path, tree in SOURCES.items():
        bodies = [tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))]
        constants = [
            n for body in bodies for n in body if isinstance(n, ast.Assign | ast.AnnAssign)
        ]
        assert {call.func.id for node in constants for call in calls(node)} <= {"N_", "Nn_"}, path


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"¡{message}"

    def ngettext(self, one, several, n):
        return f"¡{several}"


def test_what_is_stored_is_the_same_in_any_language(monkeypatch):
    def played():
        tab = Browser().open("deal=1").play(drawn_out(TRIPEAKS, 1).moves).send("open", "habits")
        stored = [text for name, text in tab.browser.storage.items() if "picture" not in name]
        return tab["defeat"].verdict, "¡" in str(stored)

    assert played() == ("This deal could have been won.", False)
    monkeypatch.setattr(words, "catalogue", Shouting())
    assert played() == ("¡This deal could have been won.", False)


@pytest.mark.parametrize(("n", "said"), [(1, "1 point"), (1200, "1,200 points")])
def test_a_count_chooses_its_form(n, said):
    assert words.ngettext("{n} point", "{n} points", n) == said
