"""Compares an answer with the expected one, and says in words where they part."""

import math
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from judge.inside.values import Other
from judge.kit import Tolerance
from judge.literals import abridge, spell
from judge.results import Difference

Path = tuple[Any, ...]
_NUMBER = (float, int, bool)
_SEQUENCE = (list, tuple)


class Gap(NamedTuple):
    size: float
    """In tolerances, so that up to 1 passes."""
    kind: Literal["value", "shape", "type"]
    path: Path
    expected: Any
    got: Any


def gaps(
    expected: Any, got: Any, tolerance: Tolerance, above: float = 1.0, path: Path = ()
) -> Iterator[Gap]:
    if expected == got:
        return
    kind, other = type(expected), type(got)
    if kind in _NUMBER and other in _NUMBER:
        if (size := _size(expected, got, tolerance)) > above:
            yield Gap(size, "value", path, expected, got)
    elif kind in _SEQUENCE and other in _SEQUENCE:
        if len(expected) != len(got):
            yield Gap(math.inf, "shape", path, expected, got)
            return
        for index, (left, right) in enumerate(zip(expected, got, strict=True)):
            # Most elements are floats that are off by a rounding error at most.
            if type(left) is type(right) is float and _size(left, right, tolerance) <= above:
                continue
            yield from gaps(left, right, tolerance, above, (*path, index))
    elif kind is dict and other is dict:
        if expected.keys() != got.keys():
            yield Gap(math.inf, "shape", path, expected, got)
            return
        for key in expected:
            yield from gaps(expected[key], got[key], tolerance, above, (*path, key))
    else:
        yield Gap(math.inf, "value" if kind is other else "type", path, expected, got)


def _size(expected: float, got: float, tolerance: Tolerance) -> float:
    error = abs(got - expected)
    if not error < math.inf:
        # No expected value is NaN, so two NaNs meet only when two wrong answers are compared.
        return 0.0 if repr(expected) == repr(got) else math.inf
    # A count or an index has no rounding error to allow for.
    relative = tolerance.relative * abs(expected) if type(expected) is float else 0.0
    allowed = tolerance.absolute + relative
    return error / allowed if allowed else (math.inf if error else 0.0)


def matches(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    return expected == got or next(gaps(expected, got, tolerance), None) is None


def distance(expected: Any, got: Any, tolerance: Tolerance) -> float:
    """The largest gap, in tolerances."""
    return max((gap.size for gap in gaps(expected, got, tolerance, above=0.0)), default=0.0)


def difference(expected: Any, got: Any, tolerance: Tolerance) -> Difference | None:
    found = list(gaps(expected, got, tolerance))
    if not found:
        return None
    first, worst = found[0], max(found, key=lambda gap: gap.size)
    message = _describe(first)
    if len(found) > 1 and first.kind == "value":
        message += f" In all, {len(found)} elements differ"
        message += (
            "." if worst is first else f"; `result{_subscripts(worst.path)}` is furthest off."
        )
    return Difference(
        kind=first.kind,
        message=message,
        first=_plain(first.path),
        worst=_plain(worst.path),
        count=len(found),
    )


def _describe(gap: Gap) -> str:
    subject = f"`result{_subscripts(gap.path)}`" if gap.path else "The result"
    if gap.kind == "value":
        expected, got = abridge(gap.expected, 80), abridge(gap.got, 80)
        return f"{subject} should be `{expected}`, but it is `{got}`."
    if gap.kind == "shape" and type(gap.expected) is dict:
        if missing := [key for key in gap.expected if key not in gap.got]:
            return f"{subject} lacks the key `{abridge(missing[0], 80)}`."
        extra = next(key for key in gap.got if key not in gap.expected)
        return f"{subject} has a key too many: `{abridge(extra, 80)}`."
    return f"{subject} should be {_sort_of(gap.expected)}, but it is {_sort_of(gap.got)}."


def _sort_of(value: Any) -> str:
    if value is None:
        return "`None`"
    if isinstance(value, Other):
        return f"of type `{value.name}`"
    if type(value) not in _SEQUENCE:
        return "a number" if type(value) in (int, float) else f"a `{type(value).__name__}`"
    name = type(value).__name__
    if not value:
        return f"an empty {name}"
    if name == "list" and all(type(row) is list and len(row) == len(value[0]) for row in value):
        return f"a {len(value)} × {len(value[0])} list of lists"
    noun = "number" if all(type(item) in _NUMBER for item in value) else "item"
    return f"a {name} of {len(value)} {noun}{'s' * (len(value) != 1)}"


def _subscripts(path: Path) -> str:
    return "".join(f"[{spell(step)}]" for step in path)


def _plain(path: Path) -> list[int | str]:
    return [step if type(step) in (int, str) else spell(step) for step in path]
