"""Bots that the server runs. Each plays over HTTP like anyone else, under a lease in the store."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from autoplay.errors import ApiError, Unreachable
from service import clock, documents, metrics
from service.errors import Failure
from service.heavy.askers import ASKER, Asker
from service.logs import log_fault
from service.sessions.reading import Reader
from service.sessions.writing import Sender
from service.settings import Settings
from service.store import bot_runs, credentials, receipts
from service.store.bot_runs import LEASE_MILLISECONDS, Run, RunStatus
from service.store.catalog import SessionRow
from service.store.credentials import BOT_PREFIX
from service.store.database import Unavailable, take_turns
from service.store.receipts import Claim, Receipt

_RENEW_SECONDS = 1.0


class Bots:
    def __init__(self, reader: Reader, settings: Settings) -> None:
        self._reader, self._settings = reader, settings
        self._database = reader.database
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def status(self, row: SessionRow) -> Run | None:
        """A run is over from the moment that the game ends or anyone else moves."""
        run = await self._database.read(lambda c: bot_runs.find(c, row.id))
        if run is None or run.status != "running":
            return run
        last = await self._reader.few_events(row, max(run.from_version, row.version - 1))
        if last and last[0].actor != f"bot:{run.policy}":
            return await self._end(run, "interrupted")
        return await self._end(run, "finished") if row.ending else run

    async def start(self, sender: Sender, row: SessionRow, policy: str, pace: float) -> bool:
        """False if a copy of the request has already started it."""
        await self.status(row)
        now, secret = await self._reader.present(row), credentials.new_secret(BOT_PREFIX)
        run = Run(
            session_id=row.id,
            owner=row.owner,
            token_id=sender.caller.token.id if sender.caller.token else None,
            policy=policy,
            pace=pace,
            status="running",
            from_version=row.version,
            from_command=now.position.command,
            lease=credentials.hash_of(secret),
            lease_until=clock.now() + LEASE_MILLISECONDS,
        )
        try:
            await self._database.write(partial(self._admit, run, sender.claim))
        except IntegrityError:
            return False
        self._launch(run, secret)
        return True

    async def stop(self, row: SessionRow) -> Run | None:
        run = await self.status(row)
        if run and run.status == "running":
            await self._database.write(lambda c: bot_runs.end(c, row.id, "stopped", None))
            self._cancel(run.lease)
            return replace(run, status="stopped")
        return run

    async def run(self) -> None:
        """Keep this server's leases, and take up runs whose server has gone."""
        try:
            while True:
                with suppress(Unavailable):
                    await self._renew()
                    await self._adopt_orphans()
                await asyncio.sleep(_RENEW_SECONDS)
        finally:
            leases, tasks = list(self._tasks), list(self._tasks.values())
            for task in tasks:
                task.cancel()
            if tasks:
                await asyncio.wait(tasks)
                with suppress(Unavailable):
                    await self._database.write(lambda c: bot_runs.renew(c, leases, until=0))

    def _admit(self, run: Run, claim: Claim | None, connection: Connection) -> None:
        take_turns(connection, "bots")
        if claim:
            version = run.from_version
            kept = Receipt(claim.key, claim.fingerprint, run.session_id, version, version, "{}")
            receipts.keep(connection, [kept])
        earlier = bot_runs.find(connection, run.session_id)
        if earlier and earlier.status == "running":
            raise Failure("bot_running", f"The {earlier.policy} bot is playing; DELETE stops it.")
        running, limits = bot_runs.running_by_owner(connection), self._settings
        if sum(running.values()) >= limits.max_bots:
            raise Failure("too_many_bots", f"The limit of {limits.max_bots} bots are playing.")
        if run.owner and running.get(run.owner, 0) >= limits.max_bots_per_key:
            raise Failure("too_many_bots", f"A key may run {limits.max_bots_per_key} bots at once.")
        bot_runs.put(connection, run)

    async def _renew(self) -> None:
        if leases := list(self._tasks):
            until = clock.now() + LEASE_MILLISECONDS
            kept = await self._database.write(lambda c: bot_runs.renew(c, leases, until))
            for lease in set(leases) - kept:
                self._cancel(lease)

    async def _adopt_orphans(self) -> None:
        """In one commit: one each would wait behind the moves of those adopted before."""
        found = await self._database.read(bot_runs.orphans)
        # A run that is still being played here is only late with its renewal.
        orphans = {
            credentials.new_secret(BOT_PREFIX): r for r in found if r.lease not in self._tasks
        }
        if orphans:
            for secret, run in await self._database.write(partial(_adopt, orphans)):
                self._launch(run, secret)

    def _launch(self, run: Run, secret: str) -> None:
        self._tasks[run.lease] = asyncio.create_task(self._play(run, secret))

    def _cancel(self, lease: str) -> None:
        if task := self._tasks.get(lease):
            task.cancel()

    async def _play(self, run: Run, secret: str) -> None:
        """A run that finds the API or the store away, or busy, is let go to be adopted again."""
        metrics.BOTS.inc()
        ASKER.set(Asker(f"bot:{run.owner or run.session_id}"))
        try:
            with suppress(Unavailable, Unreachable):
                if status := await self._play_out(run, secret):
                    await self._end(run, status)
        except Exception as error:
            if isinstance(error, Failure) and error.code in ("busy", "too_much_at_once"):
                return
            log_fault("bot_failed", error, session=run.session_id)
            with suppress(Unavailable):
                await self._end(run, "failed")
        finally:
            metrics.BOTS.dec()
            del self._tasks[run.lease]

    async def _play_out(self, run: Run, secret: str) -> RunStatus | None:
        from autoplay.client import Client  # aiohttp is not worth every start's time.
        from autoplay.policies import make_policy
        from autoplay.runner import play

        row = await self._reader.row(run.session_id)
        assert row
        current = await self.status(row)
        if current is None or current.status != "running":
            return None
        made = (await self._reader.present(row)).position.command - run.from_command
        try:
            async with Client(self._settings.own_url, secret, f"bot:{run.policy}") as client:
                session = await client.get(documents.href(row))
                if session["version"] != row.version:
                    return "interrupted"
                policy = make_policy(run.policy, row.game)
                left = self._settings.max_bot_commands - made
                session = await play(client, session, policy, run.pace, most_commands=left)
        except ApiError as error:
            if error.status not in (401, 412):
                raise
            return "interrupted" if error.status == 412 else "stopped"
        return "finished" if session["ending"] else "capped"

    async def _end(self, run: Run, status: RunStatus) -> Run:
        await self._database.write(lambda c: bot_runs.end(c, run.session_id, status, run.lease))
        return replace(run, status=status)


def _adopt(orphans: dict[str, Run], connection: Connection) -> list[tuple[str, Run]]:
    """Those that no other server took first, each under the lease of its new secret."""
    leases = {secret: credentials.hash_of(secret) for secret in orphans}
    return [
        (secret, replace(orphan, lease=leases[secret]))
        for secret, orphan in orphans.items()
        if bot_runs.adopt(connection, orphan, leases[secret])
    ]
