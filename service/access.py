"""Who is calling, and what they may do with a session."""

import asyncio
from functools import partial
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection

from service.errors import Failure
from service.settings import Auth
from service.store import bot_runs, credentials
from service.store.credentials import BOT_PREFIX, TOKEN_PREFIX, Token
from service.store.database import Database
from service.store.session_row import SessionRow

Role = Literal["local", "key", "play", "watch", "bot", "anonymous"]
Need = Literal["nothing", "create", "read", "play", "fork", "label", "own"]

_GRANTS: dict[Role, tuple[Need, ...]] = {
    "play": ("read", "play", "fork"),
    "watch": ("read",),
    "bot": ("read", "play"),
}


class Caller(Struct, frozen=True):
    """`key` is the calling key, or for a token or a bot the key that owns `session_id`."""

    role: Role
    key: str | None = None
    session_id: str | None = None
    token: Token | None = None
    lease: str | None = None
    secret: str = ""
    owners_bot: bool = False

    def __repr__(self) -> str:
        return f"Caller({self.role})"

    @property
    def identity(self) -> str:
        """What idempotency keys are scoped to."""
        return self.token.id if self.token else f"{self.role}:{self.key}"

    def may(self, need: Need, row: SessionRow) -> bool:
        if self.role == "local" or (self.role == "key" and self.key == row.owner):
            return True
        if self.session_id == row.id and (
            need in _GRANTS[self.role] or (need == "label" and self.owners_bot)
        ):
            return True
        if row.visibility == "public":
            return need == "read" or (need == "fork" and self.role == "key")
        return False

    def require(self, need: Need, row: SessionRow) -> None:
        if self.may(need, row):
            return
        if not self.may("read", row):
            raise no_such_session()
        raise self.refusal("This session is not the caller's to change.")

    def refusal(self, detail: str) -> Failure:
        if self.role == "anonymous":
            return unauthorized("This needs a key, sent as `Authorization: Bearer KEY`.")
        return Failure("forbidden", detail)


LOCAL, ANONYMOUS = Caller("local"), Caller("anonymous")


def no_such_session() -> Failure:
    return Failure("not_found", "This game has no such session, or the caller may not read it.")


def unauthorized(detail: str) -> Failure:
    return Failure("unauthorized", detail, {"WWW-Authenticate": "Bearer"})


class Callers:
    """Secrets are looked up afresh, so that a revocation holds at once on every server."""

    def __init__(self, database: Database, auth: Auth) -> None:
        self._database, self._auth = database, auth
        self._about_to_start: dict[str, asyncio.Task[Caller | None]] = {}

    async def identify(self, secret: str) -> Caller:
        """Requests that arrive together share a lookup, but never one that has already begun."""
        if self._auth == "none" and not secret.startswith(BOT_PREFIX):
            return LOCAL
        if not secret:
            return ANONYMOUS
        if secret not in self._about_to_start:
            self._about_to_start[secret] = asyncio.create_task(self._look_up(secret))
        if caller := await asyncio.shield(self._about_to_start[secret]):
            return caller
        raise unauthorized("The key or token is unknown, expired or revoked.")

    async def _look_up(self, secret: str) -> Caller | None:
        del self._about_to_start[secret]
        return await self._database.read(partial(_holder_of, secret))


def _holder_of(secret: str, connection: Connection) -> Caller | None:
    if secret.startswith(BOT_PREFIX):
        lease = credentials.hash_of(secret)
        if run := bot_runs.find_by_lease(connection, lease):
            return Caller("bot", run.owner, run.session_id, None, lease, secret, not run.token_id)
    elif secret.startswith(TOKEN_PREFIX):
        if found := credentials.find_token(connection, secret):
            token, owner = found
            return Caller(token.role, owner, token.session_id, token, secret=secret)
    elif key := credentials.find_key(connection, secret):
        return Caller("key", key, secret=secret)
    return None
