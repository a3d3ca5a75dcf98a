"""Who holds which token. The database has only digests, so a copy of it signs nobody in.

A guest is just a token until they first store something, so readers and crawlers cost no rows.
"""

import hashlib
import re
import secrets
from contextlib import suppress

from server.errors import StorageError
from server.storage import users
from server.storage.clock import DAY, now
from server.storage.database import Connection, Database
from server.storage.users import User

IDLE_DAYS = 30
_GUEST_TOKEN = re.compile(r"guest\.[\w-]{43}", re.ASCII)
_GUESTS_AT_A_TIME = 50


def guest_token() -> str:
    return f"guest.{secrets.token_urlsafe(32)}"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def unstored_guest(token: str) -> User:
    """No row has the id 0, so reading this guest's work finds none."""
    return User(0, _digest(token), "guest")


async def holder(database: Database, token: str) -> User | None:
    """Return None for a token that was revoked, has expired or was never one."""
    digest = _digest(token)
    if found := await database.read(lambda db: users.in_session(db, digest)):
        user, seen_at = found
        idle = now() - seen_at
        if idle < IDLE_DAYS * DAY:
            if idle > DAY:
                # A full disk must not keep anyone from reading or exporting their work.
                with suppress(StorageError):
                    await database.write(lambda db: users.extend_session(db, digest))
            return user
    return unstored_guest(token) if _GUEST_TOKEN.fullmatch(token) else None


def store_guest(db: Connection, guest: User) -> User:
    # A page's first two writes may arrive together.
    stored = users.add(db, "guest", key=guest.key) or users.with_key(db, guest.key)
    assert stored
    users.begin_session(db, guest.key, stored.id)
    return stored


def begin(db: Connection, user: User) -> str:
    token = secrets.token_urlsafe(32)
    users.begin_session(db, _digest(token), user.id)
    return token


def end(db: Connection, token: str) -> None:
    users.end_session(db, _digest(token))


async def forget_idle(database: Database) -> None:
    """End sessions that nobody has used for a month, and delete such guests with their work."""
    since = now() - IDLE_DAYS * DAY
    # In small steps, so that submissions get their turn to write.
    while await database.write(
        lambda db: users.forget_idle(db, since, _GUESTS_AT_A_TIME), long=True
    ):
        pass
