"""Random tables, and how dice pick an entry."""

from collections.abc import Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from importlib.resources import files
from math import lcm

import msgspec
from msgspec import Struct

from domain.dice import Dice


class Table(Struct, frozen=True, dict=True):
    """Every cell is as likely as any other.

    `then` has the table that an entry leads on to, and `ids` has the id by which a rule knows an
    entry. Both are keyed by the entry's wording.
    """

    title: str
    rows: tuple[tuple[str, ...], ...]
    then: dict[str, str] = {}
    ids: dict[str, str] = {}

    def __post_init__(self) -> None:
        if len({len(row) for row in self.rows}) != 1 or not self.rows[0]:
            raise ValueError(f"The table “{self.title}” needs entries, as many in every row.")

    @cached_property
    def entries(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry for row in self.rows for entry in row))

    @property
    def dice_count(self) -> int:
        return 1 if len(self.rows) == 1 else 2

    @cached_property
    def sides(self) -> int:
        """A d6 if both axes share it out evenly, and otherwise the smallest die that they do."""
        smallest = lcm(len(self.rows), len(self.rows[0]))
        return 6 if 6 % smallest == 0 else smallest

    def read(self, dice: Dice) -> str:
        """The first die picks the row, unless there is only one; the last picks the column."""
        row = self.rows[(dice[0] - 1) * len(self.rows) // self.sides]
        return row[(dice[-1] - 1) * len(row) // self.sides]

    def id_of(self, entry: str) -> str | None:
        """None for an entry that carries no rule, and for a player's own words."""
        return self.ids.get(entry)

    def wording_of(self, entry_id: str) -> str:
        return next(entry for entry, its_id in self.ids.items() if its_id == entry_id)


Tables = Mapping[str, Table]


def check_leads(tables: Tables) -> None:
    """Each `then` names a table, and following them comes to an end."""
    leads = {name: set(table.then.values()) for name, table in tables.items()}
    for name, onward in leads.items():
        for missing in onward - tables.keys():
            raise ValueError(f"The table `{name}` leads on to `{missing}`, which is not there.")
    try:
        TopologicalSorter(leads).prepare()
    except CycleError as error:
        raise ValueError(f"The table `{error.args[1][0]}` leads back to itself.") from error


class _RuledEntry(Struct, forbid_unknown_fields=True):
    text: str
    id: str | None = None
    then: str | None = None


class _WrittenTable(Struct, forbid_unknown_fields=True):
    title: str
    rows: list[list[str | _RuledEntry]]

    def table(self) -> Table:
        ruled = [entry for row in self.rows for entry in row if isinstance(entry, _RuledEntry)]
        return Table(
            self.title,
            tuple(tuple(e if isinstance(e, str) else e.text for e in row) for row in self.rows),
            then={entry.text: entry.then for entry in ruled if entry.then},
            ids={entry.text: entry.id for entry in ruled if entry.id},
        )


class _WrittenFile(Struct, forbid_unknown_fields=True):
    credit: str
    tables: dict[str, _WrittenTable]


class TableFile(Struct, frozen=True):
    credit: str
    tables: Tables


def load_tables(package: str, name: str = "tables.json") -> TableFile:
    written = msgspec.json.decode((files(package) / name).read_bytes(), type=_WrittenFile)
    return TableFile(written.credit, {key: each.table() for key, each in written.tables.items()})
