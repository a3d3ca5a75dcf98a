"""Calls routes by their names in the OpenAPI schema, so that what was timed can be told."""

import gzip
import json
import time
from contextlib import AbstractContextManager, nullcontext
from http.client import HTTPConnection
from typing import Any, Self

from benchmarks.attempts import Attempt
from benchmarks.table import Table

CHALLENGE = "/api/challenges/{slug}"
PAUSE = 0.01
"""Before code is run, so that refilling the pool after one run isn't charged to the next."""


class Caller:
    """A browser's connection and cookie. With no table, it times nothing."""

    def __init__(self, port: int, table: Table | None = None, cookie: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port)
        self.table = table
        self.cookie = cookie

    def __enter__(self) -> Self:
        self.connection.connect()
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def call(
        self,
        route: str,
        body: Any = None,
        *,
        note: str = "",
        query: str = "",
        on: str = "",
        tenfold: bool = False,
        aim: float | None = None,
        **parameters: object,
    ) -> Any:
        """`route` is a method and a path, whose `{names}` are filled from `parameters`."""
        method, path = route.format(**parameters).split()
        content = None if body is None else json.dumps(body).encode()
        headers = {
            "Content-Type": "application/json",
            "Accept-Encoding": "gzip",
            "Cookie": self.cookie,
        }
        clock: AbstractContextManager[None] = nullcontext()
        if self.table:
            name = row_name(route) + (note and f", {note}")
            clock = self.table.timing(name, on or str(parameters.get("slug", "")), tenfold, aim)
            if method == "POST":
                time.sleep(PAUSE)
        with clock:
            self.connection.request(method, path + query, content, headers)
            reply = self.connection.getresponse()
            # A stream of events never ends, so its first line stands for it.
            endless = reply.headers.get_content_type() == "text/event-stream"
            data = reply.readline() if endless else reply.read()
        if endless:
            reply.close()
            self.connection.close()
        if reply.getheader("Content-Encoding"):
            data = gzip.decompress(data)
        assert reply.status < 300, f"{method} {path} gave {reply.status}: {data[:300]!r}"
        self.cookie = reply.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return json.loads(data) if data and reply.headers.get_content_subtype() == "json" else data

    def submit(self, attempt: Attempt, note: str = "", aim: float | None = None) -> Any:
        reply = self.call(
            f"POST {CHALLENGE}/submissions",
            {"code": attempt.code()},
            note=note or attempt.kind,
            tenfold=attempt.tenfold,
            aim=aim,
            slug=attempt.challenge.slug,
        )
        attempt.confirm(reply["verdict"])
        return reply


def row_name(route: str) -> str:
    """Shortened, since a table is hard to read with the same prefix on every line."""
    short = route.replace("/api", "").replace("_id}", "}")
    return short.replace("/challenges/{slug}/", "/…/").replace("/classes/{class}/", "/class…/")
