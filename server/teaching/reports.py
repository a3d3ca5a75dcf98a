"""What a teacher reads: the grid, its spreadsheet, and the commonest mistakes."""

import asyncio
import csv
import io
from collections.abc import Iterator
from typing import Any

from server.models.classes import Cell, ChallengeMistakes, ClassMistake, Column, Grid, Row
from server.storage import classes, submissions
from server.storage.clock import SECOND, to_datetimes
from server.storage.database import Connection
from server.teaching import managing
from server.teaching.managing import Taught

MISTAKES_PER_CHALLENGE = 5
_FIELDS = ["accepted (UTC)", "attempts", "hints", "solution opened", "imported"]


async def grid(class_: Taught, assignment_id: int | None) -> Grid:
    """Every member on every challenge, or on those of one assignment."""
    columns = _columns(class_)
    due_at = None
    if assignment_id is not None:
        assignment = await managing.assignment(class_, assignment_id)
        columns = [column for column in columns if column.slug in assignment.slugs]
        due_at = assignment.due_at
    places = {column.slug: place for place, column in enumerate(columns)}

    def build(db: Connection) -> list[Row]:
        begun = classes.cells(db, class_.id)
        members = classes.members(db, class_.id)
        rows = [Row(id, name, 0, [None] * len(columns)) for id, name in members.items()]
        for row in rows:
            if row.id in begun:
                _fill(row, begun[row.id], places, due_at)
        return rows

    rows = await class_.teacher.database.read(build, long=True)
    return Grid.model_construct(columns=columns, rows=rows)


def _fill(row: Row, values: list[list[Any]], places: dict[str, int], due_at: int | None) -> None:
    for slug, at, attempts, hints, revealed, imported, accepted_at in zip(
        *values, to_datetimes(values[1]), strict=True
    ):
        if slug in places:
            row.solved += at is not None
            row.cells[places[slug]] = {
                "accepted_at": accepted_at,
                # Rounded up, so that late is never 0.
                "late_by": max(0, -((due_at - at) // SECOND)) if at and due_at else None,
                "attempts": attempts,
                "hints_used": hints,
                "revealed": bool(revealed),
                "imported": bool(imported),
            }


async def spreadsheet(class_: Taught, assignment_id: int | None) -> bytes:
    """The grid as CSV, with one line for each member."""
    found = await grid(class_, assignment_id)
    return await asyncio.to_thread(_csv, found, lateness=assignment_id is not None)


def _csv(grid: Grid, *, lateness: bool) -> bytes:
    fields = [*_FIELDS, "seconds late"] if lateness else _FIELDS
    text = io.StringIO()
    writer = csv.writer(text)
    titles = [_inert(f"{column.slug}: {field}") for column in grid.columns for field in fields]
    writer.writerow(["username", "solved", *titles])
    blank = [""] * len(fields)
    for row in grid.rows:
        values: list[object] = [_inert(row.username), row.solved]
        for cell in row.cells:
            values += _values(cell)[: len(fields)] if cell else blank
        writer.writerow(values)
    # Without the mark at the start, Excel takes the file for a legacy encoding.
    return text.getvalue().encode("utf-8-sig")


async def mistakes(class_: Taught) -> list[ChallengeMistakes]:
    columns = _columns(class_)

    def build(db: Connection) -> Iterator[ChallengeMistakes]:
        found: dict[str, list[ClassMistake]] = {column.slug: [] for column in columns}
        rows = classes.mistakes(db, class_.id, MISTAKES_PER_CHALLENGE)
        for slug, learners, times, latest, author, grade in rows:
            if slug in found:
                found[slug].append(
                    ClassMistake(
                        # The message that a learner really got, even if the challenge has changed.
                        **vars(submissions.mistake_in(grade)),
                        learners=learners,
                        submissions=times,
                        example_member=author,
                        example_submission=latest,
                    )
                )
        for column in columns:
            if found[column.slug]:
                yield ChallengeMistakes(**vars(column), mistakes=found[column.slug])

    return await class_.teacher.database.read(lambda db: list(build(db)), long=True)


def _columns(class_: Taught) -> list[Column]:
    challenges = class_.teacher.course.challenges.values()
    return [Column(slug=c.slug, title=c.title, number=c.number) for c in challenges]


def _values(cell: Cell) -> list[object]:
    return [
        cell["accepted_at"] and cell["accepted_at"].isoformat(" ")[:19],
        cell["attempts"],
        cell["hints_used"],
        "yes" if cell["revealed"] else "no",
        "yes" if cell["imported"] else "no",
        cell["late_by"],
    ]


def _inert(text: str) -> str:
    """A spreadsheet takes what does not start with a letter for a formula, a number or a date."""
    return text if text[:1].isalpha() else f"'{text}"
