"""Stands in for standard output. Printing is cut, with a notice, and never fails a run."""

import builtins
import io
import sys
from collections.abc import Callable
from typing import Any

from judge.inside.values import clean

CHARACTERS_PER_CASE = 4_000
WRITES_PER_RUN = 20_000
CHARACTERS_PER_RUN = 100_000
NOTICE = "\n… and more: the rest of the printed output was cut.\n"


class Printer:
    def __init__(self) -> None:
        self.send: Callable[[str], None] | None = None
        self.count = 0
        self.room = -1
        self.characters_left = CHARACTERS_PER_RUN
        self.writes_left = WRITES_PER_RUN

    def start_case(self) -> None:
        self.count = 0
        self.room = min(CHARACTERS_PER_CASE, self.characters_left) if self.send else -1

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        # Sent at once, so that what an endless loop printed is still there after the kill.
        if self.send and text and self.room >= 0:
            kept = clean(text[: self.room]) if self.writes_left > 0 else ""
            cut = len(kept) < len(text)
            self.send(kept + NOTICE if cut else kept)
            self.room = -1 if cut else self.room - len(kept)
            self.count += len(kept)
            self.characters_left -= len(kept)
            self.writes_left -= 1
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        pass

    def reconfigure(self, **options: Any) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def print(self, *values: Any, file: Any = None, **options: Any) -> None:
        if (file or sys.stdout) is not self:
            builtins.print(*values, file=file, **options)
        # Text that nobody will see isn't formatted, so heavy debugging costs next to no time.
        elif self.room >= 0:
            # As one write, and not one for each value and each space.
            builtins.print(*values, file=(text := io.StringIO()), **options)
            self.write(text.getvalue())


PRINTER = Printer()
