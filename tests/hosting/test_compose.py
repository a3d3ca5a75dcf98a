"""The Compose file is valid and confined, and its commands work. No container is started."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest
import yaml

from tests.hosting.support import query, scrape
from tests.server.support import ok, submit, write_challenge
from tests.support import require

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
LIBRARIES = os.pathsep.join([str(ROOT), str(Path(yaml.__file__).parents[1])])


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    compose = ["docker-compose"] if shutil.which("docker-compose") else None
    plugin = ["docker", "compose"]
    if shutil.which("docker") and succeeds([*plugin, "version"]):
        compose = plugin
    require(compose, "Docker Compose")
    env = {name: value for name, value in os.environ.items() if "SCRATCHWORK" not in name}
    (empty := tmp_path_factory.mktemp("compose") / "env").touch()
    arguments = ["--env-file", empty, "--file", "docker-compose.yml", "config"]
    return yaml.safe_load(subprocess.check_output([*compose, *arguments], cwd=ROOT, env=env))


def succeeds(command, **how):
    return subprocess.run(command, capture_output=True, **how).returncode == 0


def test_every_service_is_confined(config):
    for name, service in config["services"].items():
        assert service["user"] in ("10001", "postgres")
        assert service["read_only"]
        assert service["cap_drop"] == ["ALL"]
        assert service["security_opt"] == ["no-new-privileges:true"]
        assert not {"privileged", "cap_add", "pid", "devices"} & service.keys()
        assert ("healthcheck" in service) == (name != "setup")
        assert ("ports" in service) == (name == "server")
        assert not any("PASSWORD" in variable for variable in service["environment"])


def test_workers_reach_only_the_database_and_not_as_its_owner(config):
    services = config["services"]
    assert config["networks"]["queue"]["internal"]
    assert list(services["worker"]["networks"]) == ["queue"]
    assert "queue" not in services["server"]["networks"]
    [volume] = services["worker"]["volumes"]
    assert "worker-password" in str(volume)


def confined_python():
    """The start of a command that runs Python with no capability and, if it can be, not as root."""
    require(shutil.which("setpriv"), "setpriv")
    confine = [shutil.which("setpriv"), "--no-new-privs"]
    if os.geteuid():
        return [*confine, sys.executable]
    confine += ["--bounding-set=-all", "--inh-caps=-all"]
    # setpriv itself could still start an interpreter that this user cannot.
    nobody = [*confine, "--reuid=65534", "--regid=65534", "--clear-groups", "/usr/bin/env"]
    for python in (sys.executable, "/usr/bin/python{}.{}".format(*sys.version_info)):
        probe = [*nobody, python, "-c", "import msgspec, scratchwork"]
        if succeeds(probe, env={"PYTHONPATH": LIBRARIES}, cwd="/"):
            return [*nobody, python]
    # Only root can read this checkout, or this version of Python.
    return [*confine, sys.executable]


def test_commands_run_as_plain_unprivileged_processes(config, postgres):
    from benchmarks.postgres import free_port

    python = confined_python()
    site_port, metrics_port, worker_port = (str(free_port()) for _ in range(3))
    query(postgres.url(), "CREATE DATABASE scratchwork")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "worker").mkdir()
        write_challenge(folder / "packs", "twice")
        folder.chmod(0o755)
        (folder / "worker").chmod(0o777)
        # All that differs from a container: its addresses and its mounts.
        local = {
            "0.0.0.0": "127.0.0.1",
            "8000": site_port,
            "9100": metrics_port,
            "9101": worker_port,
            "postgres:5432": f"127.0.0.1:{postgres.port}",
            "/run/postgresql": f"{postgres.folder}&port={postgres.port}",
            "/run/worker": str(folder / "worker"),
            "/packs": str(folder / "packs"),
        }

        def localized(text):
            return re.sub("|".join(map(re.escape, local)), lambda found: local[found[0]], text)

        def start(name):
            service = config["services"][name]
            env = {key: localized(value) for key, value in service["environment"].items()}
            env |= {"PYTHONPATH": LIBRARIES, "SCRATCHWORK_DATA_DIR": str(folder / "unused")}
            command = [*python, "-B", "-m", *map(localized, service["command"])]
            process = subprocess.Popen(command, env=env, cwd="/", stdout=subprocess.PIPE)
            stack.enter_context(process)
            stack.callback(process.kill)
            assert process.stdout.readline()
            return process

        def healthy(name):
            _, _, *arguments = config["services"][name]["healthcheck"]["test"]
            return succeeds([*python, *map(localized, arguments)], env={})

        assert start("setup").wait() == 0
        assert not healthy("worker")
        worker, server = start("worker"), start("server")
        assert healthy("worker")
        assert healthy("server")
        with httpx2.Client(base_url=f"http://127.0.0.1:{site_port}", trust_env=False) as client:
            client.timeout = 60
            assert submit(client)["verdict"] == "accepted"
            assert ok(client.get("/api/challenges/twice"))["title"] == "Twice"
        assert scrape(metrics_port)["scratchwork_workers",] == 1
        for process in (server, worker):
            status = Path(f"/proc/{process.pid}/status").read_text()
            assert "CapEff:\t0000000000000000" in status
            process.terminate()
            assert process.wait(30) == 0
        assert not (folder / "unused").exists()
