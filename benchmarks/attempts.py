"""What gets sent for a challenge: right, wrong and crashing code, and inputs of two sizes."""

import itertools
import math
from contextlib import suppress
from dataclasses import dataclass

from judge.challenge import Challenge
from judge.errors import InvalidInput
from judge.kit import Draw
from judge.literals import spell
from judge.suite import Input

KINDS = ("right", "wrong", "crashing")
SIZES = (False, True)
"""The values of `tenfold`."""

MAX_DRAWS = 5_000

_numbers = itertools.count()


@dataclass(frozen=True)
class Attempt:
    challenge: Challenge
    kind: str
    tenfold: bool = False

    def code(self) -> str:
        """In a syntax tree that nothing has seen before. Tenfold, it is defined ten times over."""
        challenge = self.challenge
        source = {
            "right": challenge.solution,
            "wrong": challenge.wrong_solutions[0].source,
            "crashing": f"{challenge.solution}\ndef {challenge.entry}(*a, **k):\n    [][0]\n",
        }[self.kind]
        return f"{source}\n" * (10 if self.tenfold else 1) + f"attempt = {next(_numbers)}\n"

    def confirm(self, verdict: str) -> None:
        """A time means nothing if it is that of some other verdict."""
        fitting = {
            "right": ["accepted"],
            "wrong": ["wrong_answer", "runtime_error"],
            "crashing": ["runtime_error"],
        }
        assert verdict in fitting[self.kind], f"{self.kind} {self.challenge.slug} got {verdict}"


def attempts(challenge: Challenge) -> list[Attempt]:
    return [Attempt(challenge, kind, tenfold) for tenfold in SIZES for kind in KINDS]


class _Stretched(Draw):
    def __init__(self, factor: int) -> None:
        super().__init__("benchmark")
        self.factor = factor
        self.draws = 0

    def size(self, low: int, high: int) -> int:
        return super().size(low, high) * self.factor

    def random(self) -> float:
        self._count()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._count()
        return super().getrandbits(k)

    def _count(self) -> None:
        # A generator that draws until it is free of ties may never be, at these sizes.
        self.draws += 1
        if self.draws > MAX_DRAWS:
            raise ValueError("too many draws")


def own_input(challenge: Challenge, tenfold: bool) -> dict[str, str]:
    """The first example, or the valid input whose text is nearest to ten times its length."""
    chosen = challenge.suite.examples[0]
    if tenfold:
        goal = 10 * _length(chosen)
        chosen = min(_inputs(challenge, goal), key=lambda case: abs(math.log(_length(case) / goal)))
    return {name: spell(value, exact=True) for name, value in chosen.arguments.items()}


def _inputs(challenge: Challenge, goal: int) -> list[Input]:
    suite = challenge.suite
    found = list(suite.public)
    for factor in (2, 4, 8):
        if max(map(_length, found)) >= goal:
            break
        # An author's generator need not work at sizes that it was not written for.
        with suppress(ValueError, IndexError):
            for _, arguments in suite.names["cases"](_Stretched(factor)):
                with suppress(InvalidInput):
                    found.append(suite.admit(arguments))
    return found


def _length(case: Input) -> int:
    return len(repr(list(case.arguments.values())))
