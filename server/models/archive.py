"""The file that holds all of one learner's work."""

from typing import Annotated, Literal

from pydantic import Field

from judge.results import Grade, Model
from server.models.fields import Moment, Name, Source

Count = Annotated[int, Field(ge=0, le=1000)]


class ArchivedDraft(Model):
    code: Source
    saved_at: Moment


class ArchivedSubmission(Model):
    code: Source
    created_at: Moment
    grade: Grade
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
    kept_drafts: list[ArchivedDraft]
    submissions: list[ArchivedSubmission]


class Archive(Model):
    format: Literal["scratchwork"]
    version: Literal[1]
    challenges: list[ArchivedChallenge]
