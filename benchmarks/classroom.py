"""A shared site with a class of 30 and one of 300, and the routes that only such a site has."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from benchmarks import million
from benchmarks.attempts import SIZES, Attempt
from benchmarks.caller import Caller
from benchmarks.sites import shared_site
from benchmarks.table import Table
from server.routes.callers import COOKIE
from server.storage import classes
from server.storage.database import Connection, T, Work, open_database

CLASS = "/api/classes/{class_id}"
MEMBER = f"{CLASS}/members/{{member_id}}"
SLUG = "layer-norm"
SUBMISSIONS = 75_000
ROUNDS = 3
PASSWORD = "correct horse"
ASSIGNMENT = {"title": "Week one", "challenges": [SLUG], "due_at": "2099-01-01T09:00:00Z"}


@dataclass(frozen=True)
class School:
    port: int
    teacher: str
    learner: str
    """The cookies of the teacher and of the keenest member of both classes."""
    member: int
    classes: dict[bool, int]
    """By `tenfold`."""


@contextmanager
def school() -> Iterator[School]:
    with shared_site("sqlite", "--no-rate-limits") as site:
        with Caller(site.port) as guest:
            guest.submit(Attempt(million.COURSE[SLUG], "wrong"))
        tokens = asyncio.run(_write(site.database, partial(million.fill, count=SUBMISSIONS)))
        teacher, learner = (f"{COOKIE}={tokens[role]}" for role in ("teacher", "learner"))
        with Caller(site.port, cookie=teacher) as caller:
            (large,) = (found["id"] for found in caller.call("GET /api/classes"))
            small = caller.call("POST /api/classes", {"name": "A tenth of them"})["id"]
            rows = caller.call(f"GET {CLASS}/grid", class_id=large)["rows"]
        members = sorted(row["id"] for row in rows)[: len(rows) // 10]

        def enrol(db: Connection) -> None:
            for member in members:
                classes.add_member(db, small, member)

        asyncio.run(_write(site.database, enrol))
        yield School(site.port, teacher, learner, members[0], {False: small, True: large})


async def _write(url: str, work: Work[T]) -> T:
    async with open_database(url) as database:
        return await database.write(work, long=True)


def call_routes(table: Table) -> None:
    with school() as site, Caller(site.port, table, site.teacher) as teacher:
        for number in range(ROUNDS):
            for tenfold in SIZES:
                _read(teacher, site, tenfold)
            with Caller(site.port, table) as learner:
                _run_a_class(teacher, learner, f"newcomer{number}")


def _read(teacher: Caller, site: School, tenfold: bool) -> None:
    call = partial(teacher.call, tenfold=tenfold, class_id=site.classes[tenfold])
    for path in ("", "/grid", "/grid.csv", "/mistakes"):
        call(f"GET {CLASS}{path}", aim=100)
    history = f"GET {MEMBER}/challenges/{{slug}}/submissions"
    newest = call(history, member_id=site.member, slug=SLUG)["items"][0]["id"]
    call(f"{history}/{{submission_id}}", member_id=site.member, slug=SLUG, submission_id=newest)


def _run_a_class(teacher: Caller, learner: Caller, username: str) -> None:
    """From making it to deleting it, with one member from signing up to leaving for good."""
    class_id = teacher.call("POST /api/classes", {"name": "Period 3"})["id"]
    teach = partial(teacher.call, class_id=class_id)
    teach("GET /api/classes")
    teach(f"PUT {CLASS}", {"name": "Period 4"})
    code = teach(f"POST {CLASS}/code")["code"]
    assignment = teach(f"POST {CLASS}/assignments", ASSIGNMENT)["id"]
    teach(f"PUT {CLASS}/assignments/{{assignment_id}}", ASSIGNMENT, assignment_id=assignment)
    teach(f"DELETE {CLASS}/assignments/{{assignment_id}}", assignment_id=assignment)

    learner.call("POST /api/accounts", {"username": username, "password": PASSWORD})
    learner.call("GET /api/invitations/{code}", code=code)
    learner.call("POST /api/memberships", {"code": code})
    learner.call("DELETE /api/memberships/{class_id}", class_id=class_id)
    learner.call("POST /api/memberships", {"code": code})
    learner.call("POST /api/sign-out")
    with Caller(teacher.connection.port, cookie=teacher.cookie) as quietly:
        (member,) = (r["id"] for r in quietly.call(f"GET {CLASS}/grid", class_id=class_id)["rows"])
    given = teach(f"POST {MEMBER}/password", member_id=member)["password"]
    teach(f"DELETE {MEMBER}", member_id=member)
    teach(f"DELETE {CLASS}")
    learner.call("POST /api/sign-in", {"username": username, "password": given})
    learner.call("POST /api/account/password", {"password": given, "new_password": PASSWORD})
    learner.call("POST /api/account/deletion", {"password": PASSWORD})
