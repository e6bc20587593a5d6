"""Declared routes as Litestar handlers: identify, limit, authorize, read the input, then answer."""

import re
from functools import cache
from typing import Any
from urllib.parse import parse_qs

from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp
from msgspec.json import Decoder

from domain.game import AnyGame
from service.access import ANONYMOUS, Caller, unauthorized
from service.api import inputs
from service.api.replies import Reply
from service.api.routes import every_route
from service.api.routing import AnyCall, Call, Route, Services
from service.errors import Failure


def mount(services: Services) -> list[HTTPRouteHandler]:
    paths: dict[tuple[str, AnyGame | None], list[Route]] = {}
    for route, game in every_route():
        paths.setdefault((route.full_path(game), game), []).append(route)
    return [_mount_path(services, path, routes, game) for (path, game), routes in paths.items()]


def _mount_path(
    services: Services, path: str, routes: list[Route], game: AnyGame | None
) -> HTTPRouteHandler:
    """One handler for all of a path's methods, or Litestar's `Allow` would name only the last."""
    by_method: dict[Any, Any] = {route.method: route for route in routes}
    decoder_of = cache(lambda method: Decoder(by_method[method].body_type(game)))

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        route = by_method[scope["method"]]
        answer = await _answer(services, game, route, decoder_of(route.method), scope, receive)
        await answer(scope, receive, send)

    async def handle() -> ASGIApp:
        """With no parameters, Litestar parses nothing that the route would have no use for."""
        return serve

    typed_path = re.sub(r"\{(\w+)\}", r"{\1:str}", path)
    return HTTPRouteHandler(typed_path, http_method=list(by_method), status_code=200)(handle)


async def _answer(
    services: Services, game: AnyGame | None, route: Route, decoder: Any, scope: Any, receive: Any
) -> Reply:
    notes = scope["state"]
    notes["operation"] = route.name
    headers, address = notes["headers"], (scope.get("client") or ("",))[0]
    caller = ANONYMOUS
    if route.need:
        caller = await _let_in(services, route, headers, scope["query_string"], address)
    call: AnyCall = Call(services, route, caller, address, headers, scope["path_params"])
    if game:
        call.game = game
    if route.scope == "session":
        await _authorize(call)
        notes["session"] = call.row.id
    elif route.need == "create" and caller.role not in ("local", "key"):
        raise caller.refusal("A token is for one session; making another needs a key.")
    if route.query:
        call.query = inputs.read_query(scope["query_string"], route.query)
    if route.body:
        body = await inputs.read_body(headers, receive, route.max_body)
        if route.uploads:
            call.upload = body
        else:
            call.body, call.canonical_body = inputs.decode(inputs.parse_json(body), decoder)
    return await route.handler(call)


async def _let_in(
    services: Services, route: Route, headers: dict[bytes, bytes], query: bytes, address: str
) -> Caller:
    settings = services.settings
    scheme, _, secret = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    secret = secret.strip() if scheme.lower() == "bearer" else ""
    if settings.auth == "none":
        return await services.callers.identify(secret)
    in_url = [] if scheme else parse_qs(query.decode("latin-1")).get("token", [])
    try:
        if scheme and not secret:
            raise unauthorized("`Authorization` must be `Bearer`, then a key or a token.")
        caller = await services.callers.identify(secret or next(iter(in_url), ""))
        if in_url and (caller.role != "watch" or route.need not in ("read", "nothing")):
            raise unauthorized("Only a `watch` token works as `?token=`, and only on reads.")
    except Failure:
        services.rates.take(address, settings.anonymous_rate_limit)
        raise
    if caller.role == "anonymous":
        services.rates.take(address, settings.anonymous_rate_limit)
    else:
        # Each role has its own bucket, so that a key's spectators cannot use up its requests.
        services.rates.take(f"{caller.role}:{caller.key}", settings.rate_limit)
    return caller


async def _authorize(call: AnyCall) -> None:
    """The right to play rests on the owner, who never changes, so a cached row can grant it."""
    assert call.route.need
    if call.route.cached_row and (cached := call.services.reader.cached(call.path["id"])):
        row = cached.row
        if row.game == call.game.id and call.caller.may("play", row):
            call.row = row
            return
    call.row = await call.find(call.path["id"], call.route.need)
