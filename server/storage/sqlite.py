"""SQLite, shared by a server and any number of commands.

A keyed statement takes less time than handing it to a thread, so short work runs on the event
loop. What may really wait does not: another process's lock is polled, and a commit moves to a
thread while the disk is slow. Writes that arrive meanwhile share the next commit and its sync.
"""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from server.errors import Conflict, StorageError
from server.storage.database import CHANGED_MEANWHILE, REVISION, Connection, Database, Row, T, Work

LOCK_SECONDS = 20
SLOW_COMMIT_SECONDS = 0.002
# One slow commit is a checkpoint or a busy core. This many in a row are a slow disk.
SLOW_COMMITS = 4

# A short log is soon written over, and a sync that needn't grow the file takes half as long.
_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 160"

Write = tuple[Work[Any], asyncio.Future[Any]]


class _Connection(Connection):
    json_array = "json_group_array({})"

    def __init__(self, path: Path) -> None:
        self.driver = sqlite3.connect(
            path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            self.driver.executescript(_SETTINGS)
        except sqlite3.Error:
            self.close()
            raise

    def change(self, sql: str, /, **values: Any) -> int:
        return self.driver.execute(sql, values).rowcount

    def change_each(self, sql: str, each: Iterable[dict[str, Any]]) -> None:
        self.driver.executemany(sql, each)

    def rows(self, sql: str, /, **values: Any) -> list[Row]:
        return self.driver.execute(sql, values).fetchall()

    def insert(self, sql: str, /, **values: Any) -> int | None:
        cursor = self.driver.execute(sql, values)
        return cursor.lastrowid if cursor.rowcount else None

    def lock(self, user: int) -> None:
        """A writer has the whole database to itself already."""

    def close(self) -> None:
        self.driver.close()


class SQLite(Database):
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            prepare(path)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        self._reader = _Connection(path)
        self._writer = _Connection(path)
        self._writer.change("PRAGMA busy_timeout = 0")
        self._waiting: list[Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self._slow_commits = 0

    async def read(self, work: Work[T], *, long: bool = False) -> T:
        with _explained():
            if long:
                return await asyncio.to_thread(self._apart, "BEGIN", work)
            return work(self._reader)

    async def write(self, work: Work[T], *, long: bool = False) -> T:
        with _explained():
            if long:
                return await asyncio.to_thread(self._apart, "BEGIN IMMEDIATE", work)
            loop = asyncio.get_running_loop()
            result: asyncio.Future[T] = loop.create_future()
            self._waiting.append((work, result))
            self._flusher = self._flusher or loop.create_task(self._flush())
            return await result

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._reader.close()
        self._writer.close()

    def _apart(self, begin: str, work: Work[T]) -> T:
        with closing(_Connection(self._path)) as connection, connection.driver:
            connection.change(begin)
            return work(connection)

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                for (_, result), outcome in zip(batch, await self._transact(batch), strict=True):
                    if result.cancelled():
                        continue
                    if isinstance(outcome, Exception):
                        result.set_exception(outcome)
                    else:
                        result.set_result(outcome)
        finally:
            self._flusher = None

    async def _transact(self, batch: list[Write]) -> list[Any]:
        """Return what each piece of work returned or raised."""
        try:
            with self._writer.driver:
                await self._begin()
                outcomes = [self._attempt(work) for work, _ in batch]
                await self._commit()
        except sqlite3.Error as error:
            return [error] * len(batch)
        return outcomes

    async def _begin(self) -> None:
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                self._writer.driver.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not _busy(error) or time.monotonic() > deadline:
                    raise
            await asyncio.sleep(0.002)

    def _attempt(self, work: Work[Any]) -> Any:
        driver = self._writer.driver
        driver.execute("SAVEPOINT work")
        try:
            outcome = work(self._writer)
        except Exception as error:
            # On a full disk SQLite rolls the whole batch back by itself.
            if not driver.in_transaction:
                raise
            driver.execute("ROLLBACK TO work")
            outcome = error
        driver.execute("RELEASE work")
        return outcome

    async def _commit(self) -> None:
        slow_disk = self._slow_commits >= SLOW_COMMITS
        seconds = await asyncio.to_thread(self._sync) if slow_disk else self._sync()
        self._slow_commits = self._slow_commits + 1 if seconds > SLOW_COMMIT_SECONDS else 0

    def _sync(self) -> float:
        start = time.perf_counter()
        self._writer.driver.commit()
        return time.perf_counter() - start


def _busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(CHANGED_MEANWHILE) from error
    except sqlite3.OperationalError as error:
        raise StorageError(f"The database failed, and nothing was changed: {error}.") from error


def prepare(path: Path) -> None:
    """Create the tables, or bring them up to date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds learners' work and password hashes.
        path.touch(mode=0o600)
    with closing(_Connection(path)) as connection:
        if _is_empty(connection):
            _create(connection)
        _use_wal(connection)
        current = connection.row("SELECT version_num FROM alembic_version") == (REVISION,)
    if not current:
        from server.storage.migrate import upgrade_sqlite

        upgrade_sqlite(path)


def _is_empty(connection: Connection) -> bool:
    return connection.row("SELECT 1 FROM sqlite_master LIMIT 1") is None


def _create(connection: _Connection) -> None:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    with connection.driver:
        connection.change("BEGIN IMMEDIATE")
        # Another process may have won the race for the lock.
        if _is_empty(connection):
            for statement in schema.split(";"):
                connection.change(statement)
            connection.change("INSERT INTO alembic_version VALUES (:revision)", revision=REVISION)


def _use_wal(connection: Connection) -> None:
    # Changing the journal is the one statement that does not wait for a lock by itself.
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.row("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not _busy(error) or time.monotonic() > deadline:
                raise
        time.sleep(0.002)
