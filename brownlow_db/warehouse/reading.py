"""Reading the warehouse, which never blocks a writer and is never blocked by one."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import polars as pl

Parameters = Sequence[Any] | Mapping[str, Any]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection that sees one state of the warehouse throughout."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.execute("BEGIN")
        yield connection


def read_rows(
    connection: sqlite3.Connection, sql: str, parameters: Parameters = ()
) -> list[dict[str, Any]]:
    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def read_frame(
    connection: sqlite3.Connection, sql: str, parameters: Parameters = ()
) -> "pl.DataFrame":
    import polars as pl

    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return pl.DataFrame(cursor.fetchall(), schema=names, orient="row", infer_schema_length=None)


def facts_version(connection: sqlite3.Connection) -> str:
    """A token that changes whenever any fact does, for caches."""
    row = connection.execute("SELECT value FROM warehouse_state WHERE key = 'facts'").fetchone()
    return str(row[0]) if row else ""
