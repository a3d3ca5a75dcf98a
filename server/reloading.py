"""Notices when an author saves a file, and tells the pages that are open."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path


class Announcer:
    def __init__(self) -> None:
        self._next = asyncio.Event()
        self.closed = asyncio.Event()

    def announce(self) -> None:
        event, self._next = self._next, asyncio.Event()
        event.set()

    def close(self) -> None:
        """Let the listeners go, since a server waits for them before it stops."""
        self.closed.set()
        self._next.set()

    async def listen(self) -> AsyncIterator[None]:
        """Yield at once, and again whenever there has been an announcement since."""
        while not self.closed.is_set():
            event = self._next
            yield
            await event.wait()


async def changes(folders: Sequence[Path], stop: asyncio.Event) -> AsyncIterator[None]:
    from watchfiles import Change, DefaultFilter, awatch

    ordinary = DefaultFilter()

    def matters(change: Change, path: str) -> bool:
        # Not the database, say, which may lie in the same folder. A folder has no suffix.
        return ordinary(change, path) and Path(path).suffix.lower() in (".py", ".md", "")

    async for _ in awatch(
        *folders, watch_filter=matters, step=30, stop_event=stop, ignore_permission_denied=True
    ):
        yield
