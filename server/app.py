"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from server.labs import routes as labs
from server.operations.requests import Observer
from server.routes import course, progress, site, work
from server.routes.guard import Guard
from server.routes.pages import Pages
from server.routes.problems import HANDLERS
from server.service import open_service
from server.settings import Settings

DESCRIPTION = (
    "Read challenges, run and submit code, and follow progress. Every error is an object with one"
    " sentence in `detail`. Accounts and classes exist only on a shared server."
)


def create_app(settings: Settings) -> FastAPI:
    """Nothing is opened until the app's lifespan begins."""
    metrics = None
    if settings.metrics_port:
        from server.operations.metrics import Metrics

        metrics = Metrics(settings.metrics_host, settings.metrics_port)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        opening = open_service(settings, metrics.measured) if metrics else open_service(settings)
        with metrics.published() if metrics else nullcontext():
            async with opening as app.state.service:
                yield

    # A request tries the routes in order, and submitting is the first of the first.
    routers = [work.router, course.router, progress.router, site.router, labs.router]
    if settings.shared:
        from server.routes import accounts, classes

        routers += [accounts.router, classes.router]
    app = FastAPI(
        title="Scratchwork",
        description=DESCRIPTION,
        version="1",
        # Including a router would put a second round of matching before each of its routes.
        routes=[route for router in routers for route in router.routes],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
        # With these on, every request pays to find out whether anyone is listening.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.default = Pages()
    if settings.shared:
        app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=1)
    app.add_middleware(Guard, shared=settings.shared)
    if settings.shared or settings.access_log or metrics:
        count = metrics.count if metrics else None
        app.add_middleware(Observer, log_all=settings.access_log, count=count)
    return app
