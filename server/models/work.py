"""A learner's work on one challenge: drafts, runs, submissions and help."""

from datetime import datetime
from typing import Any, Self

from pydantic import Field, model_validator

from judge.results import Diagnosis, Grade, Model, Verdict
from server.models.fields import Name, Request, Source


class Code(Request):
    code: Source


class DraftRequest(Code):
    base_revision: int | None = Field(
        None,
        ge=0,
        description="The revision that this text was edited from. If the draft has moved on"
        " since, the text that this one replaces is kept.",
    )


class KeptDraft(Model):
    """A draft that was set aside by another tab, by practising again or by an import."""

    code: str
    saved_at: datetime


class Draft(Model):
    code: str = Field(description="The starter, until something is saved.")
    revision: int = Field(description="0 until something is saved, and higher with each change.")
    saved_at: datetime | None
    displaced: KeptDraft | None = Field(None, description="What this save set aside.")


class RunRequest(Code):
    input: dict[str, Any] | None = Field(None, description="Encoded values, by parameter name.")
    input_text: dict[str, str] | None = Field(None, description="Python literals, likewise.")
    trace: bool = False

    @model_validator(mode="after")
    def _one_input(self) -> Self:
        if self.input is not None and self.input_text is not None:
            raise ValueError("give `input` or `input_text`, not both")
        return self


class SubmissionRequest(Code):
    key: Name | None = Field(
        None, description="Any unique text. A retry with the same key stores nothing twice."
    )


class Submission(Grade):
    id: int
    created_at: datetime
    first_solve: bool = Field(description="Whether this is the one that solved the challenge.")


class StoredSubmission(Submission):
    code: str
    imported: bool


class SubmissionSummary(Model):
    id: int
    created_at: datetime
    verdict: Verdict
    passed: int
    total: int
    mistake: Diagnosis | None
    imported: bool


class SubmissionPage(Model):
    items: list[SubmissionSummary] = Field(description="Newest first.")
    next: int | None = Field(description="Pass it as `before` to get the next page.")


class Hint(Model):
    number: int
    text: str = Field(description="Markdown.")
    html: str


class CommonMistake(Diagnosis):
    html: str


class Solution(Model):
    code: str
    discussion: str = Field(description="Markdown.")
    discussion_html: str
    mistakes: list[CommonMistake]
    oracle: str | None = Field(description="The same in a library.")


class Help(Model):
    """The help that is open. Practising again closes it."""

    hints: list[Hint]
    solution: Solution | None = Field(description="Opened by solving or by revealing.")
    revealed: bool = Field(description="Whether it was opened before solving.")
    practising: bool = Field(description="Whether a fresh attempt is under way.")
    withheld_until: datetime | None = Field(description="When an assignment frees the solution.")
