"""Starting a server, and what is slow only the first time."""

import shutil
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from benchmarks.attempts import KINDS, Attempt
from benchmarks.caller import CHALLENGE, Caller
from benchmarks.harness import serving
from benchmarks.table import Table
from judge.catalogue import Catalogue
from judge.challenge import Challenge

ROUNDS = 3


def measure(table: Table, challenges: list[Challenge]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pack = _copies(Path(scratch, "pack"), 9)
        for number in range(ROUNDS):
            data = ("--data-dir", str(Path(scratch, str(number))))
            _start(table, "serve, until it answers, on a new database", False, *data)
            _start(table, "serve, until it answers", False, *data)
        _start(table, "serve, until it answers", True, *data, "--challenges", str(pack))
        _reload(table, pack)
    # Each kind gets a server of its own, so that none finds answers that another has paid for.
    for kind in KINDS:
        with serving() as server, Caller(server.port, table) as caller:
            for challenge in challenges:
                caller.submit(Attempt(challenge, kind), f"the first, {kind}", aim=250)
    with serving() as server, Caller(server.port, table) as caller:
        for challenge in challenges:
            caller.call(f"GET {CHALLENGE}", note="the first", slug=challenge.slug)


def _start(table: Table, name: str, tenfold: bool, *flags: str) -> None:
    started = time.perf_counter()
    with serving(*flags) as server, Caller(server.port) as caller:
        served = len(caller.call("GET /api/challenges"))
        table.add(name, (time.perf_counter() - started) * 1e3, f"{served} served", tenfold, 1500)


def _reload(table: Table, pack: Path) -> None:
    file = next(pack.glob("*/challenge.md"))
    with (
        serving("--challenges", str(pack)) as server,
        urlopen(f"http://127.0.0.1:{server.port}/api/events") as stream,
    ):
        events = (line for line in stream if line.startswith(b"event:"))
        next(events)
        for _ in range(ROUNDS):
            # The watch begins a moment after the server does, and saves close together merge.
            time.sleep(0.3)
            with table.timing("an author's save, until open pages hear of it", tenfold=True):
                file.write_text(file.read_text(encoding="utf-8") + "More.\n", encoding="utf-8")
                next(events)


def _copies(pack: Path, times: int) -> Path:
    for challenge in Catalogue.load().challenges.values():
        for number in range(times):
            shutil.copytree(challenge.folder, pack / f"{challenge.slug}-copy{number}")
    return pack
