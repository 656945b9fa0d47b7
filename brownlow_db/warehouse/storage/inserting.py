"""Inserting many rows into a table of the warehouse or the archive."""

import sqlite3
from collections.abc import Iterable, Sequence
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
    marks, left = f"({','.join('?' * len(columns))})", iter(rows)
    while batch := list(islice(left, _ROWS_PER_STATEMENT)):
        db.execute(
            f"{verb} INTO {table} ({', '.join(columns)}) VALUES {','.join([marks] * len(batch))}",
            list(chain.from_iterable(batch)),
        )
