"""Logs as one JSON object a line, with no code, password, cookie or join code in them."""

import logging
import traceback
from datetime import UTC, datetime
from typing import Any

import msgspec


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name != "scratchwork":
            # Libraries go on to quote the objects involved.
            message = message.partition("\n")[0]
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": message.encode(errors="replace").decode(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1]:
            entry["error"] = _described(record.exc_info[1])
        return msgspec.json.encode(entry).decode()


def _described(error: BaseException) -> dict[str, Any]:
    """What was raised and where, but not its text, which may quote a request or a row."""
    frames = traceback.walk_tb(error.__traceback__)
    found: dict[str, Any] = {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        "stack": [f"{f.f_code.co_filename}:{line} {f.f_code.co_name}" for f, line in frames],
    }
    cause = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    if cause and cause is not error:
        found["cause"] = _described(cause)
    return found


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("scratchwork").setLevel(logging.INFO)
