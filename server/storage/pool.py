"""A few connections to PostgreSQL, lent in turn.

asyncpg's own pool starts a task and several timers for each loan, which shows under load.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from server.storage.connecting import SILENCE_SECONDS, connect, drop

CONNECTIONS = 8
IDLE_SECONDS = 60
"""Less than it takes a firewall to forget a connection."""


class Pool:
    def __init__(self, url: str) -> None:
        self._url = url
        self._turns = asyncio.Semaphore(CONNECTIONS)
        self._idle: list[tuple[asyncpg.Connection, float]] = []

    @asynccontextmanager
    async def borrowed(self, wait: float) -> AsyncIterator[asyncpg.Connection]:
        """A transaction that the borrower leaves open is rolled back."""
        async with asyncio.timeout(wait if self._turns.locked() else None):
            await self._turns.acquire()
        try:
            driver = self._take() or await connect(self._url, command_timeout=SILENCE_SECONDS)
            try:
                yield driver
            except (TimeoutError, asyncio.CancelledError):
                # A rollback might get no answer, or be followed by a thread's next statement.
                await drop(driver)
                raise
            finally:
                await self._put_back(driver)
        finally:
            self._turns.release()

    async def close(self) -> None:
        """Wait for those that are lent."""
        for _ in range(CONNECTIONS):
            await self._turns.acquire()
        for driver, _since in self._idle:
            driver.terminate()

    def _take(self) -> asyncpg.Connection | None:
        while self._idle:
            driver, since = self._idle.pop()
            if not driver.is_closed() and time.monotonic() < since + IDLE_SECONDS:
                return driver
            driver.terminate()
        return None

    async def _put_back(self, driver: asyncpg.Connection) -> None:
        try:
            if not driver.is_closed() and driver.is_in_transaction():
                await driver.execute("ROLLBACK")
        except BaseException:
            driver.terminate()
            raise
        self._idle.append((driver, time.monotonic()))
