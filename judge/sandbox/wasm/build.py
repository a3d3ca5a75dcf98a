"""The process that builds the component. It prints each step, and last the name of the result.

A result appears whole or not at all, and a second builder waits for the first and uses its result.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

from filelock import FileLock, Timeout
from wasmtime import wat2wasm
from wasmtime.component import Component

from judge.sandbox.wasm import cache
from judge.sandbox.wasm.engine import new_engine

BUILDS_KEPT = 3
WORLD = """
package scratchwork:judge;
world guest {
  import emit: func(line: string);
  export run: func(job: string) -> bool;
  export rehearse: func();
}
"""
COMPONENTIZE = "import componentize_py; componentize_py.script()"

# componentize-py passes no environment to the interpreter that it starts. It does link every
# extension module that it finds, and this one's constructor runs before Python reads its settings.
HASH_SEED = r"""
(module
  (@dylink.0 (mem-info (memory 32 0)) (needed "libc.so"))
  (import "env" "memory" (memory 0))
  (import "env" "__memory_base" (global $text i32))
  (import "env" "putenv" (func $putenv (param i32) (result i32)))
  (data (global.get $text) "PYTHONHASHSEED=0\00")
  (func (export "_initialize") (drop (call $putenv (global.get $text)))))
"""


class Builder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.work = folder / "work"
        self.tool: subprocess.Popen[bytes] | None = None
        self.starting_tool = threading.Lock()

    def build(self) -> str:
        sources = cache.guest_sources()
        result = self.folder / cache.name_for(sources)
        lock = FileLock(self.folder / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            say("Waiting for another Scratchwork, which is building it")
            lock.acquire()
        try:
            if not result.exists():
                # Whatever an interrupted build left is of no use.
                shutil.rmtree(self.work, ignore_errors=True)
                say("Step 1 of 2: putting Python and the judge into a component")
                component = self._componentize(sources)
                say("Step 2 of 2: compiling it for this computer")
                self._compile(component).replace(result)
                self._prune()
        finally:
            shutil.rmtree(self.work, ignore_errors=True)
            lock.release()
        return result.name

    def exit_with_parent(self) -> None:
        # Standard input closes when the parent ends, however it ends.
        os.read(0, 1)
        with self.starting_tool:
            if self.tool:
                self.tool.kill()
            os._exit(1)

    def _componentize(self, sources: dict[str, bytes]) -> Path:
        files = {f"source/{name}": text for name, text in sources.items()}
        files["source/seed.cpython-314-wasm32-wasi.so"] = bytes(wat2wasm(HASH_SEED))
        files["guest.wit"] = WORLD.encode()
        for name, content in files.items():
            (self.work / name).parent.mkdir(parents=True, exist_ok=True)
            (self.work / name).write_bytes(content)
        # An empty environment of its own, so that the tool takes in no package of the user's.
        (self.work / "lib" / "site-packages").mkdir(parents=True, exist_ok=True)
        places = dict.fromkeys(["VIRTUAL_ENV", "TMPDIR", "TMP", "TEMP"], str(self.work))
        arguments = "-q -d guest.wit componentize judge.sandbox.wasm.guest -p source -o guest.wasm"
        with self.starting_tool:
            self.tool = subprocess.Popen(
                [sys.executable, "-S", "-P", "-c", COMPONENTIZE, *arguments.split()],
                stdin=subprocess.DEVNULL,
                stdout=sys.stderr,
                cwd=self.work,
                env=os.environ | places,
            )
        if self.tool.wait():
            raise OSError(f"componentize-py exited with status {self.tool.returncode}")
        return self.work / "guest.wasm"

    def _compile(self, component: Path) -> Path:
        compiled = component.with_suffix(cache.SUFFIX)
        with compiled.open("wb") as file:
            file.write(Component.from_file(new_engine(), component).serialize())
            file.flush()
            os.fsync(file.fileno())
        return compiled

    def _prune(self) -> None:
        builds = sorted(self.folder.glob(f"*{cache.SUFFIX}"), key=os.path.getmtime)
        for old in builds[:-BUILDS_KEPT]:
            with contextlib.suppress(OSError):  # Windows keeps a file that is in use
                old.unlink()


def say(line: str) -> None:
    print(line, flush=True)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    builder = Builder(Path(sys.argv[1]))
    threading.Thread(target=builder.exit_with_parent, daemon=True).start()
    try:
        say(builder.build())
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
