"""Whole databases, copied as of one moment: to a backup, and from SQLite to PostgreSQL.

A backup of either kind is a SQLite database, so it can be served as it is or moved to PostgreSQL.
"""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from server.errors import Refusal, StorageError
from server.storage import sqlite
from server.storage.database import REVISION, SQLITE, require_postgres

_SEQUENCE = "pg_get_serial_sequence($1, 'id')"


class Table(NamedTuple):
    name: str
    columns: list[str]

    @property
    def listed(self) -> str:
        return ", ".join(self.columns)


def back_up(url: str, target: Path) -> dict[str, int]:
    """Return the number of rows in each table. The target appears whole, or not at all."""
    if target.exists():
        raise Refusal(f"{target} exists, and a backup never replaces a file.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            partial = Path(folder, "partial.db")
            # It holds learners' work and password hashes.
            partial.touch(mode=0o600)
            if url.startswith(SQLITE):
                _copy_sqlite(Path(url.removeprefix(SQLITE)), partial)
            else:
                asyncio.run(_copy_postgres(url, partial))
            with closing(sqlite3.connect(partial)) as copy:
                # One file, which can be read from a read-only folder.
                copy.execute("PRAGMA journal_mode = DELETE")
                counts = _counts(copy)
            os.replace(partial, target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"No backup was written to {target}: {reason}.") from error
    return counts


def move(source: Path, url: str) -> dict[str, int]:
    """Return the number of rows in each table. They all arrive, or none does."""
    require_postgres(url)
    with _alone_with(source) as old:
        asyncio.run(_fill_postgres(old, url))
        return _counts(old)


async def _fill_postgres(old: sqlite3.Connection, url: str) -> None:
    from server.storage.connecting import direct, prepare

    await prepare(url)
    tables = _tables(old)
    async with direct(url) as new:
        await new.execute("BEGIN")
        await new.execute(f"LOCK TABLE {', '.join(table.name for table in tables)}")
        if await new.fetch("SELECT FROM users LIMIT 1"):
            raise Refusal("The PostgreSQL database has users already: move into an empty one.")
        # SQLite's truth values are the numbers 0 and 1.
        await new.set_type_codec(
            "bool", schema="pg_catalog", format="binary", encoder=int.to_bytes, decoder=any
        )
        for table in tables:
            rows = old.execute(f"SELECT {table.listed} FROM {table.name}")
            try:
                await new.copy_records_to_table(table.name, columns=table.columns, records=rows)
            except (OverflowError, TypeError, ValueError) as error:
                raise Refusal(f"A value in the table {table.name} is not of its type.") from error
            if "id" in table.columns and (last := _last_id(old, table)):
                await new.execute(f"SELECT setval({_SEQUENCE}, $2)", table.name, last)
            await new.execute(f"ANALYZE {table.name}")
        await new.execute("COMMIT")


def _copy_sqlite(source: Path, target: Path) -> None:
    _must_exist(source)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        # In one step, it reads a snapshot and holds up no writer.
        old.backup(new)


async def _copy_postgres(url: str, target: Path) -> None:
    require_postgres(url)
    from server.storage.connecting import LONG_SILENCE_SECONDS, direct

    sqlite.prepare(target)
    with closing(sqlite3.connect(target)) as new, new:
        new.execute("PRAGMA journal_mode = DELETE")
        async with direct(url, LONG_SILENCE_SECONDS) as old:
            await old.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            if await old.fetchval("SELECT version_num FROM alembic_version") != REVISION:
                raise Refusal(
                    "Back up this database with the release of Scratchwork that serves it."
                )
            for table in _tables(new):
                marks = ", ".join("?" * len(table.columns))
                insert = f"INSERT INTO {table.name} ({table.listed}) VALUES ({marks})"
                cursor = await old.cursor(f"SELECT {table.listed} FROM {table.name}")
                while rows := await cursor.fetch(2_000):
                    new.executemany(insert, map(tuple, rows))
                if "id" in table.columns:
                    last = f"SELECT coalesce(pg_sequence_last_value({_SEQUENCE}), 0)"
                    used = await old.fetchval(last, table.name)
                    new.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table.name])
                    new.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table.name, used])


@contextmanager
def _alone_with(source: Path) -> Iterator[sqlite3.Connection]:
    """A server that still had the file open would go on storing work that nobody moves."""
    _must_exist(source)
    try:
        with closing(sqlite3.connect(source)) as connection:
            known = "SELECT 1 FROM sqlite_master WHERE name = 'submissions'"
            if not connection.execute(known).fetchall():
                raise Refusal(f"{source} is not a database of Scratchwork's.")
            revision = connection.execute("SELECT version_num FROM alembic_version").fetchall()
        if revision != [(REVISION,)]:
            sqlite.prepare(source)
        with closing(sqlite3.connect(source, timeout=0.5, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN")
            yield connection
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Refusal(f"{source} is in use: stop its server first.") from error
        raise StorageError(f"Cannot read {source}: {error}.") from error


def _must_exist(source: Path) -> None:
    if not source.is_file():
        raise Refusal(f"There is no database at {source}.")


def _tables(db: sqlite3.Connection) -> list[Table]:
    """Each comes after those that it refers to."""

    def column(sql: str, *values: str) -> list[str]:
        return [value for (value,) in db.execute(sql, values)]

    names = column(
        "SELECT name FROM sqlite_master"
        " WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != 'alembic_version'"
    )
    parents = {
        name: column('SELECT "table" FROM pragma_foreign_key_list(?)', name) for name in names
    }
    return [
        Table(name, column("SELECT name FROM pragma_table_info(?)", name))
        for name in TopologicalSorter(parents).static_order()
    ]


def _last_id(db: sqlite3.Connection, table: Table) -> int | None:
    """Counting those of deleted rows, so that an old link never leads to someone new."""
    [(last,)] = db.execute(
        f"SELECT max(id) FROM (SELECT max(id) AS id FROM {table.name}"
        " UNION SELECT seq FROM sqlite_sequence WHERE name = ?)",
        [table.name],
    )
    return int(last) if last else None


def _counts(db: sqlite3.Connection) -> dict[str, int]:
    return {
        table.name: db.execute(f"SELECT count(*) FROM {table.name}").fetchone()[0]
        for table in _tables(db)
    }
