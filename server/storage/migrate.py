"""Runs the migrations with Alembic, all in one transaction."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from server.errors import StorageError


def upgrade_sqlite(path: Path) -> None:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), poolclass=sa.NullPool)
    with engine.begin() as connection:
        # Left to itself, the driver would commit each change of a table on its own.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _upgrade(connection)


async def upgrade_postgres(connect: Callable[[], Awaitable[Any]]) -> None:
    from sqlalchemy.ext.asyncio import create_async_engine

    engine = create_async_engine(
        "postgresql+asyncpg://", async_creator=connect, poolclass=sa.NullPool
    )
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    except sa.exc.DBAPIError as error:
        # The driver's own, which SQLAlchemy has wrapped twice.
        raise (error.orig and error.orig.__cause__) or error from None


def _upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "server.storage:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(
            f"This database was written by a newer Scratchwork, so upgrade to use it ({error})."
        ) from error
