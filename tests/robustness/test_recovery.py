"""A real server under mishaps: a clear error, then recovery, and nothing acknowledged is lost."""

import contextlib
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.robustness.programs import RIGHT, body
from tests.server.support import CHALLENGE, history, ok, refused, save, submit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Linux sandbox and prlimit")


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server("--shared", "--sandbox", "linux")


def post(server, code):
    return server.client.post(f"{CHALLENGE}/submissions", json={"code": code})


def ids(server):
    return [item["id"] for item in history(server.client)]


def wait_for_a_long_run(template):
    """The pool renices a run that has gone on for a while."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        with contextlib.suppress(psutil.NoSuchProcess):
            if any(child.nice() > template.nice() for child in template.children()):
                return
        time.sleep(0.01)
    pytest.fail("No run began.")


def test_killed_template_fails_the_run_in_it_and_no_other(server):
    submit(server.client)
    before = ids(server)
    [template] = psutil.Process(server.process.pid).children()
    with ThreadPoolExecutor() as threads:
        reply = threads.submit(post, server, body("while True: pass"))
        wait_for_a_long_run(template)
        template.kill()
        assert "restarts by itself" in refused(reply.result(), 503)
    after = submit(server.client)
    assert after["verdict"] == "accepted"
    assert ids(server) == [after["id"], *before]


def test_full_disk_refuses_writes_but_not_reads_and_then_recovers(server):
    submit(server.client)
    save(server.client, "saved in time")
    acknowledged = ids(server)
    # A session that was last seen days ago is written to even by a read.
    with contextlib.closing(sqlite3.connect(server.data_dir / "scratchwork.db")) as db, db:
        db.execute("UPDATE sessions SET seen_at = seen_at - 2 * 86400000000")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    full = (server.data_dir / "scratchwork.db-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (full, usual[1]))
    try:
        assert "nothing was changed" in refused(post(server, RIGHT), 503)
        refused(server.client.put(f"{CHALLENGE}/draft", json={"code": "too late"}), 503)
        assert ids(server) == acknowledged
        assert ok(server.client.get("/api/export"))["challenges"][0]["draft"]
        ok(server.client.post(f"{CHALLENGE}/runs", json={"code": RIGHT}))
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    after = submit(server.client)
    assert ids(server) == [after["id"], *acknowledged]
    assert ok(server.client.get(f"{CHALLENGE}/draft"))["code"] == "saved in time"


def test_endless_headers_are_cut_off(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    with connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET /api/health HTTP/1.1\r\nCookie: " + b"a" * 30_000_000)
    ok(server.client.put(f"{CHALLENGE}/draft", json={"code": "💡" * 64_000}))
