"""What holds for every kind of database."""

import asyncio
import threading

import pytest

from server.errors import Conflict, StorageError
from server.storage import users
from server.storage.database import open_database
from server.storage.drafts import Saved, put

pytestmark = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def database(portal, database_url):
    with portal.wrap_async_context_manager(open_database(database_url)) as database:
        yield database


def add(name, fail=False):
    def work(db):
        user = users.add(db, "learner", name)
        if fail:
            raise ValueError(name)
        return user.username

    return work


def names(portal, database):
    return [user.username for user in portal.call(database.read, users.accounts)]


@pytest.mark.parametrize("long", [False, True])
def test_write_that_fails_is_undone_and_spares_those_beside_it(portal, database, long):
    async def together():
        work = [add("a"), add("b", fail=True), add("c")]
        writes = [database.write(each, long=long) for each in work]
        return await asyncio.gather(*writes, return_exceptions=True)

    assert list(map(repr, portal.call(together))) == ["'a'", "ValueError('b')", "'c'"]
    assert names(portal, database) == ["a", "c"]


def test_cancelled_writer_holds_nobody_up(portal, database):
    async def cancel_one():
        tasks = [asyncio.create_task(database.write(add(name))) for name in "ab"]
        await asyncio.sleep(0)
        tasks[0].cancel()
        return await tasks[1]

    assert portal.call(cancel_one) == "b"


def test_cancelled_long_write_is_stored_whole_or_not_at_all(portal, database):
    halfway, go_on, over = threading.Event(), threading.Event(), threading.Event()

    def work(db):
        try:
            users.add(db, "learner", "a")
            halfway.set()
            go_on.wait()
            users.add(db, "learner", "b")
        finally:
            over.set()

    async def cancel_halfway():
        task = asyncio.create_task(database.write(work, long=True))
        await asyncio.to_thread(halfway.wait)
        task.cancel()
        await asyncio.wait([task])
        go_on.set()
        await asyncio.to_thread(over.wait)
        await database.write(add("c"))

    portal.call(cancel_halfway)
    assert names(portal, database) in (["c"], ["a", "b", "c"])


def test_rows_are_mapped_in_order_even_after_a_conversion_failed(portal, database):
    everyone = [f"u{n:02}" for n in range(35)]
    portal.call(database.write, lambda db: [add(name)(db) for name in everyone])

    def mapped(convert):
        sql = "SELECT username FROM users WHERE role = :role ORDER BY username"
        return portal.call(
            lambda: database.read(lambda db: db.mapped(convert, sql, role="learner"), long=True)
        )

    with pytest.raises(ValueError, match="u00"):
        mapped(lambda row: int(row[0]))
    assert mapped(lambda row: row[0]) == everyone


def test_work_of_a_deleted_user_is_a_conflict(portal, database):
    with pytest.raises(Conflict):
        portal.call(database.write, lambda db: put(db, 404, "slug", Saved("", 1, 1)))


def test_database_of_a_newer_version_is_refused(portal, database, database_url):
    portal.call(database.write, lambda db: db.change("UPDATE alembic_version SET version_num='9'"))
    with pytest.raises(StorageError, match="newer Scratchwork"):
        portal.call(open_database(database_url).__aenter__)


def test_unknown_kind_of_url_is_refused(portal, database_url):
    with pytest.raises(StorageError, match="postgresql://"):
        portal.call(open_database(f"my{database_url}").__aenter__)
