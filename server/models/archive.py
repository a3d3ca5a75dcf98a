"""The file that holds all of one learner's work."""

from typing import Annotated, Any, Literal

import msgspec
from pydantic import BeforeValidator, Field

from judge.results import Grade, Model
from server.models.fields import Moment, Name, Source

MAX_GRADE = 200_000

Count = Annotated[int, Field(ge=0, le=1000)]


def _of_modest_size(grade: Any) -> Any:
    """Every page of history reads its grades, and anyone can edit a file."""
    if isinstance(grade, dict) and len(msgspec.json.encode(grade)) > MAX_GRADE:
        grade = grade | {"counterexample": None}
        if len(msgspec.json.encode(grade)) > MAX_GRADE:
            raise ValueError(f"it is larger than {MAX_GRADE:,} bytes")
    return grade


class ArchivedDraft(Model):
    code: Source
    saved_at: Moment


class ArchivedSubmission(Model):
    code: Source
    created_at: Moment
    grade: Annotated[Grade, BeforeValidator(_of_modest_size)]
    imported: bool


class ArchivedChallenge(Model):
    """The solve and the count of attempts follow from the submissions."""

    slug: Name
    active_at: Moment
    hints_open: Count
    solution_open: bool
    hints_used: Count
    revealed: bool
    practising: bool
    mastered: bool
    draft: ArchivedDraft | None
    # Listing every fault of a large file would take seconds, and only the first is told.
    kept_drafts: list[ArchivedDraft] = Field(fail_fast=True)
    submissions: list[ArchivedSubmission] = Field(fail_fast=True)


class Archive(Model):
    format: Literal["scratchwork"]
    version: Literal[1]
    challenges: list[ArchivedChallenge] = Field(fail_fast=True)
