"""PostgreSQL, shared by any number of servers. Every call waits on the network, so in a thread."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from server.errors import Conflict, StorageError
from server.storage.database import CHANGED_MEANWHILE, REVISION, Connection, Database, Row, T, Work

CONNECTIONS = 8
WAIT_SECONDS = 5
# Without these, a connection to a machine that has vanished looks alive for hours.
_NOTICE_SILENCE: dict[str, Any] = {
    "connect_timeout": WAIT_SECONDS,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}


@cache
def _translated(sql: str) -> bytes:
    return re.sub(r":(\w+)", r"%(\1)s", sql).encode()


class _Connection(Connection):
    json_array = "CAST(array_to_json(array_agg({})) AS TEXT)"

    def __init__(self, driver: psycopg.Connection) -> None:
        self._driver = driver

    def execute(self, sql: str, values: dict[str, Any]) -> psycopg.Cursor:
        return self._driver.execute(_translated(sql), values)

    def insert(self, sql: str, /, **values: Any) -> int | None:
        row = self.row(f"{sql} RETURNING id", **values)
        return row[0] if row else None

    def mapped(self, convert: Callable[[Row], T], sql: str, /, **values: Any) -> list[T]:
        # The database goes on to the next rows meanwhile, on another core.
        rows: Any = self._driver.cursor().stream(_translated(sql), values)
        with closing(rows):
            return list(map(convert, rows))

    def lock(self, user: int) -> None:
        self.row("SELECT 1 FROM users WHERE id = :user FOR NO KEY UPDATE", user=user)


class PostgreSQL(Database):
    def __init__(self, url: str) -> None:
        prepare(url)
        self._pool = ConnectionPool(
            min_size=2,
            max_size=CONNECTIONS,
            kwargs={"autocommit": True, **connection_settings(url)},
            # Left to back off for minutes, the pool would be slow to notice a database's return.
            reconnect_timeout=1,
            open=True,
        )
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")

    async def read(self, work: Work[T], *, long: bool = False) -> T:
        def in_snapshot(db: Connection) -> T:
            db.change("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            return work(db)

        return await self._in_thread(in_snapshot if long else work, atomic=long)

    async def write(self, work: Work[T], *, long: bool = False) -> T:
        return await self._in_thread(work, atomic=True)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._pool.close)

    async def _in_thread(self, work: Work[T], *, atomic: bool) -> T:
        # Counted from now, so that requests don't pile up behind a database that is down.
        deadline = time.monotonic() + WAIT_SECONDS
        try:
            return await asyncio.wrap_future(
                self._threads.submit(self._run, work, atomic, deadline)
            )
        except psycopg.IntegrityError as error:
            raise Conflict(CHANGED_MEANWHILE) from error
        except psycopg.OperationalError as error:
            raise StorageError("The database does not answer: try again shortly.") from error

    def _run(self, work: Work[T], atomic: bool, deadline: float) -> T:
        while True:
            began = False
            with self._pool.connection(max(deadline - time.monotonic(), 0.01)) as driver:
                try:
                    if not atomic:
                        return work(_Connection(driver))
                    with driver.transaction():
                        began = True
                        return work(_Connection(driver))
                except psycopg.OperationalError:
                    # A write that began may have been committed, so it is never repeated.
                    if began or not driver.broken or time.monotonic() > deadline:
                        raise
            # The connection died while it lay idle, and the others may have too.
            self._pool.check()


def connection_settings(url: str) -> dict[str, Any]:
    try:
        return _NOTICE_SILENCE | conninfo_to_dict(url) | {"client_encoding": "utf8"}
    except psycopg.Error:
        # The driver's message may quote the password.
        raise StorageError(
            "The database's URL is malformed. Write it as postgresql://USER:PASSWORD@HOST/NAME,"
            " and percent-encode any punctuation in the password."
        ) from None


@contextmanager
def direct(url: str) -> Iterator[psycopg.Connection]:
    """A connection of its own, whose failures are told in a sentence."""
    with explained(), psycopg.connect(autocommit=True, **connection_settings(url)) as driver:
        yield driver


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        # Later lines may quote a row.
        reason = str(error).partition("\n")[0]
        raise StorageError(f"Cannot use the database: {reason}") from error


def prepare(url: str) -> None:
    """Create the tables, or bring them up to date."""
    with direct(url) as driver:
        # Servers that start together take turns. The lock ends with the connection.
        driver.execute("SELECT pg_advisory_lock(hashtext('scratchwork migrations'))")
        connection = _Connection(driver)
        empty = connection.row("SELECT to_regclass('alembic_version')") == (None,)
        if empty or connection.row("SELECT version_num FROM alembic_version") != (REVISION,):
            from server.storage.migrate import upgrade_postgres

            upgrade_postgres(connection_settings(url))
