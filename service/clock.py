"""Time as the store keeps it, in milliseconds since 1970, and the ids that sort by it."""

import secrets
import time
from datetime import UTC, datetime, timedelta
from functools import lru_cache

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
ID_PATTERN = "^[0-9a-f]{28}$"


def now() -> int:
    return time.time_ns() // 1_000_000


def from_datetime(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


@lru_cache(maxsize=4096)
def _whole_second(seconds: int) -> str:
    return (_EPOCH + timedelta(seconds=seconds)).isoformat().removesuffix("+00:00")


@lru_cache(maxsize=1024)
def as_text(milliseconds: int) -> str:
    return f"{_whole_second(milliseconds // 1000)}.{milliseconds % 1000:03}Z"


def new_id() -> str:
    """Later ids sort later, so that a listing is a walk down the primary key."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(7)}"
