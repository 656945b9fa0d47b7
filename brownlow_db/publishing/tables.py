"""Reading any table, view or the model frame by its name, whole or for some seasons."""

import difflib
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import cast

import polars as pl

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.publishing.frames import Years, read_table, read_table_batches
from brownlow_db.results.cache import Cache, code_version, digest
from brownlow_db.warehouse.storage.reading import file_version, path_of, stacked

MODEL_FRAME = "model_frame"
# Each takes half a second or more to read for all of history.
_CACHED = (
    "player_games",
    "appearances",
    "team_totals",
    "player_careers",
    "ladders",
    "fact_sources",
)


def find_table(name: str, choices: Collection[str]) -> str:
    """The table that a user means, in whatever case and with spaces or hyphens for underscores."""
    if name in choices:
        return name
    spellings = {_plain(choice): choice for choice in choices}
    if _plain(name) in spellings:
        return spellings[_plain(name)]
    near = [spellings[one] for one in difflib.get_close_matches(_plain(name), spellings)]
    remedy = (
        f"Did you mean {' or '.join(near)}?"
        if near
        else f"Choose from {', '.join(sorted(spellings.values()))}."
    )
    raise UsageError(f"There is no table or view {name!r}. {remedy}")


def read_named(db: sqlite3.Connection, name: str, seasons: Years = None) -> pl.DataFrame:
    """The slowest tables, when read whole, are cached until anything in the file changes."""
    if name == MODEL_FRAME:
        return stacked(read_batches(db, name, seasons))
    with _explained(name):
        if name not in _CACHED or seasons is not None or not (version := file_version(db)):
            return read_table(db, name, seasons)
        path = path_of(db)
        code = code_version(path, "publishing/frames.py", "warehouse/storage")
        # Whether a career is complete depends on SQLite's date.
        key = digest(version, code, db.execute("SELECT date('now')").fetchone())
        kept = Cache(path, "table", name).get(key, lambda: {"rows": read_table(db, name)})
        return cast(pl.DataFrame, kept["rows"])


def read_batches(db: sqlite3.Connection, name: str, seasons: Years) -> Iterator[pl.DataFrame]:
    """The same rows a few at a time. Batches may differ in their columns and types."""
    if name == MODEL_FRAME:
        # Imported here so that other tables do not wait for numpy.
        from brownlow_db.publishing.model_frame import read_model_frames

        yield from read_model_frames(db, seasons)
    else:
        with _explained(name):
            yield from read_table_batches(db, name, seasons)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        raise BrownlowError(f"Cannot read {name} ({error}). Mend it or drop it.") from error


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")
