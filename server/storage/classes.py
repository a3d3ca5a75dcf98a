"""Classes, their members and their assignments."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from server.storage.database import Connection, Row, T

_IMPORTED = "COALESCE(solved_at, 0) <> COALESCE(accepted_at, 0)"
_CELL = ["slug", "accepted_at", "attempts", "hints_used", "revealed", _IMPORTED]


class StoredClass(NamedTuple):
    id: int
    name: str
    code: str
    teacher_id: int
    teacher: str
    members: int


class StoredAssignment(NamedTuple):
    id: int
    title: str
    due_at: int
    withhold: bool
    slugs: list[str]


def _classes(db: Connection, condition: str, **values: object) -> list[StoredClass]:
    rows = db.rows(
        f"""
        SELECT classes.id, name, code, teacher_id, username,
            (SELECT COUNT(*) FROM members WHERE class_id = classes.id)
        FROM classes JOIN users ON users.id = teacher_id WHERE {condition} ORDER BY classes.id
        """,
        **values,
    )
    return [StoredClass(*row) for row in rows]


def of(db: Connection, user: int) -> list[StoredClass]:
    """Those that the user teaches or belongs to."""
    return _classes(
        db,
        "teacher_id = :user OR classes.id IN (SELECT class_id FROM members WHERE user_id = :user)",
        user=user,
    )


def with_code(db: Connection, code: str) -> StoredClass | None:
    return next(iter(_classes(db, "code = :code", code=code)), None)


def add(db: Connection, teacher: int, name: str, code: str) -> int:
    id = db.insert(
        "INSERT INTO classes (teacher_id, name, code) VALUES (:teacher, :name, :code)",
        teacher=teacher,
        name=name,
        code=code,
    )
    assert id
    return id


def rename(db: Connection, id: int, name: str) -> None:
    db.change("UPDATE classes SET name = :name WHERE id = :id", id=id, name=name)


def set_code(db: Connection, id: int, code: str) -> None:
    db.change("UPDATE classes SET code = :code WHERE id = :id", id=id, code=code)


def delete(db: Connection, id: int) -> None:
    db.change("DELETE FROM classes WHERE id = :id", id=id)


def members(db: Connection, id: int) -> dict[int, str]:
    """Usernames by id, in alphabetical order."""
    rows = db.rows(
        "SELECT id, username FROM members JOIN users ON id = user_id"
        " WHERE class_id = :id ORDER BY folded",
        id=id,
    )
    return dict(rows)


def add_member(db: Connection, id: int, user: int) -> None:
    db.change(
        "INSERT INTO members (class_id, user_id) VALUES (:id, :user) ON CONFLICT DO NOTHING",
        id=id,
        user=user,
    )
    db.change(
        """
        UPDATE users SET keeper_id = (SELECT teacher_id FROM classes WHERE id = :id)
        WHERE id = :user AND keeper_id IS NULL
            AND NOT EXISTS (SELECT 1 FROM standings WHERE user_id = :user)
        """,
        id=id,
        user=user,
    )


def keeps(db: Connection, teacher: int, user: int) -> bool:
    """Whether an account began in a class of this teacher's, and is in nobody else's."""
    began = db.row(
        "SELECT 1 FROM users WHERE id = :user AND keeper_id = :teacher", user=user, teacher=teacher
    )
    return bool(began) and {found.teacher_id for found in of(db, user)} == {teacher}


def remove_member(db: Connection, id: int, user: int) -> None:
    db.change("DELETE FROM members WHERE class_id = :id AND user_id = :user", id=id, user=user)


def assignments(db: Connection, id: int) -> list[StoredAssignment]:
    rows = db.rows(
        """
        SELECT id, title, due_at, withhold, slug
        FROM assignments JOIN assigned ON assignment_id = id
        WHERE class_id = :id ORDER BY due_at, id
        """,
        id=id,
    )
    slugs: defaultdict[Row, list[str]] = defaultdict(list)
    for row in rows:
        slugs[row[:-1]].append(row[-1])
    return [StoredAssignment._make([*row, assigned]) for row, assigned in slugs.items()]


def put_assignment(db: Connection, class_id: int, assignment: StoredAssignment) -> int:
    """Replace the assignment, or add it if its id is 0. Return its id."""
    values = assignment._asdict()
    id: int | None = assignment.id
    if id:
        db.change(
            "UPDATE assignments SET title = :title, due_at = :due_at, withhold = :withhold"
            " WHERE id = :id",
            **values,
        )
        db.change("DELETE FROM assigned WHERE assignment_id = :id", id=id)
    else:
        id = db.insert(
            "INSERT INTO assignments (class_id, title, due_at, withhold)"
            " VALUES (:class_id, :title, :due_at, :withhold)",
            class_id=class_id,
            **values,
        )
    assert id
    for slug in assignment.slugs:
        db.change(
            "INSERT INTO assigned (assignment_id, slug) VALUES (:id, :slug)", id=id, slug=slug
        )
    return id


def delete_assignment(db: Connection, id: int) -> None:
    db.change("DELETE FROM assignments WHERE id = :id", id=id)


def withheld(db: Connection, now: int) -> dict[str, int]:
    """The challenges whose solutions some assignment withholds, and until when."""
    rows = db.rows(
        """
        SELECT slug, MAX(due_at) FROM assignments JOIN assigned ON assignment_id = id
        WHERE withhold AND due_at > :now GROUP BY slug
        """,
        now=now,
    )
    return dict(rows)


def cells(db: Connection, id: int, convert: Callable[[int, list[list[Any]]], T]) -> dict[int, T]:
    """Give `convert` each member who has begun, with a list of values for each of `_CELL`.

    Fetched cell by cell, a full grid would take twice as long.
    """
    arrays = ", ".join(map(db.json_array.format, _CELL))
    converted = db.mapped(
        lambda row: (row[0], convert(row[0], list(map(msgspec.json.decode, row[1:])))),
        f"""
        SELECT members.user_id, {arrays} FROM members JOIN standings USING (user_id)
        WHERE class_id = :id GROUP BY members.user_id
        """,
        id=id,
    )
    return dict(converted)


def mistakes(db: Connection, id: int, most: int) -> list[Row]:
    """Each challenge's commonest, in order.

    A row has the slug, the numbers of learners and of submissions, and then the id, the author
    and the grade of the latest of those.
    """
    return db.rows(
        """
        SELECT tally.slug, learners, total, id, user_id, grade FROM (
            SELECT slug, COUNT(*) AS learners, SUM(times) AS total, MAX(submission_id) AS latest,
                ROW_NUMBER() OVER (
                    PARTITION BY slug ORDER BY COUNT(*) DESC, SUM(times) DESC, mistake
                ) AS place
            FROM members JOIN mistakes USING (user_id) WHERE class_id = :id GROUP BY slug, mistake
        ) AS tally JOIN submissions ON id = latest
        WHERE place <= :most ORDER BY place
        """,
        id=id,
        most=most,
    )
