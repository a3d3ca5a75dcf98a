"""Notices when an author saves a file, and tells the pages that are open."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path


class Announcer:
    def __init__(self) -> None:
        self._next = asyncio.Event()
        self._closed = False

    def announce(self) -> None:
        event, self._next = self._next, asyncio.Event()
        event.set()

    def close(self) -> None:
        """Let the listeners go, since a server waits for them before it stops."""
        self._closed = True
        self._next.set()

    async def listen(self) -> AsyncIterator[None]:
        """Yields once at the start, and after each announcement since the last yield began."""
        while not self._closed:
            event = self._next
            yield
            await event.wait()


async def changes(folders: Sequence[Path]) -> AsyncIterator[None]:
    from watchfiles import awatch

    async for _ in awatch(*folders, step=30, ignore_permission_denied=True):
        yield
