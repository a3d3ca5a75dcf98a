"""What the pool, the host process and the guest agree on."""

import struct
from enum import IntEnum

HEADER = struct.Struct("<BQdI")
"""Before each message: its kind, the run's number, a CPU budget and the length of what follows."""

SLOWDOWN = 3
"""How many times slower than native Python the guest is taken to be. Budgets grow by as much."""

CANNOT_LOAD = 73
"""The host's exit status when the compiled file is damaged, or was made for another processor."""


class Command(IntEnum):
    RUN = 1
    CANCEL = 2


class Reply(IntEnum):
    READY = 1
    SLOW = 2
    """The run goes on, and needs a place in the slow lane."""
    CANCELLED = 3
    ENDED = 4
    """The guest returned or crashed. This and those below carry the transcript."""
    OUT_OF_TIME = 5
    OUT_OF_MEMORY = 6
    OUT_OF_OUTPUT = 7


def message(kind: Command | Reply, run: int, body: bytes = b"", seconds: float = 0.0) -> bytes:
    return HEADER.pack(kind, run, seconds, len(body)) + body
