"""What a command is, and the commands that every game shares."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from domain.names import Name, Text


def _snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Input(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Something that a client sends. A misspelt field is an error, not a silent default."""


class Command(Input, frozen=True, kw_only=True, tag=_snake_case, tag_field="type"):
    text: Annotated[Text | None, Meta(description="The player's narration, or reason.")] = None


def command_type(kind: type[Command]) -> str:
    return str(kind.__struct_config__.tag)


class Narrate(Command, frozen=True, kw_only=True):
    """Tell some of the story, between rolls."""

    text: Text


class RollTable(Command, frozen=True, kw_only=True):
    """Roll any of the game's tables, for inspiration."""

    table: Name


class Override(Command, frozen=True, kw_only=True):
    """Put your own words in place of a recent table result that did not change the sheet."""

    seq: int
    result: Name


class EnterDice(Command, frozen=True, kw_only=True):
    """Give the real dice that the game waits for. With no `faces` the server rolls them."""

    faces: Annotated[tuple[int, ...], Meta(max_length=40)] | None = None
