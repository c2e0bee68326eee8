"""A named tuple in the page does all that it does where the other tests run it."""

import copy
import importlib
import runpy
import sys
from types import SimpleNamespace

import pytest

from tools.builder import WEB
from tools.builder.bytecode import shipped_sources
from tools.builder.imports import module_name
from tools.builder.untyping import untyped

SOURCE = '''
from typing import NamedTuple

START = 3


class Step(NamedTuple):
    """A docstring."""

    card: str
    count: int = START
    rest: "tuple[Step, ...]" = ()

    @property
    def is_last(self) -> bool:
        return not self.rest

    @classmethod
    def of(cls, card: str) -> "Step":
        return cls(card, count=1)


class Alone(NamedTuple):
    value: int


def card_of(step: object) -> str | None:
    match step:
        case Step(card, 3):
            return card
    return None
'''


@pytest.fixture
def load(monkeypatch):
    record = SimpleNamespace(**runpy.run_path(WEB / "loader/record.py"))
    monkeypatch.setitem(sys.modules, "record", record)

    def load(source, **names):
        exec(compile(source, "example.py", "exec"), names)
        return names

    return load


def outcome(expression, names):
    try:
        return repr(eval(expression, names))
    except (AttributeError, TypeError, ValueError) as error:
        return "cannot be set" if isinstance(error, AttributeError) else "refused"


@pytest.mark.parametrize(
    "expression",
    [
        *("Step('Ah')", "Step(count=2, card='Ah').count", "Step.of('Ah').is_last", "Alone(1)"),
        *("Step()", "Step('Ah', card='2h')", "Step('Ah', colour=1)", "Alone(1, 2)"),
        *("Step('Ah')._replace(count=0)", "Step('Ah')._replace(colour=0)", "Step('Ah')._asdict()"),
        *("Step._fields", "{Step('Ah'): 1}['Ah', 3, ()]", "Step('Ah') < Step('Kh')"),
        *("card_of(Step('Ah'))", "card_of(Step('Ah', 1))", "card_of(('Ah', 3, ()))"),
        *("copy.copy(Alone(1))", "copy.deepcopy(Step('Ah'))"),
        *("setattr(Alone(1), 'value', 2)", "setattr(Alone(1), 'other', 2)"),
    ],
)
def test_a_record_behaves_as_the_named_tuple(load, expression):
    written, shipped = load(SOURCE, copy=copy), load(untyped(SOURCE, "example.py"), copy=copy)
    assert shipped["Step"].__base__.__name__ == "Record"
    assert outcome(expression, shipped) == outcome(expression, written)


def test_every_named_tuple_of_the_game_keeps_its_fields_and_methods(load):
    compared = 0
    for path, text in shipped_sources().items():
        if not path.startswith("game/") or "(NamedTuple)" not in text:
            continue
        module = importlib.import_module(module_name(path))
        shipped = load(untyped(text, path), __name__="shipped", __package__=module.__package__)
        for name, written in vars(module).items():
            if hasattr(written, "_fields") and written.__module__ == module.__name__:
                assert shipped[name]._fields == written._fields
                assert shipped[name].__new__.__defaults__ == (written.__new__.__defaults__ or None)
                assert {each for each in dir(written) if each[0] != "_"} <= {*dir(shipped[name])}
                compared += 1
    assert compared > 100


@pytest.mark.parametrize("lacking", ["._make(", "._field_defaults"])
def test_the_game_asks_for_nothing_that_a_record_lacks(lacking):
    assert not [path for path, text in shipped_sources().items() if lacking in text]
