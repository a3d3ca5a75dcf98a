"""`scratchwork check` on each challenge, by its own clock, which stops before the oracle."""

import json
import subprocess

from benchmarks.sites import SCRATCHWORK
from benchmarks.table import Table
from judge.challenge import Challenge


def measure(table: Table, challenges: list[Challenge]) -> None:
    command = [*SCRATCHWORK, "check", "--json", *(challenge.slug for challenge in challenges)]
    for report in json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout):
        assert report["sound"], report
        table.add("check", report["seconds"] * 1e3, report["challenge"], aim=2000)
