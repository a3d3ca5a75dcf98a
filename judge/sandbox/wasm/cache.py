"""Where the compiled component is kept, and under what name.

Loading it runs native code, so it is only ever read from a folder that is the user's alone.
"""

import hashlib
import os
import platform
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from judge.errors import Unavailable

HERE = Path(__file__).parent
SUFFIX = ".cwasm"


def guest_sources() -> dict[str, bytes]:
    """The Python that goes into the component, by its path there."""
    root = HERE.parents[2]
    spec = find_spec("RestrictedPython")
    assert spec
    assert spec.origin
    policy = Path(spec.origin).parent
    ours = [*(root / "judge" / "inside").rglob("*.py"), HERE / "guest.py", HERE / "wire.py"]
    return {
        file.relative_to(base).as_posix(): file.read_bytes()
        for base, files in [(root, ours), (policy.parent, [*policy.rglob("*.py")])]
        for file in sorted(files)
    }


def name_for(sources: dict[str, bytes]) -> str:
    """A file name that changes with anything that the component is made from or made by."""
    recipe = [(HERE / name).read_bytes() for name in ("build.py", "engine.py")]
    tools = [version(package) for package in ("componentize-py", "wasmtime")]
    facts = repr((sources, recipe, tools, sys.platform, platform.machine()))
    return hashlib.sha256(facts.encode()).hexdigest()[:32] + SUFFIX


def private_folder() -> Path:
    folder = user_cache_path("scratchwork", appauthor=False) / "wasm"
    for path in (folder.parent, folder):
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = path.stat()
        except OSError as error:
            raise Unavailable(
                f"The WebAssembly sandbox is kept in {path}, which can't be made: {error.strerror}."
            ) from None
        # On Windows, the folder is inside the user's profile and inherits its access list.
        if sys.platform != "win32" and (status.st_uid != os.geteuid() or status.st_mode & 0o022):
            raise Unavailable(
                f"The WebAssembly sandbox is kept in {path}, which others can write to. Delete "
                "that folder, and it will be made again for you alone."
            )
    return folder
