"""Turns whatever goes wrong into `{"detail": "one sentence"}` with the right status."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from judge.errors import BrokenChallenge, InvalidInput, Unavailable
from server.errors import Refusal, TooFast, explain

_SOON = {"Retry-After": "1"}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # A message may quote a learner's input, and so hold a lone surrogate.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case TooFast():
            return problem(429, str(error), {"Retry-After": str(error.seconds)})
        case Refusal():
            return problem(error.status, str(error), _SOON if error.status == 503 else None)
        case InvalidInput():
            return problem(422, str(error))
        case BrokenChallenge() if request.app.state.service.settings.shared:
            # It names the host's files, and may quote a hidden input or the reference.
            logging.getLogger("scratchwork").error("%s", error)
            return problem(503, "This challenge is broken, and the server's log says how.", _SOON)
        case Unavailable() | BrokenChallenge():
            return problem(503, str(error), _SOON)
        case RequestValidationError():
            return problem(422, _invalid(error.errors()[0]))
        case HTTPException(status_code=405):
            return problem(405, f"This route does not take {request.method}.", error.headers)
        case HTTPException():
            return problem(error.status_code, error.detail, error.headers)
        case ClientDisconnect():
            return problem(400, "The request was cut short.")
    return problem(500, "The server failed, and its log has the cause.")


def _invalid(error: Mapping[str, Any]) -> str:
    if tuple(error["loc"]) == ("body",) and error["type"] != "value_error":
        return "The body must be a JSON object, sent with `Content-Type: application/json`."
    return explain({**error, "loc": error["loc"][1:]})


HANDLERS: dict[Any, Any] = dict.fromkeys(
    [
        Refusal,
        InvalidInput,
        Unavailable,
        BrokenChallenge,
        RequestValidationError,
        HTTPException,
        ClientDisconnect,
        Exception,
    ],
    _handle,
)
