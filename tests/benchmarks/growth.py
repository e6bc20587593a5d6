"""What it costs as things grow: a large store, a long session, many sessions."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from statistics import median

import psutil

from domain.registry import GAMES
from tests.benchmarks import games
from tests.benchmarks.games import Players
from tests.benchmarks.latency import a_command, milliseconds
from tests.benchmarks.rounds import interleaved, report
from tests.benchmarks.wire import connections, request


async def _finished(server, recordings):
    """Plays these games, and gives the last one's href."""
    async with connections(server.port, 1) as [connection]:
        return [await recording.played(connection) for recording in recordings][-1]["href"]


def _multiply(file, events):
    """Copies the store's sessions under other ids, until it has about so many events."""
    with closing(sqlite3.connect(file)) as store, store:
        count = "SELECT count(*) FROM events"
        copies = events // store.execute(count).fetchone()[0]
        for table, key in (("sessions", "id"), ("events", "session_id")):
            store.execute(f"CREATE TEMP TABLE copied AS SELECT * FROM {table}")
            for copy in range(copies):
                store.execute(f"UPDATE copied SET {key} = '{copy:06x}' || substr({key}, 7)")
                store.execute(f"INSERT INTO {table} SELECT * FROM copied")
            store.execute("DROP TABLE copied")
        return store.execute(count).fetchone()[0]


async def large_store(bench):
    servers = {name: bench.talefork(bench.sqlite(name)) for name in ("large", "new")}
    await _finished(servers["large"], bench.recordings)
    events = _multiply(bench.folder / "large.db", 1_000_000)
    measures = {"command": {}, "fork": {}, "page of the listing": {}}
    for name, server in servers.items():
        href = await _finished(server, bench.recordings[:1])
        fork = request("POST", href + "/forks", b'{"at": 100}')
        listing = request("GET", "/v1/sessions")
        measures["command"][name] = partial(a_command, Players(bench.recordings, server.port, 1))
        measures["fork"][name] = partial(milliseconds, server.port, [fork] * 30)
        measures["page of the listing"][name] = partial(milliseconds, server.port, [listing] * 30)
    for what, contenders in measures.items():
        title = f"A {what}, in a store of {events:,} events"
        await interleaved(title, "ms", contenders, [("large", "new")])


async def _going_on(port, game, events):
    """What measures commands of a session of this length, and reads of it, and its size."""
    async with connections(port, 1) as [connection]:
        start = session = await games.lengthened(connection, game, events)
        bodies = []
        for _ in range(40):
            bodies.append(games.playing_on(session))
            answer = await connection.ask("POST", session["href"] + "/commands", bodies[-1])
            session = answer["session"]

    async def commands():
        async with connections(port, 1) as [connection]:
            fork = await connection.ask("POST", start["href"] + "/forks", {"at": start["version"]})
        path = fork["href"] + "/commands"
        return await milliseconds(
            port, [request("POST", path, json.dumps(b).encode()) for b in bodies]
        )

    reads = partial(milliseconds, port, [request("GET", session["href"])] * 40)
    return commands, reads, games.size(session)


async def long_session(bench):
    """A read runs no rules, so what it takes more in a long session is the bytes of the sheet."""
    port = bench.talefork(bench.sqlite("long")).port
    for game in GAMES:
        lengths = [r.moves[-1][2]["session"]["version"] for r in bench.recordings if r.game == game]
        usual, contenders, sizes = int(median(lengths)), {}, {}
        for name, events in (("long", 10 * usual), ("usual", usual)):
            contenders[name], contenders[f"{name}, read"], sizes[name] = await _going_on(
                port, game, events
            )
        title = (
            f"A command of {game} after {10 * usual:,} events and after {usual:,},"
            f" in sessions of {sizes['long']:,} and {sizes['usual']:,} bytes"
        )
        rounds = await interleaved(title, "ms", contenders, [("long", "usual")])
        apart = [(r["long"] - r["long, read"] + r["usual, read"]) / r["usual"] for r in rounds]
        report("the same, apart from the bytes", apart, "x")


async def memory(bench):
    server = bench.talefork(bench.sqlite("memory"))

    async def touch(connection, recordings):
        for recording in recordings:
            for message in await recording.requests(connection, commands=6):
                await connection.send(message)

    print("\nMemory, with each session started and played for six commands")
    async with connections(server.port, 32) as opened:
        for touched in (10_000, 20_000):
            recordings = islice(cycle(bench.recordings), 10_000)
            await asyncio.gather(*(touch(connection, recordings) for connection in opened))
            resident = psutil.Process(server.process.pid).memory_info().rss
            print(f"  {touched:,} sessions: {resident / 1e6:.0f} MB")
