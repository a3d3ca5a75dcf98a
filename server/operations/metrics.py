"""Prometheus metrics, on a port of their own so that the site never exposes them."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from judge.errors import Unavailable
from judge.job import Job, Outcome, Sandbox
from server.errors import Refusal
from server.operations.requests import Served

BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10)


class Metrics:
    def __init__(self, host: str, port: int) -> None:
        self._address = host, port
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        seconds = Histogram(
            "scratchwork_request_seconds",
            "Time taken to answer a request.",
            ["method", "route", "status"],
            buckets=BUCKETS,
            registry=registry,
        )
        verdicts = Counter(
            "scratchwork_verdicts", "Submissions answered.", ["verdict"], registry=registry
        )
        # Finding a series takes longer than adding to it.
        self._seconds, self._verdicts = cache(seconds.labels), cache(verdicts.labels)

    def count(self, served: Served) -> None:
        self._seconds(served.method, served.route, served.status).observe(served.seconds)
        if served.verdict:
            self._verdicts(served.verdict).inc()

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"scratchwork_{name}", meaning, registry=self.registry).set_function(read)

    def measured(self, sandbox: Sandbox) -> Sandbox:
        if hasattr(sandbox, "workers"):
            self.gauge("workers", "Workers that this server can see.", lambda: sandbox.workers)
        return _Measured(sandbox, self)

    @contextmanager
    def published(self) -> Iterator[None]:
        host, port = self._address
        prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
        try:
            server, _ = prometheus_client.start_http_server(port, host, self.registry)
        except OSError as error:
            raise Refusal(
                f"Cannot offer metrics on {host}, port {port}: {error.strerror}."
                " Choose another with --metrics-host or --metrics-port."
            ) from error
        with server:
            try:
                yield
            finally:
                server.shutdown()


class _Measured:
    def __init__(self, sandbox: Sandbox, metrics: Metrics) -> None:
        self.name = sandbox.name
        self._sandbox = sandbox
        self._running = 0
        self._seconds = Histogram(
            "scratchwork_job_seconds",
            "Time from handing a job to the sandbox until its outcome.",
            buckets=BUCKETS,
            registry=metrics.registry,
        )
        self._refused = Counter(
            "scratchwork_jobs_refused",
            "Jobs that the sandbox was too busy or too broken to run.",
            registry=metrics.registry,
        )
        metrics.gauge("jobs", "Jobs waiting or running.", lambda: self._running)

    async def run(self, job: Job) -> Outcome:
        started = time.perf_counter()
        self._running += 1
        try:
            outcome = await self._sandbox.run(job)
        except Unavailable:
            self._refused.inc()
            raise
        finally:
            self._running -= 1
        self._seconds.observe(time.perf_counter() - started)
        return outcome
