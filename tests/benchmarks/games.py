"""Real games to replay: the default bot's, prose and all, and long ones."""

import json
from dataclasses import dataclass
from statistics import fmean

from autoplay.client import Client
from autoplay.policies import make_policy
from autoplay.runner import play
from domain.registry import GAMES
from tests.api import defaults, offered
from tests.benchmarks.wire import request


@dataclass
class Recording:
    game: str
    seed: str
    moves: list  # The version before each command, its body, and the answer.

    async def requests(self, connection, keyed=False):
        """The game's commands, for a new session on whichever server this is."""
        path = f"/v1/games/{self.game}/sessions"
        href = (await connection.ask("POST", path, {"seed": self.seed}))["href"]
        headers = 'If-Match: "{0}"\r\n' + "Idempotency-Key: {0}\r\n" * keyed
        return [
            request("POST", href + "/commands", body, headers.format(v))
            for v, body, _ in self.moves
        ]


class _Recorder(Client):
    async def post(self, path, body, version=None):
        answer = await super().post(path, body, version)
        if path.endswith("/commands"):
            self.moves.append((version, json.dumps(body).encode(), answer))
        return answer


async def record(url, seeds):
    recordings = []
    async with _Recorder(url, actor="bot:dramatic") as client:
        for seed in seeds:
            for game in GAMES:
                client.moves = []
                session = await client.post(f"/v1/games/{game}/sessions", {"seed": seed})
                await play(client, session, make_policy("dramatic", game))
                recordings.append(Recording(game, seed, client.moves))
    return recordings


def size(value):
    return len(json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode())


def averages(recordings):
    """The bytes of an answer, the events of a command, and the bytes of an event's data."""
    answers = [answer for recording in recordings for *_, answer in recording.moves]
    events = [event["data"] for answer in answers for event in answer["events"]]
    return (
        round(fmean(map(size, answers))),
        len(events) / len(answers),
        round(fmean(map(size, events))),
    )


def playing_on(session):
    """A command that never ends the game. Dice are spent and placed again, as a player's are."""
    action = offered(session, "roll") or offered(session, "next_scene") or session["actions"][0]
    command = defaults(action)
    for field in action["fields"]:
        if field["kind"] == "choices" and field["default"]:
            command[field["name"]] = []
        elif field["name"] in ("spend", "trait"):
            command[field["name"]] = field["options"][-1]["value"]
    return command


async def lengthened(connection, game, events):
    session = await connection.ask("POST", f"/v1/games/{game}/sessions", {"seed": "long"})
    while session["version"] < events:
        session = (
            await connection.ask("POST", session["href"] + "/commands", playing_on(session))
        )["session"]
    return session
