"""Where a bot hands the game back."""

from typing import Literal

Until = Literal["end", "scene", "roll"]


def is_reached(until: Until, event_type: str, rule: str | None) -> bool:
    """A roll of Blank Slate is settled once its last die is placed and the Dramatic Move rolled."""
    if until == "scene":
        return event_type in ("scene_started", "sequence_started")
    if until == "roll":
        return event_type == "roll_settled" or (event_type, rule) == ("table_rolled", "B12")
    return False
