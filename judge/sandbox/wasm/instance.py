"""One fresh guest, and what it is granted: a clock, an output and a bounded memory."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn

from wasmtime import Store, WasiConfig, WasmtimeError, _bindings
from wasmtime.component import Component, Linker

from judge.job import MEMORY_MB
from judge.sandbox.wasm.engine import new_engine
from judge.sandbox.wasm.remains import Remains
from judge.sandbox.wasm.wire import Reply
from judge.transcript import MAX_BYTES

INTERPRETER_MB = 16
MEMORY_BYTES = (INTERPRETER_MB + MEMORY_MB) << 20
NEARLY_FULL = MEMORY_BYTES - (2 << 20)
CLOCK = "wasi:clocks/monotonic-clock@"

Watcher = Callable[[float], Reply | None]
"""Called at each tick with the CPU seconds used so far. A reply stops the guest."""


class Program:
    """The compiled component, linked once for all its instances."""

    def __init__(self, path: str) -> None:
        self.engine = new_engine()
        self.component = Component.deserialize_file(self.engine, path)
        self.linker = Linker(self.engine)
        self.linker.add_wasip2()
        self.linker.allow_shadowing = True
        imports = self.component.type.imports(self.engine)
        clock_name = next(name for name in imports if name.startswith(CLOCK))
        with self.linker.root() as root:
            root.add_func("emit", lambda _, line: _thread.guest.take(line))
            with root.add_instance(clock_name) as clock:
                clock.add_func("now", lambda _: time.thread_time_ns())
                clock.add_func("resolution", lambda _: 1)
                # With nothing to wait for, a guest either uses up its CPU budget or ends.
                clock.add_func("subscribe-duration", _refuse)
                clock.add_func("subscribe-instant", _refuse)


def _refuse(*arguments: Any) -> NoReturn:
    raise WasmtimeError("a guest may not wait")


class Guest:
    """Made, run and closed on one thread, which is how callbacks find it."""

    def __init__(self, program: Program) -> None:
        _thread.guest = self
        self.transcript = bytearray()
        self.stopped: Reply | None = None
        self.watcher: Watcher = lambda used: None
        self.started = 0.0
        self.store = Store(program.engine)
        self.store.set_limits(memory_size=MEMORY_BYTES)
        # An empty configuration grants no folder, socket, variable, input or output.
        self.store.set_wasi(WasiConfig())
        _bindings.wasmtime_store_epoch_deadline_callback(
            self.store.ptr(), _ON_TICK, None, _NO_FINALIZER
        )
        self.store.set_epoch_deadline(1)
        self.instance = program.linker.instantiate(self.store, program.component)

    def rehearse(self) -> None:
        """Run a job of no interest, so that the pages which a real one needs are already there."""
        self._call("rehearse")

    def run(self, job: str, watcher: Watcher) -> tuple[Reply, bytes]:
        self.watcher, self.started = watcher, time.thread_time()
        self.store.set_epoch_deadline(1)
        try:
            ending = Reply.ENDED if self._call("run", job) else Reply.OUT_OF_MEMORY
        except WasmtimeError:
            remains = Remains(self.store, self.instance)
            full = len(remains.memory) > NEARLY_FULL
            ending = self.stopped or (Reply.OUT_OF_MEMORY if full else Reply.ENDED)
            return ending, bytes(self.transcript) + remains.stack()
        return ending, bytes(self.transcript)

    def close(self) -> None:
        self.store.close()

    def _call(self, name: str, *arguments: str) -> Any:
        function = self.instance.get_func(self.store, name)
        assert function
        return function(self.store, *arguments)

    def take(self, line: str) -> None:
        data = line.encode()
        if len(self.transcript) + len(data) > MAX_BYTES:
            self.stopped = Reply.OUT_OF_OUTPUT
            raise WasmtimeError("too much output")
        self.transcript += data

    def goes_on(self) -> bool:
        self.stopped = self.watcher(time.thread_time() - self.started)
        return not self.stopped


_thread = threading.local()
_NO_FINALIZER = ctypes.cast(0, ctypes.CFUNCTYPE(None, ctypes.c_void_p))


def _on_tick(context: Any, data: Any, ticks_to_next: Any, kind: Any) -> int:
    """Returns the address of an error to stop the guest with, or 0."""
    ticks_to_next[0] = 1
    if _thread.guest.goes_on():
        return 0
    return ctypes.addressof(_bindings.wasmtime_error_new(b"stopped").contents)


# Wasmtime's Python API has no callback for ticks, so this one goes through its C API.
_ON_TICK = ctypes.CFUNCTYPE(
    ctypes.c_size_t,
    ctypes.POINTER(_bindings.wasmtime_context_t),
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_uint64),
    ctypes.POINTER(ctypes.c_uint8),
)(_on_tick)
