"""A batch of writes on SQLite, inside a transaction that has the write lock."""

import msgspec
from msgspec.structs import asdict
from sqlalchemy import ClauseElement, Connection, bindparam, column, func, insert, select, update
from sqlalchemy.dialects import sqlite

from service.store import bot_runs, credentials, receipts
from service.store.catalog import Labels, ending_text, title_key
from service.store.receipts import Claim, Receipt
from service.store.schema import events, sessions
from service.store.writes import Write


def _compiled(statement: ClauseElement) -> str:
    """Every command runs these, so they are compiled once and take their values by position."""
    return str(statement.compile(dialect=sqlite.dialect()))


_GIVEN_IDS = func.json_each(bindparam("ids")).table_valued(column("value"))
_STANDING = _compiled(
    select(*sessions.c["id", "version", "title", "visibility", "archived"]).join_from(
        _GIVEN_IDS, sessions, sessions.c.id == _GIVEN_IDS.c.value
    )
)
_MOVE_ON = _compiled(
    update(sessions)
    .values({name: bindparam(name) for name in ("version", "updated", "ending")})
    .where(sessions.c.id == bindparam("session"))
)
_INSERT_EVENTS = _compiled(insert(events))
_INSERT_SESSION = insert(sessions)


def append(writes: list[Write], connection: Connection) -> list[Labels | None]:
    results = _admit(connection, writes)
    moves, rows, kept = [], [], []
    for write, labels in zip(writes, results, strict=True):
        if labels is None:
            continue
        row, ending = write.row, ending_text(write.row.ending)
        if write.creates:
            stored = {"ending": ending, "title_key": title_key(row.title)}
            connection.execute(_INSERT_SESSION, asdict(row) | stored)
        else:
            moves.append((row.version, row.updated, ending, row.id))
        if write.token:
            credentials.add_token(connection, write.token)
        if write.claim:
            kept.append(_receipt(write, write.claim, labels))
        rows += [(row.id, *event) for event in write.events]
    receipts.keep(connection, kept)
    if moves:
        connection.exec_driver_sql(_MOVE_ON, moves)
    if rows:
        connection.exec_driver_sql(_INSERT_EVENTS, rows)
    return results


def _admit(connection: Connection, writes: list[Write]) -> list[Labels | None]:
    """The labels of each write's session, if it is new or still at the version written to."""
    ids = msgspec.json.encode([write.row.id for write in writes]).decode()
    found = connection.exec_driver_sql(_STANDING, (ids,)).all()
    standing = {
        (session_id, version): Labels(title, visibility, bool(archived))
        for session_id, version, title, visibility, archived in found
    }
    leases = bot_runs.held(connection, [write.lease for write in writes if write.lease])
    results: list[Labels | None] = []
    for write in writes:
        row = write.row
        if write.creates:
            results.append(Labels(row.title, row.visibility, row.archived))
        elif write.lease and write.lease not in leases:
            results.append(None)
        else:
            results.append(standing.pop((row.id, write.after), None))
    return results


def _receipt(write: Write, claim: Claim, labels: Labels) -> Receipt:
    details = msgspec.json.encode(labels).decode()
    row = write.row
    return Receipt(claim.key, claim.fingerprint, row.id, write.after, row.version, details)
