"""What learners and teachers read, over HTTP, with a million submissions stored."""

import itertools
import random
import time
from collections.abc import Iterator
from typing import Any

import click
import uvloop

from benchmarks.harness import milliseconds
from benchmarks.load import Attempt, guest, verdict_of
from benchmarks.sites import Browser, Site, shared_site
from judge.catalogue import Catalogue
from server.accounts import sessions
from server.routes.callers import COOKIE
from server.storage import classes, clock, users
from server.storage.database import Connection, open_database

LEARNERS = 1_000
MEMBERS = 300
ROUNDS = 20
COURSE = Catalogue.load().challenges

# Every row is a copy of one real submission, so it has a real size.
_SUBMISSIONS = """
    WITH chosen (user_id, slug, created_at) AS (VALUES {})
    INSERT INTO submissions (user_id, slug, created_at, imported, verdict, grade, code)
    SELECT chosen.user_id, chosen.slug, chosen.created_at, imported, verdict, grade, code
    FROM chosen, submissions WHERE id = 1
"""
_STANDINGS = """
    INSERT INTO standings (user_id, slug, active_at, solved_at, accepted_at, attempts)
    SELECT user_id, slug, MAX(created_at), MAX(created_at), MAX(created_at), COUNT(*)
    FROM submissions WHERE id > 1 GROUP BY user_id, slug
"""
_MISTAKES = """
    INSERT INTO mistakes (user_id, slug, mistake, times, submission_id)
    SELECT user_id, slug, 'mistake ' || ((user_id + {}) & 7), COUNT(*), MAX(id)
    FROM submissions WHERE id > 1 GROUP BY user_id, slug
"""


def fill(db: Connection, count: int) -> dict[str, str]:
    """A class whose members have all tried the whole course. Return the two readers' tokens."""
    teacher = users.add(db, "teacher", "teacher")
    learners = [user for n in range(LEARNERS) if (user := users.add(db, "learner", f"l{n}"))]
    assert teacher
    class_id = classes.add(db, teacher.id, "Everyone", "code")
    for member in learners[:MEMBERS]:
        classes.add_member(db, class_id, member.id)
    whole_course = classes.StoredAssignment(0, "All", clock.now() - clock.DAY, True, list(COURSE))
    classes.put_assignment(db, class_id, whole_course)

    def rows() -> Iterator[str]:
        chance, slugs, start = random.Random(0), list(COURSE), clock.now() - count
        for n in range(count):
            # One learner has made a hundredth of them all, on one challenge.
            keen = n % 100 == 0
            learner = learners[0] if keen else chance.choice(learners)
            yield f"({learner.id}, '{'layer-norm' if keen else chance.choice(slugs)}', {start + n})"

    remaining = rows()
    while batch := list(itertools.islice(remaining, 5_000)):
        db.change(_SUBMISSIONS.format(", ".join(batch)))
    for statement in (_STANDINGS, _MISTAKES.format(0), _MISTAKES.format(1)):
        db.change(statement)
    return {"teacher": sessions.begin(db, teacher), "learner": sessions.begin(db, learners[0])}


async def measure(site: Site, count: int) -> None:
    challenge = COURSE["layer-norm"]
    await verdict_of(
        await guest(site), Attempt(challenge.slug, challenge.wrong_solutions[0].source)
    )
    async with open_database(site.database) as database:
        tokens = await database.write(lambda db: fill(db, count), long=True)
        if "postgres" in site.parts:
            # As autovacuum would have done long before.
            await database.read(lambda db: db.change("VACUUM ANALYZE"))
    learner, teacher = [
        await Browser.open(site, f"{COOKIE}={tokens[role]}") for role in ("learner", "teacher")
    ]
    history = "challenges/layer-norm/submissions"
    requests: list[tuple[Browser, str, str, Any]] = [
        (learner, "GET", "progress", None),
        (learner, "GET", "challenges", None),
        (learner, "GET", history, None),
        (learner, "POST", history, {"code": challenge.solution}),
        (teacher, "GET", "classes/1/grid", None),
        (teacher, "GET", "classes/1/grid?assignment=1", None),
        (teacher, "GET", "classes/1/mistakes", None),
        (teacher, "GET", "classes/1/grid.csv", None),
    ]
    for browser, method, path, body in requests:
        seconds, before = [], sum(site.cpu_seconds().values())
        for _ in range(ROUNDS):
            started = time.perf_counter()
            await browser.send(method, path, body)
            seconds.append(time.perf_counter() - started)
        median, p95 = milliseconds(seconds)
        cpu = (sum(site.cpu_seconds().values()) - before) / ROUNDS * 1e3
        print(f"    {method:4} {path:36} median {median:5.1f}   p95 {p95:5.1f}   CPU {cpu:5.1f} ms")


@click.command(help=__doc__)
@click.option("--on", type=click.Choice(["sqlite", "postgres"]), multiple=True, default=["sqlite"])
@click.option("--submissions", default=1_000_000, show_default=True)
def main(on: tuple[str, ...], submissions: int) -> None:
    for kind in on:
        print(f"{kind}: {submissions:,} submissions, a class of {MEMBERS} by {len(COURSE)}")
        with shared_site(kind) as site:
            uvloop.run(measure(site, submissions))


if __name__ == "__main__":
    main()
