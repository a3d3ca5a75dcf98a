"""A connection to the queue, as a server or a worker holds it.

Both sides work on pgqueuer's tables from a loop of their own. Its `QueueManager` runs four queries
in every worker whenever any row changes, and does not survive a lost connection.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from importlib.metadata import version
from typing import Any

import asyncpg
from pgqueuer import AsyncpgDriver, Queries
from pgqueuer.adapters.persistence import qb
from pgqueuer.domain.settings import DBSettings, Durability
from pgqueuer.domain.types import QueueEntrypoint

from server.storage.connecting import FAILURES, SILENCE_SECONDS, opened, reason

ENTRYPOINT = QueueEntrypoint(f"scratchwork {version('scratchwork')}")
"""What a job means depends on the judge that runs it, so releases don't take each other's."""
BEAT_SECONDS = 0.5
DEAD_SECONDS = 3.0
"""A worker that has been silent for this long is taken for dead."""
RECONNECT_SECONDS = 0.25

logger = logging.getLogger("scratchwork")


class _Names(DBSettings):
    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        # It would otherwise obey variables as common as CHANNEL and FUNCTION.
        return (sources["init_settings"],)


# A job matters only while its request waits, so it is kept out of the write-ahead log.
NAMES = _Names(db_schema="queue", durability=Durability.volatile)

# The tables swing between empty and full faster than statistics follow, and planning a dequeue
# takes longer than running it.
_TUNING = """
    SET synchronous_commit = off; SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off
"""


def queries_on(connection: asyncpg.Connection) -> Queries:
    return Queries(
        AsyncpgDriver(connection),
        qb.QueryBuilderEnvironment(settings=NAMES),
        qb.QueryQueueBuilder(settings=NAMES),
    )


class Link:
    def __init__(self, connection: asyncpg.Connection) -> None:
        self.queries = queries_on(connection)
        self.woken = asyncio.Event()
        self.notices: list[str] = []
        """The payloads of the notifications that have come, until someone takes them."""
        self._next_beat = 0.0

    async def rows(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        return [tuple(row.values()) for row in await self.queries.driver.fetch(sql, *values)]

    def beat_is_due(self) -> bool:
        now = asyncio.get_running_loop().time()
        if due := now >= self._next_beat:
            self._next_beat = now + BEAT_SECONDS
        return due

    async def wait(self) -> None:
        """Sleep until woken, or until the next beat."""
        timer = asyncio.get_running_loop().call_at(self._next_beat, self.woken.set)
        await self.woken.wait()
        timer.cancel()
        self.woken.clear()


@contextlib.asynccontextmanager
async def open_link(url: str, channel: str) -> AsyncIterator[Link]:
    """A link that is woken by notifications on `channel`."""

    def notice(_connection: object, _sender: int, _channel: str, payload: object) -> None:
        link.notices.append(str(payload))
        link.woken.set()

    async with opened(url, SILENCE_SECONDS) as connection:
        link = Link(connection)
        await connection.execute(_TUNING)
        await connection.add_listener(channel, notice)
        yield link


async def keep_trying(session: Callable[[], Awaitable[None]]) -> None:
    """Run a session again whenever it fails, until one returns."""
    loop = asyncio.get_running_loop()
    quiet_until = 0.0
    while True:
        try:
            return await session()
        except Exception as error:
            cause: BaseException = error
            while isinstance(cause, ExceptionGroup):
                cause = cause.exceptions[0]
            if loop.time() > quiet_until:
                quiet_until = loop.time() + 10
                if isinstance(cause, FAILURES):
                    logger.warning("The queue is out of reach, so trying again: %s", reason(cause))
                else:
                    logger.error("The queue failed, so starting again.", exc_info=cause)
        await asyncio.sleep(RECONNECT_SECONDS)
