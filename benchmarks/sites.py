"""Shared sites to put under load, and a browser light enough to have a thousand of."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import httptools
import psutil

from benchmarks.harness import serving
from server.settings import Settings

KINDS = ("sqlite", "postgres", "queue")
SCRATCHWORK = [sys.executable, "-m", "scratchwork"]


@dataclass(frozen=True)
class Site:
    port: int
    database: str
    parts: dict[str, int]
    """The first process of the server, and of the database and the worker if there are any."""

    def cpu_seconds(self) -> dict[str, float]:
        """Of each part, with its children, living or reaped."""
        totals = dict.fromkeys(self.parts, 0.0)
        for name, pid in self.parts.items():
            root = psutil.Process(pid)
            for process in [root, *root.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    totals[name] += sum(process.cpu_times()[:4])
        return totals


@contextmanager
def shared_site(kind: str, *flags: str) -> Iterator[Site]:
    """On SQLite, on PostgreSQL, or on PostgreSQL with one worker. Every commit is synced."""
    with ExitStack() as stack:
        url, parts = None, {}
        if kind != "sqlite":
            from benchmarks.postgres import cluster

            postgres = stack.enter_context(cluster())
            url, parts["postgres"] = postgres.new_database(), postgres.process.pid
            flags += ("--database-url", url)
        if url and kind == "queue":
            flags += ("--queue",)
            parts["worker"] = stack.enter_context(_worker(url))
        server = stack.enter_context(serving("--shared", *flags))
        database = Settings(data_dir=server.data_dir, database_url=url).database
        yield Site(server.port, database, {"server": server.pid, **parts})


@contextmanager
def _worker(url: str) -> Iterator[int]:
    make_role = [*SCRATCHWORK, "database", "worker-role", "--database-url", url]
    own_url = subprocess.check_output(make_role, text=True).strip()
    command = [*SCRATCHWORK, "worker", "--database-url", own_url]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            assert process.stdout.readline(), "the worker did not start"
            yield process.pid
        finally:
            process.kill()


class Refused(Exception):
    pass


class Browser(asyncio.Protocol):
    """One kept-alive connection and its cookie."""

    transport: asyncio.Transport
    reply: asyncio.Future[bytes]

    def __init__(self, cookie: str) -> None:
        self.cookie = cookie
        self.parser = httptools.HttpResponseParser(self)
        self.chunks: list[bytes] = []

    @classmethod
    async def open(cls, site: Site, cookie: str = "") -> "Browser":
        loop, browser = asyncio.get_running_loop(), cls(cookie)
        browser.transport, _ = await loop.create_connection(lambda: browser, "127.0.0.1", site.port)
        return browser

    async def send(self, method: str, path: str, content: Any = None) -> bytes:
        """The body of a successful reply, which is gzipped if it is large."""
        if self.transport.is_closing():
            raise Refused("no connection")
        body = b"" if content is None else json.dumps(content).encode()
        head = (
            f"{method} /api/{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        self.chunks, self.reply = [], asyncio.get_running_loop().create_future()
        self.transport.write(head.encode() + body)
        return await self.reply

    def data_received(self, data: bytes) -> None:
        self.parser.feed_data(data)

    def on_header(self, name: bytes, value: bytes) -> None:
        if name == b"set-cookie":
            self.cookie = value.partition(b";")[0].decode()

    def on_body(self, chunk: bytes) -> None:
        self.chunks.append(chunk)

    def on_message_complete(self) -> None:
        body, status = b"".join(self.chunks), self.parser.get_status_code()
        if self.reply.done():
            return
        if status < 300:
            self.reply.set_result(body)
        else:
            self.reply.set_exception(Refused(f"{status} {body[:200].decode(errors='replace')}"))

    def connection_lost(self, exc: Exception | None) -> None:
        if hasattr(self, "reply") and not self.reply.done():
            self.reply.set_exception(Refused("the connection was lost"))
