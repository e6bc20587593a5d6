"""S6: on any chart the player may pick a result, write their own, or leave it to the dice."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeVar

from domain.commands import Command
from domain.names import find_name
from domain.offers import ChoiceField, one_or_rolled, plain
from domain.six_feet_under.events.rolls import ChoiceRolled
from domain.six_feet_under.state import State
from domain.six_feet_under.tables import TABLES
from domain.turn import Turn

T = TypeVar("T", bound=str)


@cache
def chart(table: str, field: str | None = None) -> ChoiceField:
    return one_or_rolled(field or table, TABLES[table].title, plain(TABLES[table].entries))


def as_printed(table: str, pick: str | None) -> str | None:
    """A write-in that spells an entry of the table is that entry, and has its effect."""
    return pick and (find_name(pick, TABLES[table].entries) or pick)


def picks_of(command: Command, tables: Iterable[str]) -> dict[str, str]:
    picks = {table: as_printed(table, getattr(command, table)) for table in tables}
    return {table: pick for table, pick in picks.items() if pick}


def roll_other_than(turn: Turn[State], table: str, rule: str, unwanted: Sequence[str]) -> str:
    """Roll until the result is not among the unwanted, if the table has any that is not."""
    while True:
        result = turn.roll_table(table, rule, "sheet")
        if not find_name(result, unwanted):
            return result
        if all(find_name(entry, unwanted) for entry in TABLES[table].entries):
            return result


def roll_among(turn: Turn[State], label: str, choices: Sequence[T]) -> T:
    dice, roller = turn.throw(label, 1, len(choices), by_hand=False)
    result = choices[dice[0] - 1]
    turn.record(ChoiceRolled(dice=dice, rolled_by=roller, among=tuple(choices), result=result))
    return result
