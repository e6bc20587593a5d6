"""A route is declared once. Mounting it and describing it in OpenAPI both read the declaration."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from domain.game import AnyGame
from service import documents
from service.access import Caller, Callers, Need, no_such_session
from service.api import inputs
from service.api.rates import RateLimiter
from service.api.replies import Reply
from service.bots import Bots
from service.clock import ID_PATTERN
from service.documents import Session, SessionSummary
from service.sessions.reading import Reader, Snapshot
from service.sessions.watching import Watchers
from service.sessions.writing import Sender, Sessions
from service.settings import Settings
from service.store import catalog
from service.store.catalog import SessionRow
from service.store.database import Database
from service.store.receipts import Claim

COMMAND_BYTES = 64 * 2**10
IMPORT_BYTES = 32 * 2**20
WRITE_HEADERS = ("If-Match", "Idempotency-Key", "Talefork-Actor")

Scope = Literal["server", "game", "session"]
_is_id = re.compile(ID_PATTERN).fullmatch
_numbers_in = re.compile(r"\d+").findall


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    reader: Reader
    sessions: Sessions
    watchers: Watchers
    bots: Bots
    callers: Callers
    rates: RateLimiter
    importing: asyncio.Lock


@dataclass(slots=True)
class Call:
    """One request, from a caller who has been let in. What its route has no use for is unset."""

    services: Services
    route: "Route"
    caller: Caller
    address: str
    headers: dict[bytes, bytes]
    path: dict[str, str]
    game: Any
    row: Any = None
    query: Any = None
    body: Any = None
    canonical_body: bytes = b""

    def header(self, name: str) -> str | None:
        return inputs.header(self.headers, name) if name in self.route.headers else None

    def sender(self) -> Sender:
        claim = versions = None
        if key := self.header("Idempotency-Key"):
            url = (self.route.name, self.game and self.game.id, self.row and self.row.id)
            scoped = repr((self.caller.identity, url, key.strip('"'))).encode()
            claim = Claim(_digest(scoped), _digest(self.canonical_body))
        if (tags := self.header("If-Match")) and tags != "*":
            versions = list(map(int, _numbers_in(tags)))
        named = "Talefork-Actor" in self.route.headers
        return Sender(self.caller, inputs.actor(self.headers if named else {}), claim, versions)

    async def find(self, session_id: str, need: Need) -> SessionRow:
        """The session as the store has it now, if it is of this game and the caller may."""
        row = await self.services.reader.row(session_id) if _is_id(session_id) else None
        if row is None or row.game != self.game.id:
            raise no_such_session()
        self.caller.require(need, row)
        return row

    async def hidden_parents(self, rows: Iterable[SessionRow]) -> set[str]:
        parents = {row.parent_id for row in rows if row.parent_id}
        if not parents or self.caller.role == "local":
            return set()
        found = await self.services.database.read(lambda c: catalog.find_many(c, parents))
        return parents - {row.id for row in found if self.caller.may("read", row)}

    async def summaries(self, rows: list[SessionRow]) -> list[SessionSummary]:
        hidden = await self.hidden_parents(rows)
        return [documents.summary(row, row.parent_id in hidden) for row in rows]

    async def session(self, snapshot: Snapshot) -> Session:
        row = snapshot.row
        hidden = bool(row.parent_id and await self.hidden_parents([row]))
        return documents.session(row, hidden, snapshot.position, snapshot.actions, snapshot.full)


Handler = Callable[[Call], Awaitable[Reply]]


@dataclass(frozen=True, kw_only=True)
class Route:
    """`body` is a type, or gives one for a game. `answers` is a type, or media types and theirs."""

    scope: Scope
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    path: str
    handler: Handler
    tag: str
    need: Need | None = "read"
    cached_row: bool = False
    query: Any = None
    body: Any = None
    max_body: int = COMMAND_BYTES
    headers: tuple[str, ...] = ()
    status: int = 200
    answers: Any = None

    @property
    def name(self) -> str:
        return self.handler.__name__

    def full_path(self, game: AnyGame | None) -> str:
        if game is None:
            return self.path
        return f"/v1/games/{game.id}{'/sessions/{id}' * (self.scope == 'session')}{self.path}"

    def body_type(self, game: AnyGame | None) -> Any:
        return self.body if self.body is None or isinstance(self.body, type) else self.body(game)


class Routes(list[Route]):
    def __init__(self, tag: str) -> None:
        self._tag = tag

    def add(
        self, scope: Scope, method: Any, path: str, **details: Any
    ) -> Callable[[Handler], None]:
        def declare(handler: Handler) -> None:
            self.append(
                Route(
                    scope=scope, method=method, path=path, handler=handler, tag=self._tag, **details
                )
            )

        return declare


def etag(version: int) -> dict[str, str]:
    return {"etag": f'"{version}"'}


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
