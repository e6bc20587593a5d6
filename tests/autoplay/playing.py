import asyncio

from autoplay.client import Client
from autoplay.policies import make_policy
from autoplay.runner import play


def played_out(api, sessions, policy):
    """Each session at its end, with its whole log, once a bot of its own has finished it."""

    async def one(client, session, at_once):
        async with at_once:
            log, bot = [], make_policy(policy, session["game"])
            session = await play(client, session, bot, watcher=lambda _, new: log.extend(new))
            assert session["ending"] and log[-1]["type"] == "game_finished"
            return session, log

    async def every():
        async with Client(str(api.base_url), actor=f"bot:{policy}") as client:
            at_once = asyncio.Semaphore(8)
            return await asyncio.gather(*(one(client, session, at_once) for session in sessions))

    return asyncio.run(every())


def seeded(api, game, policy, count):
    return played_out(api, [api.start(game, seed=f"{policy}-{n}") for n in range(count)], policy)
