"""Collects measurements, and prints them as one row for each thing measured."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

Samples = dict[str, list[float]]
"""By subject, which is usually a challenge."""


@dataclass
class Row:
    aim: float | None = None
    usual: Samples = field(default_factory=lambda: defaultdict(list))
    tenfold: Samples = field(default_factory=lambda: defaultdict(list))


def summary(samples: Samples) -> tuple[float, float, str]:
    """The median, the worst and its subject. Of several subjects, each counts by its median."""
    if len(samples) == 1:
        ((subject, values),) = samples.items()
        return statistics.median(values), max(values), subject
    medians = {subject: statistics.median(values) for subject, values in samples.items()}
    worst = max(medians, key=medians.__getitem__)
    return statistics.median(medians.values()), medians[worst], worst


class Table:
    def __init__(self, title: str) -> None:
        self.title = title
        self.rows: dict[str, Row] = defaultdict(Row)
        self.gaps: list[str] = []

    def add(
        self, name: str, value: float, on: str = "", tenfold: bool = False, aim: float | None = None
    ) -> None:
        row = self.rows[name]
        row.aim = row.aim or aim
        (row.tenfold if tenfold else row.usual)[on].append(value)

    @contextmanager
    def timing(
        self, name: str, on: str = "", tenfold: bool = False, aim: float | None = None
    ) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.add(name, (time.perf_counter() - started) * 1e3, on, tenfold, aim)

    def require(self, offered: Iterable[str], timed: Iterable[str]) -> None:
        """Name whatever the product offers and this table leaves out."""
        self.gaps += sorted({*offered} - {*timed})

    def __str__(self) -> str:
        lines = [[self.title, "median", "worst", "", "×10 median", "worst", "", "aim", ""]]
        for name, row in self.rows.items():
            aim = f"{row.aim:.4g}" if row.aim else ""
            lines.append([name, *_cells(row.usual), *_cells(row.tenfold), aim, _standing(row)])
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text = [
            "  ".join(map("{:{}{}}".format, line, "<>><>><><", widths)).rstrip() for line in lines
        ]
        text.insert(1, "-" * max(map(len, text)))
        return "\n".join([*text, *(f"NOT TIMED: {gap}" for gap in self.gaps)])


def _cells(samples: Samples) -> list[str]:
    if not samples:
        return ["", "", ""]
    *figures, subject = summary(samples)
    return [*(f"{value:.{int(value < 100)}f}" for value in map(float, figures)), subject]


def _standing(row: Row) -> str:
    if not (row.aim and row.usual):
        return ""
    median, worst, _ = summary(row.usual)
    return "met" if worst <= row.aim else "median met" if median <= row.aim else "MISSED"
