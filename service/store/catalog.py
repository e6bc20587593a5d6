"""The row that each session has beside its events: lineage, labels and what a listing shows."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from domain.sheet import Ending
from service.store.schema import sessions
from service.store.session_row import SessionRow as SessionRow
from service.store.session_row import Status as Status
from service.store.session_row import Visibility as Visibility


class Labels(Struct, frozen=True):
    """What the owner may change without making a move."""

    title: str
    visibility: Visibility
    archived: bool


_ALL = select(sessions)
_ONE = _ALL.where(sessions.c.id == bindparam("id"))
_SOME = _ALL.where(sessions.c.id.in_(bindparam("ids", expanding=True)))
_decode_ending = msgspec.json.Decoder(Ending).decode


def ending_text(ending: Ending | None) -> str | None:
    return msgspec.json.encode(ending).decode() if ending else None


def _rows(result: Any) -> list[SessionRow]:
    return [SessionRow(*row[:-1], row[-1] and _decode_ending(row[-1])) for row in result.all()]  # type: ignore[call-arg]


def find(connection: Connection, session_id: str) -> SessionRow | None:
    return next(iter(_rows(connection.execute(_ONE, {"id": session_id}))), None)


def find_many(connection: Connection, session_ids: Collection[str]) -> list[SessionRow]:
    return _rows(connection.execute(_SOME, {"ids": list(session_ids)}))


def family(connection: Connection, root_id: str) -> list[SessionRow]:
    query = _ALL.where(sessions.c.root_id == root_id).order_by(sessions.c.id)
    return _rows(connection.execute(query))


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
