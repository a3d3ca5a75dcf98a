import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from server.errors import StorageError
from server.storage import sqlite, users
from server.storage.database import REVISION
from server.storage.migrate import upgrade_sqlite
from server.storage.sqlite import SQLite


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder?" / "100% mine.db"


@pytest.fixture
def database(portal, path):
    database = SQLite(path)
    yield database
    portal.call(database.close)


def add(name):
    return lambda db: users.add(db, "learner", name)


def structure(path):
    with closing(sqlite3.connect(path)) as db:

        def rows(sql):
            return db.execute(sql).fetchall()

        found = {"revision": rows("SELECT * FROM alembic_version")}
        for name, sql in rows("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL"):
            found[name] = (
                [word in sql for word in ["UNIQUE", "WHERE", "WITHOUT ROWID", "AUTOINCREMENT"]],
                rows(f"PRAGMA table_info({name})"),
                rows(f"PRAGMA index_info({name})"),
                sorted(row[2:] for row in rows(f"PRAGMA foreign_key_list({name})")),
            )
        return found


def test_new_database_is_what_the_migrations_make(database, path, tmp_path):
    upgrade_sqlite(tmp_path / "migrated.db")
    assert structure(path) == structure(tmp_path / "migrated.db")
    assert structure(path)["revision"] == [(REVISION,)]


def test_database_that_is_behind_is_migrated(portal, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.execute("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    portal.call(SQLite(tmp_path / "old.db").close)
    assert "submissions" in structure(tmp_path / "old.db")


def test_commits_are_synced(portal, database):
    def modes(db):
        return db.row("PRAGMA journal_mode") + db.row("PRAGMA synchronous")

    assert portal.call(database.write, modes) == ("wal", 2)


def test_many_may_create_one_database_at_once(portal, path):
    with ThreadPoolExecutor(6) as threads:
        for database in list(threads.map(SQLite, [path] * 6)):
            assert portal.call(database.read, users.accounts) == []
            portal.call(database.close)


def test_another_writer_delays_writes_but_not_the_event_loop(portal, database, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = portal.start_task_soon(database.write, add("ada"))
        assert portal.call(database.read, users.accounts) == []
        assert not write.done()
    assert write.result().username == "ada"


@pytest.mark.parametrize("slow", [False, True])
def test_writes_that_wait_together_share_one_commit(portal, database, monkeypatch, slow):
    monkeypatch.setattr(sqlite, "SLOW_COMMITS", 0 if slow else 100)
    statements = []
    portal.call(database.write, lambda db: db.driver.set_trace_callback(statements.append))
    statements.clear()

    async def together():
        await asyncio.gather(*(database.write(add(name)) for name in "abcde"))

    portal.call(together)
    assert statements.count("COMMIT") == 1
    assert len(portal.call(database.read, users.accounts)) == 5


def test_full_disk_gives_a_clear_error_and_then_recovers(portal, database):
    def limit(pages):
        portal.call(database.write, lambda db: db.row(f"PRAGMA max_page_count = {pages}"))

    portal.call(database.write, add("before"))
    limit(1)
    with pytest.raises(StorageError, match="disk is full"):
        portal.call(database.write, add("x" * 100_000))
    limit(1_000_000)
    portal.call(database.write, add("after"))
    found = portal.call(database.read, users.accounts)
    assert [user.username for user in found] == ["after", "before"]


def test_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (path := tmp_path / "notes.db").write_text("my notes " * 100)
    with pytest.raises(StorageError, match=r"notes\.db"):
        SQLite(path)
    assert path.read_text() == "my notes " * 100
