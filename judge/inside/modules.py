"""Turns the named sources of a job into modules that can import one another."""

import ast
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from judge.inside.environment import LEARNER_BUILTINS
from judge.inside.policy import Policy

PACKAGE = "blocks"


class Modules:
    """A finder and loader for the import system. `code` is a learner's, and `library` is ours."""

    def __init__(self, code: dict[str, str], library: dict[str, str]) -> None:
        self.code = code
        self.library = library
        self.used_names: dict[str, bool] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name == PACKAGE or name in self.code or name in self.library:
            return ModuleSpec(name, self, is_package=name == PACKAGE)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name in self.code:
            vars(module)["__builtins__"] = LEARNER_BUILTINS
            exec(self.compile_checked(name), vars(module))
        elif name in self.library:
            exec(compile(self.library[name], name, "exec", dont_inherit=True), vars(module))

    def load(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        self.exec_module(module)
        return module

    def compile_checked(self, name: str) -> CodeType:
        source = self.code[name].removeprefix("\ufeff")
        if "\0" in source:
            line = source.count("\n", 0, source.index("\0")) + 1
            raise SyntaxError("the code holds a NUL character", (name, line, 1, ""))
        try:
            compiled = compile(source, name, "exec", dont_inherit=True)
            blocks = [key for key in (*self.library, *self.code) if key.startswith(f"{PACKAGE}.")]
            policy = Policy(blocks)
            policy.check(ast.parse(source, name))
        except (RecursionError, MemoryError):
            message = "the code is nested too deeply: split it into smaller steps"
            raise SyntaxError(message, (name, None, None, "")) from None
        self.used_names |= policy.used_names
        return compiled
