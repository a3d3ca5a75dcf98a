"""Runs the app under uvicorn until it is told to stop."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from server.app import create_app
from server.errors import Refusal
from server.service import Service
from server.settings import Settings

DRAIN_SECONDS = 20
MAX_DESCRIPTORS = 65_536
# Longer than a proxy keeps an idle connection, so that it never reuses one as it closes.
KEEP_ALIVE_SECONDS = 130
MAX_HEAD = 64_000


class _Protocol(HttpToolsProtocol):
    """Uvicorn's own keeps a request's headers in memory, however long they go on."""

    head_bytes = 0

    def data_received(self, data: bytes) -> None:
        in_head = self.scope is not (self.cycle and self.cycle.scope)
        self.head_bytes = self.head_bytes + len(data) if in_head else 0
        super().data_received(data)
        # The last piece of the headers may bring much of the body with it.
        if self.head_bytes > MAX_HEAD and self.scope is not (self.cycle and self.cycle.scope):
            self.send_400_response("The request's headers are too large.")


class _Server(uvicorn.Server):
    service: Service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.service.reloads.close()
        await super().shutdown(sockets)


def serve(settings: Settings, ready: Callable[[str], None]) -> None:
    """Call `ready` with the site's address once it can answer."""
    if settings.shared:
        allow_many_connections()
    app = create_app(settings)
    config = uvicorn.Config(
        app,
        http=_Protocol,
        ws="none",
        # Entered below instead, so that a failure to start is a sentence and not a traceback.
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=list(settings.proxies),
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    server = _Server(config)

    async def run(listener: socket.socket) -> None:
        async with app.router.lifespan_context(app):
            server.service = app.state.service
            # Uvicorn raises the signal again once it has drained, and we have yet to close.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, server.handle_exit)
            # What exists by now lives for ever, so no collection need visit it again.
            gc.freeze()
            gc.enable()
            host = f"[{settings.host}]" if ":" in settings.host else settings.host
            ready(f"http://{host}:{listener.getsockname()[1]}")
            await server.serve([listener])

    with _listen(settings) as listener, asyncio.Runner(loop_factory=config.get_loop_factory()) as r:
        r.run(run(listener))


def allow_many_connections() -> None:
    """Each takes a descriptor, and the usual soft limit is 1,024 of them or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MAX_DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, MAX_DESCRIPTORS)
        # macOS may refuse less than its hard limit promises.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise Refusal(
            f"Cannot listen on {settings.host}, port {settings.port}: {reason}."
            " Choose another with --host or --port."
        ) from error
    # Connections inherit it. Without it, a reply's body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
