"""The authors' kit: all that a challenge's `cases.py` and `mistakes.py` need to import."""

import math
import random
from dataclasses import dataclass
from typing import Any

LARGEST = 1e6
"""The default bound on a number's size in the `is_...` checks."""


class Example:
    """An input to show on the page, with a remark in Markdown. Its answer is computed."""

    def __init__(self, remark: str, /, **arguments: Any) -> None:
        self.remark = remark
        self.arguments = arguments


class Mistake:
    """A wrong solution, and the sentence for a learner whose outputs match it.

    Each of `ways` is one way to make the mistake: either edits to the reference, as
    `{old text: new text}`, or the whole source of a solution.
    """

    def __init__(self, id: str, message: str, *ways: dict[str, str] | str) -> None:
        self.id = id
        self.message = message
        self.ways = ways


@dataclass(frozen=True)
class Tolerance:
    """A number passes within `absolute + relative * abs(expected)` of the expected one."""

    relative: float = 1e-6
    absolute: float = 1e-9


class Draw(random.Random):
    """Seeded random inputs, in numbers that are short enough to read."""

    def __init__(self, seed: str, *, small: bool = False) -> None:
        super().__init__(seed)
        self.small = small

    def size(self, low: int, high: int) -> int:
        """A length from `low` to `high`. It stays near `low` when counterexamples are drawn."""
        return self.randint(low, min(low + 1, high) if self.small else high)

    def number(self, low: float = -3.0, high: float = 3.0) -> float:
        """A number on a grid of 100 to 1,000 steps from `low` to `high`."""
        digits = 2 - math.floor(math.log10(high - low))
        return min(max(round(self.uniform(low, high), digits), float(low)), float(high)) + 0.0

    def exact(self, low: float = -3.0, high: float = 3.0) -> float:
        """A multiple of 1/4, whose sums have no rounding error: for ties and constant inputs."""
        return self.randint(math.ceil(low * 4), math.floor(high * 4)) / 4

    def vector(self, length: int, low: float = -3.0, high: float = 3.0) -> list[float]:
        return [self.number(low, high) for _ in range(length)]

    def matrix(
        self, rows: int, columns: int, low: float = -3.0, high: float = 3.0
    ) -> list[list[float]]:
        return [self.vector(columns, low, high) for _ in range(rows)]

    def distribution(self, length: int) -> list[float]:
        """Positive probabilities, in whole hundredths (thousandths past 20), that add up to 1."""
        whole = 100 if length <= 20 else 1000
        cuts = [0, *sorted(self.sample(range(1, whole), length - 1)), whole]
        return [(cuts[i + 1] - cuts[i]) / whole for i in range(length)]


def is_number(value: Any, low: float = -LARGEST, high: float = LARGEST) -> bool:
    return type(value) in (int, float) and low <= value <= high


def is_integer(value: Any, low: float = -LARGEST, high: float = LARGEST) -> bool:
    return type(value) is int and low <= value <= high


def is_vector(
    value: Any, length: int | None = None, low: float = -LARGEST, high: float = LARGEST
) -> bool:
    """A list of numbers: `length` of them if that is given, and otherwise at least one."""
    return _is_list(value, length) and all(is_number(item, low, high) for item in value)


def is_matrix(
    value: Any,
    rows: int | None = None,
    columns: int | None = None,
    low: float = -LARGEST,
    high: float = LARGEST,
) -> bool:
    """A list of equally long vectors."""
    return (
        _is_list(value, rows)
        and _is_list(value[0], columns)
        and all(is_vector(row, len(value[0]), low, high) for row in value)
    )


def is_distribution(value: Any, length: int | None = None) -> bool:
    return is_vector(value, length, 0, 1) and math.isclose(math.fsum(value), 1, abs_tol=1e-9)


def _is_list(value: Any, length: int | None) -> bool:
    return type(value) is list and (len(value) > 0 if length is None else len(value) == length)
