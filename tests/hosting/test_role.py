"""What a worker's database role can and cannot do."""

from urllib.parse import urlsplit

import pytest

from tests.hosting.support import command, query


def test_role_reads_no_table_but_the_queues(queue):
    import psycopg

    tables = queue.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert ("users",) in tables
    for statement in [
        *(f"SELECT FROM {table}" for (table,) in tables),
        "UPDATE queue.pgqueuer SET payload = ''",
        "INSERT INTO queue.pgqueuer (priority, status, entrypoint) VALUES (0, 'queued', '')",
        "CREATE TABLE queue.more ()",
    ]:
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            query(queue.worker_url, statement)
    assert query(queue.worker_url, "SELECT payload FROM queue.pgqueuer") == []


def test_password_is_replaced_only_when_asked(queue):
    import psycopg

    make = ("database", "worker-role", "--database-url", queue.url, "--name", "rotated")
    first = command(*make)
    assert "--new-password" in command(*make, status=1)
    assert query(first, "SELECT 1") == [(1,)]
    second = command(*make, "--new-password")
    assert query(second, "SELECT 1") == [(1,)]
    with pytest.raises(psycopg.OperationalError, match="password"):
        query(first, "SELECT 1")


def test_workers_url_keeps_the_place_and_none_of_the_owners_secrets(postgres, queue):
    name = queue.url.rpartition("/")[2]
    password = urlsplit(queue.url).password
    place = f"host=127.0.0.1&port={postgres.port}&sslmode=disable"
    owners = f"postgresql:///{name}?{place}&user=scratchwork&password={password}"
    workers = command("database", "worker-role", "--database-url", owners, "--name", "elsewhere")
    assert workers.endswith(f"@/{name}?{place}")
    assert password not in workers
    assert query(workers, "SELECT current_user") == [("elsewhere",)]


def test_owner_is_not_made_a_worker(queue):
    make = ("database", "worker-role", "--database-url", queue.url, "--new-password")
    assert "can read accounts" in command(*make, "--name", "scratchwork", status=1)
    assert queue.query("SELECT 1") == [(1,)]


def test_worker_under_the_owners_role_says_so(queue, start_worker):
    assert "can read accounts" in start_worker(url=queue.url).log.read_text()


@pytest.mark.parametrize("mark", "@/#?")
@pytest.mark.parametrize("words", [("database", "worker-role"), ("users", "list")])
def test_malformed_url_is_refused_without_its_password(postgres, words, mark):
    url = f"postgresql://ada:secret{mark}secret@127.0.0.1:{postgres.port}/x"
    said = command(*words, "--database-url", url, status=1)
    assert "percent-encode" in said
    assert "secret" not in said


def test_database_needs_an_owner_but_no_particular_encoding(postgres):
    query(postgres.url(), "CREATE ROLE plain LOGIN PASSWORD 'plain'")
    query(postgres.url(), "CREATE DATABASE ascii ENCODING 'SQL_ASCII' TEMPLATE template0")
    where = ("--database-url", f"postgresql://plain:plain@127.0.0.1:{postgres.port}/ascii")
    query(postgres.url("ascii"), "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert "permission denied" in command("users", "list", *where, status=1)
    query(postgres.url("ascii"), "ALTER SCHEMA public OWNER TO plain")
    command("users", "add", "zoë", *where)
    assert command("users", "list", *where).split() == ["learner", "zoë"]


def test_queue_needs_postgres(tmp_path):
    assert "--database-url" in command("serve", "--queue", "--data-dir", tmp_path, status=2)
    assert "postgresql://" in command("worker", "--database-url", "sqlite:///x", status=1)
