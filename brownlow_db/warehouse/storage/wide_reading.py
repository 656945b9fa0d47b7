"""Reading many rows of many columns, several times as fast as `read_frame`.

Python's sqlite3 makes an object of each value, which costs more than finding it. Here SQLite
writes a whole result as text in one step, during which other threads can run, and polars parses it.
"""

import sqlite3
from collections.abc import Mapping
from typing import Any

import polars as pl

from brownlow_db.schema.user_columns import quoted
from brownlow_db.warehouse.storage.reading import Parameters

_SAMPLE_ROWS = 200


def read_wide(
    db: sqlite3.Connection, sql: str, parameters: Parameters, types: Mapping[str, Any]
) -> pl.DataFrame:
    """The columns that `types` names, of a result that is small enough to hold as text.

    Each must hold only values of its type. From 1 to 125 may be numbers, and the rest String.
    """
    texts = [name for name, kind in types.items() if kind == pl.String]
    numbers = [name for name in types if name not in texts]
    # Most statistics were not kept in most seasons, so a line stops short of them where it can.
    rare = _unknown_at_first(db, sql, parameters, numbers)
    usual = [name for name in numbers if name not in rare]
    is_short = f"coalesce({', '.join(('NULL', 'NULL', *map(quoted, rare)))}) IS NULL"
    line = f"iif({is_short}, {_csv_line(usual, types)}, {_csv_line(usual + rare, types)})"
    parts = [f"CAST(group_concat({line}, char(10)) AS BLOB)"]
    parts += [f"json_group_array({quoted(name)})" for name in texts]
    # Not `repr`, in which a Ctrl-C would surface as an error of SQLite's.
    db.create_function("every_digit", 1, float.__repr__, deterministic=True)
    lines, *arrays = db.execute(f"SELECT {', '.join(parts)} FROM ({sql})", parameters).fetchone()
    if lines is None:
        return pl.DataFrame(schema=types)
    csv = lines.translate(None, b"[]")
    has_long_line = csv.count(b",") > len(usual) * (csv.count(b"\n") + 1)
    schema = {"": pl.Int8} | {name: types[name] for name in usual + rare * has_long_line}
    frame = pl.read_csv(
        csv, has_header=False, schema=schema, null_values="null", missing_columns="insert"
    )
    decoded = pl.Series(arrays, dtype=pl.String).str.json_decode(pl.List(pl.String))
    columns = frame.rechunk().to_dict() | dict(zip(texts, decoded, strict=True))
    unknown = {kind: pl.Series(dtype=kind).clear(len(frame)) for kind in set(types.values())}
    return pl.DataFrame({name: columns.get(name, unknown[kind]) for name, kind in types.items()})


def _unknown_at_first(
    db: sqlite3.Connection, sql: str, parameters: Parameters, names: list[str]
) -> list[str]:
    counts = ", ".join(f"count({quoted(name)})" for name in names)
    sample = f"SELECT {counts} FROM (SELECT * FROM ({sql}) LIMIT {_SAMPLE_ROWS})"
    known = db.execute(sample, parameters).fetchone()
    return [name for name, count in zip(names, known, strict=True) if not count]


def _csv_line(names: list[str], types: Mapping[str, Any]) -> str:
    """A JSON array of numbers is a line of CSV in brackets. The 0 keeps it from being blank."""
    values = (_exact(name) if types[name] == pl.Float64 else quoted(name) for name in names)
    return f"json_array({', '.join(('0', *values))})"


def _exact(name: str) -> str:
    """SQLite writes only 15 digits of a real, so Python writes any that may have more."""
    value = quoted(name)
    return f"iif({value} != round({value} * 1e4) % 1e13 / 1e4, every_digit({value}), {value})"
