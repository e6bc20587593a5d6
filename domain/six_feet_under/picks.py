"""The order in which a player's picks are told."""

from collections.abc import Mapping, Sequence

HERO_TABLES = ("adjective", "occupation", "does", "approach")
CASE_TABLES = ("world_nature", "mcguffin", "want", "crime", "person", "setup_location")


def in_order(picks: Mapping[str, str], tables: Sequence[str]) -> list[str]:
    """An event's own order is no guide: an export is JSON, whose keys any tool may reorder."""
    return [picks[table] for table in tables if table in picks]
