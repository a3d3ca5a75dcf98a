"""A private PostgreSQL cluster, for benchmarks and tests."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg

NOBODY = 65534


def find_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Cluster:
    def __init__(self, folder: Path, *, synced: bool) -> None:
        programs = find_programs()
        assert programs, "PostgreSQL is not installed"
        self.folder = folder
        self.port = free_port()
        self._password = secrets.token_hex(16)
        (folder / "password").write_text(self._password)
        self._how: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            for path in (folder, folder / "password"):
                os.chown(path, NOBODY, NOBODY)
            self._how |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        settings = "-D data -U scratchwork -E UTF8 --no-locale --no-sync --pwfile password"
        access = "--auth-host scram-sha-256 --auth-local trust"
        subprocess.run(
            [programs / "initdb", *settings.split(), *access.split()], check=True, **self._how
        )
        self._command = [
            *[str(programs / "postgres"), "-D", "data", "-k", str(folder)],
            *["-h", "127.0.0.1", "-p", str(self.port), *([] if synced else ["-F"])],
        ]
        self.start()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://scratchwork:{self._password}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """Return its URL."""
        name = f"db_{secrets.token_hex(6)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self.url(name)

    def start(self) -> None:
        log = self.folder / "log"
        with log.open("a") as errors:
            self.process = subprocess.Popen(self._command, stderr=errors, **self._how)
        while self.process.poll() is None:
            try:
                return psycopg.connect(self.url()).close()
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self, *, crash: bool = False) -> None:
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()


@contextmanager
def cluster(*, synced: bool = True) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="scratchwork-postgres-") as folder:
        running = Cluster(Path(folder), synced=synced)
        try:
            yield running
        finally:
            running.stop(crash=True)
