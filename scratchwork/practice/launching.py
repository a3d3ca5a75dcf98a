"""Starts the sandbox before the slow imports, so that the two take their time side by side."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any

from judge.sandbox import Kind, open_sandbox

if TYPE_CHECKING:
    from scratchwork.practice.session import Session

Action = Callable[["Session"], Awaitable[bool | None]]


async def launch(
    action: Action, *, runs_code: bool, sandbox: Kind | None, **settings: Any
) -> bool | None:
    async with AsyncExitStack() as stack:
        opening = None
        if runs_code:
            opening = asyncio.create_task(stack.enter_async_context(open_sandbox(sandbox)))
            # One turn of the loop is enough to spawn its process.
            await asyncio.sleep(0)
        try:
            # Imports make no garbage, and no later collection need visit what they made.
            gc.disable()
            from scratchwork.practice.session import perform

            gc.freeze()
            gc.enable()
            return await perform(action, opening, **settings)
        finally:
            if opening:
                opening.cancel()
                await asyncio.gather(opening, return_exceptions=True)
