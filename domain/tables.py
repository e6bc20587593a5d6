"""Random tables, and how dice pick an entry."""

from functools import cached_property
from importlib.resources import files

import msgspec
from msgspec import Struct

from domain.dice import Dice


class Table(Struct, frozen=True, dict=True):
    title: str
    rows: tuple[tuple[str, ...], ...]
    then: dict[str, str] = {}

    @cached_property
    def entries(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry for row in self.rows for entry in row))

    @property
    def dice_count(self) -> int:
        return 1 if len(self.rows) == 1 else 2

    @property
    def sides(self) -> int:
        """Axes of 2, 3 and 6 share out a d6; any other takes a die of its own length."""
        columns = len(self.rows[0])
        return 6 if 6 % columns == 0 else columns

    def read(self, dice: Dice) -> str:
        """The first die picks the row, unless there is only one; the last picks the column."""
        row = self.rows[(dice[0] - 1) * len(self.rows) // self.sides]
        return row[(dice[-1] - 1) * len(row) // self.sides]


class TableFile(Struct, frozen=True):
    credit: str
    tables: dict[str, Table]


def load_tables(package: str) -> TableFile:
    return msgspec.json.decode((files(package) / "tables.json").read_bytes(), type=TableFile)
