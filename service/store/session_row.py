"""What is known of a session without its events. It needs no database to be made or shown."""

from typing import Literal

from msgspec import Struct

from domain.dice import DiceMode
from domain.sheet import Ending

Visibility = Literal["private", "public"]
Status = Literal["playing", "finished"]
Sort = Literal["created", "updated"]


class SessionRow(Struct, frozen=True, gc=False):
    """`updated` is the time of event `version`.

    `fork_at` is 0 for a session that is no fork. A fork whose parent was erased has no `parent_id`.
    """

    id: str
    game: str
    seed: str
    dice: DiceMode
    owner: str | None
    root_id: str
    parent_id: str | None
    fork_at: int
    created: int
    title: str
    visibility: Visibility
    archived: bool
    version: int
    updated: int
    ending: Ending | None
    player: str | None = None
