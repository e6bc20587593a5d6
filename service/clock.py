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


@lru_cache(maxsize=1024)
def as_text(milliseconds: int) -> str:
    moment = _EPOCH + milliseconds * _MILLISECOND
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def new_id() -> str:
    """Later ids sort later, so that a listing is a walk down the primary key."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(7)}"
