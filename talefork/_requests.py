"""Python values in and out, read and refused just as the API reads and refuses JSON."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import msgspec

from domain.checking import Refusal
from domain.roster import for_json
from domain.state import GameState
from service.api import inputs
from service.errors import Failure

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode


class Refused(Exception):
    """What the API would answer with a problem. Nothing has changed."""

    __module__ = "talefork"

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(code, detail, field)
        self.code, self.detail, self.field = code, detail, field

    def __str__(self) -> str:
        return self.detail


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refused(refusal.code, refusal.detail, refusal.field) from None
    except Failure as failure:
        raise Refused(failure.code, failure.detail, failure.members.get("field")) from None


def as_body(value: object) -> bytes:
    try:
        return json.dumps(value).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise Failure("invalid_request", f"That cannot be sent as JSON: {error}.") from error


def read(value: object, shape: Any) -> Any:
    return inputs.decode(inputs.parse_json(as_body(value)), _decoder(shape))[0]


def shown(document: object) -> Any:
    """Plain dicts and lists that share nothing with the game, so a caller may change them."""
    return _decode(_encode(for_json(document) if isinstance(document, GameState) else document))


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
