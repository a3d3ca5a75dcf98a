"""How a sandbox is chosen, and how the WebAssembly one is built and kept."""

import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from judge.errors import Unavailable
from judge.sandbox import open_sandbox
from judge.sandbox.wasm import cache, launch

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the Linux sandbox")


def opened(kind=None):
    async def name():
        async with open_sandbox(kind) as sandbox:
            return sandbox.name

    return asyncio.run(name())


@pytest.fixture
def folder(wasm, tmp_path, monkeypatch):
    """An empty cache, with the real build beside it as `good`."""
    built = cache.private_folder() / cache.name_for(cache.guest_sources())
    shutil.copy(built, tmp_path / "good")
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return cache.private_folder()


@pytest.fixture
def no_seccomp(monkeypatch):
    monkeypatch.setattr("judge.sandbox.linux.pool.SELF_TEST", "def refused(): return False")


@on_linux
def test_linux_sandbox_is_preferred():
    assert opened() == "linux"


@on_linux
def test_wasm_is_chosen_when_linux_fails_its_self_test(wasm, no_seccomp):
    assert opened() == "wasm"
    with pytest.raises(Unavailable, match="self-test"):
        opened("linux")


@on_linux
def test_with_no_sandbox_nothing_runs_and_the_message_says_what_to_install(no_seccomp, monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    with pytest.raises(Unavailable, match=r'No sandbox works.*seccomp.*pip install "\.\[wasm\]"'):
        opened()


def test_name_changes_with_the_code_inside_and_with_the_packages(wasm, monkeypatch):
    sources = cache.guest_sources()
    names = {cache.name_for(sources)}
    for file in ("judge/inside/policy.py", "RestrictedPython/transformer.py"):
        names.add(cache.name_for(sources | {file: sources[file] + b"\n"}))
    for newer in ("wasmtime", "componentize-py"):
        monkeypatch.setattr(cache, "version", lambda package, newer=newer: str(package == newer))
        names.add(cache.name_for(sources))
    assert len(names) == 5


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_cache_that_others_can_write_to_is_refused(folder):
    assert folder.stat().st_mode & 0o777 == 0o700
    folder.chmod(0o777)
    with pytest.raises(Unavailable, match="others can write"):
        opened("wasm")


def test_damaged_build_is_made_again(folder, tmp_path, monkeypatch):
    path = folder / cache.name_for(cache.guest_sources())
    path.write_bytes((tmp_path / "good").read_bytes()[:100_000])

    async def build(folder):
        return shutil.copy(tmp_path / "good", path).name

    monkeypatch.setattr(launch, "_build", build)
    assert opened("wasm") == "wasm"


def test_two_builders_build_once_and_clear_up(folder, monkeypatch):
    from judge.sandbox.wasm.build import BUILDS_KEPT, Builder

    built = []

    def componentize(builder, sources):
        builder.work.mkdir()
        built.append(builder.work / "guest.wasm")
        built[-1].write_text("(component)")
        return built[-1]

    monkeypatch.setattr(Builder, "_componentize", componentize)
    (folder / "work").mkdir()
    for old in range(5):
        (folder / f"{old}.cwasm").touch()
    with ThreadPoolExecutor(2) as threads:
        (name,) = set(threads.map(Builder.build, [Builder(folder), Builder(folder)]))
    assert len(built) == 1
    kept = {file.name for file in folder.iterdir()} - {"lock"}
    assert name in kept
    assert len(kept) == BUILDS_KEPT


OWNER = """
import asyncio, pathlib, sys
from judge.sandbox.wasm import launch

asyncio.run(launch._build(pathlib.Path(sys.argv[1])))
"""


def test_interrupted_build_leaves_no_process_and_no_result(wasm, tmp_path):
    command = [sys.executable, "-c", OWNER, tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as owner:
        assert "This happens once" in owner.stderr.readline()
        assert "Step 1 of 2" in owner.stderr.readline()
        while len(family := psutil.Process(owner.pid).children(recursive=True)) < 2:
            with pytest.raises(subprocess.TimeoutExpired):
                owner.wait(0.02)
        owner.kill()
    _, alive = psutil.wait_procs(family, timeout=5)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
    assert not list(tmp_path.glob("*.cwasm"))
