"""The row that each session has beside its events: lineage, labels and what a listing shows."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, bindparam, func, select, update

from domain.sheet import Ending
from service.store.schema import sessions
from service.store.session_row import SessionRow, Status, Visibility


class Labels(Struct, frozen=True):
    """What the owner may change without making a move."""

    title: str
    visibility: Visibility
    archived: bool


_ALL = select(sessions)
_ONE = _ALL.where(sessions.c.id == bindparam("id"))
_SOME = _ALL.where(sessions.c.id.in_(bindparam("ids", expanding=True)))
_IN_FAMILY = (sessions.c.root_id == bindparam("root"), sessions.c.id > bindparam("after"))
_FAMILY = _ALL.where(*_IN_FAMILY).order_by(sessions.c.id).limit(bindparam("limit"))
_FAMILY_SIZE = select(func.count()).select_from(_FAMILY.with_only_columns(sessions.c.id).subquery())
_IDS_AT_ONCE = 10_000  # A statement may have 32,766 parameters.
_decode_ending = msgspec.json.Decoder(Ending).decode


def ending_text(ending: Ending | None) -> str | None:
    return msgspec.json.encode(ending).decode() if ending else None


def _rows(result: Any) -> list[SessionRow]:
    return [SessionRow(*row[:-1], row[-1] and _decode_ending(row[-1])) for row in result.all()]  # type: ignore[call-arg]


def find(connection: Connection, session_id: str) -> SessionRow | None:
    return next(iter(_rows(connection.execute(_ONE, {"id": session_id}))), None)


def find_many(connection: Connection, session_ids: Collection[str]) -> list[SessionRow]:
    ids = list(session_ids)
    parts = (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))
    return [row for part in parts for row in _rows(connection.execute(_SOME, {"ids": part}))]


def family(connection: Connection, root_id: str, after: str, limit: int) -> list[SessionRow]:
    """Oldest first, from the first id past `after`."""
    return _rows(connection.execute(_FAMILY, {"root": root_id, "after": after, "limit": limit}))


def count_family(connection: Connection, root_id: str, after: str, limit: int) -> int:
    """The same sessions' number."""
    return connection.scalar(_FAMILY_SIZE, {"root": root_id, "after": after, "limit": limit}) or 0


def newest(
    connection: Connection,
    equal: dict[str, object],
    status: Status | None,
    before: str | None,
    limit: int,
) -> list[SessionRow]:
    conditions: list[ColumnElement[bool]] = [sessions.c[name] == equal[name] for name in equal]
    if status:
        ending = sessions.c.ending
        conditions.append(ending.is_(None) if status == "playing" else ending.is_not(None))
    if before:
        conditions.append(sessions.c.id < before)
    query = _ALL.where(*conditions).order_by(sessions.c.id.desc()).limit(limit)
    return _rows(connection.execute(query))


def relabel(
    connection: Connection, session_id: str, labels: dict[str, object], version: int | None
) -> bool:
    """False if `version` is given and the session is at another."""
    change = update(sessions).where(sessions.c.id == session_id).values(labels)
    if version is not None:
        change = change.where(sessions.c.version == version)
    return connection.execute(change).rowcount == 1
