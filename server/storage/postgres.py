"""PostgreSQL, shared by any number of servers.

Work is a plain function, and the driver is asynchronous. Short work runs on the event loop in a
greenlet, which steps aside while a statement is under way: in a thread, it would wait for the GIL
after each one. Long work does run in a thread, and hands its statements to the loop.
"""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Coroutine, Iterable
from functools import cache
from typing import Any

import asyncpg
from greenlet import greenlet

from server.errors import Conflict, StorageError
from server.storage.connecting import (
    FAILURES,
    LONG_SILENCE_SECONDS,
    SILENCE_SECONDS,
    WAIT_SECONDS,
    reason,
)
from server.storage.database import CHANGED_MEANWHILE, Connection, Database, Row, T, Work
from server.storage.pool import Pool

RETRY_SECONDS = 0.1
BATCH = 10

_NO_ANSWER = "The database does not answer: try again shortly."
# What a restart looks like.
_PASSING = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)

logger = logging.getLogger("scratchwork")


@cache
def _numbered(sql: str) -> tuple[str, list[str]]:
    names = list(dict.fromkeys(re.findall(r":(\w+)", sql)))
    return re.sub(r":(\w+)", lambda found: f"${names.index(found[1]) + 1}", sql), names


def _bound(sql: str, values: dict[str, Any]) -> list[Any]:
    statement, names = _numbered(sql)
    return [statement, *[values[name] for name in names]]


class _Connection(Connection):
    json_array = "CAST(array_to_json(array_agg({})) AS TEXT)"
    timeout = SILENCE_SECONDS

    def __init__(self, driver: asyncpg.Connection) -> None:
        self._driver = driver
        self._loop = asyncio.get_running_loop()

    async def run(self, work: Work[T]) -> T:
        self._caller = greenlet.getcurrent()
        running = greenlet(work)
        step = running.switch(self)
        while not running.dead:
            try:
                result = await step
            except BaseException as error:
                step = running.throw(error)
            else:
                step = running.switch(result)
        done: T = step
        return done

    def _wait(self, step: Coroutine[Any, Any, T]) -> T:
        result: T = self._caller.switch(step)
        return result

    def change(self, sql: str, /, **values: Any) -> int:
        status = self._wait(self._driver.execute(*_bound(sql, values), timeout=self.timeout))
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    def change_each(self, sql: str, each: Iterable[dict[str, Any]]) -> None:
        if rows := [_bound(sql, values)[1:] for values in each]:
            self._wait(self._driver.executemany(_numbered(sql)[0], rows, timeout=self.timeout))

    def rows(self, sql: str, /, **values: Any) -> list[Row]:
        records = self._wait(self._driver.fetch(*_bound(sql, values), timeout=self.timeout))
        return list(map(tuple, records))

    def insert(self, sql: str, /, **values: Any) -> int | None:
        row = self.row(f"{sql} RETURNING id", **values)
        return row[0] if row else None

    def lock(self, user: int) -> None:
        self.row("SELECT 1 FROM users WHERE id = :user FOR NO KEY UPDATE", user=user)


class _LongConnection(_Connection):
    timeout = LONG_SILENCE_SECONDS

    async def run(self, work: Work[T]) -> T:
        return await asyncio.to_thread(work, self)

    def _wait(self, step: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(step, self._loop).result()

    def mapped(self, convert: Callable[[Row], T], sql: str, /, **values: Any) -> list[T]:
        """In small batches on the loop, while the database finds the next on another core."""

        async def fetch_all() -> list[T]:
            converted: list[T] = []
            cursor = await self._driver.cursor(*_bound(sql, values), timeout=self.timeout)
            batch = await cursor.fetch(BATCH, timeout=self.timeout)
            while batch:
                coming = asyncio.ensure_future(cursor.fetch(BATCH, timeout=self.timeout))
                try:
                    await asyncio.sleep(0)
                    converted += map(convert, map(tuple, batch))
                finally:
                    batch = await coming
            return converted

        return self._wait(fetch_all())


class PostgreSQL(Database):
    def __init__(self, url: str) -> None:
        self._pool = Pool(url)

    async def read(self, work: Work[T], *, long: bool = False) -> T:
        return await self._run(work, "BEGIN ISOLATION LEVEL REPEATABLE READ" if long else "", long)

    async def write(self, work: Work[T], *, long: bool = False) -> T:
        return await self._run(work, "BEGIN", long)

    async def close(self) -> None:
        await self._pool.close()

    async def _run(self, work: Work[T], begin: str, long: bool) -> T:
        # Counted from now, so that requests don't pile up behind a database that is down.
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            began = False
            try:
                async with self._pool.borrowed(deadline - time.monotonic()) as driver:
                    db = (_LongConnection if long else _Connection)(driver)
                    if not begin:
                        return await db.run(work)
                    await driver.execute(begin)
                    began = True
                    result = await db.run(work)
                    await driver.execute("COMMIT")
                    return result
            except asyncpg.IntegrityConstraintViolationError as error:
                raise Conflict(CHANGED_MEANWHILE) from error
            except asyncpg.DataError:
                # A fault of ours, whose text quotes the value.
                raise
            except FAILURES as error:
                # A write that began may have been committed, so it is never repeated.
                if began or not isinstance(error, _PASSING) or time.monotonic() > deadline:
                    logger.warning("Cannot use the database: %s", reason(error))
                    raise StorageError(_NO_ANSWER) from error
            await asyncio.sleep(RETRY_SECONDS)
