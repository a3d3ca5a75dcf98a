"""How far a learner has come."""

from datetime import datetime

from pydantic import Field

from judge.results import Model
from server.models.course import ChallengeSummary


class ChallengeProgress(ChallengeSummary):
    attempts: int
    solved_at: datetime | None = Field(description="The first solve.")
    active_at: datetime
    hints_used: int = Field(description="How many hints were opened before the first solve.")
    revealed: bool = Field(description="Whether the solution was opened before it.")
    imported: bool = Field(description="Whether the solve came from an import.")
    practising: bool
    redo: str | None = Field(description="A sentence on why it is worth doing again, if it is.")


class Progress(Model):
    solved: int
    total: int
    resume: ChallengeSummary | None = Field(description="The latest unfinished challenge.")
    next: ChallengeSummary | None = Field(description="What to try next.")
    challenges: list[ChallengeProgress] = Field(description="Those begun, in course order.")


class Imported(Model):
    """What an import added. Importing the same file again adds nothing."""

    submissions: int
    drafts: int
    solves: int
