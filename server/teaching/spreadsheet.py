"""A class's grid as CSV, with one line for each member."""

import csv
import functools
import io

import msgspec

from server.models.classes import Cell, Row
from server.teaching import grid
from server.teaching.managing import Taught

_FIELDS = ["accepted (UTC)", "attempts", "hints", "solution opened", "imported"]


async def of(class_: Taught, assignment_id: int | None) -> bytes:
    lateness = assignment_id is not None

    def line(row: Row) -> str:
        # The cells need no quoting, and are written much faster without the `csv` module.
        return _quoted([row.username]) + f",{row.solved}" + _written(row.cells, lateness)

    columns, lines = await grid.written(class_, assignment_id, line)
    fields = [*_FIELDS, "seconds late"] if lateness else _FIELDS
    titles = [f"{column.slug}: {field}" for column in columns for field in fields]
    # Without the mark at the start, Excel takes the file for a legacy encoding.
    return "\r\n".join([_quoted(["username", "solved", *titles]), *lines, ""]).encode("utf-8-sig")


def _quoted(texts: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_inert, texts))
    return line.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet takes what does not start with a letter for a formula, a number or a date."""
    return text if text[:1].isalpha() else f"'{text}"


def _written(cells: list[Cell | None], lateness: bool) -> str:
    """Each cell's fields, with a comma before each."""
    times = msgspec.to_builtins([cell and cell.accepted_at for cell in cells])
    blank, unsolved = "," * (len(_FIELDS) + lateness), "," * lateness
    parts = []
    for cell, time in zip(cells, times, strict=True):
        if cell is None:
            parts.append(blank)
            continue
        effort = _effort(cell.attempts, cell.hints_used, cell.revealed, cell.imported)
        if time is None:
            parts.append(f",{effort}{unsolved}")
        elif lateness:
            parts.append(f",{time[:19]}{effort},{cell.late_by}")
        else:
            parts.append(f",{time[:19]}{effort}")
    return "".join(parts).replace("T", " ")


@functools.lru_cache(4_096)
def _effort(attempts: int, hints: int, revealed: bool, imported: bool) -> str:
    return f",{attempts},{hints},{'yes' if revealed else 'no'},{'yes' if imported else 'no'}"
