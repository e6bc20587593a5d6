"""How each policy fares: python -m tests.benchmarks.policies GAME [SEEDS]

Each plays the games of `talefork simulate`, and then takes over another bot's game at a random
event.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean

import talefork
from autoplay.catalog import policies_for
from domain.registry import GAMES


def main(game, count):
    policies = list(policies_for(game.id))
    endings, commands = {p: Counter() for p in policies}, {p: [] for p in policies}
    taken_over, drawn = Counter(), set()
    for number in range(1, count + 1):
        seed = f"simulate-{number}"
        played = {policy: talefork.new(game.id, seed=seed) for policy in policies}
        for policy, own in played.items():
            last = own.autoplay(policy)[-1]
            endings[policy][own.ending["kind"] if own.ending else "UNFINISHED"] += 1
            commands[policy].append(last["command"])
            drawn.update(event["type"] for event in own.events)
        for policy in policies:
            theirs = played["bold" if policy == "random" else "random"]
            fork = theirs.fork(Random(f"{policy}:{seed}").randint(1, theirs.version))
            fork.autoplay(policy)
            taken_over[policy] += bool(fork.ending)
    for policy in policies:
        lengths = f"{fmean(commands[policy]):.0f} commands, at most {max(commands[policy])}"
        print(f"{policy}: {dict(endings[policy])}; {lengths}; {taken_over[policy]} takeovers ended")
    print("Event types never drawn:", ", ".join(sorted(game.event_types.keys() - drawn)))


if __name__ == "__main__":
    main(GAMES[sys.argv[1]], int(sys.argv[2]) if sys.argv[2:] else 1000)
