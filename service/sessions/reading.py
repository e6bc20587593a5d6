"""Sessions as they are now or were then, by replay, with a bounded cache of the present."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from domain import history, referee
from domain.events import CommandUndone, Record
from domain.offers import Action
from domain.position import Position
from domain.registry import GAMES
from service.errors import Failure
from service.settings import Settings
from service.store import catalog, codec, log
from service.store.catalog import SessionRow
from service.store.database import MANY_EVENTS, Database

T = TypeVar("T")

CACHED_SESSIONS = 2000


class SessionAt(Struct, frozen=True):
    """A session after some event. `row` is as of that event, and `size` is in bytes."""

    row: SessionRow
    position: Position
    size: int
    actions: list[Action]
    full: bool


async def crunch(events: int, work: Callable[[], T]) -> T:
    """Work over a long log goes to a thread, so that other requests are still answered."""
    return await asyncio.to_thread(work) if events > MANY_EVENTS else work()


class Reader:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self._settings = settings
        self._cache: OrderedDict[str, SessionAt] = OrderedDict()

    async def row(self, session_id: str) -> SessionRow | None:
        return await self.database.read(lambda c: catalog.find(c, session_id))

    def cached(self, session_id: str) -> SessionAt | None:
        """What this process saw last. Another may have written since."""
        return self._cache.get(session_id)

    def remember(self, session: SessionAt) -> None:
        self._cache[session.row.id] = session
        self._cache.move_to_end(session.row.id)
        if len(self._cache) > CACHED_SESSIONS:
            self._cache.popitem(last=False)

    async def log(self, row: SessionRow, after: int = 0, up_to: int | None = None) -> list[Record]:
        rows = await self._rows(row, after, up_to)
        return await crunch(len(rows), lambda: codec.from_rows(GAMES[row.game], rows))

    async def sized_log(
        self, row: SessionRow, after: int = 0, up_to: int | None = None
    ) -> tuple[list[Record], int]:
        rows, game = await self._rows(row, after, up_to), GAMES[row.game]
        return await crunch(len(rows), lambda: (codec.from_rows(game, rows), codec.size_of(rows)))

    async def _rows(self, row: SessionRow, after: int, up_to: int | None) -> Sequence[Any]:
        last = row.version if up_to is None else up_to
        if last > row.version:
            detail = f"`at` is {last}, but the session's events run from 1 to {row.version}."
            raise Failure("no_such_event", detail, field="at", version=row.version)
        if after >= last:
            return []
        long = last - after > MANY_EVENTS
        return await self.database.read(lambda c: log.read(c, row, after, last), long)

    def session_at(self, row: SessionRow, position: Position, size: int, updated: int) -> SessionAt:
        limits = self._settings
        full = position.seq > limits.max_session_events or size > limits.max_session_bytes
        actions = referee.actions(position)
        ending = position.game.ending(position.state)
        row = replace(row, seed=position.seed, version=position.seq, updated=updated, ending=ending)
        offered = referee.only_to_the_end(actions) if full else actions
        return SessionAt(row, position, size, offered, full)

    async def replayed(self, row: SessionRow, at: int) -> SessionAt:
        """From the store alone, with the actions that were open then."""
        records, size = await self.sized_log(row, 0, at)
        position = await crunch(at, lambda: history.replay(GAMES[row.game], records))
        return self.session_at(row, position, size, records[-1].time)

    async def at(self, row: SessionRow, at: int | None) -> SessionAt:
        """Only the present has actions."""
        if at is None or at == row.version:
            return await self.present(row)
        return replace(await self.replayed(row, at), actions=[])

    async def present(self, row: SessionRow) -> SessionAt:
        """The session as a freshly read `row` has it, caught up from the cache where possible."""
        known = self._cache.get(row.id)
        if known and known.row.version == row.version:
            session = known if known.row == row else replace(known, row=row)
        elif known and 0 < row.version - known.row.version <= MANY_EVENTS:
            session = await self._caught_up(known, row)
        else:
            session = await self.replayed(row, row.version)
        self.remember(session)
        return session

    async def _caught_up(self, known: SessionAt, row: SessionRow) -> SessionAt:
        records, size = await self.sized_log(row, known.row.version)
        if any(type(record.event) is CommandUndone for record in records):
            return await self.replayed(row, row.version)
        position = known.position.copy()
        for record in records:
            position.apply(record.event, record.command)
        position = history.noting_dice_awaited(position)
        return self.session_at(row, position, known.size + size, row.updated)
