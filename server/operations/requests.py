"""Counts and logs each request, once its reply has gone."""

import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from starlette.types import ASGIApp, Message, Receive, Scope, Send

logger = logging.getLogger("scratchwork")


class Served(NamedTuple):
    method: str
    route: str
    """The route's pattern. A path may hold a join code, and there is no end to their number."""
    status: int
    seconds: float
    verdict: str | None


class Observer:
    def __init__(
        self, app: ASGIApp, *, log_all: bool, count: Callable[[Served], None] | None
    ) -> None:
        self._app = app
        self._log_all = log_all
        self._count = count

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        status = 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        started = time.perf_counter()
        try:
            return await self._app(scope, receive, send_and_note)
        finally:
            seconds = round(time.perf_counter() - started, 5)
            route = getattr(scope.get("route"), "path", "other")
            self._record(Served(scope["method"], route, status, seconds, scope.get("verdict")))

    def _record(self, served: Served) -> None:
        if self._count:
            self._count(served)
        if served.status >= 500:
            logger.warning("request", extra={"fields": served._asdict()})
        elif self._log_all and served.route != "/api/health":
            logger.info("request", extra={"fields": served._asdict()})
