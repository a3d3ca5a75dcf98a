"""Every submission with its grade. They are only ever added, or deleted with their learner."""

from typing import Any, NamedTuple

import msgspec

from judge.results import Grade, Verdict
from server.storage.database import Connection


class _Mark(msgspec.Struct, gc=False):
    passed: bool | None


class Gist(msgspec.Struct):
    """What a list shows of a grade, which is much quicker to read than the whole."""

    verdict: Verdict
    tests: list[_Mark]
    mistake: dict[str, str] | None


gist_of = msgspec.json.Decoder(Gist).decode


class Stored(NamedTuple):
    id: int
    slug: str
    created_at: int
    imported: bool
    grade_json: str
    code: str

    @property
    def grade(self) -> Grade:
        return Grade.model_validate_json(self.grade_json)


_ADD = """
    INSERT INTO submissions (user_id, slug, created_at, imported, key, verdict, grade, code)
    VALUES (:user, :slug, :at, :imported, :key, :verdict, :grade, :code)
    ON CONFLICT DO NOTHING
"""
_SELECT = "SELECT id, slug, created_at, imported, grade, code FROM submissions"
_OWN = f"{_SELECT} WHERE user_id = :user AND slug = :slug"
_NEWEST = "ORDER BY created_at DESC, id DESC LIMIT :limit"
# Imports give old submissions new ids, so pages follow the time.
_OLDER = """
    (created_at, id) < (
        SELECT created_at, id FROM submissions WHERE id = :before AND user_id = :user
    )
"""


def add(
    db: Connection,
    user: int,
    slug: str,
    code: str,
    grade: Grade,
    *,
    at: int,
    key: str | None = None,
) -> int | None:
    """Return the new id, or None if the learner has used this key before."""
    submission = db.insert(_ADD, **_values(user, slug, code, grade, at), imported=False, key=key)
    if submission and grade.mistake:
        db.change(
            """
            INSERT INTO mistakes (user_id, slug, mistake, times, submission_id)
            VALUES (:user, :slug, :mistake, 1, :submission)
            ON CONFLICT (user_id, slug, mistake) DO UPDATE
            SET times = mistakes.times + 1, submission_id = excluded.submission_id
            """,
            user=user,
            slug=slug,
            mistake=grade.mistake.id,
            submission=submission,
        )
    return submission


def add_imported(db: Connection, user: int, slug: str, new: list[tuple[str, Grade, int]]) -> None:
    """Each has its code, grade and time. Their mistakes are not tallied."""
    db.change_each(
        _ADD, (_values(user, slug, *one) | {"imported": True, "key": None} for one in new)
    )


def _values(user: int, slug: str, code: str, grade: Grade, at: int) -> dict[str, Any]:
    return {
        "user": user,
        "slug": slug,
        "at": at,
        "verdict": grade.verdict.value,
        "grade": grade.model_dump_json(),
        "code": code,
    }


def get(db: Connection, user: int, slug: str, id: int) -> Stored | None:
    row = db.row(f"{_OWN} AND id = :id", user=user, slug=slug, id=id)
    return Stored(*row) if row else None


def with_key(db: Connection, user: int, key: str) -> Stored:
    [row] = db.rows(f"{_SELECT} WHERE user_id = :user AND key = :key", user=user, key=key)
    return Stored(*row)


def newest(db: Connection, user: int, slug: str, before: int | None, limit: int) -> list[Stored]:
    sql = f"{_OWN} {_NEWEST}" if before is None else f"{_OWN} AND {_OLDER} {_NEWEST}"
    return [Stored(*row) for row in db.rows(sql, user=user, slug=slug, before=before, limit=limit)]


def newest_accepted(db: Connection, user: int, slug: str) -> Stored | None:
    row = db.row(f"{_OWN} AND verdict = 'accepted' {_NEWEST}", user=user, slug=slug, limit=1)
    return Stored(*row) if row else None


def oldest_first(db: Connection, user: int, slug: str) -> list[Stored]:
    rows = db.rows(f"{_OWN} ORDER BY created_at, id", user=user, slug=slug)
    return [Stored(*row) for row in rows]
