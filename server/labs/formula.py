"""The formula lab: a few lines of Python, and the flow of values through them.

No reference solution is in its jobs, so an edited formula has none to read.
"""

import itertools
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from judge.inputs import from_literals
from judge.job import Job, Sandbox, TraceStep, pack
from judge.results import Model
from server.errors import Invalid
from server.labs.models import Fault
from server.labs.running import GARBLED, fault_in, printed_in, source_of
from server.models.fields import Request, Source

SECONDS = 0.5
MAX_BATCH = 100
MAX_NODES = 60
TEXTBOOK = """\
import math


def normalize(batch, y, gamma, beta):
    n = len(batch)
    mean = sum(batch) / n
    variance = sum((x - mean) ** 2 for x in batch) / n
    std = math.sqrt(variance)
    if std == 0 or min(batch) == max(batch):
        raise ValueError(
            "The batch has no spread, so its standard "
            "deviation is 0, and we can't divide by 0."
        )
    z = (y - mean) / std
    return gamma * z + beta
"""


class FormulaRequest(Request):
    """The inputs are Python literals."""

    code: Source | None = Field(None, description="It defines `normalize`. Null is the textbook's.")
    batch: str = "[1, 2, 3]"
    y: str = "2"
    gamma: str = "1"
    beta: str = "0"


class FlowNode(Model):
    kind: Literal["input", "computed", "result"]
    name: str
    value: str = Field(description="As Python spells it, to six digits.")
    line: int | None
    uses: list[int] = Field(description="The places in the flow of the values that it is made of.")


class Flow(Model):
    textbook: str
    nodes: list[FlowNode] = Field(description="As far as the code got.")
    cut: bool = Field(description="Whether the code went on for longer than can be shown.")
    fault: Fault | None
    printed: str


class Statement(Model):
    first: int
    last: int
    sets: list[str]
    uses: list[str]


_STATEMENTS = TypeAdapter(list[Statement])


async def trace(sandbox: Sandbox, request: FormulaRequest) -> Flow:
    code = TEXTBOOK if request.code is None else request.code
    job = Job(
        code={"formula": code},
        library={"lab": source_of("formula")},
        target="lab:run",
        cases=[
            pack({"source": code, "inputs": []}),
            pack({"source": None, "inputs": _inputs(request)}),
        ],
        seconds=SECONDS,
        show=True,
        trace=True,
    )
    outcome = await sandbox.run(job)
    fault, nodes = fault_in(outcome), []
    try:
        if outcome.steps:
            statements = _STATEMENTS.validate_python(outcome.results[0].value)
            nodes = _flow(outcome.steps, statements, finished=fault is None)
    except (ValidationError, IndexError):
        fault = fault or GARBLED
    return Flow(
        textbook=TEXTBOOK,
        nodes=nodes[:MAX_NODES],
        cut=outcome.steps_cut or len(nodes) > MAX_NODES,
        fault=fault,
        printed=printed_in(outcome),
    )


def _inputs(request: FormulaRequest) -> list[Any]:
    values = from_literals(request.model_dump(exclude={"code"}))
    batch = values.get("batch")
    if not isinstance(batch, list | tuple) or not batch or not all(map(_is_number, batch)):
        raise Invalid("`batch` must be a list of finite numbers, such as `[1, 2, 3]`.")
    if len(batch) > MAX_BATCH:
        raise Invalid(f"`batch` is too long: the limit is {MAX_BATCH} numbers.")
    for name in ("y", "gamma", "beta"):
        if not _is_number(values.get(name)):
            raise Invalid(f"`{name}` must be a finite number, such as `2` or `-0.5`.")
    return [list(batch), values["y"], values["gamma"], values["beta"]]


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < float("inf")


def _flow(
    trace: Sequence[TraceStep], statements: Sequence[Statement], *, finished: bool
) -> list[FlowNode]:
    """A node for each name and each line that sets it. In a loop, it keeps the last value."""
    steps = [step for step in trace if step.depth == 0]
    nodes = [
        FlowNode(kind="input", name=name, value=value, line=None, uses=[])
        for name, value in steps[0].variables.items()
    ]
    newest = {node.name: place for place, node in enumerate(nodes)}
    places: dict[tuple[str, int], int] = {}
    at_line = {
        line: next((s for s in reversed(statements) if s.first <= line <= s.last), None)
        for line in {step.line for step in steps}
    }
    for step, after in itertools.pairwise(steps):
        statement = at_line[step.line]
        if statement is None or step.event != "line" or after.event == "exception":
            continue
        uses = {newest[name] for name in statement.uses if name in newest}
        for name in dict.fromkeys([*statement.sets, *after.changed]):
            # A statement of several lines takes several steps, and has set nothing until its last.
            midway = after.event == "line" and at_line[after.line] is statement
            if name not in after.variables or (midway and name not in after.changed):
                continue
            place = newest[name] = places.setdefault((name, statement.first), len(nodes))
            if place == len(nodes):
                nodes.append(
                    FlowNode(kind="computed", name=name, value="", line=statement.first, uses=[])
                )
            nodes[place].value = after.variables[name]
            nodes[place].uses = sorted({*nodes[place].uses, *uses} - {place})
    last = steps[-1]
    if finished and last.event == "return" and (statement := at_line[last.line]):
        used = sorted({newest[name] for name in statement.uses if name in newest})
        value = last.value or "None"
        nodes.append(FlowNode(kind="result", name="result", value=value, line=last.line, uses=used))
    return nodes
