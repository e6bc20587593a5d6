"""Reading a request's body, query and headers, strictly, with errors that say what is allowed."""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NoReturn
from urllib.parse import parse_qsl, unquote_to_bytes

import msgspec
from msgspec import Struct, inspect

from domain.names import NAME_LENGTH, is_actor
from service.errors import Failure

if TYPE_CHECKING:  # `import talefork` reads commands here too, and loads no web library.
    from litestar.types import Receive

# An entity tag of RFC 9110, or a version without its quotes.
_TAG = r'(W/)?("[!#-~]*"|[0-9]{1,10})'
_VERSION = re.compile(r'"(0|[1-9][0-9]{0,9})"|([0-9]+)')
_FREE_TEXT = ("player", "q", "other")

HEADER_SCHEMAS: dict[str, dict[str, Any]] = {
    "If-Match": {
        "description": 'Write only if the `ETag` is one of these, such as `"12"`. No weak one is.',
        "schema": {"type": "string", "pattern": rf"^(\*|(, *)*{_TAG}( *,( *{_TAG})?)*)$"},
    },
    "Idempotency-Key": {
        "description": "A repeat with this key gets the first answer, and writes nothing.",
        "schema": {"type": "string", "maxLength": 255},
    },
    "Talefork-Actor": {
        "description": "The events' `actor`; absent, `player`. Bytes past ASCII are read as UTF-8.",
        "schema": {"type": "string", "maxLength": NAME_LENGTH, "pattern": "^[ -~]*$"},
    },
    "Last-Event-ID": {
        "description": "Resume after this `seq`. It wins over `after`.",
        "schema": {"type": "string", "pattern": "^[0-9]{0,9}$"},
    },
}
_HEADER_RULES = {
    name: (
        name.lower().encode(),
        about["schema"].get("maxLength", 1000),
        re.compile(about["schema"].get("pattern", "")),
    )
    for name, about in HEADER_SCHEMAS.items()
}


def header(headers: dict[bytes, bytes], name: str) -> str | None:
    """One of HEADER_SCHEMAS but the actor, checked against its schema."""
    key, longest, pattern = _HEADER_RULES[name]
    raw = headers.get(key)
    if raw is None:
        return None
    value = raw.decode("latin-1").strip(" \t")
    if name == "If-Match":
        value = value.replace("\t", " ")
    if len(value) > longest:
        raise _invalid(f"`{name}` may have {longest} characters.", name)
    if not pattern.match(value):
        raise _invalid(f"`{name}` must be a version or `seq`, as the server gave it.", name)
    return value


@lru_cache(maxsize=1024)
def versions_named(if_match: str) -> tuple[int, ...]:
    """Tags are compared strongly, so a weak one names no version, and nor does `"012"`."""
    strong = (_VERSION.fullmatch(tag) for weak, tag in re.findall(_TAG, if_match) if not weak)
    return tuple(int(found[1] or found[2]) for found in strong if found)


def actor(headers: dict[bytes, bytes]) -> str:
    """It goes into events for good, so a name that cannot be read is refused and not guessed."""
    name = "Talefork-Actor"
    try:
        given = headers.get(b"talefork-actor", b"").decode().strip()
    except UnicodeDecodeError as error:
        detail = f"`{name}` must be UTF-8. In a browser, send the bytes that TextEncoder gives."
        raise _invalid(detail, name) from error
    if given and not is_actor(given):
        raise _invalid(f"`{name}` may have {NAME_LENGTH} characters, none of them a control.", name)
    return given or "player"


def player_in_path(encoded: str) -> str:
    with suppress(UnicodeDecodeError):
        player = unquote_to_bytes(encoded).decode()
        if len(player) <= NAME_LENGTH and "\0" not in player:
            return player
    detail = f"`player` is percent-encoded UTF-8, of up to {NAME_LENGTH} characters and no NUL."
    raise _invalid(detail, "player")


async def read_body(
    headers: dict[bytes, bytes], receive: "Receive", limit: int, grown_to: Callable[[int], None]
) -> bytes:
    media_type = headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
    has_body = headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in headers
    if media_type != b"application/json" and (media_type or has_body):
        raise Failure("unsupported_media_type", "Send `Content-Type: application/json`.")
    body, more = bytearray(), has_body
    declared = int(headers.get(b"content-length", 0))
    while more and max(declared, len(body)) <= limit:
        message: Any = await receive()
        if message["type"] != "http.request":
            raise _invalid("The body was cut short.")
        body += message["body"]
        grown_to(len(body))
        more = message.get("more_body", False)
    if max(declared, len(body)) > limit:
        raise Failure("too_large", f"The body of this request may have {limit:,} bytes.")
    return bytes(body)


def parse_json(body: bytes) -> Any:
    """No body at all reads as an empty object."""
    try:
        return json.loads(body or b"{}", parse_float=_number, parse_constant=_not_a_number)
    except UnicodeDecodeError as error:
        detail = f"The JSON is not UTF-8 at byte {error.start:,}; save it as UTF-8."
        raise _invalid(detail) from error
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise _invalid(f"The body is not whole, valid JSON: {cause}.") from error


def _number(text: str) -> float:
    """JSON Schema counts 3.0 as an integer."""
    value = float(text)
    if not math.isfinite(value):
        _not_a_number(text)
    return int(value) if value.is_integer() else value


def _not_a_number(text: str) -> NoReturn:
    raise ValueError(f"{text[:20]} is not a finite number")


def decode(document: Any, decoder: msgspec.json.Decoder[Any]) -> tuple[Any, bytes]:
    """The document, typed, and its bytes in a form that ignores spacing and key order."""
    try:
        canonical = msgspec.json.encode(document, order="sorted")
        value = decoder.decode(canonical)
    except (UnicodeEncodeError, RecursionError) as error:
        raise _invalid(
            "The body holds half of a surrogate pair, or is nested too deeply."
        ) from error
    except msgspec.ValidationError as error:
        raise _explained(str(error), decoder.type, document) from error
    if isinstance(value, Struct) and value.__struct_config__.tag and "type" not in document:
        raise _invalid("Object missing required field `type`.", "type")
    return value, canonical


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def read_query(query_string: bytes, shape: Any) -> Any:
    """A shape's `added` parameters came after its route, when names like theirs already passed."""
    pairs = parse_qsl(query_string.decode("latin-1"), keep_blank_values=True)
    given, fields = dict(pairs), shape.__struct_fields__
    guessed = [name for name in fields if name not in getattr(shape, "added", ())]
    for name in [name for name in given if name not in fields][:10]:
        # Others pass, since proxies and EventSource polyfills add parameters of their own.
        for meant in get_close_matches(name.lower()[:100], guessed, 1, 0.75):
            raise _invalid(f"There is no `{name[:100]}`; did you mean `{meant}`?", name[:100])
    for name in fields:
        null = given.get(name) == "null" and name not in _FREE_TEXT
        if null or sum(key == name for key, _ in pairs) > 1:
            raise _invalid(f"`{name}` takes one value; leave it out for none.", name)
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise _explained(str(error), shape, given) from error


def _invalid(detail: str, field: str | None = None) -> Failure:
    return Failure("invalid_request", detail, field=field)


def _explained(message: str, shape: Any, document: Any) -> Failure:
    """msgspec says what is wrong and where. Add what would be right."""
    fault, _, where = message.rpartition(" - at `$") if " - at `$" in message else (message, "", "")
    path = re.findall(r"\w+", where)
    options = _variants(_described(shape), document)
    named = re.search(r"(?:unknown|required) field `(.*)`", fault, re.DOTALL)
    if len(options) > 1 and isinstance(document, dict):
        allowed = "`type` may be: " + ", ".join(str(getattr(o, "tag", "")) for o in options)
    else:
        allowed = _allowed(options[0], path, listing_fields=named is not None)
    if "regex" in fault and "u0000" in fault:
        fault = "Text may not hold the NUL character"
    field = ".".join([*path, named[1][:100]] if named else path) or None
    place = f"`{'.'.join(path)}`: " if path else ""
    return _invalid(f"{place}{fault[:300]}. {allowed}".strip() + "." * bool(allowed), field)


@cache
def _described(shape: Any) -> inspect.Type:
    """Describing a game's commands costs as much as ten moves, so no refusal does it anew."""
    return inspect.type_info(shape)


def _variants(kind: inspect.Type, document: Any) -> list[inspect.Type]:
    """The members of a union, narrowed to one where the document's `type` names it."""
    if isinstance(kind, inspect.Metadata):
        return _variants(kind.type, document)
    if not isinstance(kind, inspect.UnionType):
        return [kind]
    tag = document.get("type") if isinstance(document, dict) else None
    members = [member for member in kind.types if not isinstance(member, inspect.NoneType)]
    return [member for member in members if tag and getattr(member, "tag", "") == tag] or members


def _allowed(kind: inspect.Type, path: list[str], listing_fields: bool) -> str:
    kind = _variants(kind, None)[0]
    if isinstance(kind, inspect.StructType):
        fields = {field.encode_name: field.type for field in kind.fields}
        if path and path[0] in fields:
            return _allowed(fields[path[0]], path[1:], listing_fields)
        if listing_fields and not path:
            return f"The fields are: {', '.join(fields) or 'none'}"
    if isinstance(kind, inspect.LiteralType):
        return f"It may be: {', '.join(map(str, kind.values))}"
    return ""
