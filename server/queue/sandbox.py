"""The server's side: a sandbox whose jobs run on workers."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from typing import NamedTuple

import msgspec

from judge.errors import Unavailable
from judge.job import Job, Outcome
from judge.sandbox.lanes import BUSY, MAX_WAIT
from server.queue import replies, tables
from server.queue.link import DEAD_SECONDS, ENTRYPOINT, Link, keep_trying, open_link
from server.storage.connecting import direct

RESTART_SECONDS = 10.0
"""How long the job of a dead worker waits for another to come."""
MAX_SECONDS = 120.0
TIDY_SECONDS = 30.0
NO_WORKER = "No worker is running, so nothing can be judged. Your code is safe: try again later."
NO_QUEUE = "The judge's queue does not answer. Your code is safe: try again in a moment."

# pgqueuer's `enqueue` takes twice the processor time, for options that these jobs don't have.
_ADD = """
    INSERT INTO queue.pgqueuer (priority, status, entrypoint, headers, payload)
    SELECT 0, 'queued', $1, jsonb_build_object('server', $2::text), unnest($3::bytea[])
    RETURNING id::text
"""
_WORKERS = f"""
    SELECT count(*) FROM queue.workers
    WHERE entrypoint = $1 AND seen > now() - interval '{DEAD_SECONDS} s'
"""
_GIVE_UP = f"""
    DELETE FROM queue.pgqueuer WHERE id = ANY($1::text[]::bigint[]) AND CASE status
        WHEN 'queued' THEN $2 OR created < now() - interval '{MAX_WAIT} s'
        ELSE heartbeat < now() - interval '{RESTART_SECONDS} s'
    END
    RETURNING id::text
"""
# The log, and whatever a server or a worker left behind when it was killed.
_TIDY = f"""
    WITH jobs AS (DELETE FROM queue.pgqueuer WHERE created < now() - interval '{MAX_SECONDS} s'),
    workers AS (DELETE FROM queue.workers WHERE seen < now() - interval '{MAX_SECONDS} s')
    DELETE FROM queue.pgqueuer_log WHERE created < now() - interval '{MAX_SECONDS} s'
"""


class _Waiter(NamedTuple):
    payload: bytes
    reply: asyncio.Future[bytes]
    parts: replies.Parts

    def refuse(self, reason: str) -> None:
        if not self.reply.done():
            self.reply.set_exception(Unavailable(reason))


class QueueSandbox:
    name = "queue"

    def __init__(self, url: str, limit: int) -> None:
        self.workers = 0
        self.connected = asyncio.Event()
        self._url = url
        self._room = limit
        self._link: Link | None = None
        self._unsent: list[_Waiter] = []
        self._sent: dict[str, _Waiter] = {}

    async def run(self, job: Job) -> Outcome:
        if self._link is None:
            raise Unavailable(NO_QUEUE)
        if not self._room:
            raise Unavailable(BUSY)
        loop = asyncio.get_running_loop()
        waiter = _Waiter(msgspec.json.encode(job), loop.create_future(), replies.Parts())
        self._unsent.append(waiter)
        self._link.woken.set()
        timer = loop.call_later(MAX_SECONDS, waiter.refuse, BUSY)
        self._room -= 1
        try:
            return replies.read(job, await waiter.reply)
        finally:
            self._room += 1
            timer.cancel()

    async def session(self) -> None:
        """Carry jobs and replies until the connection is lost."""
        # A crash of the database starts the ids of jobs again, so no name outlives its connection.
        server = f"scratchwork_{secrets.token_hex(8)}"
        try:
            async with open_link(self._url, server) as self._link:
                self.connected.set()
                await self._pump(self._link, server)
        finally:
            for waiter in [*self._unsent, *self._sent.values()]:
                waiter.refuse(NO_QUEUE)
            self._link, self._unsent, self._sent, self.workers = None, [], {}, 0

    async def _pump(self, link: Link, server: str) -> None:
        """Whatever arrives during one statement shares the next, so load makes batches."""
        loop = asyncio.get_running_loop()
        tidy_at = 0.0
        while True:
            self._collect(link)
            if link.beat_is_due() or (self._unsent and not self.workers):
                await self._watch(link)
            if self._unsent:
                await self._send(link, server)
            if loop.time() > tidy_at:
                tidy_at = loop.time() + TIDY_SECONDS
                await link.rows(_TIDY)
            await link.wait()

    async def _send(self, link: Link, server: str) -> None:
        batch = self._unsent[:]
        if self.workers:
            added = await link.rows(_ADD, ENTRYPOINT, server, [waiter.payload for waiter in batch])
            self._sent.update(zip((job for (job,) in added), batch, strict=True))
        else:
            for waiter in batch:
                waiter.refuse(NO_WORKER)
        del self._unsent[: len(batch)]

    def _collect(self, link: Link) -> None:
        for notice in link.notices:
            job, _, part = notice.partition(" ")
            waiter = self._sent.get(job)
            if waiter and not waiter.reply.done() and waiter.parts.add(part):
                waiter.reply.set_result(self._sent.pop(job).parts.joined())
        link.notices.clear()

    async def _watch(self, link: Link) -> None:
        """Count the workers, and withdraw the jobs that none of them is going to finish."""
        [(self.workers,)] = await link.rows(_WORKERS, ENTRYPOINT)
        self._sent = {job: waiter for job, waiter in self._sent.items() if not waiter.reply.done()}
        if self._sent:
            for (job,) in await link.rows(_GIVE_UP, list(self._sent), not self.workers):
                self._sent.pop(job).refuse(BUSY if self.workers else NO_WORKER)


@contextlib.asynccontextmanager
async def open_queue(url: str, limit: int) -> AsyncIterator[QueueSandbox]:
    """At most `limit` of this server's jobs are waiting or running."""
    async with direct(url) as connection:
        await tables.install(connection)
    sandbox = QueueSandbox(url, limit)
    task = asyncio.create_task(keep_trying(sandbox.session))
    try:
        await sandbox.connected.wait()
        yield sandbox
    finally:
        task.cancel()
        await asyncio.wait([task])
