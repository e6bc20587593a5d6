"""What wraps every request: the Host and Origin checks, a request id, one log line and metrics."""

import time
from collections.abc import Awaitable, Callable
from functools import lru_cache
from ipaddress import ip_address
from random import randbytes
from typing import Any

from service import metrics
from service.api.replies import problem
from service.errors import Failure
from service.logs import log
from service.settings import Settings

Asgi = Callable[[Any, Any, Any], Awaitable[None]]

_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-cache")]


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def host_name(host: str) -> str:
    """A Host header's name, without its port or an IPv6 address's brackets."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return name.lower()


class Gate:
    def __init__(self, app: Asgi, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._hosts = {host_name(host) for host in settings.allow_hosts} | {settings.host}
        self._checks_host = settings.auth == "none" or bool(settings.allow_hosts)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, request_id, status = time.perf_counter(), randbytes(8).hex(), 500
        headers = dict(scope["headers"])
        notes = scope["state"] = {"request_id": request_id, "headers": headers}

        async def send_marked(message: Any) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                marks = (*_ALWAYS, (b"x-request-id", request_id.encode()))
                message["headers"] = [*message["headers"], *marks]
            await send(message)

        try:
            refusal = self._refusal(headers)
            await (problem(refusal) if refusal else self._app)(scope, receive, send_marked)
        finally:
            self._record(scope["method"], status, time.perf_counter() - began, notes)
        return None

    def _refusal(self, headers: dict[bytes, bytes]) -> Failure | None:
        """With no keys, these are all that keep another site's pages from a server on loopback."""
        host = headers.get(b"host", b"").decode("latin-1")
        name = host_name(host)
        if self._checks_host and not is_loopback(name) and name not in self._hosts:
            return Failure("foreign_host", "This `Host` is not listed; see --allow-host.")
        if self._settings.auth == "none" and b"origin" in headers:
            origin, listed = headers[b"origin"].decode("latin-1"), self._settings.allow_origins
            if origin not in (f"http://{host}", f"https://{host}", *listed):
                return Failure("foreign_origin", "This `Origin` is not listed; see --allow-origin.")
        return None

    def _record(self, method: str, status: int, seconds: float, notes: dict[str, Any]) -> None:
        """The route's name stands in for the URL, which may hold a token or a player's text."""
        operation = notes.get("operation", "other")
        metrics.requests(operation, status).observe(seconds)
        if self._settings.log_requests:
            log.info(
                "request",
                request_id=notes["request_id"],
                method=method,
                operation=operation,
                session=notes.get("session"),
                status=status,
                ms=round(seconds * 1000, 2),
            )
