"""Takeovers at a random event of a game: python -m tests.benchmarks.takeovers GAME [SEEDS]"""

import asyncio
import sys
import tempfile
from collections import Counter
from random import Random

from autoplay.catalog import policies_for
from autoplay.client import Client
from autoplay.policies import make_policy
from autoplay.runner import play
from service.private import private_server


async def take_over(client, game, seeds, ended):
    for seed in seeds:
        theirs = await client.post(f"/v1/games/{game}/sessions", {"seed": seed})
        theirs = await play(client, theirs, make_policy("random", game))
        for policy in policies_for(game):
            at = Random(f"{policy}:{seed}").randint(1, theirs["version"])
            fork = await client.post(theirs["href"] + "/forks", {"at": at})
            ended[policy] += bool((await play(client, fork, make_policy(policy, game)))["ending"])


async def main(game, count):
    seeds, ended = (f"takeover-{n}" for n in range(1, count + 1)), Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        private_server(f"sqlite:///{folder}/takeovers.db") as address,
    ):
        async with Client(address(), actor="bot:takeover") as client:
            await asyncio.gather(*(take_over(client, game, seeds, ended) for _ in range(8)))
    print(f"{game}: of {count} games, ended by the rules: {dict(ended)}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1000))
