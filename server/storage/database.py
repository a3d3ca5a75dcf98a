"""What the rest of the server knows of a database, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from server.errors import StorageError

# The newest migration. Knowing it here saves importing Alembic for a database that has it.
REVISION = "0001"
SQLITE = "sqlite:///"
CHANGED_MEANWHILE = "Something that this needs was changed or deleted meanwhile: try again."

T = TypeVar("T")
Row = tuple[Any, ...]


class Connection(ABC):
    """Runs statements whose parameters are written `:name`."""

    json_array: str
    """The aggregate that gathers the values of `{}` into the text of a JSON array."""

    @abstractmethod
    def change(self, sql: str, /, **values: Any) -> int:
        """Return how many rows changed."""

    @abstractmethod
    def change_each(self, sql: str, each: Iterable[dict[str, Any]]) -> None:
        """Run one statement with many sets of values, without a round trip for each."""

    @abstractmethod
    def rows(self, sql: str, /, **values: Any) -> list[Row]: ...

    @abstractmethod
    def insert(self, sql: str, /, **values: Any) -> int | None:
        """Return the new row's id, or None if a conflict left it out."""

    @abstractmethod
    def lock(self, user: int) -> None:
        """Keep other writers from this user's rows until the commit."""

    def row(self, sql: str, /, **values: Any) -> Row | None:
        rows = self.rows(sql, **values)
        return rows[0] if rows else None

    def mapped(self, convert: Callable[[Row], T], sql: str, /, **values: Any) -> list[T]:
        """Convert each row as it comes. `convert` may not use the connection."""
        return list(map(convert, self.rows(sql, **values)))


Work = Callable[[Connection], T]


class Database(ABC):
    """Runs plain functions of a connection without holding up the event loop.

    Work that may take more than a few milliseconds says so with `long`. A long read sees the
    database as of one moment.
    """

    @abstractmethod
    async def read(self, work: Work[T], *, long: bool = False) -> T: ...

    @abstractmethod
    async def write(self, work: Work[T], *, long: bool = False) -> T:
        """Return once all of the work is on disk. If it raises, none of it is."""

    @abstractmethod
    async def close(self) -> None: ...


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Open `sqlite:///PATH` or `postgresql://...`, creating or migrating its tables."""
    database = await _connect(url)
    try:
        yield database
    finally:
        await database.close()


async def _connect(url: str) -> Database:
    if url.startswith(SQLITE):
        from server.storage.sqlite import SQLite

        return SQLite(Path(url.removeprefix(SQLITE)))
    require_postgres(url)
    from server.storage.connecting import prepare
    from server.storage.postgres import PostgreSQL

    await prepare(url)
    return PostgreSQL(url)


def require_postgres(url: str) -> None:
    """Call this before importing anything that needs the `postgres` extra."""
    if not url.startswith(("postgresql://", "postgres://")):
        raise StorageError("The database's URL must start with postgresql://.")
    if not all(map(find_spec, ["asyncpg", "greenlet", "pgqueuer"])):
        raise StorageError(
            "PostgreSQL support isn't installed. In Scratchwork's folder, run `uv tool install"
            ' --reinstall ".[postgres]"`, or `pip install ".[postgres]"` in its environment.'
        )
