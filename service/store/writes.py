"""A write: what one request adds to the store."""

from collections.abc import Sequence

from msgspec import Struct

from service.store.codec import EventRow
from service.store.credentials import Token
from service.store.receipts import Claim
from service.store.session_row import SessionRow


class Write(Struct):
    """New events, and the session's row as they leave it. They commit together or not at all.

    Unless it `creates` its session, it is admitted only if that is still at version `after`,
    `lease` is still a running bot's, and `credential` is the hash of a key or token that is still
    in force, where those are given. Each database has its own way to append a batch.
    """

    row: SessionRow
    after: int
    events: Sequence[EventRow]
    claim: Claim | None
    creates: bool = False
    token: Token | None = None
    lease: str | None = None
    credential: str | None = None
