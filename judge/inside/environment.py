"""What a learner's code sees as it runs: its builtins, and the modules that it can import."""

import builtins
import contextlib
import importlib
import io
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

from judge.inside import policy
from judge.inside.policy import NotAllowed
from judge.inside.printer import PRINTER

MAX_RECURSION = 10_000

# Imported by the interpreter or by an allowed module only when first needed, which in a sandbox
# would be too late. Some exist only in newer Pythons.
LAZY_IMPORTS = """
    _ast_unparse _pylong _sha2 _strptime annotationlib copyreg encodings.ascii encodings.cp1252
    encodings.latin_1 encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_16
    encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    encodings.utf_8_sig inspect linecache
    """.split()  # noqa: SIM905


def preload() -> None:
    """Import all that learners may use, while there are still files to import it from."""
    for name in sorted(policy.MODULES):
        importlib.import_module(name)
    for name in LAZY_IMPORTS:
        with contextlib.suppress(ModuleNotFoundError):
            importlib.import_module(name)


def _part_of(module: ModuleType, names: str, **replacements: Any) -> ModuleType:
    def missing(name: str) -> Any:
        if name.startswith("__") or not hasattr(module, name):
            raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")
        offered = ", ".join(f"`{item}`" for item in sorted([*names.split(), *replacements]))
        raise NotAllowed(f"`{module.__name__}.{name}` isn't available here. These are: {offered}.")

    part = ModuleType(module.__name__)
    vars(part).update({name: getattr(module, name) for name in names.split()})
    vars(part).update(replacements, __getattr__=missing)
    return part


STAND_INS = {
    "io": _part_of(io, "BytesIO StringIO"),
    "sys": _part_of(
        sys,
        "byteorder exc_info exit float_info getrecursionlimit getsizeof intern maxsize platform "
        "set_int_max_str_digits version version_info",
        stdout=PRINTER,
        stderr=PRINTER,
        setrecursionlimit=lambda limit: sys.setrecursionlimit(min(max(limit, 200), MAX_RECURSION)),
    ),
    "time": _part_of(
        time,
        "ctime gmtime localtime monotonic monotonic_ns perf_counter perf_counter_ns process_time "
        "process_time_ns strftime time time_ns",
        sleep=lambda seconds: None,
    ),
}


def _import(name: str, *details: Any, **options: Any) -> ModuleType:
    return STAND_INS.get(name) or __import__(name, *details, **options)


def _getattr(target: Any, name: str, *default: Any) -> Any:
    if name in policy.INTERNALS:
        raise NotAllowed(policy.about_internal(name))
    return getattr(target, name, *default)


def _refusal(name: str) -> Callable[..., None]:
    def refuse(*arguments: Any, **options: Any) -> None:
        raise NotAllowed(policy.about_builtin(name))

    return refuse


LEARNER_BUILTINS = {
    **{name: value for name, value in vars(builtins).items() if name not in policy.INTERNALS},
    **{name: _refusal(name) for name in policy.BUILTINS},
    "__import__": _import,
    "getattr": _getattr,
    "print": PRINTER.print,
    "exit": sys.exit,
    "quit": sys.exit,
}
