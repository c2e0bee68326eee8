"""Reading from Python source what it can import. Runs both on the host and inside Pyodide."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'", "False"}


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]
    """What `from module import …` asks for. Any of them may be a submodule."""
    deferred: bool
    """Whether it is in a function, and so happens only if that is called."""


def module_name(path: str) -> str:
    """`game/solver/__init__.py` gives `game.solver`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_of(tree: ast.AST, path: str, *, deferred: bool = False) -> Iterator[Import]:
    """Every import statement that can run once the module at `path` has been imported."""
    children = list(ast.iter_child_nodes(tree))
    match tree:
        case ast.Import(names=aliases):
            yield from (Import(alias.name, (), deferred) for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            parts = path.split("/")[:-level] if level else []
            absolute = ".".join([*parts, module] if module else parts)
            yield Import(absolute, tuple(alias.name for alias in aliases), deferred)
        case ast.If(test=test, orelse=otherwise) if ast.unparse(test) in _NEVER_TRUE:
            children = list(otherwise)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            deferred = True
    for child in children:
        if not isinstance(child, ast.expr):  # No expression holds a statement.
            yield from imports_of(child, path, deferred=deferred)
