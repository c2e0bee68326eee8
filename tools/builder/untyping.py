"""Taking out of our source what only mypy needs, which in the page would only take time to load."""

import ast

_RECORD = """
from record import Record as _Record, new as _new_record
class _(_Record):
    __slots__ = ()
    def __new__(_cls, {fields}):
        return _new_record(_cls, ({fields}))
"""


def untyped(text: str, path: str) -> ast.Module:
    """The module without annotations, and with each named tuple a `web/loader/record.py` one."""
    tree = ast.parse(text, path)
    tree.body = [new for old in tree.body for new in _lowered(old)]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node.annotation)
    return tree


def _lowered(node: ast.stmt) -> list[ast.stmt]:
    if not isinstance(node, ast.ClassDef) or [*map(ast.unparse, node.bases)] != ["NamedTuple"]:
        return [node]
    fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    names = "".join(f"{ast.unparse(field.target)}, " for field in fields)
    template = ast.parse(_RECORD.format(fields=names))
    for part in ast.walk(template):
        ast.copy_location(part, node)
        if isinstance(part, ast.arguments):
            part.defaults = [field.value for field in fields if field.value]
        elif isinstance(part, ast.ClassDef):
            record = part
    record.name = node.name
    record.body[:0] = [each for each in node.body if each not in fields]
    return template.body
