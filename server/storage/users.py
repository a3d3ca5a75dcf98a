"""Users of every role, and their sessions."""

import secrets
import unicodedata
from typing import NamedTuple

from server.models.site import Account, Role
from server.storage.clock import now
from server.storage.database import Connection


class User(NamedTuple):
    id: int
    key: str
    role: Role
    username: str | None = None
    password_hash: str | None = None

    @property
    def account(self) -> Account:
        return Account(username=self.username, role=self.role, key=self.key)


_COLUMNS = ", ".join(User._fields)
# Every table of a learner's work.
_WORK = ["standings", "submissions", "mistakes", "drafts", "kept_drafts"]


def fold(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip().casefold()


def add(
    db: Connection,
    role: Role,
    username: str | None = None,
    password_hash: str | None = None,
    key: str | None = None,
) -> User | None:
    """Return None if the name or the key is taken."""
    key = key or secrets.token_hex(16)
    id = db.insert(
        """
        INSERT INTO users (key, role, username, folded, password_hash, created_at)
        VALUES (:key, :role, :username, :folded, :password_hash, :now) ON CONFLICT DO NOTHING
        """,
        key=key,
        role=role,
        username=username,
        folded=username and fold(username),
        password_hash=password_hash,
        now=now(),
    )
    return User(id, key, role, username, password_hash) if id else None


def _one(db: Connection, condition: str, value: object) -> User | None:
    row = db.row(f"SELECT {_COLUMNS} FROM users WHERE {condition} ORDER BY id", value=value)
    return User(*row) if row else None


def owner(db: Connection) -> User | None:
    return _one(db, "role = :value", "owner")


def named(db: Connection, username: str) -> User | None:
    return _one(db, "folded = :value", fold(username))


def with_key(db: Connection, key: str) -> User | None:
    return _one(db, "key = :value", key)


def with_id(db: Connection, id: int) -> User | None:
    return _one(db, "id = :value", id)


def accounts(db: Connection) -> list[User]:
    rows = db.rows(f"SELECT {_COLUMNS} FROM users WHERE folded IS NOT NULL ORDER BY folded")
    return [User(*row) for row in rows]


def set_role(db: Connection, user: int, role: Role) -> None:
    db.change("UPDATE users SET role = :role WHERE id = :user", user=user, role=role)


def set_password(db: Connection, user: int, password_hash: str) -> None:
    """Whoever knew the old password is signed out."""
    db.change(
        "UPDATE users SET password_hash = :hash WHERE id = :user", user=user, hash=password_hash
    )
    end_sessions(db, user)


def delete(db: Connection, user: int) -> None:
    db.change("DELETE FROM users WHERE id = :user", user=user)


def delete_work(db: Connection, user: int) -> None:
    for table in _WORK:
        db.change(f"DELETE FROM {table} WHERE user_id = :user", user=user)


def in_session(db: Connection, digest: str) -> tuple[User, int] | None:
    """Return the session's user, and when it was last seen."""
    row = db.row(
        f"SELECT {_COLUMNS}, seen_at FROM sessions JOIN users ON id = user_id"
        " WHERE digest = :digest",
        digest=digest,
    )
    return (User(*row[:-1]), row[-1]) if row else None


def begin_session(db: Connection, digest: str, user: int) -> None:
    db.change(
        """
        INSERT INTO sessions (digest, user_id, seen_at) VALUES (:digest, :user, :now)
        ON CONFLICT (digest) DO UPDATE SET seen_at = excluded.seen_at
        """,
        digest=digest,
        user=user,
        now=now(),
    )


def extend_session(db: Connection, digest: str) -> None:
    db.change("UPDATE sessions SET seen_at = :now WHERE digest = :digest", digest=digest, now=now())


def end_session(db: Connection, digest: str) -> None:
    db.change("DELETE FROM sessions WHERE digest = :digest", digest=digest)


def end_sessions(db: Connection, user: int) -> None:
    db.change("DELETE FROM sessions WHERE user_id = :user", user=user)


def forget_idle(db: Connection, since: int, most: int) -> int:
    """End idle sessions, delete some of the guests left without one, and return how many."""
    db.change("DELETE FROM sessions WHERE seen_at < :since", since=since)
    return db.change(
        """
        DELETE FROM users WHERE id IN (
            SELECT id FROM users
            WHERE role = 'guest' AND NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = users.id)
            LIMIT :most
        )
        """,
        most=most,
    )
