import itertools
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

import pytest

from tests.hosting.support import Worker, command, query, until


class Queue(NamedTuple):
    url: str
    worker_url: str

    def query(self, sql, *values):
        return query(self.url, sql, *values)

    def jobs(self, status):
        return self.query("SELECT count(*) FROM queue.pgqueuer WHERE status = %s", status)[0][0]

    def wait_until_picked(self, deliveries=1):
        until(
            lambda: self.query(
                "SELECT job_id FROM queue.pgqueuer JOIN queue.pgqueuer_log AS log"
                " ON job_id = pgqueuer.id AND log.status = 'picked'"
                " GROUP BY job_id HAVING count(*) = %s",
                deliveries,
            )
        )


@pytest.fixture(scope="module")
def queue(postgres):
    url = postgres.new_database()
    role = f"worker_{secrets.token_hex(4)}"
    return Queue(url, command("database", "worker-role", "--database-url", url, "--name", role))


@pytest.fixture
def start_worker(queue, tmp_path):
    numbers = itertools.count()
    with ExitStack() as stack:

        def start(*arguments, url=queue.worker_url):
            worker = Worker(url, tmp_path / f"worker-{next(numbers)}.log", *arguments)
            stack.callback(worker.kill)
            return worker

        yield start
    queue.query("DELETE FROM queue.workers")


@pytest.fixture
def meanwhile():
    """Call a function in another thread, and return its future."""
    with ThreadPoolExecutor(50) as threads:
        yield threads.submit
