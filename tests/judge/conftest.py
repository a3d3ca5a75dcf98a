import asyncio
import contextlib
import sys
from importlib.util import find_spec

import pytest

from judge.catalogue import Catalogue
from judge.grading import Judge
from judge.job import Job, pack
from judge.sandbox import WASM_PACKAGES, open_sandbox
from tests.support import require


class Bench:
    """A sandbox and a judge behind plain, blocking calls."""

    def __init__(self, kind):
        if kind == "wasm":
            require(all(map(find_spec, WASM_PACKAGES)), "the extra `wasm`")
        elif sys.platform != "linux":
            pytest.skip("the Linux sandbox")
        self.runner = asyncio.Runner()
        self.wait = self.runner.run
        self.stack = contextlib.AsyncExitStack()
        self.sandbox = self.wait(self.stack.enter_async_context(open_sandbox(kind)))
        self.judge = Judge(self.sandbox)

    def close(self):
        self.wait(self.stack.aclose())
        self.runner.close()

    def grade(self, challenge, code):
        return self.wait(self.judge.grade(challenge, code))

    def run(self, challenge, code, **options):
        return self.wait(self.judge.run(challenge, code, **options))

    def call(self, source, *, policy=True, seconds=5, **arguments):
        """The result of `f(**arguments)`, or the failure of loading it."""
        modules = {"solution": source}
        job = Job(
            code=modules if policy else {},
            library={} if policy else modules,
            target="solution:f",
            cases=[pack(arguments)],
            seconds=seconds,
            show=True,
        )
        outcome = self.wait(self.sandbox.run(job))
        return outcome.results[0] if outcome.results else outcome


@pytest.fixture(scope="session", params=["linux", "wasm"])
def bench(request):
    """Every sandbox in turn."""
    with contextlib.closing(Bench(request.param)) as bench:
        yield bench


@pytest.fixture
def linux():
    """A Linux sandbox of the test's own."""
    with contextlib.closing(Bench("linux")) as bench:
        yield bench


@pytest.fixture(scope="module")
def wasm():
    """A WebAssembly sandbox that the tests of one file share."""
    with contextlib.closing(Bench("wasm")) as bench:
        yield bench


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue.load()


@pytest.fixture(scope="session")
def layer_norm(catalogue):
    return catalogue.find("layer-norm")
