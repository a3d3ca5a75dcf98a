"""Reaching PostgreSQL, and saying why it cannot be reached."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

import asyncpg

from server.errors import StorageError
from server.storage.database import REVISION

WAIT_SECONDS = 5
SILENCE_SECONDS = 20
"""A database that takes this long over a short statement may be on a machine that has vanished."""
LONG_SILENCE_SECONDS = 120
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_MALFORMED = (
    "The database's URL is malformed. Write it as postgresql://USER:PASSWORD@HOST/NAME,"
    " and percent-encode any punctuation in the password."
)


async def connect(url: str, **options: Any) -> asyncpg.Connection:
    _leave_closed_home()
    try:
        _refuse_if_ambiguous(url)
        connection: asyncpg.Connection = await asyncpg.connect(url, timeout=WAIT_SECONDS, **options)
    except (ValueError, OverflowError, IndexError) as error:
        if isinstance(error, FAILURES):
            raise
        # The message may quote the password.
        raise StorageError(_MALFORMED) from None
    return connection


def _refuse_if_ambiguous(url: str) -> None:
    parts = urlsplit(url)
    # The rest of a password would be looked up as a host, or asked for as a database.
    if "@" in parts.netloc.partition("@")[2] + parts.path + parts.fragment:
        raise StorageError(_MALFORMED)
    # The driver would ignore those in the query, and so might reach another database.
    if parts.netloc.rpartition("@")[2] and {"host", "port"} & parse_qs(parts.query).keys():
        raise StorageError(
            "The database's URL says where it is in two places."
            " Write either @HOST:PORT/NAME or @/NAME?host=HOST&port=PORT."
        )


def _leave_closed_home() -> None:
    """The driver fails if it may not look for certificates there, as after `sudo -E`."""
    try:
        os.stat(os.path.expanduser("~/.postgresql"))
    except OSError as error:
        if isinstance(error, PermissionError):
            os.environ["HOME"] = os.devnull


async def drop(connection: asyncpg.Connection) -> None:
    """Close it, and stop any statement, without waiting long for an answer."""
    with suppress(*FAILURES):
        await connection.close(timeout=1)


@asynccontextmanager
async def opened(url: str, timeout: float | None) -> AsyncIterator[asyncpg.Connection]:
    """`timeout` is for each statement. What has not been committed by the end is undone."""
    connection = await connect(url, command_timeout=timeout)
    try:
        yield connection
    finally:
        await drop(connection)


@asynccontextmanager
async def direct(url: str, timeout: float | None = None) -> AsyncIterator[asyncpg.Connection]:
    """The same for a command, whose failures are told in a sentence."""
    try:
        async with opened(url, timeout) as connection:
            yield connection
    except FAILURES as error:
        raise StorageError(f"Cannot use the database: {reason(error)}") from error


def reason(error: BaseException) -> str:
    if isinstance(error, FileNotFoundError) and not error.filename:
        return "the socket or a certificate's file does not exist."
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
