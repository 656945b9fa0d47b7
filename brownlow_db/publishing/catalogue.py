"""The warehouse's tables and views, what they mean, and whom they are for."""

import re
import sqlite3
from collections import defaultdict
from typing import NamedTuple

from brownlow_db.schema import definitions
from brownlow_db.schema.install import MIGRATIONS_TABLE
from brownlow_db.schema.user_columns import quoted, user_columns

# The records of loading: what each source said before merging, the names of imported files,
# faults and corrections. They mean little without the archive, and may hold figures that are for
# personal use, so an export leaves them out.
INTERNAL = frozenset(
    (
        *(name for name in definitions.tables() if name.startswith(definitions.STAGING)),
        *("documents", "unresolved_names", "problems", "data_problems", "warehouse_state"),
        *("changed_facts", "corrections", "fact_sources"),
    )
)


class Table(NamedTuple):
    name: str
    is_view: bool
    # Empty for a table or view that the user made.
    description: str
    columns: dict[str, str]


def read_catalogue(db: sqlite3.Connection) -> dict[str, Table]:
    """Every view and then every table, in the order of their making."""
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    sql = "SELECT table_name, column_name, description FROM data_dictionary ORDER BY position"
    for table, column, description in db.execute(sql):
        meanings[table][column] = description
    rows = db.execute(
        r"""SELECT name, type = 'view' FROM sqlite_schema
        WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\' AND name != ?
        ORDER BY type DESC, rowid""",
        (MIGRATIONS_TABLE,),
    )
    return {
        name: Table(name, bool(is_view), meanings[name].pop("", ""), meanings[name])
        for name, is_view in rows
    }


def read_credits(db: sqlite3.Connection) -> list[str]:
    sql = "SELECT credit FROM origins GROUP BY credit ORDER BY min(rank)"
    return [credit for (credit,) in db.execute(sql)]


def drop_users_additions(db: sqlite3.Connection) -> None:
    """Strip a copy of the user's triggers, indexes, views, tables and columns.

    Nothing says where their contents came from, so none of them may be published.
    """
    our_indexes = re.findall(r"INDEX (\w+) ON", "".join(definitions.migrations().values()))
    sql = "SELECT type, name FROM sqlite_schema WHERE type IN ('trigger', 'index') AND sql NOTNULL"
    for kind, name in db.execute(f"{sql} AND tbl_name != ?", (MIGRATIONS_TABLE,)).fetchall():
        if name not in our_indexes:
            db.execute(f"DROP {kind} {quoted(name)}")
    for table in read_catalogue(db).values():
        if not table.description:
            db.execute(
                f"DROP {'VIEW' if table.is_view else 'TABLE'} IF EXISTS {quoted(table.name)}"
            )
    # A user's column may make one of our views ambiguous, which would stop ALTER TABLE.
    db.execute("PRAGMA writable_schema = ON")
    for name, columns in user_columns(db, generated=True).items():
        # The latest first, as it may be computed from the others.
        for column in reversed(columns):
            db.execute(f"ALTER TABLE {name} DROP COLUMN {quoted(column)}")
    db.execute("PRAGMA writable_schema = OFF")
