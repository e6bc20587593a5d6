"""A load generator light enough to share two cores with the server that it measures."""

import asyncio
import json
import time
from contextlib import asynccontextmanager


def request(method, path, body=b"", headers=""):
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}{headers}Content-Length: {len(body)}\r\n\r\n".encode() + body


class Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self._buffer = transport, b""

    def send(self, message):
        """A future of the answer's body."""
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(message)
        return self._answer

    async def ask(self, method, path, body=None, headers=""):
        content = b"" if body is None else json.dumps(body).encode()
        return json.loads(await self.send(request(method, path, content, headers)))

    async def timed(self, message):
        began = time.perf_counter()
        await self.send(message)
        return time.perf_counter() - began

    def data_received(self, data):
        self._buffer += data
        head, ended, body = self._buffer.partition(b"\r\n\r\n")
        if ended and len(body) == int(head.partition(b"content-length: ")[2].split(b"\r")[0]):
            self._buffer = b""
            if head[9:10] == b"2":
                self._answer.set_result(body)
            else:
                self._answer.set_exception(RuntimeError((head + body).decode()))


class Spectator(asyncio.Protocol):
    """Notes when each piece of its stream arrives."""

    def __init__(self, arrivals):
        self._arrivals = arrivals
        self.connected = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if not self.connected.done():
            self.connected.set_result(None)
        elif b"id: " in data:
            self._arrivals.append(time.perf_counter())


@asynccontextmanager
async def connections(port, count, protocol=Connection):
    connect = asyncio.get_running_loop().create_connection
    opened = [(await connect(protocol, "127.0.0.1", port))[1] for _ in range(count)]
    try:
        yield opened
    finally:
        for connection in opened:
            connection.transport.close()
