"""Reaching PostgreSQL, and saying why it cannot be reached."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import asyncpg

from server.errors import StorageError
from server.storage.database import REVISION

WAIT_SECONDS = 5
SILENCE_SECONDS = 20
"""A database that takes this long over a short statement may be on a machine that has vanished."""
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_MALFORMED = (
    "The database's URL is malformed. Write it as postgresql://USER:PASSWORD@HOST/NAME,"
    " and percent-encode any punctuation in the password."
)


async def connect(url: str, **options: Any) -> asyncpg.Connection:
    try:
        parts = urlsplit(url)
        # The rest of a password would be looked up as a host, or asked for as a database.
        if "@" in parts.netloc.partition("@")[2] + parts.path + parts.fragment:
            raise StorageError(_MALFORMED)
        connection: asyncpg.Connection = await asyncpg.connect(url, timeout=WAIT_SECONDS, **options)
    except ValueError as error:
        if isinstance(error, FAILURES):
            raise
        # The message may quote the password.
        raise StorageError(_MALFORMED) from None
    return connection


@asynccontextmanager
async def opened(url: str, **options: Any) -> AsyncIterator[asyncpg.Connection]:
    connection = await connect(url, **options)
    try:
        yield connection
    finally:
        # Closing would wait for an answer that may never come.
        connection.terminate()


@asynccontextmanager
async def direct(url: str) -> AsyncIterator[asyncpg.Connection]:
    """A connection for setting up, whose failures are told in a sentence."""
    try:
        async with opened(url) as connection:
            yield connection
    except FAILURES as error:
        raise StorageError(f"Cannot use the database: {reason(error)}") from error


def reason(error: BaseException) -> str:
    # Later lines may quote a row.
    return str(error).partition("\n")[0] or "it does not answer."


async def prepare(url: str) -> None:
    """Create the tables, or bring them up to date."""
    async with direct(url) as connection:
        # Servers that start together take turns. The lock ends with the connection.
        await connection.execute("SELECT pg_advisory_lock(hashtext('scratchwork migrations'))")
        value = connection.fetchval
        empty = await value("SELECT to_regclass('alembic_version') IS NULL")
        if empty or await value("SELECT version_num FROM alembic_version") != REVISION:
            from server.storage.migrate import upgrade_postgres

            await upgrade_postgres(lambda: connect(url))
