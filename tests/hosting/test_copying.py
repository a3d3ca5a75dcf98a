"""Backups, and moving from SQLite to PostgreSQL."""

import sqlite3
import threading
from contextlib import closing

import pytest

from server.storage import users
from server.storage.database import open_database
from tests.hosting.support import command, query
from tests.server.support import (
    CHALLENGE,
    EPS_OUTSIDE,
    history,
    in_hours,
    make_teacher,
    ok,
    save,
    sign_in,
    sign_up,
    submit,
)

AWKWARD = "# tab\t back\\slash \\N ünï 🐧\r\n"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}
    del rows["sqlite_sequence"]
    return {name: sorted(found, key=repr) for name, found in rows.items()}


def fill(site):
    """Put a row in every table, and return a member's client."""
    teacher = make_teacher(site, "grace")
    made = ok(teacher.post("/api/classes", json={"name": "ML 101"}))
    work = {"title": "One", "challenges": ["layer-norm"], "due_at": in_hours(1), "withhold": True}
    ok(teacher.post(f"/api/classes/{made['id']}/assignments", json=work))
    member = sign_up(site, "ada", class_code=made["code"])
    submit(member, EPS_OUTSIDE + AWKWARD, key="first")
    submit(member)
    save(member, AWKWARD)
    ok(member.post(f"{CHALLENGE}/practice"))
    site.call(site.service.database.write, lambda db: users.delete(db, users.add(db, "guest").id))
    return member


def test_everything_survives_backup_move_and_backup(open_site, postgres, tmp_path):
    live, first, second = (tmp_path / name for name in ("scratchwork.db", "1.db", "2.db"))
    member = fill(open_site(shared=True, database_url=None))
    assert "users: 2, submissions: 2" in command("backup", first, "--data-dir", tmp_path)
    url = postgres.new_database()
    assert "users: 2, submissions: 2" in command("database", "move", first, "--database-url", url)
    command("backup", second, "--database-url", url)
    assert all(contents(live).values())
    assert contents(live) == contents(first) == contents(second)
    assert {path.stat().st_mode & 0o777 for path in (first, second)} == {0o600}

    for place in (url, f"sqlite:///{second}"):
        site = open_site(shared=True, database_url=place)
        client = site.client()
        client.cookies = member.cookies
        assert history(client) == history(member)
        assert submit(client)["id"] == 3
        ok(sign_in(site.client(), "ada"))
        # The deleted guest had 3.
        assert site.call(site.service.database.write, lambda db: users.add(db, "guest")).id == 4


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
def test_backup_is_of_one_moment_while_writes_go_on(portal, database_url, tmp_path, meanwhile):
    done, begun = threading.Event(), threading.Event()

    def add(db):
        user = users.add(db, "guest")
        users.begin_session(db, user.key, user.id)

    def write():
        with portal.wrap_async_context_manager(open_database(database_url)) as database:
            while not done.is_set():
                portal.call(database.write, add)
                begun.set()

    writing = meanwhile(write)
    try:
        assert begun.wait(30)
        command("backup", tmp_path / "copy.db", "--database-url", database_url)
    finally:
        done.set()
    writing.result()
    rows = contents(tmp_path / "copy.db")
    assert len(rows["users"]) == len(rows["sessions"]) > 0


def test_backup_replaces_no_file_and_invents_no_database(tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("mine")
    assert "exists" in command("backup", kept, "--data-dir", tmp_path, status=1)
    assert "no database" in command("backup", tmp_path / "new", "--data-dir", tmp_path, status=1)
    assert "No backup" in command("backup", tmp_path / "a/b", "--data-dir", tmp_path, status=1)
    assert list(tmp_path.iterdir()) == [kept]
    assert kept.read_text() == "mine"


def test_move_is_all_or_nothing_and_only_into_an_empty_database(postgres_url, tmp_path):
    url = postgres_url
    move = ("database", "move", "--data-dir", tmp_path, "--database-url", url)
    command("users", "add", "ada", "--data-dir", tmp_path)
    with closing(sqlite3.connect(tmp_path / "scratchwork.db", isolation_level=None)) as db:
        db.execute("INSERT INTO drafts VALUES (404, 'of nobody', 1, 1, '')")
    assert "foreign key" in command(*move, status=1)
    assert query(url, "SELECT username FROM users") == []
    with closing(sqlite3.connect(tmp_path / "scratchwork.db", isolation_level=None)) as db:
        db.execute("DELETE FROM drafts")
    command(*move)
    assert "has users already" in command(*move, status=1)
    assert query(url, "SELECT username FROM users") == [("ada",)]


def test_move_refuses_a_file_that_is_served_or_is_not_ours(start_server, postgres_url, tmp_path):
    move = ("database", "move", "--database-url", postgres_url)
    server = start_server("--shared")
    assert "stop its server" in command(*move, "--data-dir", server.data_dir, status=1)
    (tmp_path / "empty").touch()
    assert "not a database of" in command(*move, tmp_path / "empty", status=1)
    (tmp_path / "text").write_text("Dear diary,\n" * 100)
    assert "not a database" in command(*move, tmp_path / "text", status=1)
