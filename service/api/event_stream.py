"""A response that sends chunks until they run out or the reader hangs up."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from litestar.response.base import ASGIResponse


class EventStream(ASGIResponse):
    """Unlike Litestar's own streams, this closes its source as soon as the reader has gone."""

    _should_set_content_length = False

    def __init__(self, chunks: AsyncGenerator[bytes]) -> None:
        super().__init__(media_type="text/event-stream", headers={"x-accel-buffering": "no"})
        self._chunks = chunks

    async def send_body(self, send: Any, receive: Any) -> None:
        async def pour() -> None:
            async for chunk in self._chunks:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await send({"type": "http.response.body", "body": b"", "more_body": False})

        async with aclosing(self._chunks), asyncio.TaskGroup() as tasks:
            pouring = tasks.create_task(pour())
            # The server reports a finished response as a disconnect too.
            while (await receive())["type"] != "http.disconnect":
                pass
            pouring.cancel()
