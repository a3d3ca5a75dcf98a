"""Starts the host process, and before it the builder if the cache doesn't hold the component."""

import asyncio
import contextlib
import os
import sys
from asyncio.subprocess import PIPE, Process
from pathlib import Path

from judge.errors import Unavailable
from judge.sandbox.wasm import cache, wire

# What Python itself may need in order to start. The rest may hold the server's secrets.
INHERITED = ("LD_LIBRARY_PATH", "PROCESSOR_ARCHITECTURE", "SYSTEMROOT")
BUILDING = "Building the WebAssembly sandbox. This happens once, and takes about half a minute."


async def start_host() -> Process:
    """A host that is ready for jobs. It exits when its standard input closes."""
    try:
        folder = cache.private_folder()
        path = folder / cache.name_for(cache.guest_sources())
        for _ in range(2):
            if not path.exists():
                path = folder / await _build(folder)
            host = await _start("host", path)
            if await _is_ready(host):
                # The builds that were used last are the ones that are kept.
                with contextlib.suppress(OSError):
                    os.utime(path)
                return host
            if host.returncode != wire.CANNOT_LOAD:
                break
            path.unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(f"The WebAssembly sandbox couldn't start: {error}.") from error
    raise Unavailable(f"The WebAssembly sandbox couldn't start: exit status {host.returncode}.")


async def stop(process: Process) -> None:
    assert process.stdin
    process.stdin.close()
    await process.wait()


async def _is_ready(host: Process) -> bool:
    assert host.stdout
    ready = False
    try:
        with contextlib.suppress(asyncio.IncompleteReadError):
            ready = bool(await host.stdout.readexactly(wire.HEADER.size))
    finally:
        if not ready:
            await stop(host)
    return ready


async def _build(folder: Path) -> str:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    console = Console(stderr=True, highlight=False, soft_wrap=True)
    console.print(BUILDING)
    columns = SpinnerColumn("line"), TimeElapsedColumn()
    builder = await _start("build", folder)
    assert builder.stdout
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as progress:
            progress.add_task("", total=None)
            while line := (await builder.stdout.readline()).decode().strip():
                if line.endswith(cache.SUFFIX):
                    return line
                console.print(f"  {line}")
    finally:
        await stop(builder)
    raise Unavailable(
        f"The WebAssembly sandbox couldn't be built in {folder}: see the error above."
    )


async def _start(module: str, argument: Path) -> Process:
    paths = [str(cache.HERE.parents[2]), *map(os.path.abspath, filter(None, sys.path))]
    inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-S", "-P", "-m", f"{__package__}.{module}", str(argument.resolve())),
        stdin=PIPE,
        stdout=PIPE,
        env=inherited | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"},
    )
