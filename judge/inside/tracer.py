"""Records a learner's code line by line."""

import ast
import reprlib
import sys
from collections.abc import Callable
from types import FrameType, FunctionType, ModuleType
from typing import Any

from judge.inside.printer import PRINTER
from judge.inside.values import clean

MAX_STEPS = 1_000
MAX_CHARACTERS = 300_000
MAX_VARIABLES = 30
MAX_SPELLING = 240


class Speller(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 4
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = self.maxdeque = 10
        self.maxstring = self.maxother = 100

    def repr_float(self, value: float, level: int) -> str:
        return repr(float(f"{value:.6g}"))

    def repr_instance(self, value: Any, level: int) -> str:
        kind: Any = type(value)
        if kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
            fields = vars(value).items() if level > 2 else ()
            inner = ", ".join(f"{name}={self.repr1(item, level - 1)}" for name, item in fields)
            return f"{kind.__name__}({inner or '...'})"
        text = super().repr_instance(value, level)
        return f"<{kind.__name__}>" if " at 0x" in text else text

    def spell(self, value: Any) -> str:
        try:
            text = clean(self.repr(value))
        except Exception:
            return f"<{clean(type(value).__name__)}>"
        return text if len(text) <= MAX_SPELLING else text[:MAX_SPELLING] + "..."


def comprehension_lines(source: str) -> dict[int, int]:
    """Map each line of a comprehension to the line on which the outermost one starts."""
    lines: dict[int, int] = {}
    for node in ast.walk(ast.parse(source.removeprefix("\ufeff"))):
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                lines.setdefault(line, node.lineno)
    return lines


class Tracer:
    def __init__(self, files: dict[str, str], send: Callable[..., None]) -> None:
        self.files = files
        self.comprehension_lines = {name: comprehension_lines(files[name]) for name in files}
        self.send = send
        self.spell = Speller().spell
        self.steps_left = MAX_STEPS
        self.characters_left = MAX_CHARACTERS

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Any:
        # Comprehensions and lambdas belong to the line that holds them.
        if frame.f_code.co_filename not in self.files or frame.f_code.co_name.startswith("<"):
            return None
        before: dict[str, str] = {}
        lines = self.comprehension_lines[frame.f_code.co_filename]
        last_start = None

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal before, last_start
            # From Python 3.12 a comprehension runs in its function's frame, a line event a turn.
            start = lines.get(frame.f_lineno)
            if event != "line" or start is None or start != last_start:
                before = self.record(frame, event, argument, before)
            last_start = start
            return follow

        return follow

    def record(
        self, frame: FrameType, event: str, argument: Any, before: dict[str, str]
    ) -> dict[str, str]:
        if self.steps_left <= 0 or self.characters_left <= 0:
            self.send("steps_cut")
            sys.settrace(None)
            return before
        names = [
            (name, value)
            for name, value in frame.f_locals.items()
            if not isinstance(value, FunctionType | ModuleType | type)
        ]
        variables = {name[:60]: self.spell(value) for name, value in names[:MAX_VARIABLES]}
        self.steps_left -= 1
        self.characters_left -= sum(len(name) + len(text) for name, text in variables.items())
        value = argument[1] if event == "exception" else argument
        step = {
            "event": event,
            "line": frame.f_lineno or frame.f_code.co_firstlineno,
            "function": frame.f_code.co_name[:60],
            "depth": self.depth(frame),
            "variables": variables,
            "changed": [name for name, text in variables.items() if before.get(name) != text],
            "value": None if event == "line" else self.spell(value),
            "printed": PRINTER.count,
        }
        self.send("step", step)
        return variables

    def depth(self, frame: FrameType) -> int:
        depth = 0
        while frame.f_back:
            frame = frame.f_back
            depth += frame.f_code.co_filename in self.files
        return depth
