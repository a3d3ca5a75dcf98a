"""Refusals. Each holds one sentence for the user, and the HTTP status that goes with it."""

from collections.abc import Mapping
from typing import Any


class Refusal(Exception):
    status = 400


class NotSignedIn(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class Invalid(Refusal):
    status = 422


class TooFast(Refusal):
    status = 429

    def __init__(self, what: str, seconds: int) -> None:
        super().__init__(f"Too many {what}: try again in {seconds} s.")
        self.seconds = seconds


class StorageError(Refusal):
    """The database cannot be used, now or at all."""

    status = 503


def explain(error: Mapping[str, Any]) -> str:
    """One of pydantic's errors as a sentence. It never quotes the value, which may be secret."""
    place = ".".join(str(part) for part in error["loc"])[:100]
    message = error["msg"].removeprefix("Value error, ")
    match error["type"]:
        case "missing":
            return f"`{place}` is missing."
        case "extra_forbidden":
            return f"There is no field called `{place}`."
        case "string_too_long":
            return f"`{place}` is too long: the limit is {error['ctx']['max_length']:,} characters."
        case "string_too_short":
            return (
                f"`{place}` is too short: its length must be at least {error['ctx']['min_length']}."
            )
        case _ if place:
            return f"`{place}` is not valid: {message[:1].lower()}{message[1:]}."
        case _:
            return f"{message[:1].upper()}{message[1:]}."
