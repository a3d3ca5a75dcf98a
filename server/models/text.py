"""The kinds of text that come in from outside, each with its limit."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MAX_SOURCE = 64_000


def _storable(text: str) -> str:
    # PostgreSQL's text holds no NUL. Pydantic has already refused lone surrogates.
    if "\0" in text:
        raise ValueError("it holds a NUL character, as a file saved as UTF-16 does: use UTF-8")
    return text


Storable = AfterValidator(_storable)
Source = Annotated[str, Field(max_length=MAX_SOURCE), Storable]
Name = Annotated[str, Field(min_length=1, max_length=100), Storable]


class Request(BaseModel):
    # A misspelt field would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid")
