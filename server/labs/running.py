"""Runs a lab's program in the sandbox, and reads what it returned."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from judge.challenge import block_module
from judge.display import show_error
from judge.job import Failure, Job, Outcome, Sandbox, pack
from server.labs.models import Drawn, Fault, LabReply, Swaps
from server.labs.parts import swapped_in
from server.learning.learner import Learner

DATA = Path(__file__).with_name("data")
GARBLED = Fault(
    type="UnusableResult",
    message="The code left the lab with nothing it can draw.",
    line=None,
    part=None,
)


@functools.cache
def source_of(program: str) -> str:
    return (Path(__file__).with_name("programs") / f"{program}.py").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Program:
    """A function of a module in `programs/`, and the challenges that it calls."""

    module: str
    function: str
    parts: Sequence[str]
    blocks: Sequence[str] = ()
    """Building blocks of the parts, which it calls too but which can't be swapped."""

    async def job(
        self, learner: Learner, swaps: Swaps, inputs: dict[str, Any], seconds: float
    ) -> Job:
        course = learner.course
        swapped = await swapped_in(learner, self.parts, swaps)
        code = {block_module(slug): source for slug, source in swapped.items()}
        references = course.catalogue.blocks_for(self.parts)
        entries = {slug: course.find(slug).entry for slug in (*self.parts, *self.blocks)}
        arguments = {
            "modules": {entry: block_module(slug) for slug, entry in entries.items()},
            "swapped": [entries[slug] for slug in swapped],
            "inputs": inputs,
        }
        return Job(
            code=code,
            library={name: source for name, source in references.items() if name not in code}
            | {"driver": source_of("driver"), "lab": source_of(self.module)},
            target=f"lab:{self.function}",
            cases=[pack(arguments)],
            seconds=seconds,
            show=bool(code),
        )


async def draw(sandbox: Sandbox, job: Job, model: type[Drawn]) -> LabReply[Drawn]:
    outcome = await sandbox.run(job)
    result, fault = None, fault_in(outcome)
    if fault is None:
        try:
            result = model.model_validate(outcome.results[0].value)
        except ValidationError:
            fault = GARBLED
    return LabReply[model](result=result, fault=fault, printed=printed_in(outcome))  # type: ignore[valid-type]


def fault_in(outcome: Outcome) -> Fault | None:
    failures = [outcome.failure, *(result.failure for result in outcome.results)]
    failure: Failure | None = next(filter(None, failures), None)
    if failure is None:
        return None
    module = failure.module or ""
    part = module.removeprefix("blocks.").replace("_", "-") or None
    return Fault(**dict(show_error(failure) or {}), part=part)


def printed_in(outcome: Outcome) -> str:
    return outcome.printed + "".join(result.printed for result in outcome.results)
