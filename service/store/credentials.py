"""API keys and session tokens. Only the hash of a secret is stored."""

import secrets
from hashlib import sha256
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, insert, select, update

from domain.names import spelling_key
from service import clock
from service.store.schema import keys, sessions, tokens

TokenRole = Literal["play", "watch"]
KEY_PREFIX, TOKEN_PREFIX, BOT_PREFIX = "tfk_", "tft_", "tfb_"


class Key(Struct, frozen=True):
    id: str
    name: str
    created: int
    revoked: int | None


class Token(Struct, frozen=True):
    """`issuer` is the play token that got this one by forking. Revoking that revokes this."""

    id: str
    session_id: str
    role: TokenRole
    hash: str
    issuer: str | None
    created: int
    expires: int | None
    revoked: int | None = None


_KEY = select(keys.c.id).where(keys.c.hash == bindparam("hash"), keys.c.revoked.is_(None))
_UNEXPIRED = tokens.c.expires.is_(None) | (tokens.c.expires > bindparam("now"))
TOKEN_IS_LIVE = tokens.c.revoked.is_(None) & _UNEXPIRED
_LIVE_TOKENS = select(tokens).where(TOKEN_IS_LIVE)
_TOKEN = (
    _LIVE_TOKENS.add_columns(sessions.c.owner)
    .join_from(tokens, sessions, sessions.c.id == tokens.c.session_id)
    .outerjoin(keys, keys.c.id == sessions.c.owner)
    .where(tokens.c.hash == bindparam("hash"), keys.c.revoked.is_(None))
)


def new_secret(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(32)


def hash_of(secret: str) -> str:
    """Secrets are 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode()).hexdigest()


def add_key(connection: Connection, name: str) -> str:
    """The new secret. Raises IntegrityError if a key in use has that name."""
    secret = new_secret(KEY_PREFIX)
    key = {
        "id": clock.new_id(),
        "name": name,
        "live_name": spelling_key(name),
        "created": clock.now(),
    }
    connection.execute(insert(keys).values(hash=hash_of(secret), **key))
    return secret


def list_keys(connection: Connection) -> list[Key]:
    query = select(*keys.c["id", "name", "created", "revoked"]).order_by(keys.c.id)
    return [Key(*row) for row in connection.execute(query)]


def revoke_key(connection: Connection, name: str) -> bool:
    named = update(keys).where(keys.c.live_name == spelling_key(name))
    return connection.execute(named.values(live_name=None, revoked=clock.now())).rowcount == 1


def find_key(connection: Connection, secret: str) -> str | None:
    key_id: str | None = connection.scalar(_KEY, {"hash": hash_of(secret)})
    return key_id


def add_token(connection: Connection, token: Token) -> None:
    connection.execute(insert(tokens), asdict(token))


def find_token(connection: Connection, secret: str) -> tuple[Token, str | None] | None:
    """A token that is in force, and the key that owns its session. It dies with that key."""
    row = connection.execute(_TOKEN, {"hash": hash_of(secret), "now": clock.now()}).first()
    return (Token(*row[:-1]), row[-1]) if row else None


def list_tokens(connection: Connection, session_id: str) -> list[Token]:
    query = _LIVE_TOKENS.where(tokens.c.session_id == session_id).order_by(tokens.c.id)
    return [Token(*row) for row in connection.execute(query, {"now": clock.now()})]


def revoke_token(connection: Connection, session_id: str, token_id: str) -> bool:
    revoke = update(tokens).values(revoked=clock.now()).returning(tokens.c.id)
    named = (tokens.c.id == token_id, tokens.c.session_id == session_id, tokens.c.revoked.is_(None))
    issuers = connection.scalars(revoke.where(*named)).all()
    found = bool(issuers)
    while issuers:
        issuers = connection.scalars(revoke.where(tokens.c.issuer.in_(issuers))).all()
    return found
