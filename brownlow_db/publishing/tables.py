"""Reading any table, view or the model frame by its name, whole or for some seasons."""

import difflib
import json
import sqlite3
from collections.abc import Collection, Iterable

import polars as pl

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.publishing.frames import read_table

MODEL_FRAME = "model_frame"
_SEASONS = "season IN (SELECT value FROM json_each(:seasons))"


def find_table(name: str, choices: Iterable[str]) -> str:
    """The table that a user means, in whatever case and with spaces or hyphens for underscores."""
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


def read_named(
    db: sqlite3.Connection, name: str, seasons: Collection[int] | None = None
) -> pl.DataFrame:
    """A table that belongs to no season or match, such as `players`, is always whole."""
    if name == MODEL_FRAME:
        # Imported here so that other tables do not wait for numpy.
        from brownlow_db.publishing.model_frame import read_model_frame

        return read_model_frame(db, seasons)
    try:
        columns = [row[0] for row in db.execute("SELECT name FROM pragma_table_info(?)", (name,))]
        if seasons is None or not {"season", "match_id"}.intersection(columns):
            return read_table(db, name)
        in_matches = f"match_id IN (SELECT match_id FROM matches WHERE {_SEASONS})"
        where = _SEASONS if "season" in columns else in_matches
        return read_table(db, name, where, {"seasons": json.dumps(list(seasons))})
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        raise BrownlowError(f"Cannot read {name} ({error}). Mend it or drop it.") from error


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")
