"""PostgreSQL through asyncpg. Any number of servers share it, and wake each other with NOTIFY."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import asyncpg
from sqlalchemy import URL, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from service.store import postgres_append
from service.store.catalog import Labels
from service.store.database import LOCK_WAIT, T, Unavailable, Work
from service.store.writes import Write

_CHANNEL = "talefork_events"
_IDS_PER_NOTICE = 200
_NOTICE_INTERVAL = 0.02
# Every query goes by a key. A plan made while a table was small would scan it for each ancestor.
_BY_KEY = dict.fromkeys(("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit"), "off")
_PATIENCE = {"lock_timeout": f"{LOCK_WAIT}s", "idle_in_transaction_session_timeout": "30s"}
_FAULTS = (
    SQLAlchemyError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class Postgres:
    poll_interval = 1.0

    def __init__(self, url: URL) -> None:
        # asyncpg reads the URL itself, so that sslmode and its like mean what they do to psql.
        self._dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=8,
            max_overflow=0,
            pool_timeout=LOCK_WAIT + 1,
        )
        self._transactions = self._engine.execution_options(isolation_level="READ COMMITTED")
        self._news: set[str] = set()
        self._announcer: asyncio.Task[None] | None = None

    async def read(self, work: Work[T], long: bool = False) -> T:
        async with self._guarded(self._engine.connect()) as connection:
            return await connection.run_sync(work)

    async def write(self, work: Work[T]) -> T:
        async with self._guarded(self._transactions.connect()) as connection:
            result = await connection.run_sync(work)
            await connection.commit()
            return result

    async def append(self, writes: list[Write], alone: bool) -> list[Labels | None]:
        async with self._guarded(self._engine.connect()) as connection:
            results = await connection.run_sync(partial(postgres_append.append, writes))
        self._announce(
            w.row.id for w, labels in zip(writes, results, strict=True) if labels and not w.creates
        )
        return results

    async def listen(self, heard: Callable[[list[str]], None]) -> None:
        while True:
            with suppress(*_FAULTS):
                connection = await self._connect("talefork-listener")
                try:
                    await connection.add_listener(_CHANNEL, lambda *n: heard(n[-1].split()))
                    while True:  # A dead connection only goes quiet, so keep asking.
                        await asyncio.sleep(self.poll_interval)
                        await connection.execute("SELECT 1", timeout=LOCK_WAIT)
                finally:
                    connection.terminate()
            await asyncio.sleep(self.poll_interval)

    async def close(self) -> None:
        if self._announcer:
            await self._announcer
        await self._engine.dispose()

    async def _connect(self, name: str = "talefork") -> Any:
        settings = {"application_name": name, **_PATIENCE, **_BY_KEY}
        return await asyncpg.connect(
            self._dsn, timeout=LOCK_WAIT + 1, command_timeout=30, server_settings=settings
        )

    @asynccontextmanager
    async def _guarded(self, connection: AsyncConnection) -> AsyncIterator[AsyncConnection]:
        try:
            await connection.start()
            try:
                yield connection
            finally:
                await connection.close()
        except IntegrityError:
            raise
        except _FAULTS as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise Unavailable(str(cause).partition("\n")[0] or type(cause).__name__) from error

    def _announce(self, session_ids: Iterable[str]) -> None:
        """NOTIFY takes a global lock at commit, so it goes after the commit, and in batches."""
        self._news.update(session_ids)
        if self._announcer is None or self._announcer.done():
            self._announcer = asyncio.create_task(self._send_news())

    async def _send_news(self) -> None:
        while self._news:
            ids = [self._news.pop() for _ in range(min(len(self._news), _IDS_PER_NOTICE))]
            with suppress(Unavailable):  # The listeners' poll covers a lost notice.
                async with self._guarded(self._engine.connect()) as connection:
                    await connection.execute(select(func.pg_notify(_CHANNEL, " ".join(ids))))
            await asyncio.sleep(_NOTICE_INTERVAL)
