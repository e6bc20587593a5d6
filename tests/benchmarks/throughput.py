"""Talefork beside its peers: durable commands, and cold replay."""

import asyncio
import time
from functools import partial

from domain.registry import GAMES
from service.sessions.reading import Reader
from service.settings import Settings
from service.store.opening import open_database
from tests.benchmarks import games, peers
from tests.benchmarks.games import Players
from tests.benchmarks.rounds import interleaved
from tests.benchmarks.wire import connections

REPLAYED = 10_000


async def commands_a_second(players, commands):
    async def send(connection, script):
        for message in script:
            await connection.send(message)

    scripts = await players.next_commands(commands // players.count)
    async with connections(players.port, players.count) as opened:
        began = time.perf_counter()
        await asyncio.gather(*map(send, opened, scripts))
        return sum(map(len, scripts)) / (time.perf_counter() - began)


async def throughput(bench):
    cluster = bench.postgres()
    ports = {name: bench.peer(name) for name in ("bare", "cached", "tuned")}
    ports["SQLite"] = bench.talefork(bench.sqlite("rate")).port
    ports["PostgreSQL"] = bench.talefork(cluster.new_database()).port
    deployed = bench.talefork(cluster.new_database(), "--auth", "keys", "--rate-limit", 10**6)
    key = deployed.new_key("benchmark")
    ratios = [("SQLite", peer) for peer in ("bare", "cached", "tuned")] + [("PostgreSQL", "bare")]
    for count, commands in ((32, 960), (1, 200)):
        players = {name: Players(bench.recordings, port, count) for name, port in ports.items()}
        players["PostgreSQL, with both kinds of key"] = Players(
            bench.recordings, deployed.port, count, key
        )
        contenders = {name: partial(commands_a_second, players[name], commands) for name in players}
        await interleaved(f"Durable commands, {count} at once", "a second", contenders, ratios)


async def replay(bench):
    server, file = bench.talefork(bench.sqlite("replay")), bench.folder / "peer-replay.db"
    theirs, payload = peers.Game(), "x" * games.averages(bench.recordings)[2]
    for _ in range(REPLAYED - 1):
        theirs.move(payload)
    peers.event_store(file, cached=False).save(theirs)

    async def peer():
        store, began = peers.event_store(file, cached=False), time.perf_counter()
        assert store.repository.get(theirs.id).version == REPLAYED
        return REPLAYED / (time.perf_counter() - began)

    async def ours(session):
        async with open_database(server.database) as database:
            reader = Reader(database, Settings(database=server.database))
            row, began = await reader.row(session["id"]), time.perf_counter()
            await reader.present(row)
            return row.version / (time.perf_counter() - began)

    contenders = {"eventsourcing": peer}
    for game in GAMES:
        async with connections(server.port, 1) as [connection]:
            contenders[game] = partial(ours, await games.lengthened(connection, game, REPLAYED))
    ratios = [(game, "eventsourcing") for game in GAMES]
    await interleaved(f"Cold replay of {REPLAYED:,} events", "a second", contenders, ratios)
