"""Every member of a class on every challenge, or on those of one assignment."""

from collections.abc import Callable
from typing import Any

from server.models.classes import Cell, Column, Grid, Row
from server.storage import classes
from server.storage.clock import SECOND, to_datetimes
from server.storage.database import Connection, T
from server.teaching import managing
from server.teaching.managing import Taught


async def of(class_: Taught, assignment_id: int | None) -> Grid:
    columns, rows = await written(class_, assignment_id, lambda row: row)
    return Grid.model_construct(columns=columns, rows=rows)


async def written(
    class_: Taught, assignment_id: int | None, write: Callable[[Row], T]
) -> tuple[list[Column], list[T]]:
    """The columns, and what `write` makes of each row as the database gives it."""
    columns = all_columns(class_)
    due_at = None
    if assignment_id is not None:
        assignment = await managing.assignment(class_, assignment_id)
        columns = [column for column in columns if column.slug in assignment.slugs]
        due_at = assignment.due_at
    slugs = [column.slug for column in columns]

    def build(db: Connection) -> list[T]:
        names = classes.members(db, class_.id)

        def row(id: int, own: dict[str, Cell]) -> T:
            cells = list(map(own.get, slugs))
            solved = sum(1 for cell in cells if cell and cell.accepted_at)
            return write(Row(id, names[id], solved, cells))

        begun = classes.cells(db, class_.id, lambda id, values: row(id, _cells(values, due_at)))
        return [begun[id] if id in begun else row(id, {}) for id in names]

    return columns, await class_.teacher.database.read(build, long=True)


def all_columns(class_: Taught) -> list[Column]:
    challenges = class_.teacher.course.challenges.values()
    return [Column(slug=c.slug, title=c.title, number=c.number) for c in challenges]


def _cells(values: list[list[Any]], due_at: int | None) -> dict[str, Cell]:
    slugs, times, attempts, hints, revealed, imported = values
    late: list[int | None] = [None] * len(times)
    if due_at is not None:
        # Rounded up, so that late is never 0.
        edge = due_at + 1 - SECOND
        late = [at and ((at - edge) // SECOND if at > due_at else 0) for at in times]
    cells = map(
        Cell, to_datetimes(times), late, attempts, hints, map(bool, revealed), map(bool, imported)
    )
    return dict(zip(slugs, cells, strict=True))
