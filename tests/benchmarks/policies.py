"""How each policy fares: python -m tests.benchmarks.policies GAME [SEEDS]

Each plays the games of `talefork simulate`, and then takes over another bot's game at a random
event. For speed the requests go straight to the referee, with no server between.
"""

import asyncio
import sys
from collections import Counter
from random import Random
from statistics import fmean

import msgspec

from autoplay.catalog import policies_for
from autoplay.policies import make_policy
from autoplay.runner import play
from domain import history, referee
from domain.events import Record
from domain.registry import GAMES


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Direct:
    """Stands in for the bot's client, for one session."""

    def __init__(self, position, log, events):
        self.log, self._game = log, position.game
        self._command = msgspec.json.Decoder(self._game.any_command)
        self._go_to(position, events)

    def _go_to(self, position, events):
        self._position, self._actions = position, referee.actions(position)
        for event in events:
            self.log.append(Record(len(self.log) + 1, position.command, "bot:", 0, event))

    def session(self):
        position = self._position
        shown = {"state": position.state, "actions": self._actions, "seed": position.seed}
        ending = self._game.ending(position.state)
        return as_json(shown | {"ending": ending, "version": position.seq, "href": "", "title": ""})

    async def events(self, session, after=0):
        return as_json(
            [
                {"seq": r.seq, "type": r.event.type, "actor": r.actor, "data": r.event}
                for r in self.log[after:]
            ]
        )

    async def post(self, path, body, version=None):
        command = self._command.decode(msgspec.json.encode(body))
        if path == "/odds":
            roll = referee.checked(self._position, self._actions, command)
            return as_json(self._game.odds(self._position.state, roll))
        self._go_to(*referee.act(self._position, self._actions, command))
        return {"session": self.session(), "events": await self.events(None, version)}

    async def ending(self, policy):
        session = await play(self, self.session(), make_policy(policy, self._game.id))
        return session["ending"]["kind"] if session["ending"] else "UNFINISHED"


async def main(game, count):
    policies = list(policies_for(game.id))
    endings, commands = {p: Counter() for p in policies}, {p: [] for p in policies}
    taken_over, drawn = Counter(), set()
    for number in range(1, count + 1):
        seed, logs = f"simulate-{number}", {}
        for policy in policies:
            position, events = referee.start(game, seed, "server", game.options())
            table = Direct(position, [], events)
            endings[policy][await table.ending(policy)] += 1
            commands[policy].append(table.log[-1].command)
            drawn.update(record.event.type for record in table.log)
            logs[policy] = table.log
        for policy in policies:
            theirs = logs["bold" if policy == "random" else "random"]
            shared = theirs[: Random(f"{policy}:{seed}").randint(1, len(theirs))]
            position, owed = history.branch(game, shared, None)
            taken_over[policy] += (
                await Direct(position, shared, owed).ending(policy) != "UNFINISHED"
            )
    for policy in policies:
        lengths = f"{fmean(commands[policy]):.0f} commands, at most {max(commands[policy])}"
        print(f"{policy}: {dict(endings[policy])}; {lengths}; {taken_over[policy]} takeovers ended")
    print("Event types never drawn:", ", ".join(sorted(game.event_types.keys() - drawn)))


if __name__ == "__main__":
    asyncio.run(main(GAMES[sys.argv[1]], int(sys.argv[2]) if sys.argv[2:] else 1000))
