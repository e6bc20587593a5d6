"""What the store needs of a database. Queries are plain functions of a SQLAlchemy connection."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar
from zlib import crc32

from sqlalchemy import Connection, func, select

T = TypeVar("T")
Work = Callable[[Connection], T]

LOCK_WAIT = 2.0


class Unavailable(Exception):
    """The database is down, full or locked. The message is the driver's, without parameters."""


class Database(Protocol):
    poll_interval: float

    async def read(self, work: Work[T], long: bool = False) -> T:
        """Each statement sees the latest commit. `long` work is kept off the event loop."""

    async def write(self, work: Work[T], long: bool = False, alone: bool = False) -> T:
        """One transaction, durable on return. `alone` says that no other write is waiting."""

    def announce(self, session_ids: Iterable[str]) -> None:
        """Tell other servers, on a best effort, that these sessions have new events."""

    async def listen(self, heard: Callable[[list[str]], None]) -> None:
        """Pass on what other servers announce, until cancelled."""

    async def close(self) -> None: ...


def take_turns(connection: Connection, name: str) -> None:
    """Hold a named lock to the end of the transaction. SQLite's one write lock already does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(crc32(f"talefork:{name}".encode()))))
