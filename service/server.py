"""Running the application on uvicorn: as the server proper, or inside another command."""

import asyncio
import os
import socket
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import msgspec
import uvicorn
from msgspec.structs import replace
from uvicorn.supervisors import Multiprocess

from service import metrics
from service.api.gate import Gate, is_loopback
from service.app import create_app
from service.errors import CannotStart
from service.logs import log, route_library_logs
from service.settings import Settings
from service.store.opening import migrate

_WORKER_SETTINGS = "TALEFORK_WORKER_SETTINGS"
_UVICORN: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "ws": "none",
    "lifespan": "on",
    "timeout_graceful_shutdown": 2,
}


def _bind(settings: Settings) -> tuple[socket.socket, Settings]:
    """The socket, and the settings with the port that it got."""
    host, port = settings.host, settings.port
    if settings.auth == "none" and not is_loopback(host):
        raise CannotStart(f"Anyone who can reach {host} could play and read; add --auth keys.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise CannotStart(f"Cannot listen on {host} port {port}: {reason}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, replace(settings, port=listener.getsockname()[1])


def worker_app() -> Gate:
    route_library_logs()
    return create_app(msgspec.json.decode(os.environ[_WORKER_SETTINGS], type=Settings))


def serve(settings: Settings, workers: int, trusted_proxies: list[str]) -> None:
    listener, settings = _bind(settings)
    with listener:
        asyncio.run(migrate(settings.database))
        route_library_logs()
        os.environ[_WORKER_SETTINGS] = msgspec.json.encode(settings).decode()
        config = uvicorn.Config(
            f"{__name__}:{worker_app.__name__}",
            factory=True,
            workers=workers,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=trusted_proxies,
            **_UVICORN,
        )
        log.info("listening", url=settings.own_url, auth=settings.auth, workers=workers)
        if workers == 1:
            uvicorn.Server(config).run([listener])
            return
        with tempfile.TemporaryDirectory(prefix="talefork-metrics-") as folder:
            os.environ[metrics.SHARED_FOLDER] = folder
            Multiprocess(config, sockets=[listener]).run()


class _Guest(uvicorn.Server):
    """A server that leaves signals to the command that it runs inside."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        await self.dismissed.wait()

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.dismissed = asyncio.Event()


@asynccontextmanager
async def private_server(database: str) -> AsyncIterator[str]:
    """The URL of a quiet server on a free loopback port, for as long as the block runs."""
    listener, settings = _bind(
        Settings(database=database, port=0, log_requests=False, run_bots=False)
    )
    with listener:
        await migrate(database)
        server = _Guest(uvicorn.Config(create_app(settings), proxy_headers=False, **_UVICORN))
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield settings.own_url
        finally:
            server.dismissed.set()
            await serving
