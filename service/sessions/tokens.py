"""Issuing, listing and revoking the tokens that share a session."""

import re

from service import clock
from service.errors import Failure
from service.store import credentials
from service.store.credentials import TOKEN_PREFIX, Token, TokenRole
from service.store.database import Database
from service.store.session_row import SessionRow

TOKENS_PER_SESSION = 1000


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(
        self, row: SessionRow, role: TokenRole, expires: int | None
    ) -> tuple[Token, str]:
        """The token and its secret, which is not stored."""
        if len(await self.in_force(row)) >= TOKENS_PER_SESSION:
            detail = f"A session may have {TOKENS_PER_SESSION}; revoke some."
            raise Failure("too_many_tokens", detail)
        secret = credentials.new_secret(TOKEN_PREFIX)
        hashed = credentials.hash_of(secret)
        token = Token(clock.new_id(), row.id, role, hashed, None, clock.now(), expires)
        await self._database.write(lambda c: credentials.add_token(c, token))
        return token, secret

    async def in_force(self, row: SessionRow) -> list[Token]:
        return await self._database.read(lambda c: credentials.list_tokens(c, row.id))

    async def revoke(self, row: SessionRow, token_id: str) -> None:
        if not re.fullmatch(clock.ID_PATTERN, token_id) or not await self._database.write(
            lambda c: credentials.revoke_token(c, row.id, token_id)
        ):
            raise Failure("not_found", "This session has no such token.")
