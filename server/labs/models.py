"""What the labs' requests and replies have in common."""

from typing import Generic, TypeVar

from pydantic import Field

from judge.results import Diagnosis, Error, Model
from server.models.course import LabSummary, Link
from server.models.fields import Request, Source

Drawn = TypeVar("Drawn", bound=Model)


class LabPart(Link):
    """A challenge whose function a lab calls, and the code that can stand in for its reference."""

    number: int | None
    entry: str
    solution: str | None = Field(description="Your newest accepted submission.")
    draft: str | None = Field(description="Your newest work, if it is other than that.")
    mistakes: list[Diagnosis] = Field(description="Empty while the solution is withheld.")


class LabPage(LabSummary):
    parts: list[LabPart]
    held_back: str | None = Field(description="Why your solutions cannot run here now, if so.")


class Swaps(Request):
    """Which parts to run in place of the references, by the slugs of their challenges."""

    code: dict[str, Source] = Field({}, max_length=10, description="Code of your own.")
    mistakes: dict[str, str] = Field({}, max_length=10, description="The id of a known mistake.")


class Fault(Error):
    part: str | None = Field(description="The slug of the challenge whose code failed.")


class LabReply(Model, Generic[Drawn]):
    result: Drawn | None = Field(description="Null when the code failed.")
    fault: Fault | None
    printed: str
