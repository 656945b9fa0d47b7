"""Inserting many rows into a table of the warehouse or the archive."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Any

# A match's players fit in one statement, which takes a third less time than a statement for each.
_ROWS_PER_STATEMENT = 50
# An error rolls the whole transaction back. Without OR FAIL, SQLite would also copy each page that
# a statement of several rows changes to a temporary file, in order to undo that statement alone.
INSERT = "INSERT OR FAIL"


def insert_rows(
    db: sqlite3.Connection,
    table: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[Any]],
    verb: str = INSERT,
) -> None:
    left = iter(rows)
    while batch := list(islice(left, _ROWS_PER_STATEMENT)):
        db.execute(_statement(verb, table, len(batch), *columns), [*chain.from_iterable(batch)])


def insert_columns(
    db: sqlite3.Connection, table: str, columns: Mapping[str, Sequence[Any]]
) -> None:
    """As `insert_rows`, without making a tuple of each row."""
    width = len(columns)
    values = [None] * sum(map(len, columns.values()))
    for at, column in enumerate(columns.values()):
        values[at::width] = column
    for start in range(0, len(values), width * _ROWS_PER_STATEMENT):
        batch = values[start : start + width * _ROWS_PER_STATEMENT]
        db.execute(_statement(INSERT, table, len(batch) // width, *columns), batch)


@lru_cache(maxsize=1024)
def _statement(verb: str, table: str, rows: int, *columns: str) -> str:
    marks = f"({','.join('?' * len(columns))})"
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES {','.join([marks] * rows)}"
