"""The kinds of value that come in from outside, each with its limit."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from judge.job import MAX_SOURCE


def _storable(text: str) -> str:
    # PostgreSQL's text holds no NUL. Pydantic has already refused lone surrogates.
    if "\0" in text:
        raise ValueError("it holds a NUL character, as a file saved as UTF-16 does: use UTF-8")
    return text


Storable = AfterValidator(_storable)
Source = Annotated[str, Field(max_length=MAX_SOURCE), Storable]
Name = Annotated[str, Field(min_length=1, max_length=100), Storable]
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))
]


class Request(BaseModel):
    # A misspelt field would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid")
