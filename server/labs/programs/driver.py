"""Hands a lab's program its parts, and stops at the first answer that a lab cannot go on with."""

import importlib
import reprlib
from collections.abc import Callable
from typing import Any

from judge.inside.runner import find

# Small enough that the next part can square it.
LARGEST = 1e100
_FLOAT = frozenset({float})

Shape = int | range | list[Any] | tuple[Any, ...]
"""A length for numbers, `[rows, shape]` for rows, a tuple for several values, a range for an id."""


class UnusableResult(Exception):
    pass


class Parts:
    def __init__(self, modules: dict[str, str], swapped: list[str]) -> None:
        self.functions = {
            name: find(importlib.import_module(module), name) for name, module in modules.items()
        }
        self.swapped = swapped

    def __call__(self, name: str, shape: Shape, *arguments: Any) -> Any:
        if name in self.swapped:
            # The tests accept code that changes its arguments, and the lab needs them again.
            arguments = tuple(map(copied, arguments))
        value = self.functions[name](*arguments)
        try:
            return fitted(value, shape)
        except UnusableResult as error:
            raise UnusableResult(f"`{name}` returned {error}.") from None


def copied(value: Any) -> Any:
    if type(value) is not list:
        return value
    return [row[:] for row in value] if value and type(value[0]) is list else value[:]


def fitted(value: Any, shape: Shape) -> Any:
    if isinstance(shape, range):
        if not isinstance(value, int | float) or value not in shape:
            raise misfit(value, f"a whole number from 0 to {shape[-1]}")
        return int(value)
    count = shape if isinstance(shape, int) else shape[0] if type(shape) is list else len(shape)
    if not isinstance(value, list | tuple) or len(value) != count:
        raise misfit(value, f"a {'tuple' if type(shape) is tuple else 'list'} of length {count}")
    if isinstance(shape, tuple):
        return list(map(fitted, value, shape))
    if isinstance(shape, list):
        if isinstance(shape[1], range) and all(type(v) is int and v in shape[1] for v in value):
            return list(value)
        return [fitted(row, shape[1]) for row in value]
    if not (_FLOAT.issuperset(map(type, value)) and sum(map(abs, value)) < LARGEST):
        for item in value:
            if not isinstance(item, int | float) or not abs(item) < LARGEST:
                raise misfit(item, "a finite number of ordinary size")
    return list(value)


def misfit(value: Any, wanted: str) -> UnusableResult:
    sized = isinstance(value, list | tuple)
    found = f"a {type(value).__name__} of length {len(value)}" if sized else None
    return UnusableResult(f"{found or f'`{reprlib.repr(value)}`'} where the lab needs {wanted}")


def drive(
    program: Callable[..., Any], modules: dict[str, str], swapped: list[str], inputs: dict[str, Any]
) -> Any:
    return program(Parts(modules, swapped), **inputs)
