"""Who the caller is, and the tokens that share one session."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.commands import Input
from service import clock
from service.access import Role
from service.api.replies import NO_CONTENT, Reply, reply
from service.api.routing import Call, Routes
from service.documents import Time
from service.errors import Failure
from service.sessions.stored_types import Token, TokenRole
from service.settings import Auth

routes = Routes("Access")
_DECADE = 10 * 365 * 24 * 3600  # Well short of any Unix time, which would pass for a lifetime.
_CENTURY = 10 * _DECADE


class CallerSummary(Struct):
    """What the server makes of the caller. A token's `session_id` is the session that it is for."""

    auth: Auth
    role: Role
    session_id: str | None


class NewToken(Input, frozen=True, kw_only=True):
    """`expires` is a time, or up to ten years in seconds from now. Left out, it never does."""

    role: TokenRole
    expires: Annotated[datetime, Meta(tz=True)] | Annotated[int, Meta(ge=1, le=_DECADE)] | None = (
        None
    )


class TokenSummary(Struct):
    id: str
    role: TokenRole
    expires: Time | None


class IssuedToken(TokenSummary):
    """The secret, `token`, is shown this once."""

    token: str


class TokenList(Struct):
    items: list[TokenSummary]


def _expiry(token: Token) -> str | None:
    return clock.as_text(token.expires) if token.expires else None


@routes.add("server", "GET", "/v1/caller", need="nothing", answers=CallerSummary)
async def get_caller(call: Call) -> Reply:
    """See whether this server wants keys, and what the one sent is good for."""
    caller = call.caller
    return reply(CallerSummary(call.services.settings.auth, caller.role, caller.session_id))


@routes.add(
    "session", "POST", "/tokens", need="own", body=NewToken, status=201, answers=IssuedToken
)
async def create_token(call: Call[NewToken]) -> Reply:
    """Make a token that lets someone play or watch this one session."""
    now, wanted = clock.now(), call.body.expires
    expires = None
    if wanted is not None:
        expires = now + 1000 * wanted if isinstance(wanted, int) else clock.from_datetime(wanted)
        if not now < expires <= now + 1000 * _CENTURY:
            detail = "`expires` must be in the future, and within a hundred years."
            raise Failure("value_not_offered", detail, field="expires")
    token, secret = await call.services.tokens.issue(call.row, call.body.role, expires)
    return reply(IssuedToken(token.id, token.role, _expiry(token), secret), 201)


@routes.add("session", "GET", "/tokens", need="own", answers=TokenList)
async def list_tokens(call: Call) -> Reply:
    """List the session's tokens that are in force, without their secrets."""
    live = await call.services.tokens.in_force(call.row)
    return reply(TokenList([TokenSummary(token.id, token.role, _expiry(token)) for token in live]))


@routes.add("session", "DELETE", "/tokens/{token_id}", need="own", status=204)
async def revoke_token(call: Call) -> Reply:
    """Revoke a token, and the tokens that it got by forking."""
    await call.services.tokens.revoke(call.row, call.path["token_id"])
    return NO_CONTENT
