"""Group commit: whatever queued up during one commit goes into the next, with no timer."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from service import metrics
from service.store import bot_runs, credentials, receipts
from service.store.catalog import Labels, SessionRow, ending_text
from service.store.codec import EventRow
from service.store.credentials import Token
from service.store.database import Database
from service.store.receipts import Claim, Receipt
from service.store.schema import events, sessions

_LONG = 2000
_EVENT_COLUMNS = [column.name for column in events.c]
_INSERT_EVENTS = insert(events)
_INSERT_SESSION = insert(sessions)
_MOVE_ON = update(sessions).where(sessions.c.id == bindparam("session"))
_STANDING = (sessions.c.id, sessions.c.version, *sessions.c["title", "visibility", "archived"])
# A session that another server is writing to is left for a retry, so that it holds up no other.
_LOCK = select(*_STANDING).with_for_update(key_share=True, skip_locked=True)
_LOCK_MANY = _LOCK.where(sessions.c.id.in_(bindparam("ids", expanding=True)))
_LOCK_ONE = _LOCK.where(sessions.c.id == bindparam("id"))


class Write(Struct):
    """New events, and the session's row as they leave it. They commit together or not at all.

    `after` is the version that they follow. `lease` must still be a running bot's, if given.
    """

    row: SessionRow
    after: int
    events: Sequence[EventRow]
    claim: Claim | None
    creates: bool = False
    token: Token | None = None
    lease: str | None = None


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: list[tuple[Write, asyncio.Future[Labels | None]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, write: Write) -> asyncio.Future[Labels | None]:
        """The session's labels once the write is durable, or None if another write came first.

        A caller has at most one write of a session under way.
        """
        done: asyncio.Future[Labels | None] = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        alone = len(self._queue) == 1
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch, alone)
                alone = False
        finally:
            self._draining = None

    async def _commit(
        self, batch: list[tuple[Write, asyncio.Future[Labels | None]]], alone: bool
    ) -> None:
        writes = [write for write, _ in batch]
        long = any(len(write.events) > _LONG for write in writes)
        try:
            results = await self._database.write(partial(_store, writes), long, alone and not long)
        except IntegrityError:
            # An idempotency key was taken. That must not fail the write's neighbours.
            if len(batch) > 1:
                for one in batch:
                    await self._commit([one], alone=False)
                return
            results = [None]
        except Exception as error:
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
            return
        stored = [write for write, result in zip(writes, results, strict=True) if result]
        metrics.COMMITS.inc()
        metrics.EVENTS.inc(sum([len(write.events) for write in stored]))
        self._database.announce([write.row.id for write in stored if not write.creates])
        for (_, done), result in zip(batch, results, strict=True):
            if not done.done():
                done.set_result(result)


def _store(writes: list[Write], connection: Connection) -> list[Labels | None]:
    results = _admit(connection, writes)
    admitted = [(write, labels) for write, labels in zip(writes, results, strict=True) if labels]
    for write, _ in admitted:
        if write.creates:
            row = asdict(write.row) | {"ending": ending_text(write.row.ending)}
            connection.execute(_INSERT_SESSION, row)
        if write.token:
            credentials.add_token(connection, write.token)
    receipts.keep(connection, [_receipt(w, w.claim, labels) for w, labels in admitted if w.claim])
    if moves := [_move(write.row) for write, _ in admitted if not write.creates]:
        connection.execute(_MOVE_ON, moves)
    rows = [
        dict(zip(_EVENT_COLUMNS, (write.row.id, *event), strict=True))
        for write, _ in admitted
        for event in write.events
    ]
    if rows:
        connection.execute(_INSERT_EVENTS, rows)
    return results


def _admit(connection: Connection, writes: list[Write]) -> list[Labels | None]:
    """The labels of each write's session, if it is new or still at the version written to."""
    ids = [write.row.id for write in writes if not write.creates]
    # A list of ids has its SQL written anew each time, which a lone write need not pay for.
    given: Mapping[str, object]
    lock, given = (_LOCK_ONE, {"id": ids[0]}) if len(ids) == 1 else (_LOCK_MANY, {"ids": ids})
    found = connection.execute(lock, given).all() if ids else ()
    standing = {(row[0], row[1]): Labels(*row[2:]) for row in found}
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


def _move(row: SessionRow) -> dict[str, object]:
    ending = ending_text(row.ending)
    return {"session": row.id, "version": row.version, "updated": row.updated, "ending": ending}


def _receipt(write: Write, claim: Claim, labels: Labels) -> Receipt:
    details = msgspec.json.encode(labels).decode()
    row = write.row
    return Receipt(claim.key, claim.fingerprint, row.id, write.after, row.version, details)
