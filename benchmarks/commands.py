"""Every command, as a process of its own, from its start to its exit."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks.attempts import KINDS, SIZES, Attempt, attempts
from benchmarks.caller import PAUSE, Caller
from benchmarks.harness import serving
from benchmarks.postgres import cluster, find_programs
from benchmarks.routes import lengthened
from benchmarks.sites import SCRATCHWORK
from benchmarks.table import Table
from judge.challenge import Challenge
from scratchwork.cli import main
from scratchwork.practice.session import file_name

ROUNDS = 3


@dataclass(frozen=True)
class Terminal:
    table: Table
    folder: Path

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {"SCRATCHWORK_DATA_DIR": str(self.folder / "data")}

    def run(
        self,
        name: str,
        *arguments: str,
        on: str = "",
        tenfold: bool = False,
        aim: float | None = None,
        status: int = 0,
    ) -> str:
        """`name` is the command, and after a comma any note on it."""
        command = [*SCRATCHWORK, *name.partition(",")[0].split(), *arguments]
        with self.table.timing(name, on, tenfold, aim):
            done = subprocess.run(
                command, cwd=self.folder, env=self.environment, capture_output=True, text=True
            )
        # Exit status 1 is a failed verdict, but also a failed command, which says why.
        assert (done.returncode, done.stderr) == (status, ""), done
        return done.stdout

    @contextmanager
    def running(self, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        with subprocess.Popen(
            [*SCRATCHWORK, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.terminate()


def measure(table: Table, challenges: list[Challenge]) -> None:
    # On a real disk, as the servers' databases are.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as folder:
        terminal = Terminal(table, Path(folder))
        terminal.run("list, on a new database")
        for _ in range(ROUNDS):
            terminal.run("--help", aim=150)
        _submit(terminal, challenges)
        _watch(terminal, challenges)
        _read(terminal, challenges)
        _look_back(terminal)
        terminal.run("new", "huber-loss")
        # Whether its library is installed is no fault of the command's.
        (terminal.folder / "huber-loss/oracle.py").unlink(missing_ok=True)
        terminal.run("check, of a new challenge", "huber-loss", aim=2000)
        _host(terminal)
    timed = [name.partition(",")[0] for name in table.rows]
    # `serve` has a section of its own.
    table.require(_names(main), [*timed, "serve"])


def _names(group: click.Group) -> Iterator[str]:
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from (f"{name} {inner}" for inner in _names(command))
        else:
            yield name


def _submit(terminal: Terminal, challenges: list[Challenge]) -> None:
    """Every challenge once, with the kinds of code taking turns: a process is dear."""
    for number in range(max(len(challenges), 6)):
        challenge = challenges[number % len(challenges)]
        attempt = Attempt(challenge, KINDS[number % 3], tenfold=number % 15 >= 12)
        (terminal.folder / "mine.py").write_text(attempt.code(), encoding="utf-8")
        terminal.run(
            f"submit, {attempt.kind}",
            *(challenge.slug, "mine.py"),
            on=challenge.slug,
            tenfold=attempt.tenfold,
            aim=700,
            status=int(attempt.kind != "right"),
        )


def _watch(terminal: Terminal, challenges: list[Challenge]) -> None:
    with terminal.running("watch", "--json") as watch:
        assert watch.stdout
        assert "Watching" in watch.stdout.readline()
        for challenge in challenges:
            first = Attempt(challenge, "wrong")
            for attempt in (first, *attempts(challenge)):
                name = f"watch, save to verdict, {attempt.kind}{', the first' * (attempt is first)}"
                code, aim = attempt.code(), 250 if attempt is first else 100
                time.sleep(PAUSE)
                with terminal.table.timing(name, challenge.slug, attempt.tenfold, aim):
                    (terminal.folder / file_name(challenge)).write_text(code, encoding="utf-8")
                    line = watch.stdout.readline()
                attempt.confirm(json.loads(line)["verdict"])


def _read(terminal: Terminal, challenges: list[Challenge]) -> None:
    """On the challenges with the shortest, the middle and the longest text."""
    ordered = sorted(challenges, key=lambda challenge: len(challenge.files.texts["challenge.md"]))
    for slug in {ordered[place].slug for place in (0, len(ordered) // 2, -1)}:
        terminal.run("start", slug, f"new-{slug}.py", on=slug)
        for name in ("show", "hint", "solution"):
            terminal.run(name, slug, on=slug)


def _look_back(terminal: Terminal) -> None:
    with serving("--data-dir", str(terminal.folder / "data")) as old, Caller(old.port) as caller:
        archive = caller.call("GET /api/export")
    for tenfold in SIZES:
        with serving() as server, Caller(server.port) as caller:
            caller.call("POST /api/import", lengthened(archive, tenfold))
            where = ("--data-dir", str(server.data_dir))
            terminal.run("list", *where, tenfold=tenfold)
            terminal.run("progress", *where, tenfold=tenfold)
            terminal.run("backup", f"backup-{tenfold}.db", *where, tenfold=tenfold)


def _host(terminal: Terminal) -> None:
    terminal.run("users add", "ada")
    terminal.run("users list")
    terminal.run("users role", "ada", "teacher")
    terminal.run("users reset-password", "ada")
    terminal.run("users claim", "ada")
    terminal.run("users delete", "ada", "--yes")
    if not find_programs():
        print("PostgreSQL is not installed, so its commands are left out.")
        return
    with cluster() as postgres:
        for tenfold in SIZES:
            url = ("--database-url", postgres.new_database())
            terminal.run("database move", f"backup-{tenfold}.db", *url, tenfold=tenfold)
        own_url = terminal.run("database worker-role", *url).strip()
        started = time.perf_counter()
        with terminal.running("worker", "--database-url", own_url) as worker:
            assert worker.stdout
            assert any("is ready" in line for line in worker.stdout), "the worker did not start"
            terminal.table.add("worker, until ready", (time.perf_counter() - started) * 1e3)
