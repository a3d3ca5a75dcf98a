"""Sandboxes: places where a job can run and do no harm. With none that works, nothing runs."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from judge.errors import Unavailable
from judge.job import Sandbox

Kind = Literal["linux", "wasm"]


@asynccontextmanager
async def open_sandbox(kind: Kind | None = None) -> AsyncIterator[Sandbox]:
    if sys.platform != "linux" or kind == "wasm":
        raise Unavailable("No sandbox works here: Scratchwork needs Linux with seccomp.")
    from judge.sandbox.linux.pool import LinuxSandbox

    sandbox = LinuxSandbox()
    try:
        await sandbox.self_test()
        yield sandbox
    finally:
        sandbox.close()
