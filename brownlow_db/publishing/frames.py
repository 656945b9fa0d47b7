"""Tables as typed frames, and frames as CSV."""

import os
import sqlite3
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import IO

import polars as pl

from brownlow_db.schema.user_columns import quoted, user_columns
from brownlow_db.spreadsheets import defuse_frame
from brownlow_db.warehouse.storage.reading import (
    file_version,
    path_of,
    read_frames,
    reading_again,
    stacked,
)
from brownlow_db.warehouse.storage.wide_reading import read_player_games, read_wide

# The tables of many columns and rows, each with the column by which it is read in batches.
WIDE = {
    **dict.fromkeys(("player_games", "appearances"), "match_id"),
    **dict.fromkeys(("team_totals", "player_seasons", "season_totals"), "season"),
}
_KEYS_A_BATCH = {"match_id": 400, "season": 20}
_MOST_THREADS = 4
# By SQLite's name for a column's affinity.
_TYPES: dict[str, type[pl.DataType]] = {"INT": pl.Int64, "REAL": pl.Float64, "TEXT": pl.String}

Years = Collection[int] | None


def read_table(db: sqlite3.Connection, name: str, seasons: Years = None) -> pl.DataFrame:
    """A table or view. One that belongs to no season or match, such as `players`, is whole."""
    read = _read_in_threads if is_wide(db, name) else read_table_batches
    return fill_types(db, name, stacked(read(db, name, seasons)))


def read_table_batches(db: sqlite3.Connection, name: str, seasons: Years) -> Iterator[pl.DataFrame]:
    """One or more. A column's type may differ between them, as it follows the values."""
    if is_wide(db, name):
        return map(partial(_batch_reader(db, name), db), _batches_of_keys(db, name, seasons))
    columns = _declared_types(db, name)
    if seasons is None or not {"season", "match_id"}.intersection(columns):
        return read_frames(db, _select(name, columns))
    where = f"season IN {_listed(seasons)}"
    if "season" not in columns:
        where = f"match_id IN (SELECT match_id FROM matches WHERE {where})"
    return read_frames(db, f"{_select(name, columns)} WHERE {where}")


def fill_types(db: sqlite3.Connection, name: str, frame: pl.DataFrame) -> pl.DataFrame:
    """A column keeps its type even where all its values are unknown."""
    if pl.Null not in frame.dtypes:
        return frame
    typed = zip(frame, _column_types(db, name).values(), strict=True)
    return frame.with_columns(one.cast(kind) for one, kind in typed if one.dtype == pl.Null)


def write_csv(frame: pl.DataFrame, file: Path | IO[bytes], *, heading: bool = True) -> None:
    """The heading has the byte order mark that Excel needs to read names as UTF-8."""
    defuse_frame(frame).write_csv(file, include_bom=heading, include_header=heading)


def is_wide(db: sqlite3.Connection, name: str) -> bool:
    """Not if the user has added a column to it, as that may hold what `read_wide` cannot take."""
    return name in WIDE and name not in user_columns(db, generated=True)


def _batches_of_keys(db: sqlite3.Connection, name: str, seasons: Years) -> list[list[int]]:
    """There is always one batch, so that an empty table has its columns."""
    rows = db.execute(f"SELECT {WIDE[name]}, season FROM matches")
    keys = sorted({key for key, season in rows if seasons is None or season in seasons})
    size = _KEYS_A_BATCH[WIDE[name]]
    return [keys[at : at + size] for at in range(0, len(keys) or 1, size)]


def _batch_reader(
    db: sqlite3.Connection, name: str
) -> Callable[[sqlite3.Connection, list[int]], pl.DataFrame]:
    """A function that reads the rows of one batch of keys, through any connection."""
    sql, types = f"SELECT * FROM {name} WHERE {WIDE[name]} IN ", _column_types(db, name)
    read = read_player_games if name == "player_games" else read_wide
    return lambda connection, keys: read(connection, sql + _listed(keys), (), types)


def _read_in_threads(db: sqlite3.Connection, name: str, seasons: Years) -> list[pl.DataFrame]:
    """Another thread takes part only if it sees the very state that `db` does."""
    waiting = deque(enumerate(_batches_of_keys(db, name, seasons)))
    path, version, read = path_of(db), file_version(db), _batch_reader(db, name)
    done: dict[int, pl.DataFrame] = {}

    def take_batches(connection: sqlite3.Connection) -> None:
        while True:
            try:
                number, keys = waiting.popleft()
            except IndexError:
                return
            done[number] = read(connection, keys)

    def assist() -> None:
        with reading_again(path, version) as connection:
            if connection:
                take_batches(connection)

    threads = min(os.cpu_count() or 1, _MOST_THREADS, len(waiting))
    with ThreadPoolExecutor(threads) as pool:
        assistants = [pool.submit(assist) for _ in range(threads - 1)]
        try:
            take_batches(db)
        finally:
            waiting.clear()
    for assistant in assistants:
        assistant.result()
    return [done[number] for number in sorted(done)]


def _listed(numbers: Collection[int]) -> str:
    """Written out, as SQLite would calculate the whole of a view before applying a subquery."""
    return f"({', '.join(f'{number:d}' for number in numbers)})"


def _select(table: str, declared: dict[str, str]) -> str:
    columns = [
        f"CAST({quoted(column)} AS TEXT) AS {quoted(column)}" if kind == "ANY" else quoted(column)
        for column, kind in declared.items()
    ]
    return f"SELECT {', '.join(columns)} FROM {quoted(table)}"


def _declared_types(db: sqlite3.Connection, table: str) -> dict[str, str]:
    """The columns that `SELECT *` gives: generated ones, but not a virtual table's hidden ones."""
    sql = "SELECT name, type FROM pragma_table_xinfo(?) WHERE hidden != 1"
    return dict(db.execute(sql, (table,)).fetchall())


def _column_types(db: sqlite3.Connection, table: str) -> dict[str, type[pl.DataType]]:
    """A view's calculated column declares no type, but a table made from it takes its CAST's."""
    select = _select(table, _declared_types(db, table))
    db.execute(f"CREATE TEMP TABLE brownlow_db_columns AS {select} LIMIT 0")
    affinities = _declared_types(db, "brownlow_db_columns")
    db.execute("DROP TABLE temp.brownlow_db_columns")
    return {column: _TYPES.get(kind, pl.Float64) for column, kind in affinities.items()}
