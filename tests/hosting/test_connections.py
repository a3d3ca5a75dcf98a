"""Storage on PostgreSQL, when its connections are busy, lost or silent."""

import asyncio
import os
import signal

import pytest

from server.errors import StorageError
from server.storage import users
from server.storage.database import open_database
from tests.hosting.support import command, query, until

SLEEPING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"


@pytest.fixture
def database(portal, postgres_url):
    with portal.wrap_async_context_manager(open_database(postgres_url)) as database:
        yield database


def backend(db):
    return db.row("SELECT pg_backend_pid()")[0]


def test_statement_that_waits_holds_up_no_other(portal, database):
    async def overtake():
        slow = asyncio.create_task(database.read(lambda db: db.row("SELECT pg_sleep(60)")))
        while not await database.read(lambda db: db.row(SLEEPING)):
            await asyncio.sleep(0.01)
        overtaken = not slow.done()
        slow.cancel()
        await asyncio.wait([slow])
        return overtaken

    assert portal.call(overtake)


def test_crowd_shares_a_few_connections_and_failures_leak_none(portal, database):
    from server.storage.pool import CONNECTIONS

    def fail(db):
        raise KeyError(backend(db))

    async def crowd():
        writes = [database.write(fail) for _ in range(5 * CONNECTIONS)]
        return await asyncio.gather(*writes, return_exceptions=True)

    errors = portal.call(crowd)
    assert {type(error) for error in errors} == {KeyError}
    assert len({error.args for error in errors}) == CONNECTIONS


def test_connection_that_died_idle_is_replaced(portal, database, postgres_url):
    first = portal.call(database.read, backend)
    query(postgres_url, "SELECT pg_terminate_backend(%s, 5000)", first)
    assert portal.call(database.write, backend) != first


def test_write_that_loses_its_connection_is_not_repeated(portal, database):
    tries = []

    def work(db):
        tries.append(users.add(db, "learner", "ada"))
        db.row("SELECT pg_terminate_backend(pg_backend_pid())")

    with pytest.raises(StorageError, match="does not answer"):
        portal.call(database.write, work)
    assert len(tries) == 1
    assert portal.call(database.read, users.accounts) == []


def test_silent_connection_is_given_up(portal, database, monkeypatch):
    monkeypatch.setattr("server.storage.postgres._Connection.timeout", 0.5)
    silent = portal.call(database.read, backend)
    os.kill(silent, signal.SIGSTOP)
    try:
        assert portal.call(database.read, backend) != silent
    finally:
        os.kill(silent, signal.SIGCONT)


def test_statement_that_is_given_up_is_stopped(portal, database, postgres_url, monkeypatch):
    monkeypatch.setattr("server.storage.postgres._Connection.timeout", 0.2)
    with pytest.raises(StorageError, match="does not answer"):
        portal.call(database.write, lambda db: db.row("SELECT pg_sleep(600)"))
    assert until(lambda: not query(postgres_url, SLEEPING))


def test_refusal_by_the_database_is_logged_and_not_repeated(portal, database, caplog):
    tries = []
    with pytest.raises(StorageError):
        portal.call(database.read, lambda db: tries.append(1) or db.row("SELECT FROM nowhere"))
    assert tries == [1]
    assert '"nowhere" does not exist' in caplog.text


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("127.0.0.1/x?port={port}", "two places"),
        (":{port}/x?host={folder}", "two places"),
        ("127.0.0.1:{port},/x", "malformed"),
        ("127.0.0.1:{port}/x?sslmode=verify-full&sslrootcert={folder}/none", "certificate"),
    ],
)
def test_url_that_cannot_be_followed_gets_a_sentence(postgres, place, said):
    url = "postgresql://ada@" + place.format(port=postgres.port, folder=postgres.folder)
    assert said in command("users", "list", "--database-url", url, status=1)
