"""A stored verdict for N°09 over HTTP, beside a bare interpreter running the same solution."""

import itertools
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import click
import psutil

from benchmarks.harness import Client, Server, milliseconds, serving
from judge.catalogue import Catalogue
from judge.sandbox.lanes import CORES

CHALLENGE = Catalogue.load().challenges["layer-norm"]
CASES = [list(case.arguments.values()) for case in CHALLENGE.hidden[:20]]
BUBBLEWRAP = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/"]
PAUSE = 0.02
"""Before each timed run, so that no contender's clean-up is charged to the next."""

_numbers = itertools.count()


def fresh(source: str) -> str:
    """The same solution in a text, and a syntax tree, that nothing has seen before."""
    return source.replace("std", f"std_{next(_numbers)}")


def interpret(prefix: list[str]) -> None:
    program = f"{fresh(CHALLENGE.solution)}\nfor case in {CASES!r}:\n    layer_norm(*case)\n"
    subprocess.run([*prefix, sys.executable, "-I", "-S", "-c", program], check=True)


def submit(client: Client, source: str = CHALLENGE.solution, verdict: str = "accepted") -> None:
    reply = client.submit(CHALLENGE.slug, fresh(source))
    assert reply["verdict"] == verdict, reply
    assert verdict == "accepted" or (reply["mistake"] and reply["counterexample"]), reply


def latency(contenders: dict[str, Callable[[], None]], rounds: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            time.sleep(PAUSE)
            started = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - started)
    baseline, _ = milliseconds(times["bare interpreter"])
    for name, seconds in times.items():
        median, p95 = milliseconds(seconds)
        print(f"{name:24} median {median:6.2f} ms   p95 {p95:6.2f} ms   {median / baseline:.2f}x")


def rate(workers: list[Callable[[], None]], seconds: float) -> float:
    started = time.perf_counter()

    def work(run: Callable[[], None]) -> int:
        count = 0
        while time.perf_counter() < started + seconds:
            run()
            count += 1
        return count

    with ThreadPoolExecutor(len(workers)) as threads:
        return sum(threads.map(work, workers)) / (time.perf_counter() - started)


def throughput(server: Server, prefixes: dict[str, list[str]], rounds: int) -> None:
    """Every contender gets the same number of callers, enough to keep all cores busy."""
    callers = 4 * CORES
    totals = dict.fromkeys([*prefixes, "accepted"], 0.0)
    for _ in range(rounds):
        for name, prefix in prefixes.items():
            totals[name] += rate([partial(interpret, prefix)] * callers, 2)
        clients = [Client(server.port) for _ in range(callers)]
        totals["accepted"] += rate([partial(submit, client) for client in clients], 2)
        for client in clients:
            client.close()
    for name, total in totals.items():
        print(
            f"{name:24} {total / rounds:6.0f} a second   {total / totals['bare interpreter']:.2f}x"
        )


def plain_speed(client: Client) -> None:
    """The same arithmetic, timed by its own clock inside the sandbox and outside it."""
    program = (
        "import time\nstarted = time.process_time()\n"
        "def work():\n    return sum((i * 0.5 - 3) ** 2 for i in range(3_000_000))\n"
        "work()\nprint(time.process_time() - started)\n"
    )
    path = f"/api/challenges/{CHALLENGE.slug}/runs"
    inside, outside = [], []
    for _ in range(5):
        reply = client.send("POST", path, {"code": program + CHALLENGE.solution})
        inside.append(float(json.loads(reply)["printed"]))
        outside.append(float(subprocess.check_output([sys.executable, "-I", "-S", "-c", program])))
    print(f"learner's code takes {min(inside) / min(outside):.2f}x the time of plain CPython")


@click.command()
@click.option("--rounds", default=300, help="Timed runs of each contender.")
@click.option("--sandbox", type=click.Choice(["linux", "wasm"]), default="linux")
def main(rounds: int, sandbox: str) -> None:
    prefixes: dict[str, list[str]] = {"bare interpreter": []}
    if shutil.which("bwrap"):
        prefixes["bubblewrap"] = BUBBLEWRAP
    wrong = CHALLENGE.wrong_solutions[0].source
    print(f"Python {sys.version.split()[0]}, {CORES} cores, the {sandbox} sandbox")
    with serving("--sandbox", sandbox) as server:
        with closing(Client(server.port)) as client:
            contenders: dict[str, Callable[[], None]] = {
                **{name: partial(interpret, prefix) for name, prefix in prefixes.items()},
                "accepted": partial(submit, client),
                "wrong, with diagnosis": partial(submit, client, wrong, "wrong_answer"),
            }
            for warm_up in contenders.values():
                warm_up()
            latency(contenders, rounds)
            plain_speed(client)
        throughput(server, prefixes, max(rounds // 60, 1))
        time.sleep(0.5)
        try:
            print(f"server and idle pool: {server.megabytes():.0f} MB (PSS)")
        except psutil.AccessDenied:
            print("server and idle pool: only root may read a sandbox's memory use")


if __name__ == "__main__":
    main()
