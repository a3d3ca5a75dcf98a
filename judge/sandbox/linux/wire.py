"""What the pool, the template and its children agree on."""

import struct

MESSAGE = struct.Struct("cii")
"""A command or a reply between pool and template: a letter, a process id and a number."""
FORK = b"f"
FORK_WARM = b"w"
RETIRE = b"r"
STATUS = b"s"
NO_FORK = b"n"

CHANNEL = 0
"""A child's socket: the job comes in, and one byte goes out when the transcript is whole."""
TRANSCRIPT = 1
"""A child's file in memory. Writing to it wakes nobody, and it outlives a kill."""
CONFINED = b"confined\n"
"""A transcript's first line, written before the child has read a byte of anyone's code."""

OUT_OF_MEMORY = 71
OUT_OF_OUTPUT = 72
