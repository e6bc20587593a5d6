"""An export that has passed its audit, in the form in which it is stored."""

from msgspec import Struct

from domain.position import Position
from service.sessions import transfer
from service.sessions.transfer import Export
from service.store import codec


class Audited(Struct, frozen=True):
    """`fingerprint` is that of the request's body, and `size` that of `rows`."""

    fingerprint: str
    title: str
    position: Position
    rows: list[codec.EventRow]
    size: int


def audited(document: Export, fingerprint: str) -> Audited:
    position, records = transfer.open_export(document)
    rows = [codec.to_row(record) for record in records]
    return Audited(fingerprint, document.title, position, rows, codec.size_of(rows))
