"""What WebAssembly alone refuses, with the language policy off, and how the pool recovers."""

import asyncio
import os
import socket
import subprocess
import textwrap

import psutil
import pytest

from judge.answers import Answered
from judge.catalogue import BUILT_IN, folders_in
from judge.errors import Unavailable
from judge.job import Job, pack
from tests.judge.support import SHORT, SPIN


def attempt(wasm, body, **arguments):
    head = f"import _socket, os, sys, time, wit_world\ndef f({', '.join(arguments)}):\n"
    return wasm.call(head + textwrap.indent(body, " "), policy=False, **arguments)


def host_of(wasm):
    """The host process. In a Windows environment, a launcher stands before it."""
    started = psutil.Process(wasm.sandbox.link.process.pid)
    return [started, *started.children()][-1]


def test_guest_has_no_files(wasm, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("kept")
    for body in (
        "return open(path).read()",
        "open(path + '2', 'w')",
        "os.unlink(path)",
        "os.listdir(os.path.dirname(path))",
    ):
        assert attempt(wasm, body, path=str(secret)).failure.type == "FileNotFoundError", body
    assert [file.read_text() for file in tmp_path.iterdir()] == ["kept"]


def test_guest_has_no_sockets(wasm):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        body = "_socket.socket().connect(('127.0.0.1', port))"
        assert attempt(wasm, body, port=listener.getsockname()[1]).failure.type == "PermissionError"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_neither_guest_nor_host_has_the_environment(wasm):
    assert attempt(wasm, "return list(os.environ)").value == []
    assert "PATH" in os.environ
    assert "PATH" not in host_of(wasm).environ()


def test_nothing_carries_over_between_runs(wasm):
    body = "seen = hasattr(os, 'mark')\nos.mark = 1\nreturn seen"
    assert [attempt(wasm, body).value for _ in range(12)] == [False] * 12


def test_hashes_are_the_same_in_every_build(wasm):
    assert attempt(wasm, "return sys.flags.hash_randomization").value == 0


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("os.abort()", "runtime_error"),
        ("os._exit(0)", "runtime_error"),
        ("time.sleep(1000)", "runtime_error"),
        ("wit_world.emit('[\"accepted\"]\\n')", "runtime_error"),
        ("os.write(1, b'[\"value\",1,0.0]\\n'); raise ValueError", "runtime_error"),
        ("while 1: wit_world.emit('x' * 10**6)", "output_limit"),
    ],
)
def test_guest_that_crashes_waits_or_lies_gets_a_verdict(wasm, body, verdict):
    assert attempt(wasm, body).failure.verdict == verdict


def test_crash_has_its_line(wasm):
    failure = wasm.call("import queue\ndef f():\n queue.Queue().get()").failure
    assert (failure.verdict, failure.type, failure.line) == ("runtime_error", "Crash", 3)


def test_recursion_through_c_goes_as_deep_as_python_allows(wasm):
    source = "import functools\n@functools.cache\ndef f(n): return n and f(n - 1) + 1"
    assert wasm.call(source, n=900).value == 900
    failure = wasm.call(source + "\nimport sys; sys.setrecursionlimit(10**4)", n=10**5).failure
    assert (failure.type, failure.line) == ("RecursionError", 3)


def test_long_chain_of_objects_can_be_freed(wasm):
    source = "class Node: pass\ndef f():\n last = None\n for _ in range(30_000):\n"
    assert not wasm.call(source + "  node = Node(); node.parents = (last,); last = node").failure


def test_size_beyond_32_bits_gets_memory_limit(wasm):
    failure = wasm.call("def f():\n return [0] * 10**10").failure
    assert (failure.verdict, failure.line) == ("memory_limit", 2)


def test_line_tables_are_read_as_python_reads_them(wasm):
    from judge.sandbox.wasm.remains import line_at

    for function in (textwrap.TextWrapper._wrap_chunks, subprocess.Popen.__init__):
        code = function.__code__
        for start, _, line in code.co_lines():
            assert line in (None, line_at(code.co_linetable, code.co_firstlineno, start))


def test_time_spent_waiting_for_the_processor_is_not_charged(wasm):
    async def pause_mid_run():
        source = "import time\ndef f():\n end = time.process_time() + 0.1\n"
        source += " while time.process_time() < end: pass"
        job = Job(code={"s": source}, target="s:f", cases=[pack({})], seconds=0.1)
        run = asyncio.ensure_future(wasm.sandbox.run(job))
        await asyncio.sleep(0.03)
        host_of(wasm).suspend()
        await asyncio.sleep(0.35)
        host_of(wasm).resume()
        return await run

    assert wasm.wait(pause_mid_run()).results[0].failure is None


def test_killed_host_gives_no_verdict_and_then_recovers(wasm):
    async def kill_mid_run():
        run = asyncio.ensure_future(wasm.sandbox.run(SPIN))
        await asyncio.sleep(0.05)
        host_of(wasm).kill()
        await run

    with pytest.raises(Unavailable):
        wasm.wait(kill_mid_run())
    assert wasm.call("def f(): return 1").value == 1


def test_stuck_host_gives_no_verdict_and_is_replaced(wasm, monkeypatch):
    host_of(wasm).suspend()
    with monkeypatch.context() as patch:
        patch.setattr("judge.sandbox.wasm.pool.MAX_WALL_SECONDS", 0.05)
        with pytest.raises(Unavailable):
            wasm.wait(wasm.sandbox.run(SHORT))
    assert wasm.call("def f(): return 1").value == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", [folder.name for folder in folders_in(BUILT_IN)])
def test_challenge_accepts_its_solutions_and_rejects_its_mistakes(wasm, catalogue, name):
    challenge = catalogue.find(name[:2])
    hidden = wasm.wait(wasm.judge.answers(challenge).hidden())

    def passes(code):
        results = wasm.wait(wasm.sandbox.run(challenge.job(code, challenge.hidden))).results
        return len(results) == len(hidden) and all(map(Answered.passes, hidden, results))

    assert passes(challenge.solution)
    assert passes(challenge.alternative)
    assert [way.mistake.id for way in challenge.wrong_solutions if passes(way.source)] == []
