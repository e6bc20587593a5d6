"""What is kept of a request that had an Idempotency-Key: enough to give its answer again."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, insert, select

from service.store.schema import receipts


class Claim(Struct, frozen=True):
    """Hashes of a request's caller, URL and key, and of its body."""

    key: str
    fingerprint: str


class Receipt(Struct, frozen=True):
    """The request wrote events `after` + 1 to `version`. `details` is JSON: what else it showed."""

    key: str
    fingerprint: str
    session_id: str
    after: int
    version: int
    details: str


_INSERT = insert(receipts)
_FIND = select(receipts).where(receipts.c.key == bindparam("key"))


def find(connection: Connection, key: str) -> Receipt | None:
    row = connection.execute(_FIND, {"key": key}).first()
    return Receipt(*row) if row else None


def keep(connection: Connection, kept: list[Receipt]) -> None:
    if kept:
        connection.execute(_INSERT, [asdict(receipt) for receipt in kept])
