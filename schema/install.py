"""Bringing a warehouse's tables, views and reference data up to this version."""

import sqlite3
from collections.abc import Callable
from typing import Any

from brownlow_db.schema import definitions
from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.schema.statistics import STATISTICS
from brownlow_db.seasons import FIRST_SEASON

APPLICATION_ID = 0x42524F57  # "BROW"


def is_current(db: sqlite3.Connection) -> bool:
    sql = "SELECT value FROM warehouse_state WHERE key = 'schema'"
    return not lacks_migrations(db) and db.execute(sql).fetchone() == (definitions.schema_digest(),)


def lacks_migrations(db: sqlite3.Connection) -> bool:
    return _version(db) < len(definitions.migrations())


def is_newer(db: sqlite3.Connection) -> bool:
    return _version(db) > len(definitions.migrations())


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def install(db: sqlite3.Connection) -> None:
    """Apply pending migrations and refresh all that follows from them, in one transaction."""
    # Imported here because it is slow to load and seldom needed.
    from sqlite_utils import Database, Migrations

    database = Database(db, execute_plugins=False, recursive_triggers=False)
    steps = Migrations("brownlow-db")
    for name, script in definitions.migrations().items():
        steps(name=name)(_runner(script))
    with database.atomic():
        steps.apply(database)
        _add_statistics(db)
        for name, statement in definitions.views().items():
            db.execute(f"DROP VIEW IF EXISTS {name}")
            db.execute(statement)
        _load_reference_data(db)
        _write_dictionary(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(definitions.migrations())}")
        digest = definitions.schema_digest()
        db.execute("REPLACE INTO warehouse_state VALUES ('schema', ?)", (digest,))


def _runner(script: str) -> Callable[[Any], None]:
    return lambda database: database.executescript(script)


def _column_names(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def _add_statistics(db: sqlite3.Connection) -> None:
    for table in definitions.STATISTIC_TABLES:
        present = _column_names(db, table)
        for name, _, sql_type, additive in STATISTICS:
            is_mean = table == "season_totals" and not additive
            if name not in present:
                db.execute(
                    f"ALTER TABLE {table} ADD COLUMN {name} {'REAL' if is_mean else sql_type}"
                )


def _load_reference_data(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM club_names")
    for club in reference_rows("clubs"):
        key = club["club"]
        eras = [era for era in reference_rows("club_names") if era["club"] == key]
        seasons = (eras[0]["first_season"], eras[-1]["last_season"] or None)
        row = (key, eras[-1]["name"], club["state"], *seasons)
        db.execute("REPLACE INTO clubs VALUES (?, ?, ?, ?, ?)", row)
        for era in eras:
            first = FIRST_SEASON if era is eras[0] else era["first_season"]
            last = None if era is eras[-1] else era["last_season"]
            db.execute(
                "INSERT INTO club_names VALUES (?, ?, ?, ?)", (key, first, last, era["name"])
            )
    venues = reference_rows("venues")
    db.executemany("REPLACE INTO venues VALUES (:venue, :time_zone, :latitude, :longitude)", venues)
    db.executemany(
        "REPLACE INTO venue_aliases VALUES (?, ?)",
        [(alias, row["venue"]) for row in venues for alias in row["aliases"].split("|") if alias],
    )


def _write_dictionary(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM data_dictionary")
    db.executemany(
        "INSERT INTO data_dictionary VALUES (?, ?, ?, ?)",
        [
            (table, column, position, meanings.get(column, ""))
            for table, meanings in definitions.descriptions().items()
            for position, column in enumerate(["", *_column_names(db, table)])
        ],
    )
