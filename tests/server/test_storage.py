"""What holds for every kind of database."""

import asyncio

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
