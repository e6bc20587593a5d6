"""Figures on the default bot's stories: python -m tests.benchmarks.stories GAME [SEEDS]"""

import asyncio
import sys
import tempfile
from collections import Counter
from statistics import fmean, median, quantiles

from autoplay.client import Client
from autoplay.policies import make_policy
from autoplay.runner import play
from service.private_server import private_server
from tests.story_checks import examine, share_seen_before


async def tell(client, game, seed, at_once):
    async with at_once:
        session = await client.post(f"/v1/games/{game}/sessions", {"seed": seed})
        log = []
        policy = make_policy("dramatic", game)
        session = await play(client, session, policy, watcher=lambda _, new: log.extend(new))
        return session["ending"]["kind"], examine(log)


async def main(game, count):
    with (
        tempfile.TemporaryDirectory() as folder,
        private_server(f"sqlite:///{folder}/stories.db") as address,
    ):
        async with Client(address(), actor="bot:dramatic") as client:
            at_once = asyncio.Semaphore(8)
            seeds = [f"story-{n}" for n in range(1, count + 1)]
            told = await asyncio.gather(*(tell(client, game, seed, at_once) for seed in seeds))
    stories = [story for _, story in told]
    words = [story.words for story in stories]
    shares = [share_seen_before(stories[n], stories[n - 4 : n]) for n in range(4, count)]
    reveals = sum(story.reveals for story in stories)
    strangers = sum(story.reveals_about_strangers for story in stories)
    print(f"{game}, {count} seeds. Endings: {dict(Counter(kind for kind, _ in told))}")
    print(f"Words: {min(words)} to {max(words)}, median {median(words):.0f}")
    print(
        f"Of a fifth story, seen in the four before: mean {fmean(shares):.1%},"
        f" median {median(shares):.1%}, 90th percentile {quantiles(shares, n=10)[-1]:.1%};"
        f" {sum(share >= 0.2 for share in shares)} of {len(shares)} reach 20%"
    )
    print(f"Reveals about someone seen twice: {1 - strangers / reveals:.1%} of {reveals}")
    for fault in ("unfilled", "acts_by_the_absent", "repeats"):
        faulty = [
            (n, f) for n, story in zip(seeds, stories, strict=True) if (f := getattr(story, fault))
        ]
        print(f"Stories with {fault.replace('_', ' ')}: {len(faulty)}", *faulty[:3])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1000))
