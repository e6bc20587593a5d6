"""Events to rows and back. An event of an older version is upcast as it is read."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import msgspec

from domain.audit import BrokenLog
from domain.events import Event, Record
from domain.game import AnyGame

Upcast = Callable[[dict[str, Any]], dict[str, Any]]
EventRow = tuple[int, int, str, int, str, int, bytes]

# What turns the data of (game, type, version) into that of the next version.
UPCASTS: dict[tuple[str, str, int], Upcast] = {}

# About what an export spends on an event, in bytes, besides its type, actor and data.
ENVELOPE = 110

_encode = msgspec.json.Encoder().encode


def to_row(record: Record) -> EventRow:
    event = record.event
    data = _encode(event)
    return record.seq, record.command, record.actor, record.time, event.type, event.version, data


def from_rows(game: AnyGame, rows: Iterable[Sequence[Any]]) -> list[Record]:
    decoders = _decoders(game)
    records = []
    for seq, command, actor, time, kind, version, data in rows:
        try:
            decode = decoders.get((kind, version))
            event = decode(data) if decode else _upcast(game, seq, kind, version, data)
        except msgspec.MsgspecError as error:
            raise BrokenLog(seq, f"its data is not that of `{kind}`: {error}") from error
        records.append(Record(seq, command, actor, time, event))
    return records


def size_of(rows: Iterable[Sequence[Any]]) -> int:
    """About what these events take up in an export."""
    return sum([ENVELOPE + len(row[2].encode()) + len(row[4]) + len(row[6]) for row in rows])


@cache
def _decoders(game: AnyGame) -> dict[tuple[str, int], Callable[[bytes], Event]]:
    kinds = game.event_types.values()
    return {(kind.type, kind.version): msgspec.json.Decoder(kind).decode for kind in kinds}


def _upcast(game: AnyGame, seq: int, name: str, version: int, data: bytes) -> Event:
    kind = game.event_types.get(name)
    if kind is None:
        raise BrokenLog(seq, f"{game.title} has no event type `{name}`")
    if version > kind.version:
        raise BrokenLog(seq, f"version {version} of `{name}` needs a newer Talefork")
    fields = msgspec.json.decode(data)
    for older in range(version, kind.version):
        fields = UPCASTS[game.id, name, older](fields)
    return msgspec.convert(fields, kind)
