"""Every route, over HTTP, on a warm server."""

import itertools
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks import classroom, labs
from benchmarks.attempts import KINDS, SIZES, Attempt, attempts, own_input
from benchmarks.caller import CHALLENGE, Caller, row_name
from benchmarks.harness import serving
from benchmarks.table import Table, summary
from benchmarks.verdict import interpret
from judge.challenge import Challenge
from server.app import create_app
from server.settings import Settings

BASELINE = "a bare interpreter running N°09"
ROUNDS = 3
USUAL_HISTORY = 10
"""Submissions to each challenge."""


def measure(table: Table, challenges: list[Challenge]) -> None:
    # An empty pack, because only a server that watches one has events.
    with (
        tempfile.TemporaryDirectory() as pack,
        serving("--challenges", pack) as server,
        Caller(server.port) as quietly,
        Caller(server.port, table) as caller,
    ):
        for challenge in challenges:
            quietly.submit(Attempt(challenge, "wrong"))
            quietly.call(f"GET {CHALLENGE}", slug=challenge.slug)
            _judge(caller, challenge)
            _work(caller, challenge)
            with table.timing(BASELINE):
                interpret([])
        for kind in ("wrong", "crashing"):
            failing = table.rows[f"{row_name(f'POST {CHALLENGE}/submissions')}, {kind}"]
            failing.aim, _, _ = summary(table.rows[BASELINE].usual)
        labs.call_routes(caller)
        for _ in range(ROUNDS):
            for path in ("health", "site", "events"):
                caller.call(f"GET /api/{path}")
        archive = quietly.call("GET /api/export")
    for tenfold in SIZES:
        with serving() as server, Caller(server.port, table) as caller:
            caller.call("POST /api/import", lengthened(archive, tenfold), tenfold=tenfold)
            _look_back(caller, challenges, tenfold)
    classroom.call_routes(table)
    paths = create_app(Settings(data_dir=Path(), shared=True)).openapi()["paths"]
    table.require(
        (row_name(f"{method.upper()} {path}") for path in paths for method in paths[path]),
        (name.partition(",")[0] for name in table.rows),
    )


def lengthened(archive: dict[str, Any], tenfold: bool) -> dict[str, Any]:
    """An export, with its submissions repeated or cut to make a history of a set length."""

    def history(submissions: list[dict[str, Any]]) -> list[dict[str, Any]]:
        start = datetime.fromisoformat(submissions[0]["created_at"])
        short = [one for one in submissions if len(one["code"]) < 2 * len(submissions[0]["code"])]
        length = USUAL_HISTORY * (10 if tenfold else 1)
        return [
            one | {"created_at": (start - timedelta(minutes=minutes)).isoformat()}
            for minutes, one in zip(range(length), itertools.cycle(short))
        ]

    worked = [one | {"submissions": history(one["submissions"])} for one in archive["challenges"]]
    return archive | {"challenges": worked}


def _judge(caller: Caller, challenge: Challenge) -> None:
    runs, slug = f"POST {CHALLENGE}/runs", challenge.slug
    for attempt in attempts(challenge):
        for _ in range(1 if attempt.tenfold else ROUNDS):
            caller.submit(attempt)
    for attempt in attempts(challenge):
        body = {"code": attempt.code()}
        caller.call(runs, body, note=attempt.kind, tenfold=attempt.tenfold, slug=slug)
    for tenfold in SIZES:
        given = own_input(challenge, tenfold)
        for note, trace in (("own input", False), ("traced", True)):
            tried = {"code": challenge.solution, "input_text": given, "trace": trace}
            reply = caller.call(runs, tried, note=note, tenfold=tenfold, slug=slug)
            assert reply["cases"], reply


def _work(caller: Caller, challenge: Challenge) -> None:
    slug = challenge.slug
    caller.call(f"GET {CHALLENGE}", slug=slug)
    for tenfold in SIZES:
        body = {"code": Attempt(challenge, KINDS[0], tenfold).code()}
        caller.call(f"PUT {CHALLENGE}/draft", body, tenfold=tenfold, slug=slug)
        caller.call(f"GET {CHALLENGE}/draft", tenfold=tenfold, slug=slug)
        caller.call(f"POST {CHALLENGE}/timing", body, tenfold=tenfold, slug=slug)
    caller.call(f"POST {CHALLENGE}/practice", slug=slug)
    caller.call(f"GET {CHALLENGE}/kept-drafts", slug=slug)
    caller.call(f"POST {CHALLENGE}/hints/{{n}}", slug=slug, n=len(challenge.hints))
    caller.call(f"POST {CHALLENGE}/solution", slug=slug)
    caller.call(f"GET {CHALLENGE}/help", slug=slug)


def _look_back(caller: Caller, challenges: list[Challenge], tenfold: bool) -> None:
    history = f"GET {CHALLENGE}/submissions"
    for slug in (challenge.slug for challenge in challenges):
        newest = caller.call(history, tenfold=tenfold, aim=100, slug=slug)["items"][0]["id"]
        one = f"{history}/{{submission_id}}"
        caller.call(one, tenfold=tenfold, slug=slug, submission_id=newest)
    for _ in range(ROUNDS):
        caller.call("GET /api/progress", tenfold=tenfold, aim=100)
        for path in ("challenges", "tracks", "export"):
            caller.call(f"GET /api/{path}", tenfold=tenfold)
    for topic in (topic["slug"] for topic in caller.call("GET /api/topics", tenfold=tenfold)):
        caller.call("GET /api/topics/{topic}", on=topic, tenfold=tenfold, topic=topic)
