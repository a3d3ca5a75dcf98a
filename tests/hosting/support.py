import subprocess
import sys
import time

import httpx2
from click.testing import CliRunner

from scratchwork.cli import main
from tests.server.support import CHALLENGE, RIGHT

SLOW = f"import time\nwhile time.process_time() < 0.4:\n    pass\n{RIGHT}"
ENDLESS = "def layer_norm(x, gamma, beta, eps=0):\n    while True:\n        pass\n"


def command(*arguments, status=0):
    """Run `scratchwork` in this process, and return what it printed."""
    result = CliRunner().invoke(main, [str(part) for part in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output.strip()


def query(url, sql, *values):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, values or None)
        return cursor.fetchall() if cursor.description else None


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


def post(client, code=RIGHT, route="submissions", **more):
    return client.post(f"{CHALLENGE}/{route}", json={"code": code, **more})


def scrape(port):
    from prometheus_client.parser import text_string_to_metric_families

    text = httpx2.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


class Worker:
    """A running `scratchwork worker`."""

    def __init__(self, url, log, *arguments):
        self.log = log
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "scratchwork", "worker", "--database-url", url, *arguments],
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        with self.process.stdout as output:
            assert output.readline(), log.read_text()

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()
