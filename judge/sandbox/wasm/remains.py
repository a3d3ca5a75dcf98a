"""Reads a guest that has been stopped: how much memory it held, and which lines it was on.

A stopped component can't be called again, and Python's own handlers never run inside a long call
into C. So this does what a debugger does, and follows CPython's frames through the guest's memory.
That ties it to the versions of wasmtime and componentize-py that the project pins, and the
sandbox's self-test fails if it stops working. The memory is the learner's and may hold anything,
so every read is checked against its bounds, and the work is capped.
"""

import re
from collections.abc import Iterator
from ctypes import byref
from typing import Any

from wasmtime import Store, _bindings
from wasmtime._extern import wrap_extern
from wasmtime.component import Instance

# The core instances of the component, numbered in the order in which they are made.
MAIN = 2
LIBPYTHON = 10
# Offsets in the structures of CPython 3.14 on wasm32, as its `_Py_DebugOffsets` gives them.
RUNTIME_INTERPRETER = 796
INTERPRETER_THREAD = 3704
THREAD_FRAME = 52
FRAME_CODE, FRAME_PREVIOUS, FRAME_INSTRUCTION, FRAME_OWNER = 0, 4, 28, 38
CODE_FIRST_LINE, CODE_FILENAME, CODE_LINE_TABLE, CODE_INSTRUCTIONS = 44, 80, 92, 128
LENGTH, STRING_CONTENT, BYTES_CONTENT = 8, 20, 16
PYTHON_OWNERS = (b"\0", b"\1", b"\2")
"""Any other frame only marks a call from C."""

MAX_FRAMES = 1_000
MAX_NAME = 200
MAX_TABLE_BYTES = 300_000

_MODULE = re.compile(rb"[\w.]+")
_TABLE_ENTRY = re.compile(rb"([\x80-\xff])([\x40-\x7f]{0,4}[\x00-\x3f])?")


def line_at(table: bytes, first_line: int, offset: int) -> int:
    """The line of the instruction at a byte offset, by a code object's `co_linetable`."""
    line = first_line
    for entry in _TABLE_ENTRY.finditer(table):
        form, units = divmod(entry[1][0] & 0x7F, 8)
        if form in (11, 12):
            line += form - 10
        elif form in (13, 14):
            number = sum((byte & 63) << 6 * i for i, byte in enumerate(entry[2] or b""))
            line += -(number >> 1) if number & 1 else number >> 1
        offset -= 2 * (units + 1)
        if offset < 0:
            break
    return line


class Remains:
    def __init__(self, store: Store, instance: Instance) -> None:
        self.store = store
        self.store_id = instance._instance.store_id
        self.memory = memoryview(self._export(MAIN, "memory").get_buffer_ptr(store))

    def stack(self) -> bytes:
        """The innermost frames, as `faulthandler` writes them and `Transcript` reads them."""
        lines = [b"\n"]
        room = MAX_TABLE_BYTES
        for frame in self._frames():
            # The low bits of a reference are tags.
            code = self._word(frame + FRAME_CODE) & ~3
            name = self._content(self._word(code + CODE_FILENAME), STRING_CONTENT, MAX_NAME)
            if _MODULE.fullmatch(name):
                table = self._content(self._word(code + CODE_LINE_TABLE), BYTES_CONTENT, room)
                room -= len(table)
                offset = self._word(frame + FRAME_INSTRUCTION) - code - CODE_INSTRUCTIONS
                line = line_at(table, self._word(code + CODE_FIRST_LINE), offset)
                lines.append(b'  File "%b", line %d in ?\n' % (name, line))
        return b"".join(lines)

    def _frames(self) -> Iterator[int]:
        address = self._export(MAIN, "libpython3.14.so:memory_base").value(self.store)
        address += self._export(LIBPYTHON, "_PyRuntime").value(self.store)
        for offset in (RUNTIME_INTERPRETER, INTERPRETER_THREAD, THREAD_FRAME):
            address = self._word(address + offset)
        for _ in range(MAX_FRAMES):
            if not address:
                return
            if self._read(address + FRAME_OWNER, 1) in PYTHON_OWNERS:
                yield address
            address = self._word(address + FRAME_PREVIOUS)

    def _content(self, address: int, offset: int, most: int) -> bytes:
        return self._read(address + offset, min(self._word(address + LENGTH), most))

    def _word(self, address: int) -> int:
        return int.from_bytes(self._read(address, 4), "little")

    def _read(self, address: int, length: int) -> bytes:
        return self.memory[address : address + length].tobytes()

    def _export(self, instance: int, name: str) -> Any:
        # A component hides its core instances, but the C API knows each by its store and number.
        core = _bindings.wasmtime_instance_t(self.store_id, instance)
        item = _bindings.wasmtime_extern_t()
        if not _bindings.wasmtime_instance_export_get(
            self.store._context(), byref(core), name.encode(), len(name), byref(item)
        ):
            raise LookupError(f"core instance {instance} doesn't export {name}")
        return wrap_extern(item)
