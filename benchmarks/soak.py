"""A long run of mixed submissions, after which the server should be no larger than before.

    python -m benchmarks.soak [--count N] [options of `scratchwork serve`]

It exits with 1 if any verdict is wrong, or if memory, descriptors or processes grow. Run it as
root, to whom alone Linux shows a sandbox's memory and descriptors.
"""

import argparse
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import NamedTuple

import psutil

from benchmarks.harness import Client, Server, serving
from judge.catalogue import Catalogue

CLIENTS = 4
ROUNDS = 10
SLUG = "layer-norm"
FAILED = "wrong_answer runtime_error"

# About how often in 10,000, a body for `layer_norm`, and its verdict.
FAULTS = [
    (200, "return [", "syntax_error"),
    (200, "return x[len(x)]", "runtime_error"),
    (100, "import numpy", "not_allowed"),
    (20, "for i in range(200): print(i, x)", "wrong_answer"),
    (20, "x.append(x); return x", "wrong_answer"),
    (40, "return [0] * 10**8", "memory_limit"),
    (20, "return 'x' * 10**7", "output_limit"),
    (10, "return layer_norm(x, gamma, beta)", "runtime_error"),
    (10, "sum(range(150_000))", "wrong_answer"),
    (1, "while True: pass", "time_limit"),
]


class Attempt(NamedTuple):
    slug: str
    code: str
    verdicts: str


class Size(NamedTuple):
    megabytes: float
    descriptors: int
    processes: int
    threads: int


SLACK = Size(megabytes=20, descriptors=16, processes=4, threads=8)
"""The pool's spare children come and go, and the allocator keeps some of what was freed."""


def mix() -> dict[Attempt, float]:
    """Each kind of submission, and its weight."""
    weights: dict[Attempt, float] = {}
    challenges = Catalogue.load().challenges
    for slug, challenge in challenges.items():
        right, wrong = (8_200, 900) if slug == SLUG else (3, 1)
        weights[Attempt(slug, challenge.solution, "accepted")] = right
        ways = challenge.wrong_solutions if slug == SLUG else challenge.wrong_solutions[:1]
        for way in ways:
            weights[Attempt(slug, way.source, FAILED)] = wrong / len(ways)
    for weight, body, verdict in FAULTS:
        code = f"def layer_norm(x, gamma, beta, eps=1e-5):\n    {body}\n"
        weights[Attempt(SLUG, code, verdict)] = weight
    return weights


def send(server: Server, attempts: list[Attempt]) -> Counter[str]:
    """Count the verdicts, and as `unexpected` the replies that should have been otherwise."""

    def send_share(share: list[Attempt]) -> Counter[str]:
        verdicts: Counter[str] = Counter()
        with closing(Client(server.port)) as client:
            for slug, code, expected in share:
                try:
                    verdict = client.submit(slug, f"{code}\n# {time.time_ns()}")["verdict"]
                except RuntimeError as error:
                    verdict = str(error)
                if verdict not in expected.split():
                    print(f"{slug}: {verdict}, not {expected}", file=sys.stderr)
                    verdict = "unexpected"
                verdicts[verdict] += 1
        return verdicts

    with ThreadPoolExecutor(CLIENTS) as threads:
        shares = [attempts[first::CLIENTS] for first in range(CLIENTS)]
        return sum(threads.map(send_share, shares), Counter())


def size_of(server: Server) -> Size:
    # The pool replaces its last children just after the replies.
    time.sleep(0.3)
    megabytes, descriptors, threads = 0.0, 0, 0
    for process in (processes := server.processes()):
        # One that has ended and waits to be reaped still counts as a process.
        with suppress(psutil.NoSuchProcess):
            megabytes += process.memory_full_info().pss / 1e6
            descriptors += process.num_fds()
            threads += process.num_threads()
    return Size(round(megabytes, 1), descriptors, len(processes), threads)


def cpu_seconds(server: Server) -> float:
    """Of the server, and of the sandbox's process with the runs that it has reaped."""
    root = psutil.Process(server.pid)
    return sum(sum(process.cpu_times()[:4]) for process in [root, *root.children()])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=100_000)
    options, arguments = parser.parse_known_args()
    weights = mix()
    attempts = random.Random(0).choices([*weights], [*weights.values()], k=options.count)
    with serving(*arguments) as server:
        # The first failure on each challenge fills a cache of answers, which is no leak.
        verdicts = send(server, [*weights])
        first = last = size_of(server)
        row = "{:>12} {:>8} {:>10} {:>12} {:>10} {:>8} {:>12}".format
        print(row("submissions", "seconds", "PSS in MB", *Size._fields[1:], "CPU ms each"))
        print(row(0, 0, *first, ""), flush=True)
        started, done = time.monotonic(), 0
        for turn in range(ROUNDS):
            spent = cpu_seconds(server)
            verdicts += send(server, batch := attempts[turn::ROUNDS])
            done, last = done + len(batch), size_of(server)
            each = round((cpu_seconds(server) - spent) * 1e3 / max(len(batch), 1), 1)
            print(row(done, round(time.monotonic() - started), *last, each), flush=True)
    print(", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common()))
    grown = [
        name
        for name, before, after, slack in zip(Size._fields, first, last, SLACK, strict=True)
        if after > before + slack
    ]
    print(f"Grew: {', '.join(grown)}." if grown else "Nothing grew.")
    return int(bool(grown or verdicts["unexpected"]))


if __name__ == "__main__":
    sys.exit(main())
