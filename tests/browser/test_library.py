"""The trimmed standard library holds all that the game can import, shown in the real page.

The build reads source; these tests read the shipped bytecode, so they do not share its mistakes.
"""

import json

import pytest

from tools.builder.bytecode import shipped_sources
from tools.builder.imports import module_name
from tools.harness.player import Player


@pytest.fixture(scope="module")
def python(browser, site):
    """A function that runs Python in the page, and returns its last expression."""
    with browser.new_context(service_workers="block") as context:
        yield Player(context.new_page(), site).open().python


def test_the_library_really_is_trimmed(python):
    assert python("import importlib.util; importlib.util.find_spec('unittest') is None")


def test_pyscript_does_not_write_out_its_source(python):
    assert python("import os; os.listdir()") == []


def test_the_garbage_collector_is_back_on_after_the_start(python):
    assert python("import gc; gc.isenabled()")


def test_every_import_statement_in_the_game_works(python):
    modules = json.dumps(sorted(map(module_name, shipped_sources())))
    imported = python(f"""
        import dis, importlib, types

        def imports(code):
            has_any = dis.opmap["IMPORT_NAME"] in code.co_code[::2]  # Disassembling is slow.
            steps = dis.get_instructions(code) if has_any else ()
            steps = [step for step in steps if step.opname != "EXTENDED_ARG"]
            for level, names, step in zip(steps, steps[1:], steps[2:]):
                if step.opname == "IMPORT_NAME":
                    yield step.argval, names.argval or (), level.argval
            for constant in code.co_consts:
                if isinstance(constant, types.CodeType):
                    yield from imports(constant)

        imported = set()
        for name in {modules}:
            module = importlib.import_module(name)
            for target, names, level in imports(module.__loader__.get_code(name)):
                found = __import__(target, vars(module), None, names, level)
                assert all(hasattr(found, each) for each in names), (name, target, names)
                imported.add(target)
        sorted(imported)
    """)
    assert {"asyncio", "functools", "pyscript"} <= set(imported)


def test_every_module_in_the_library_loads(python):
    broken = python("""
        import importlib

        broken = []
        for path in importlib.import_module("json").__loader__.members:
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            try:
                importlib.import_module(name)
            except ImportError as error:
                broken.append(f"{name}: {error}")
        broken
    """)
    assert broken == []


@pytest.mark.parametrize(
    "expression",
    [
        "'Thé'.encode('utf-8').decode('ascii', 'ignore') == 'Th'",
        "divmod(7 ** 90_000, 7 ** 40_000)[1] == 0",
        "__import__('time').strptime('2026-02-03', '%Y-%m-%d').tm_yday == 34",
        "__import__('re').sub('(a)', r'\\1\\1', 'a') == 'aa'",
        "__import__('html').escape('<') == '&lt;'",
        "__import__('ipaddress').ip_address('::1').version == 6",
        "__import__('copy').deepcopy(object()) is not None",
    ],
)
def test_what_the_interpreter_imports_by_itself_is_there(python, expression):
    assert python(expression) is True


@pytest.mark.parametrize("bits", [8, 16, 32])
def test_a_file_is_read_in_every_encoding_that_json_detects(python, bits):
    files = [
        list(f'{mark}"é"'.encode(f"utf-{bits}{order}"))
        for mark in ("", "\N{ZERO WIDTH NO-BREAK SPACE}")
        for order in (("-le", "-be") if bits > 8 else ("",))
    ]
    read = f"from game.store.fields import parsed; [parsed(bytes(file)) for file in {files}]"
    assert python(read) == ["é"] * len(files)


def test_errors_can_be_reported(python):
    reports = python("""
        import contextlib, io, json, traceback, warnings
        import game.cards

        mistakes = "game.cards.deall", "game.cards.deal(-1)", "json.loads('{')", "whille 1: 2"

        with contextlib.redirect_stderr(io.StringIO()) as reports:
            for mistake in mistakes:
                try:
                    exec(mistake)
                except Exception:
                    traceback.print_exc()
            warnings.warn("a warning")
        reports.getvalue()
    """)
    assert "Did you mean: 'deal'?" in reports
    assert 'game/cards.py", line' in reports
    for expected in ("JSONDecodeError", "SyntaxError", "a warning"):
        assert expected in reports


def test_an_error_in_a_task_or_a_callback_is_reported(python):
    reports = python("""
        import asyncio, contextlib, gc, io

        async def fail():
            raise ValueError("in a task")

        with contextlib.redirect_stderr(io.StringIO()) as reports:
            asyncio.get_event_loop().call_soon(int, "in a callback")
            asyncio.ensure_future(fail())
            await asyncio.ensure_future(asyncio.sleep(0))  # It is queued after both.
            gc.collect()
        reports.getvalue()
    """)
    assert "ValueError: in a task" in reports
    assert "'in a callback'" in reports
