"""Two ways to get a site: in this process, which is quick, and as a real `scratchwork serve`."""

import asyncio
import itertools
import os
import subprocess
import sys
from contextlib import ExitStack, nullcontext
from importlib.util import find_spec

import anyio.from_thread
import httpx2
import pytest

pytest.register_assert_rewrite("tests.support", "tests.server.support", "tests.hosting.support")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Put in-process sites on PostgreSQL.")


@pytest.fixture(scope="session")
def portal():
    """An event loop in another thread: `portal.call(async_function, *arguments)`."""
    with anyio.from_thread.start_blocking_portal() as portal:
        yield portal


@pytest.fixture(scope="session")
def portal_sandbox(portal):
    from judge.sandbox import open_sandbox

    with portal.wrap_async_context_manager(open_sandbox()) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def postgres():
    """A private cluster."""
    from tests.support import require

    require(os.name == "posix" and find_spec("psycopg"), "psycopg")
    from benchmarks.postgres import cluster, find_programs

    require(find_programs(), "PostgreSQL")
    with cluster(synced=False) as running:
        yield running


@pytest.fixture(scope="session")
def reused_postgres_url(postgres):
    from server.storage.connecting import prepare

    asyncio.run(prepare(url := postgres.new_database()))
    return url


@pytest.fixture
def postgres_url(reused_postgres_url):
    """Emptied for each test, because a new database is hundreds of files."""
    import psycopg

    from server.storage.database import REVISION

    with psycopg.connect(reused_postgres_url, autocommit=True) as connection:
        connection.execute("DELETE FROM users")
        connection.execute("SELECT setval(seqrelid, 1, false) FROM pg_sequence")
        connection.execute("UPDATE alembic_version SET version_num = %s", [REVISION])
    return reused_postgres_url


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database, which every in-process site of a test shares."""
    if getattr(request, "param", None) == "postgres" or request.config.getoption("--postgres"):
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'scratchwork.db'}"


class Site:
    def __init__(self, app, portal, stack):
        self.app = app
        self.service = app.state.service
        self.call = portal.call
        self._portal = portal
        self._stack = stack

    def client(self, address="127.0.0.1", url="http://localhost"):
        """A visitor with cookies of their own."""
        from fastapi.testclient import TestClient

        client = TestClient(self.app, url, client=(address, 50000))
        client.portal = self._portal
        self._stack.callback(client.close)
        return client


@pytest.fixture(scope="session")
def built_in_course():
    from server.service import load_course
    from server.settings import Settings

    return load_course(Settings(data_dir=None))


@pytest.fixture
def open_site(portal, portal_sandbox, built_in_course, database_url, tmp_path, monkeypatch):
    """`open_site(shared=True, challenges=(pack,))` takes any field of `Settings`."""
    from server import service
    from server.app import create_app
    from server.settings import Settings

    load = service.load_course
    monkeypatch.setattr(
        service, "load_course", lambda s, *more: load(s, *more) if s.challenges else built_in_course
    )
    monkeypatch.setattr(service, "choose_sandbox", lambda _: nullcontext(portal_sandbox))
    with ExitStack() as stack:

        def open_site(**settings):
            defaults = {"data_dir": tmp_path, "database_url": database_url}
            app = create_app(Settings(**defaults | settings))
            stack.enter_context(portal.wrap_async_context_manager(app.router.lifespan_context(app)))
            return Site(app, portal, stack)

        yield open_site


@pytest.fixture
def client(open_site):
    """A client of a new personal site."""
    return open_site().client()


class Server:
    """A running `scratchwork serve`. `client` is an HTTP client of it, and `log` its stderr."""

    def __init__(self, arguments, data_dir, log, port, env):
        self.data_dir = data_dir
        self.log = log
        command = [sys.executable, "-m", "scratchwork", "serve", "--port", port]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SCRATCHWORK_")}
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                [str(part) for part in [*command, "--data-dir", data_dir, *arguments]],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=inherited | env,
            )
        with self.process.stdout as output:
            line = output.readline()
        if not line:
            pytest.fail(f"The server exited with {self.process.wait()}:\n{log.read_text()}")
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        self.client = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)

    def stop(self):
        """Ask it to drain, and return its exit status."""
        self.client.close()
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()


def _servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    numbers = itertools.count()
    with ExitStack() as stack:

        def start(*arguments, data_dir=None, port=0, env=None):
            name = str(next(numbers))
            log = folder / f"{name}.log"
            server = Server(arguments, data_dir or folder / name, log, port, env or {})
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server("--shared", data_dir=..., port=..., env=...)`, stopped after the test."""
    yield from _servers(tmp_path_factory)


@pytest.fixture(scope="module")
def start_module_server(tmp_path_factory):
    """The same, for a server that the tests of one file share."""
    yield from _servers(tmp_path_factory)
