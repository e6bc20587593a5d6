"""Talefork beside its peers, on loopback: python -m tests.benchmarks [MEASURE ...]

Each figure is the median of interleaved rounds, with their least and greatest in brackets.
"""

import asyncio
import json
import os
import platform
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import psutil
import uvloop

from domain.blank_slate.odds import pool_odds
from domain.registry import GAMES
from service.sessions.reading import Reader
from service.settings import Settings
from service.store.opening import open_database
from tests.benchmarks import games, peers
from tests.benchmarks.wire import Spectator, connections, request
from tests.processes import TALEFORK, Postgres, Server, eventually, free_port

ROUNDS = int(os.environ.get("ROUNDS", 5))


async def interleaved(title, unit, contenders, ratios=()):
    """Runs each contender in turn, round after round, after one round to warm up."""
    rounds = [{name: await run() for name, run in contenders.items()} for _ in range(ROUNDS + 1)][
        1:
    ]
    print(f"\n{title}")
    middle = {}
    for name in contenders:
        values = [figures[name] for figures in rounds]
        middle[name], digits = median(values), 0 if min(values) > 100 else 2
        spread = f"({min(values):,.{digits}f} to {max(values):,.{digits}f})"
        print(f"  {name:<34}{middle[name]:>10,.{digits}f} {unit} {spread}")
    for ours, theirs in ratios:
        print(f"  {ours} / {theirs}: {middle[ours] / middle[theirs]:.2f}", flush=True)


def fsync_times(folder):
    times = []
    with (folder / "fsync").open("wb", buffering=0) as file:
        for _ in range(1000):
            file.write(bytes(8192))
            began = time.perf_counter()
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - began))
    return f"{median(times):.2f} ms at the median, and {sum(times) / len(times):.2f} ms on average"


class Bench:
    def __init__(self, cleanup):
        self._cleanup = cleanup
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))

    def talefork(self, name, database=None):
        server = Server(database or f"sqlite:///{self.folder / name}.db")
        self._cleanup.callback(server.stop)
        return server

    def peer(self, name):
        port, sizes = free_port(), games.averages(self.recordings)
        arguments = (name, port, self.folder / f"{name}.db", *sizes)
        process = subprocess.Popen([sys.executable, "-m", peers.__name__, *map(str, arguments)])
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.terminate)

        def is_up():
            with socket.socket() as probe:
                return not probe.connect_ex(("127.0.0.1", port))

        eventually(is_up)
        return port

    async def replay_games(self, port, count, keyed=False):
        """Commands a second, over whole games shared out among `count` connections."""
        recordings = list(islice(cycle(self.recordings), 64 if count > 1 else 12))

        async def send(connection, scripts):
            for script in scripts:
                for message in script:
                    await connection.send(message)

        async with connections(port, count) as opened:
            scripts = [await recording.requests(opened[0], keyed) for recording in recordings]
        async with connections(port, count) as opened:
            began, waiting = time.perf_counter(), iter(scripts)
            await asyncio.gather(*(send(connection, waiting) for connection in opened))
            return sum(map(len, scripts)) / (time.perf_counter() - began)

    async def throughput(self):
        cluster = Postgres()
        self._cleanup.callback(cluster.remove)
        ports = {name: self.peer(name) for name in ("bare", "cached", "tuned")}
        ports |= {
            "SQLite": self.talefork("rate").port,
            "PostgreSQL": self.talefork("", cluster.new_database()).port,
        }
        for count in (32, 1):
            contenders = {
                name: partial(self.replay_games, port, count) for name, port in ports.items()
            }
            contenders["SQLite, keyed"] = partial(
                self.replay_games, ports["SQLite"], count, keyed=True
            )
            ratios = [
                ("SQLite", "bare"),
                ("PostgreSQL", "bare"),
                ("SQLite", "cached"),
                ("SQLite", "tuned"),
            ]
            await interleaved(
                f"Durable commands, {count} connections", "a second", contenders, ratios
            )

    async def replay(self):
        server, file = self.talefork("replay"), self.folder / "peer-replay.db"
        theirs, payload = peers.Game(), "x" * games.averages(self.recordings)[2]
        for _ in range(9_999):
            theirs.move(payload)
        peers.event_store(file, cached=False).save(theirs)

        async def peer():
            store, began = peers.event_store(file, cached=False), time.perf_counter()
            assert store.repository.get(theirs.id).version == 10_000
            return 10_000 / (time.perf_counter() - began)

        async def ours(session):
            async with open_database(server.database) as database:
                reader = Reader(database, Settings(database=server.database))
                row, began = await reader.row(session["id"]), time.perf_counter()
                await reader.present(row)
                return row.version / (time.perf_counter() - began)

        contenders = {"eventsourcing": peer}
        for game in GAMES:
            async with connections(server.port, 1) as [connection]:
                contenders[game] = partial(ours, await games.lengthened(connection, game, 10_000))
        ratios = [(game, "eventsourcing") for game in GAMES]
        await interleaved("Cold replay of 10,000 events", "a second", contenders, ratios)

    async def latency(self, port, what):
        async with connections(port, 1) as [connection]:
            messages = [
                m for recording in self.recordings[:4] for m in await recording.requests(connection)
            ]
            if what != "command":
                for message in messages:
                    await connection.send(message)
                href = messages[0].split()[1].decode().removesuffix("/commands")
                fork = request("POST", href + "/forks", b'{"at": 100}')
                messages = [fork if what == "fork" else request("GET", "/v1/sessions")] * 100
            return 1000 * median([await connection.timed(message) for message in messages])

    async def large_store(self):
        empty, large = self.talefork("empty"), self.talefork("large")
        await self.replay_games(large.port, 32)
        with closing(sqlite3.connect(self.folder / "large.db")) as store, store:
            ids = "(SELECT id FROM sessions ORDER BY id DESC LIMIT 64)"
            for copy in range(
                1_000_000 // store.execute("SELECT count(*) FROM events").fetchone()[0]
            ):
                for table, key in (("sessions", "id"), ("events", "session_id")):
                    store.execute(
                        f"CREATE TEMP TABLE copied AS SELECT * FROM {table} WHERE {key} IN {ids}"
                    )
                    store.execute(f"UPDATE copied SET {key} = '{copy:06x}' || substr({key}, 7)")
                    store.execute(f"INSERT INTO {table} SELECT * FROM copied")
                    store.execute("DROP TABLE copied")
            [events] = store.execute("SELECT count(*) FROM events").fetchone()
        for what in ("command", "fork", "listing"):
            contenders = {
                "large": partial(self.latency, large.port, what),
                "new": partial(self.latency, empty.port, what),
            }
            await interleaved(
                f"A {what}, in a store of {events:,} events", "ms", contenders, [("large", "new")]
            )

    async def long_session(self):
        server, replies = self.talefork("long"), {}

        async def go_on(game, events):
            async with connections(server.port, 1) as [connection]:
                session, times = await games.lengthened(connection, game, events), []
                for _ in range(60):
                    body = json.dumps(games.playing_on(session)).encode()
                    began = time.perf_counter()
                    answer = await connection.send(
                        request("POST", session["href"] + "/commands", body)
                    )
                    times.append(time.perf_counter() - began)
                    session, replies[events] = json.loads(answer)["session"], len(answer)
            return 1000 * median(times)

        for game in GAMES:
            usual = int(
                median(
                    r.moves[-1][2]["session"]["version"] for r in self.recordings if r.game == game
                )
            )
            contenders = {
                "long": partial(go_on, game, 10 * usual),
                "usual": partial(go_on, game, usual),
            }
            await interleaved(
                f"A command of {game} after {10 * usual} events, and after {usual}",
                "ms",
                contenders,
                [("long", "usual")],
            )
            print(f"  The last answers had {replies[10 * usual]:,} and {replies[usual]:,} bytes.")

    async def spectators(self):
        server = self.talefork("watched")

        async def watched():
            delays, arrivals = [], []
            for recording in self.recordings[:2]:
                async with (
                    connections(server.port, 1) as [player],
                    connections(server.port, 200, lambda: Spectator(arrivals)) as crowd,
                ):
                    script = await recording.requests(player)
                    stream = (
                        script[0]
                        .split()[1]
                        .decode()
                        .replace("commands", f"stream?after={recording.moves[0][0]}")
                    )
                    for spectator in crowd:
                        spectator.transport.write(request("GET", stream))
                    await asyncio.sleep(0.5)
                    for message in script:
                        arrivals.clear()
                        began = time.perf_counter()
                        await player.send(message)
                        while len(arrivals) < len(crowd):  # noqa: ASYNC110
                            await asyncio.sleep(0.002)
                        delays += [arrival - began for arrival in arrivals]
            return 1000 * quantiles(delays, n=100)[-1]

        contenders = {
            "99th percentile": watched,
            "a command": partial(self.latency, server.port, "command"),
        }
        await interleaved("From a command to 200 spectators", "ms", contenders, [tuple(contenders)])

    async def memory(self):
        server = self.talefork("memory")

        async def touch(connection, recordings):
            for recording in recordings:
                for message in (await recording.requests(connection))[:6]:
                    await connection.send(message)

        print("\nMemory, with each session started and played for six commands")
        async with connections(server.port, 32) as opened:
            for touched in (10_000, 20_000, 30_000):
                recordings = islice(cycle(self.recordings), 10_000)
                await asyncio.gather(*(touch(connection, recordings) for connection in opened))
                resident = psutil.Process(server.process.pid).memory_info().rss
                print(f"  {touched:,} sessions: {resident / 1e6:.0f} MB")

    async def start_up(self):
        async def run(*command):
            began = time.perf_counter()
            process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.DEVNULL)
            assert await process.wait() == 0
            return time.perf_counter() - began

        flags = ("--pace", "0", "--seed", "a", "--database", f"sqlite:///{self.folder}/start.db")
        contenders = {game: partial(run, TALEFORK, "autoplay", game, *flags) for game in GAMES}
        contenders["imports"] = partial(run, sys.executable, "-c", "import litestar, sqlalchemy")
        await interleaved(
            "talefork autoplay, start to last line",
            "s",
            contenders,
            [(game, "imports") for game in GAMES],
        )

    async def odds(self):
        async def slowest():
            times = []
            for penalty in range(201):
                began = time.perf_counter()
                pool_odds(40, penalty)
                times.append(time.perf_counter() - began)
            return 1000 * max(times)

        await interleaved("Odds of a pool of 40", "ms", {"the slowest penalty": slowest})


MEASURES = (
    "throughput",
    "replay",
    "large_store",
    "long_session",
    "spectators",
    "memory",
    "start_up",
    "odds",
)


async def main(measures):
    if unknown := set(measures) - set(MEASURES):
        sys.exit(f"There is no measure {unknown.pop()}; try {', '.join(MEASURES)}.")
    with ExitStack() as cleanup:
        bench = Bench(cleanup)
        bench.recordings = await games.record(bench.talefork("recorded").url, map(str, range(8)))
        print(f"{os.cpu_count()} cores, Python {platform.python_version()}.")
        print(f"An fsync takes {fsync_times(bench.folder)}.")
        print(
            "An answer has {} bytes, and a command {:.1f} events of {} bytes.".format(
                *games.averages(bench.recordings)
            )
        )
        print("The peers (bare Litestar; eventsourcing, cached and tuned) run no rules.")
        for measure in measures:
            await getattr(bench, measure)()


if __name__ == "__main__":
    uvloop.run(main(sys.argv[1:] or MEASURES))
