"""Reads which names each line of a formula uses, and calls the formula while it is traced."""

import ast
import importlib
from collections.abc import Iterator
from typing import Any

from judge.inside.runner import find

normalize = find(importlib.import_module("formula"), "normalize")


def run(source: str | None, inputs: list[Any]) -> Any:
    """Two calls, so that the reading survives a formula that raises."""
    if source is not None:
        return read(source)
    normalize(*inputs)
    return None


def read(source: str) -> list[dict[str, Any]]:
    """Each statement after those around it. A compound one stands for its heading alone."""
    statements = []
    for node in ast.walk(ast.parse(source.removeprefix("\ufeff"))):
        if isinstance(node, ast.stmt):
            found = [name for child in ast.iter_child_nodes(node) for name in names(child)]
            sets = [name.id for name in found if isinstance(name.ctx, ast.Store)]
            uses = [name.id for name in found if isinstance(name.ctx, ast.Load)]
            statements.append(
                {
                    "first": node.lineno,
                    "last": node.end_lineno,
                    "sets": sets,
                    "uses": sets + uses if isinstance(node, ast.AugAssign) else uses,
                }
            )
    return statements


def names(node: ast.AST) -> Iterator[ast.Name]:
    """The names in an expression, but for those that a comprehension or a lambda makes up."""
    if isinstance(node, ast.Name):
        yield node
    elif not isinstance(node, ast.stmt):
        own = {name.id for loop in getattr(node, "generators", ()) for name in names(loop.target)}
        if isinstance(node, ast.Lambda):
            own = {parameter.arg for parameter in node.args.args}
        for child in ast.iter_child_nodes(node):
            yield from (name for name in names(child) if name.id not in own)
