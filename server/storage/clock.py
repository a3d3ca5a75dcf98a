"""Times are stored as whole microseconds since 1970, which every database compares alike."""

import time
from datetime import UTC, datetime, timedelta

import msgspec

SECOND = 1_000_000
DAY = 86_400 * SECOND
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


def now() -> int:
    return time.time_ns() // 1000


def to_datetime(stamp: int) -> datetime:
    return _EPOCH + _TICK * stamp


def to_datetimes(stamps: list[int | None]) -> list[datetime | None]:
    """Several times as fast as converting each."""
    seconds = [stamp and stamp / SECOND for stamp in stamps]
    moments: list[datetime | None] = msgspec.convert(seconds, list[datetime | None], strict=False)
    return moments


def to_stamp(moment: datetime) -> int:
    return (moment - _EPOCH) // _TICK
