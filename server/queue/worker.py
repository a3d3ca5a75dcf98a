"""The worker's side: it takes jobs from the queue, and runs each in a sandbox of its own."""

import asyncio
import gc
import signal
import uuid
from collections.abc import Callable
from datetime import timedelta

import msgspec
from pgqueuer.adapters.persistence.qb import QueryQueueBuilder
from pgqueuer.domain.types import JobId, QueueManagerId

from judge.errors import Unavailable
from judge.job import Job, Sandbox
from judge.sandbox.lanes import CORES
from server.queue import replies, tables
from server.queue.link import (
    DEAD_SECONDS,
    ENTRYPOINT,
    NAMES,
    Link,
    keep_trying,
    logger,
    open_link,
)
from server.storage.connecting import direct

AT_ONCE = 20 * CORES
"""More than a sandbox's slow lane holds, so that endless loops leave room for short runs."""
BATCH = 2 * CORES
DELIVERIES = 2
DRAIN_SECONDS = 20

_DEAD = timedelta(seconds=DEAD_SECONDS)
# pgqueuer's own query. Its `dequeue` would spend as long again on making a model of each row.
_CLAIM = (
    QueryQueueBuilder(settings=NAMES)
    .build_dequeue_query(
        batch_size=BATCH,
        entrypoints=[ENTRYPOINT],
        concurrency_limits=[0],
        queue_manager_id=QueueManagerId(uuid.UUID(int=0)),
        global_concurrency_limit=None,
        heartbeat_timeout=_DEAD,
    )
    .sql.replace("SELECT * FROM claimed", "SELECT id, payload, updated - created FROM claimed")
)
_ARRIVE = """
    INSERT INTO queue.workers VALUES ($1, $2, now())
    ON CONFLICT (id) DO UPDATE SET seen = now()
"""
_LEAVE = "DELETE FROM queue.workers WHERE id = $1"
# A job's `attempts` stays 0 when its worker dies, but the log has a row for each delivery.
_DELIVERED = "SELECT count(*) FROM queue.pgqueuer_log WHERE job_id = $1 AND status = 'picked'"
# If two workers ran a job, or its server has given up, the row is gone and nothing is sent.
_REPLY = """
    WITH done AS (DELETE FROM queue.pgqueuer WHERE id = $1 RETURNING id, headers)
    SELECT pg_notify(headers ->> 'server', id || ' ' || part)
    FROM done, string_to_table($2, E'\\n') AS part
"""

_decode = msgspec.json.Decoder(Job).decode


class Worker:
    def __init__(self, url: str, sandbox: Sandbox, ready: Callable[[], None]) -> None:
        self.link: Link | None = None
        self._url = url
        self._sandbox = sandbox
        self._ready: Callable[[], None] | None = ready
        self._id = QueueManagerId(uuid.uuid4())
        self._running: set[JobId] = set()
        self._stopping = False

    async def work(self) -> None:
        """Take jobs until SIGTERM or SIGINT, and then finish those in hand."""
        await self._check_role()
        loop = asyncio.get_running_loop()

        def stop() -> None:
            if not self._stopping:
                self._stopping = True
                drain.reschedule(loop.time() + (DRAIN_SECONDS if self.link else 0))
                if self.link:
                    self.link.woken.set()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        gc.freeze()
        try:
            async with asyncio.timeout(None) as drain:
                await keep_trying(self._session)
        except TimeoutError:
            logger.warning("Stopped without draining. Other workers will take any jobs left.")
        finally:
            self._stopping = True

    async def _check_role(self) -> None:
        async with direct(self._url) as connection:
            exposed = await tables.reads_accounts(connection)
        if exposed:
            logger.warning(
                "This worker's database role can read accounts."
                " `scratchwork database worker-role` makes one that cannot."
            )

    async def _session(self) -> None:
        """Losing the connection drops the jobs in hand, which are then delivered again."""
        if self._stopping:
            return
        try:
            async with (
                open_link(self._url, NAMES.channel) as link,
                asyncio.TaskGroup() as group,
            ):
                while not self._stopping:
                    await self._beat(link)
                    if await self._take(link, group) < BATCH:
                        await link.wait()
                await link.rows(_LEAVE, self._id)
                logger.info("Draining.", extra={"fields": {"jobs": len(self._running)}})
                while self._running:
                    await self._beat(link)
                    await link.wait()
        finally:
            self.link = None
            self._running.clear()

    async def _beat(self, link: Link) -> None:
        if not link.beat_is_due():
            return
        if self._running:
            await link.queries.update_heartbeat(list(self._running))
        if not self._stopping:
            await link.rows(_ARRIVE, self._id, ENTRYPOINT)
            self.link = link
            if ready := self._ready:
                self._ready = None
                ready()

    async def _take(self, link: Link, group: asyncio.TaskGroup) -> int:
        link.notices.clear()
        room = min(BATCH, AT_ONCE - len(self._running))
        if not room:
            return 0
        rows = await link.rows(_CLAIM, room, [ENTRYPOINT], self._id, _DEAD)
        for job, payload, age in rows:
            # After a late heartbeat, a job may come back to the worker that still has it.
            if job not in self._running:
                self._running.add(job)
                group.create_task(self._serve(link, job, payload, age))
        return len(rows)

    async def _serve(self, link: Link, job: JobId, payload: bytes, age: timedelta) -> None:
        await link.rows(_REPLY, job, replies.split(await self._reply(link, job, payload, age)))
        if self._stopping or len(self._running) > AT_ONCE - BATCH:
            link.woken.set()
        self._running.remove(job)

    async def _reply(self, link: Link, job: JobId, payload: bytes, age: timedelta) -> bytes:
        # A younger job can't have outlived a worker.
        if age > _DEAD:
            [(deliveries,)] = await link.rows(_DELIVERED, job)
            if deliveries > DELIVERIES:
                logger.error("Gave up on job %d: %d workers died with it.", job, DELIVERIES)
                return replies.KILLS_WORKERS
        try:
            return replies.write(await self._sandbox.run(_decode(payload)))
        except Unavailable as error:
            logger.warning("Job %d was not run: %s", job, error)
        except Exception:
            logger.exception("Job %d was not run.", job)
        return replies.NOT_RUN
