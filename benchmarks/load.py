"""A shared site under load. Each command exits with 1 if a request failed or a verdict changed.

Learners keep to a timetable, and a reply is timed from when its request was due, so a stall counts
in full. The load comes from this process, on the same cores as everything that it measures.
"""

import asyncio
import gc
import gzip
import json
import random
import secrets
import sys
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import click
import uvloop

from benchmarks.harness import milliseconds
from benchmarks.sites import KINDS, Browser, Refused, Site, shared_site
from judge.catalogue import Catalogue
from judge.sandbox.lanes import CORES
from server.serving import allow_many_connections

PERIOD = 10.0
PASSWORD = "a password for a benchmark"


class Attempt(NamedTuple):
    slug: str
    code: str
    verdict: str | None = None


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    async def submit(self, browser: Browser, attempt: Attempt, due: float) -> None:
        try:
            verdict = await verdict_of(browser, attempt)
        except Refused as error:
            self.errors[str(error)] += 1
            return
        self.seconds.append(time.perf_counter() - due)
        if verdict != attempt.verdict:
            self.errors[f"{attempt.verdict} became {verdict}"] += 1

    def report(self, label: str) -> None:
        line = f"{label:30} {len(self.seconds):6} answered, {self.errors.total()} errors"
        if len(self.seconds) > 1:
            median, p95 = milliseconds(self.seconds)
            line += f"   median {median:.1f}   p95 {p95:.1f}   max {max(self.seconds) * 1e3:.0f} ms"
        print(line, flush=True)
        for error, times in self.errors.most_common():
            print(f"    {times} x {error}")
        FAILED.update(self.errors)


FAILED: Counter[str] = Counter()


async def verdict_of(browser: Browser, attempt: Attempt) -> str:
    key = secrets.token_hex(16)
    body = {"code": f"{attempt.code}\n_{key} = 0\n", "key": key}
    reply = await browser.send("POST", f"challenges/{attempt.slug}/submissions", body)
    return str(json.loads(reply if reply[:1] == b"{" else gzip.decompress(reply))["verdict"])


async def guest(site: Site) -> Browser:
    browser = await Browser.open(site)
    await browser.send("PUT", "challenges/layer-norm/draft", {"code": ""})
    return browser


async def attempts(site: Site, whole_course: bool, wrong: int) -> list[Attempt]:
    """Right and wrong solutions in proportion, with the verdicts that they get on an idle site."""
    course, found = Catalogue.load().challenges, []
    for challenge in course.values() if whole_course else [course["layer-norm"]]:
        browser = await guest(site)
        for code, share in [
            (challenge.solution, 100 - wrong),
            (challenge.wrong_solutions[0].source, wrong),
        ]:
            verdict = await verdict_of(browser, Attempt(challenge.slug, code))
            found += [Attempt(challenge.slug, code, verdict)] * share
    return found


class Crowd:
    """Learners who each submit every ten seconds, starting at random moments."""

    def __init__(self, browsers: list[Browser], choices: list[Attempt]) -> None:
        self.browsers = browsers
        self.choices = choices
        self.random = random.Random(0)

    async def submit_until(self, over: Callable[[float], bool]) -> Tally:
        """`over` is given the seconds since the start."""
        tally, started = Tally(), time.perf_counter()
        turns = [asyncio.Lock() for _ in self.browsers]
        timetable = sorted((self.random.uniform(0, PERIOD), n) for n in range(len(self.browsers)))

        async def submit(n: int, due: float) -> None:
            async with turns[n]:
                await tally.submit(self.browsers[n], self.random.choice(self.choices), due)

        async with asyncio.TaskGroup() as group:
            for offset, n in ((lap * PERIOD + at, n) for lap in range(999) for at, n in timetable):
                if over(offset):
                    break
                await asyncio.sleep(started + offset - time.perf_counter())
                # A timer may also fire a little early.
                group.create_task(submit(n, min(started + offset, time.perf_counter())))
        return tally


Scenario = Callable[[Site, Crowd, str], Coroutine[Any, Any, None]]


def on_each_site(given: dict[str, Any], scenario: Scenario) -> None:
    async def run(site: Site, kind: str) -> None:
        choices = await attempts(site, given["whole_course"], given["wrong"])
        crowd = Crowd([await guest(site) for _ in range(given["learners"])], choices)
        gc.freeze()
        await scenario(site, crowd, kind)

    # The limits leave room for a lecture hall behind one address, and not for more.
    flags = ["--no-rate-limits"] if given["learners"] > 1_200 else []
    for kind in given["on"]:
        with shared_site(kind, *flags, *given["flags"]) as site:
            uvloop.run(run(site, kind))
    sys.exit(bool(FAILED))


def crowd_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in [
        click.option("--on", type=click.Choice(KINDS), multiple=True, default=["sqlite", "queue"]),
        click.option("--learners", default=1_000, show_default=True),
        click.option("--wrong", default=30, show_default=True, help="Per cent of submissions."),
        click.option("--whole-course", is_flag=True, help="Every challenge, and not N°09 alone."),
        click.option("--flag", "flags", multiple=True, help="Pass this to `serve`."),
    ]:
        command = option(command)
    return command


@click.group(help=__doc__)
def main() -> None:
    allow_many_connections()
    print(f"Python {sys.version.split()[0]}, {CORES} cores")


@main.command()
@crowd_options
@click.option("--seconds", default=30, show_default=True)
def steady(seconds: int, **given: Any) -> None:
    """Learners submit every ten seconds."""
    medians = {}

    async def scenario(site: Site, crowd: Crowd, kind: str) -> None:
        before = site.cpu_seconds()
        tally = await crowd.submit_until(lambda elapsed: elapsed > seconds)
        tally.report(kind)
        costs = {name: after - before[name] for name, after in site.cpu_seconds().items()}
        each = [f"{name} {cost / len(tally.seconds) * 1e3:.2f} ms" for name, cost in costs.items()]
        print(f"    CPU for each submission: {', '.join(each)}")
        medians[kind] = milliseconds(tally.seconds)[0]
        if kind != "sqlite" and "sqlite" in medians:
            print(f"    adds {medians[kind] - medians['sqlite']:.1f} ms to the median")

    on_each_site(given, scenario)


@main.command()
@crowd_options
@click.option("--seconds", default=30, show_default=True)
@click.option("--spinners", default=10, show_default=True)
def spinning(seconds: int, spinners: int, **given: Any) -> None:
    """The same, while others submit one endless loop after another."""
    code = "def layer_norm(x, gamma, beta, eps=0):\n    while True:\n        pass\n"
    endless = Attempt("layer-norm", code, "time_limit")

    async def scenario(site: Site, crowd: Crowd, kind: str) -> None:
        spun, browsers = Tally(), [await guest(site) for _ in range(spinners)]
        others = asyncio.create_task(crowd.submit_until(lambda elapsed: elapsed > seconds))

        async def spin(browser: Browser) -> None:
            while not others.done():
                await spun.submit(browser, endless, time.perf_counter())
                await asyncio.sleep(0.1)

        await asyncio.gather(*map(spin, browsers))
        others.result().report(f"{kind}, the others")
        spun.report(f"{kind}, the endless loops")

    on_each_site(given, scenario)


@main.command("sign-ins")
@crowd_options
@click.option("--accounts", default=200, show_default=True)
def sign_ins(accounts: int, **given: Any) -> None:
    """The same, while many accounts sign in at one moment."""
    from server.accounts import passwords
    from server.storage import users
    from server.storage.database import open_database

    async def scenario(site: Site, crowd: Crowd, kind: str) -> None:
        names, hashed = [f"learner{n}" for n in range(accounts)], await passwords.hashed(PASSWORD)
        async with open_database(site.database) as database:
            await database.write(lambda db: [users.add(db, "learner", n, hashed) for n in names])
        browsers = [await Browser.open(site) for _ in names]
        signed, started = Tally(), time.perf_counter()

        async def sign_in(browser: Browser, name: str) -> None:
            try:
                await browser.send("POST", "sign-in", {"username": name, "password": PASSWORD})
                signed.seconds.append(time.perf_counter() - started)
            except Refused as error:
                signed.errors[str(error)] += 1

        signing = asyncio.gather(*map(sign_in, browsers, names))
        judged = await crowd.submit_until(lambda _: signing.done())
        signed.report(f"{kind}, sign-ins")
        judged.report(f"{kind}, verdicts meanwhile")

    on_each_site(given, scenario)


if __name__ == "__main__":
    main()
