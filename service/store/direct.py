"""Queries that are run so often that SQLAlchemy's share of the time would show."""

import sqlite3
from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from sqlalchemy import Connection, Select
from sqlalchemy.dialects import sqlite

Query = Select[*tuple[Any, ...]]


def rows(connection: Connection, query: Query, values: Mapping[str, object]) -> list[Any]:
    """The driver's own rows, with no column converted. `query` is a constant of its module."""
    if connection.dialect.name == "sqlite":
        return sqlite_cursor(connection, query, values).fetchall()
    with connection.execute(query, values) as result:
        return list(result.cursor.fetchall())


def sqlite_cursor(
    connection: Connection, query: Query, values: Mapping[str, object]
) -> sqlite3.Cursor:
    """Close it unless it is read to its end, or the connection will not see later commits."""
    return sqlite_driver(connection).execute(_compiled(query), values)


def sqlite_driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


@cache
def _compiled(query: Query) -> str:
    return str(query.compile(dialect=sqlite.dialect(paramstyle="named")))
