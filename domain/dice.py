"""Seeded dice. A seed's dice are part of the public contract and never change."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Literal

from msgspec import Struct

Dice = tuple[int, ...]
DiceMode = Literal["server", "manual", "manual_all"]
Roller = Literal["server", "player"]

_SPAN = 2**64


class DiceRequest(Struct, frozen=True):
    """Real dice that the game is waiting for."""

    label: str
    count: int
    sides: int


def draw(seed: str, index: int, sides: int, again: int = 0) -> int:
    """Die number `index` of a seed. Draws past the last whole multiple of `sides` are redrawn."""
    digest = sha256(f"talefork-dice-1:{index}:{again}:{seed}".encode()).digest()
    value = int.from_bytes(digest[:8])
    if value >= _SPAN - _SPAN % sides:
        return draw(seed, index, sides, again + 1)
    return value % sides + 1


def show(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice))
