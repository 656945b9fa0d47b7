"""Writing what fitzRoy returned to a file."""

import json
import tempfile
from pathlib import Path

import polars as pl

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.spreadsheets import defuse_frame


def check_destination(path: Path) -> None:
    """Refuse before the call, which may take many minutes."""
    if path.suffix.lower() not in (".parquet", ".csv") or path.is_dir():
        raise UsageError(f"Cannot write {path}. Name a file that ends in .parquet or .csv.")
    if not path.parent.is_dir():
        raise UsageError(f"There is no folder {path.parent}. Create it, or choose another.")


def with_whole_numbers(frame: pl.DataFrame) -> pl.DataFrame:
    """R holds seasons and counts as doubles, which would be written as 2023.0."""
    doubles = frame.select(pl.col(pl.Float64))
    integers = (column.cast(pl.Int64, strict=False) for column in doubles)
    return frame.with_columns(one for one in integers if one.eq_missing(frame[one.name]).all())


def flattened(frame: pl.DataFrame) -> pl.DataFrame:
    """Lists as JSON and durations as seconds, for formats that have neither."""
    return frame.with_columns(
        pl.Series(column.name, [_as_json(cell) for cell in column.to_list()], dtype=pl.String)
        for column in frame
        if column.dtype.is_nested()
    ).with_columns(pl.col(pl.Duration).dt.total_seconds(fractional=True))


def save(frame: pl.DataFrame, path: Path) -> None:
    """Write the whole file or nothing, so that a failure spares the one that was there."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            if path.suffix.lower() == ".csv":
                defuse_frame(flattened(with_whole_numbers(frame))).write_csv(draft)
            else:
                frame.write_parquet(draft)
            draft.replace(path)
    except (OSError, pl.exceptions.PolarsError) as error:
        raise BrownlowError(
            f"Cannot write {path} ({error}). Check the folder's permissions and free space."
        ) from error


def _as_json(cell: object) -> str | None:
    return None if cell is None else json.dumps(cell, default=str, ensure_ascii=False)
