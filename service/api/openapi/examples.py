"""Examples for the OpenAPI document, taken from a real game played with its defaults."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from domain import referee
from domain.commands import command_type
from domain.events import Record
from domain.game import AnyGame
from service import documents
from service.sessions.stored_types import SessionRow

_ID = "065f1c2ab3d4e59f3a7c01b2d84e"
_TIME = 1_767_323_045_678


class Examples(Struct):
    session: Any
    commands: dict[str, Any]
    events: dict[str, Any]


@cache
def examples_of(game: AnyGame) -> Examples:
    position, events = referee.start(game, "harbour-7", "server", game.options())
    row = SessionRow(
        id=_ID,
        game=game.id,
        seed=position.seed,
        dice=position.dice,
        owner=None,
        root_id=_ID,
        parent_id=None,
        fork_at=0,
        created=_TIME,
        title="Untitled",
        visibility="private",
        archived=False,
        version=position.seq,
        updated=_TIME,
        ending=None,
    )
    session = documents.session(row, False, position, referee.actions(position)[:1], full=False)
    examples = Examples(msgspec.to_builtins(session), {}, {})
    kinds = {command_type(kind): kind for kind in game.commands}
    while True:
        for seq, event in enumerate(events, position.seq - len(events) + 1):
            [shown] = documents.events([Record(seq, position.command, "player", _TIME, event)])
            examples.events.setdefault(event.type, msgspec.to_builtins(shown))
        if not (offered := referee.actions(position)):
            return examples
        defaults = {
            action.type: {field.name: msgspec.to_builtins(field.default) for field in action.fields}
            for action in offered
        }
        for kind, values in defaults.items():
            given = {name: value for name, value in values.items() if value is not None}
            examples.commands.setdefault(kind, {"type": kind, **given})
        command = msgspec.convert(defaults[offered[0].type], kinds[offered[0].type])
        position, events = referee.act(position, offered, command)
