"""A game at the table: commands go straight to the referee, and the test rolls the dice."""

import msgspec
import pytest
from msgspec.structs import replace

from domain import referee
from domain.checking import Refusal
from domain.events import Record
from domain.registry import GAMES


class AtTable:
    def __init__(self, game, dice="manual_all", seed="test", **options):
        self.game = GAMES[game]
        chosen = msgspec.convert(options, self.game.options)
        self.position, events = referee.start(self.game, seed, dice, chosen)
        self.log, self.events = [], []
        self._note(events)

    def _note(self, events):
        for event in events:
            self.log.append(Record(len(self.log) + 1, self.position.command, "player", 0, event))
        self.events += events

    @property
    def state(self):
        return self.position.state

    @property
    def actions(self):
        return msgspec.json.decode(msgspec.json.encode(referee.actions(self.position)))

    @property
    def offered(self):
        return {action["type"] for action in self.actions}

    def field(self, kind, name):
        [action] = [action for action in self.actions if action["type"] == kind]
        return next((field for field in action["fields"] if field["name"] == name), None)

    def options(self, kind, name):
        return [o["value"] for o in self.field(kind, name)["options"] if o["value"] is not None]

    def given(self, **changes):
        self.position.state = replace(self.state, **changes)
        return self

    def send(self, command):
        command = msgspec.convert(command, self.game.any_command)
        self.position, events = referee.act(self.position, referee.actions(self.position), command)
        self._note(events)

    def throw(self, *throws):
        """These faces for the next throws, and the seed's for any more."""
        throws = list(throws)
        while self.position.awaiting:
            self.send({"type": "enter_dice", "faces": throws.pop(0) if throws else None})
        assert not throws, "dice were given that the rules did not ask for"
        return self

    def do(self, kind, /, *throws, **fields):
        """`events` is then what the command and its dice brought."""
        self.events = []
        self.send({"type": kind, **fields})
        return self.throw(*throws)

    def refused(self, kind, /, **fields):
        with pytest.raises(Refusal) as refusal:
            self.send({"type": kind, **fields})
        return refusal.value

    def happened(self, kind):
        return [event for event in self.events if event.type == kind]

    @property
    def tables_rolled(self):
        return [event.table for event in self.happened("table_rolled")]
