"""Tables as typed frames, and frames as CSV."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

import polars as pl

from brownlow_db.publishing.catalogue import quoted
from brownlow_db.spreadsheets import FORMULA_STARTS

_TYPES: dict[str, type[pl.DataType]] = {
    **dict.fromkeys(("INTEGER", "INT"), pl.Int64),
    **dict.fromkeys(("TEXT", "ANY"), pl.String),
    "REAL": pl.Float64,
}
_BATCH_ROWS = 20_000


def read_table(
    db: sqlite3.Connection, name: str, where: str = "1", parameters: Mapping[str, object] = {}
) -> pl.DataFrame:
    """A table or view. A column keeps its type even where all its values are unknown."""
    declared = dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (name,)).fetchall())
    columns = [
        f"CAST({quoted(column)} AS TEXT)" if kind == "ANY" else quoted(column)
        for column, kind in declared.items()
    ]
    # A view's sums declare no type, but go by the name of what they add up.
    namesakes = dict(db.execute("SELECT name, type FROM pragma_table_info('appearances')"))
    types = {
        column: _TYPES.get(kind) or _TYPES.get(namesakes.get(column, ""))
        for column, kind in declared.items()
    }
    cursor = db.execute(
        f"SELECT {', '.join(columns)} FROM {quoted(name)} WHERE {where}", parameters
    )
    batches = [pl.DataFrame(schema=list(declared))]
    while rows := cursor.fetchmany(_BATCH_ROWS):
        batches.append(pl.DataFrame(rows, list(declared), orient="row", infer_schema_length=None))
    frame = pl.concat(batches, how="vertical_relaxed")
    unknown = (column for column, kind in frame.schema.items() if kind == pl.Null)
    return frame.cast({column: types[column] or pl.Float64 for column in unknown})


def write_csv(frame: pl.DataFrame, path: Path) -> None:
    """With the byte order mark that Excel needs to read names as UTF-8."""
    text = pl.selectors.string()
    is_formula = text.str.head(1).is_in(FORMULA_STARTS)
    defused = frame.with_columns(pl.when(is_formula).then("'" + text).otherwise(text).name.keep())
    defused.write_csv(path, include_bom=True)
