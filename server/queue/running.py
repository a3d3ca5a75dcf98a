"""What the commands `worker` and `database worker-role` do."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from uvicorn.loops.auto import auto_loop_factory

from judge.sandbox import Kind, open_sandbox
from server.errors import Refusal
from server.operations.metrics import Metrics
from server.queue import tables
from server.queue.worker import Worker
from server.storage.connecting import direct, prepare


def work(
    url: str, kind: Kind | None, metrics_at: tuple[str, int] | None, ready: Callable[[str], None]
) -> None:
    """Call `ready` with the sandbox's name once servers can see this worker."""
    metrics = Metrics(*metrics_at) if metrics_at else None

    async def run() -> None:
        async with open_sandbox(kind) as plain:
            sandbox = metrics.measured(plain) if metrics else plain
            worker = Worker(url, sandbox, lambda: ready(sandbox.name))
            if metrics:
                metrics.gauge("connected", "1 while the queue answers.", lambda: bool(worker.link))
            with metrics.published() if metrics else nullcontext():
                await worker.work()

    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(run())


async def make_worker_role(url: str, role: str, passfile: Path | None, *, replace: bool) -> str:
    """Return the URL for workers. It has no password if that went to a file."""
    await prepare(url)
    async with direct(url) as connection:
        await tables.install(connection)
        await connection.execute("BEGIN")
        password = await tables.add_worker_role(connection, role, replace=replace)
        if passfile:
            _write_private(passfile, f"*:*:*:{role}:{password}\n")
        await connection.execute("COMMIT")
        name = await connection.fetchval("SELECT current_database()")
    return _url_for(role if passfile else f"{role}:{password}", url, name)


def _url_for(login: str, owners_url: str, name: str) -> str:
    """The same place, and none of the owner's credentials."""
    parts = urlsplit(owners_url)
    public = {"host", "port", "sslmode", "sslrootcert"}
    kept = [(key, value) for key, value in parse_qsl(parts.query) if key in public]
    place = f"{parts.netloc.rpartition('@')[2]}/{quote(name, safe='')}"
    query = urlencode(kept, safe="/", quote_via=quote)
    return f"postgresql://{login}@{place}?{query}".removesuffix("?")


def _write_private(path: Path, text: str) -> None:
    try:
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(text)
        Path(file.name).replace(path)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from error
