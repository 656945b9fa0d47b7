"""Reading many rows of many columns, several times as fast as `read_frame`.

Python's sqlite3 makes an object of each value, which costs more than finding it. Here SQLite
writes a whole result as text in one step, during which other threads can run, and polars parses it.
"""

import sqlite3
from collections.abc import Mapping
from typing import Any

import polars as pl

from brownlow_db.schema.user_columns import quoted
from brownlow_db.warehouse.storage.reading import Parameters, read_frame

_SAMPLE_ROWS = 200
_TEAM = ("match_id", "club_key")
# Columns of `player_games` that depend on nothing but those two.
_OF_THE_TEAM = (
    *("season", "round", "is_final", "date", "venue"),
    *("club", "opponent", "opponent_key", "is_home", "margin"),
)


def read_player_games(
    db: sqlite3.Connection, sql: str, parameters: Parameters, types: Mapping[str, Any]
) -> pl.DataFrame:
    """As `read_wide`, for rows of `player_games`. What a team shares is read from one player."""
    shared = [name for name in types if name in _OF_THE_TEAM]
    own = {name: kind for name, kind in types.items() if name not in shared}
    if (players := read_wide(db, sql, parameters, own)).is_empty():
        return pl.DataFrame(schema=types)
    one_each = players.select(*_TEAM, "player_id").unique(_TEAM).drop("club_key").rows()
    teams = read_frame(
        db,
        f"""SELECT {", ".join((*_TEAM, *shared))} FROM (VALUES {", ".join(map(str, one_each))})
        CROSS JOIN ({sql}) ON match_id = column1 AND player_id = column2""",
        parameters,
        {name: types[name] for name in (*_TEAM, *shared)},
    )
    return players.join(teams, _TEAM, how="left", maintain_order="left").select(*types)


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
    columns = _parse_lines(lines.translate(None, b"[]"), usual, rare, types)
    decoded = pl.Series(arrays, dtype=pl.String).str.json_decode(pl.List(pl.String))
    columns |= dict(zip(texts, decoded, strict=True))
    return pl.DataFrame({name: columns[name] for name in types})


def _parse_lines(
    csv: bytes, usual: list[str], rare: list[str], types: Mapping[str, Any]
) -> dict[str, pl.Series]:
    """Where every line is short, the rare columns are not parsed but share one empty column."""
    count = csv.count(b"\n") + 1
    present = usual + rare if csv.count(b",") > len(usual) * count else usual
    schema = {"": pl.Int8} | {name: types[name] for name in present}
    frame = pl.read_csv(
        csv, has_header=False, schema=schema, null_values="null", missing_columns="insert"
    )
    empty = {kind: pl.Series(dtype=kind).clear(count) for kind in {types[name] for name in rare}}
    return {name: empty[types[name]] for name in rare} | frame.rechunk().to_dict()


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
