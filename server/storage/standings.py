"""Each learner's standing on each challenge that they have begun."""

from server.models.standing import Standing
from server.storage.database import Connection

_COLUMNS = ", ".join(Standing._fields)
_ONE = f"SELECT {_COLUMNS} FROM standings WHERE user_id = :user AND slug = :slug"
_ALL = f"SELECT slug, {_COLUMNS} FROM standings WHERE user_id = :user"
_PUT = f"""
    INSERT INTO standings (user_id, slug, {_COLUMNS})
    VALUES (:user, :slug, {", ".join(f":{name}" for name in Standing._fields)})
    ON CONFLICT (user_id, slug) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in Standing._fields)}
"""


def get(db: Connection, user: int, slug: str) -> Standing:
    row = db.row(_ONE, user=user, slug=slug)
    return Standing._make(row) if row else Standing()


def of(db: Connection, user: int) -> dict[str, Standing]:
    return {row[0]: Standing._make(row[1:]) for row in db.rows(_ALL, user=user)}


def put(db: Connection, user: int, slug: str, standing: Standing, at: int) -> None:
    """Store a standing, as of something that the learner did at the given time."""
    values = standing._asdict() | {"active_at": max(at, standing.active_at)}
    db.change(_PUT, user=user, slug=slug, **values)
