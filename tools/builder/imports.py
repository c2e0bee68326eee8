"""Reading from Python source what it can import. Runs both on the host and inside Pyodide."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'", "False"}


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]
    """What `from module import …` asks for. Any of them may be a submodule."""
    conditional: bool
    """Whether it is in a function, an `if` or a `try`, so that the module may load without it."""


def module_name(path: str) -> str:
    """`game/rules/__init__.py` gives `game.rules`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_of(tree: ast.AST, path: str, *, conditional: bool = False) -> Iterator[Import]:
    """Every import statement that can run once the module at `path` has been imported."""
    children = list(ast.iter_child_nodes(tree))
    match tree:
        case ast.Import(names=aliases):
            yield from (Import(alias.name, (), conditional) for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            parts = path.split("/")[:-level] if level else []
            absolute = ".".join([*parts, module] if module else parts)
            yield Import(absolute, tuple(alias.name for alias in aliases), conditional)
        case ast.If(test=test, orelse=otherwise) if ast.unparse(test) in _NEVER_TRUE:
            children = list(otherwise)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.If() | ast.Try():
            conditional = True
    for child in children:
        if not isinstance(child, ast.expr):  # No expression holds a statement.
            yield from imports_of(child, path, conditional=conditional)
