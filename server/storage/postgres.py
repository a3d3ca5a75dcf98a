"""PostgreSQL, shared by any number of servers. Every call waits on the network, so in a thread."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool

from server.errors import Conflict, StorageError
from server.storage.database import CHANGED_MEANWHILE, REVISION, Connection, Database, T, Work

CONNECTIONS = 8
WAIT_SECONDS = 5


@cache
def _translated(sql: str) -> bytes:
    return re.sub(r":(\w+)", r"%(\1)s", sql).encode()


class _Connection(Connection):
    def __init__(self, driver: psycopg.Connection) -> None:
        self._driver = driver

    def execute(self, sql: str, values: dict[str, Any]) -> psycopg.Cursor:
        return self._driver.execute(_translated(sql), values)

    def insert(self, sql: str, /, **values: Any) -> int | None:
        row = self.row(f"{sql} RETURNING id", **values)
        return row[0] if row else None

    def lock(self, user: int) -> None:
        self.row("SELECT 1 FROM users WHERE id = :user FOR NO KEY UPDATE", user=user)


class PostgreSQL(Database):
    def __init__(self, url: str) -> None:
        try:
            _prepare(url)
        except psycopg.Error as error:
            raise StorageError(f"Cannot open the database: {error}") from error
        self._pool = ConnectionPool(
            url,
            min_size=2,
            max_size=CONNECTIONS,
            timeout=WAIT_SECONDS,
            kwargs={"autocommit": True},
            open=True,
        )
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")

    async def read(self, work: Work[T], *, long: bool = False) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._run, work, atomic=False))

    async def write(self, work: Work[T], *, long: bool = False) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._run, work, atomic=True))

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._pool.close)

    def _run(self, work: Work[T], *, atomic: bool) -> T:
        try:
            with self._pool.connection() as driver:
                if not atomic:
                    return work(_Connection(driver))
                with driver.transaction():
                    return work(_Connection(driver))
        except psycopg.IntegrityError as error:
            raise Conflict(CHANGED_MEANWHILE) from error
        except psycopg.OperationalError as error:
            raise StorageError("The database does not answer: try again shortly.") from error


def _prepare(url: str) -> None:
    with psycopg.connect(url, autocommit=True, connect_timeout=WAIT_SECONDS) as driver:
        # Servers that start together take turns. The lock ends with the connection.
        driver.execute("SELECT pg_advisory_lock(hashtext('scratchwork migrations'))")
        connection = _Connection(driver)
        empty = connection.row("SELECT to_regclass('alembic_version')") == (None,)
        if empty or connection.row("SELECT version_num FROM alembic_version") != (REVISION,):
            from server.storage.migrate import upgrade_postgres

            upgrade_postgres(url)
