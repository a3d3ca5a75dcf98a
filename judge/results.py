"""What the judge says about a piece of code, as the API, the command line and storage share it.

Values are in the encoding of `judge.inside.values`. Beside each stands its Python spelling, because
JSON forgets the difference between `1` and `1.0`.
"""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    SYNTAX_ERROR = "syntax_error"
    NOT_ALLOWED = "not_allowed"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"


class Model(BaseModel):
    # A reply always holds every field, so the schema marks those with defaults as required too.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Error(Model):
    type: str = Field(description="An exception's name, or the limit that was passed.")
    message: str = Field(description="Plain text, with code between backticks.")
    line: int | None = Field(None, description="The line in the learner's code, from 1.")


class Diagnosis(Model):
    """A known mistake that the learner's outputs match."""

    id: str
    message: str = Field(description="Plain text, with code between backticks.")


class Difference(Model):
    """Where an answer departs from the expected one. A path is a list of indices and keys."""

    kind: Literal["value", "shape", "type"]
    message: str = Field(description="Plain text, with code between backticks.")
    first: list[int | str]
    worst: list[int | str]
    count: int = Field(description="How many elements differ.")


class Shown(Model):
    """A public input and its answer."""

    input: dict[str, Any]
    input_text: dict[str, str] = Field(description="Each argument as a whole Python literal.")
    expected: Any
    expected_text: str = Field(description="Abridged, with a notice, when it is long.")


class Example(Shown):
    remark: str = Field(description="Markdown in the judge, HTML in the API.")


class Case(Shown):
    """The learner's code on one public input."""

    got: Any = Field(description="Null when nothing came back, or when it is too large to send.")
    got_text: str | None = Field(description="Null when nothing came back.")
    printed: str = Field(description="Cut, with a notice, when it is long.")
    passed: bool | None = Field(description="Null for a case that was never reached.")
    difference: Difference | None = None
    error: Error | None = None


class Step(Model):
    """The state of the learner's code just before a line runs, or as a function ends."""

    event: Literal["line", "return", "exception"]
    line: int
    function: str
    depth: int
    variables: dict[str, str] = Field(description="Local names and their abridged spellings.")
    changed: list[str] = Field(description="Those that changed since this call's last step.")
    value: str | None = Field(None, description="What was returned or raised.")
    printed: int = Field(description="How many characters had been printed by now.")


class Run(Model):
    """The result of trying code on the examples, or on an input of the learner's own."""

    verdict: Verdict
    cases: list[Case]
    printed: str = Field("", description="What the code printed as it loaded, before any case.")
    error: Error | None = None
    steps: list[Step] | None = Field(None, description="A trace of the one case that was run.")
    steps_cut: bool = Field(False, description="Whether the code ran on past the last step.")


class HiddenTest(Model):
    name: str
    passed: bool | None = Field(description="Null for a test that was never reached.")


class Grade(Model):
    """The result of the hidden tests."""

    verdict: Verdict
    tests: list[HiddenTest] = Field(fail_fast=True)
    mistake: Diagnosis | None = None
    counterexample: Case | None = None
    error: Error | None = None


class Timing(Model):
    """CPU seconds on the public cases."""

    cases: int
    learner: float | None = Field(description="Null when the code does not get through them.")
    reference: float
