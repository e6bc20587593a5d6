"""A batch of writes on PostgreSQL, as one statement: one round trip, and its own transaction."""

import msgspec
from sqlalchemy import Connection, text

from service.store.catalog import Labels
from service.store.schema import events
from service.store.writes import Write

_EVENT_COLUMNS = events.c.keys()[1:]

# A session that another server is writing to is skipped and left for a retry, so that it holds up
# no other. Leases are locked in one order everywhere, so that no two servers wait for each other.
_APPEND = text("""
WITH given AS (
    SELECT * FROM json_to_recordset(CAST(:writes AS json)) AS write(
        id text, after int, version int, updated bigint, ending text, lease text,
        new_row json, token json, key text, fingerprint text, events json
    )
), held AS MATERIALIZED (
    SELECT lease FROM bot_runs
    WHERE lease = ANY(ARRAY(SELECT lease FROM given WHERE lease IS NOT NULL)) AND status = 'running'
    ORDER BY lease FOR SHARE
), locked AS MATERIALIZED (
    SELECT given.*, title, visibility, archived FROM given, LATERAL (
        SELECT title, visibility, archived FROM sessions
        WHERE id = given.id AND version = given.after FOR NO KEY UPDATE SKIP LOCKED
    ) AS standing
    WHERE given.lease IS NULL OR given.lease IN (SELECT lease FROM held)
), moved AS (
    UPDATE sessions SET version = locked.version, updated = locked.updated, ending = locked.ending
    FROM locked WHERE sessions.id = locked.id
), new AS (
    SELECT given.*, session
    FROM given, json_populate_record(CAST(NULL AS sessions), new_row) AS session
    WHERE new_row IS NOT NULL
), created AS (
    INSERT INTO sessions SELECT (session).* FROM new
), issued AS (
    INSERT INTO tokens SELECT issued.*
    FROM new, json_populate_record(CAST(NULL AS tokens), token) AS issued WHERE token IS NOT NULL
), admitted AS (
    SELECT id, after, version, key, fingerprint, events, title, visibility, archived FROM locked
    UNION ALL
    SELECT id, after, version, key, fingerprint, events,
        (session).title, (session).visibility, (session).archived
    FROM new
), kept AS (
    INSERT INTO receipts (key, fingerprint, session_id, after, version, details)
    SELECT key, fingerprint, id, after, version,
        json_build_object('title', title, 'visibility', visibility, 'archived', archived)
    FROM admitted WHERE key IS NOT NULL ORDER BY key
), appended AS (
    INSERT INTO events (session_id, seq, command, actor, time, type, version, data)
    SELECT id, event.* FROM admitted, json_to_recordset(events) AS event(
        seq int, command int, actor text, time bigint, type text, version int, data text
    )
)
SELECT id, after, title, visibility, archived FROM admitted
""")


def append(writes: list[Write], connection: Connection) -> list[Labels | None]:
    batch = msgspec.json.encode([_as_given(write) for write in writes]).decode()
    found = connection.execute(_APPEND, {"writes": batch}).all()
    admitted = {(session_id, after): Labels(*labels) for session_id, after, *labels in found}
    return [admitted.pop((write.row.id, write.after), None) for write in writes]


def _as_given(write: Write) -> dict[str, object]:
    row, claim = write.row, write.claim
    return {
        "id": row.id,
        "after": write.after,
        "version": row.version,
        "updated": row.updated,
        "ending": row.ending,
        "lease": write.lease,
        "new_row": row if write.creates else None,
        "token": write.token,
        "key": claim and claim.key,
        "fingerprint": claim and claim.fingerprint,
        "events": [dict(zip(_EVENT_COLUMNS, event, strict=True)) for event in write.events],
    }
