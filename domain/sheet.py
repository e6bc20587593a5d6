"""A character sheet in a form that is the same for every game."""

from msgspec import Struct


class SheetItem(Struct, frozen=True, omit_defaults=True):
    """A labelled value. A number that has a cap gives it as `max`."""

    label: str
    value: int | str
    max: int | None = None


class SheetSection(Struct, frozen=True):
    title: str
    items: list[SheetItem]


class Ending(Struct, frozen=True):
    """How a game ended, and the outcomes that were bought."""

    kind: str
    outcomes: tuple[str, ...]
