"""A real server to measure, and a client light enough not to be what gets measured."""

import json
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httptools
import psutil


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    data_dir: Path

    def processes(self) -> list[psutil.Process]:
        root = psutil.Process(self.pid)
        return [root, *root.children(recursive=True)]

    def megabytes(self) -> float:
        """PSS of the server and its sandbox. Linux shows a sandbox's memory to root alone."""
        return float(sum(process.memory_full_info().pss for process in self.processes()) / 1e6)


@contextmanager
def serving(*arguments: str) -> Iterator[Server]:
    """`scratchwork serve` on a new database, which is on a real disk so that syncs cost."""
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as folder:
        command = [
            sys.executable,
            "-m",
            "scratchwork",
            "serve",
            "--port",
            "0",
            "--data-dir",
            folder,
        ]
        with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                port = int(process.stdout.readline().rpartition(":")[2])
                yield Server(port, process.pid, Path(folder))
            finally:
                process.terminate()


class Client:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host = f"127.0.0.1:{port}"
        self.parser = httptools.HttpResponseParser(self)
        self.body = b""
        self.whole = False

    def on_body(self, chunk: bytes) -> None:
        self.body += chunk

    def on_message_complete(self) -> None:
        self.whole = True

    def send(self, method: str, path: str, content: Any = None) -> bytes:
        """The body of a successful reply."""
        body = b"" if content is None else json.dumps(content).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {self.host}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.body, self.whole = b"", False
        self.socket.sendall(head.encode() + body)
        while not self.whole:
            if not (data := self.socket.recv(65_536)):
                raise ConnectionError("the server closed the connection")
            self.parser.feed_data(data)
        if (status := self.parser.get_status_code()) >= 300:
            raise RuntimeError(f"{method} {path} gave {status}: {self.body[:200]!r}")
        return self.body

    def submit(self, slug: str, code: str) -> dict[str, Any]:
        return dict(
            json.loads(self.send("POST", f"/api/challenges/{slug}/submissions", {"code": code}))
        )

    def close(self) -> None:
        self.socket.close()


def milliseconds(seconds: Sequence[float]) -> tuple[float, float]:
    """The median and the 95th percentile."""
    return statistics.median(seconds) * 1e3, statistics.quantiles(seconds, n=20)[-1] * 1e3
