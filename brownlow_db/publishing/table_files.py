"""Writing tables as Parquet or CSV, in memory that does not grow with their length."""

import io
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

import polars as pl

from brownlow_db.publishing.background import in_background
from brownlow_db.publishing.frames import Years, fill_types, is_wide, write_csv
from brownlow_db.publishing.tables import MODEL_FRAME, read_batches
from brownlow_db.schema import definitions
from brownlow_db.warehouse.storage.reading import file_version, path_of, reading_again, stacked

_DAYS = ("date", "born")
_ROWS_A_GROUP = 30_000
# These go first, so that neither of two processes is left with a long job at the end.
_SLOWEST = (MODEL_FRAME, "player_games", "appearances", "team_totals", "player_careers", "ladders")


class _Job(NamedTuple):
    """One reading of a table, and the files that it fills, each with its columns."""

    table: str
    seasons: Years
    files: dict[Path, list[str]]


def write_tables(db: sqlite3.Connection, paths: Mapping[str, Path], seasons: Years) -> None:
    """Each named table to its file, whose suffix gives the format. All are of one state."""
    slowest = [name for name in _SLOWEST if name in paths]
    jobs = {name: _Job(name, seasons, {paths[name]: ["*"]}) for name in (*slowest, *paths)}
    if {"player_games", "appearances"} <= jobs.keys() and is_wide(db, "appearances"):
        # The view has every row and column of the table, which therefore need not be read again.
        columns = [column for column in definitions.tables()["appearances"] if column]
        jobs["player_games"].files[paths["appearances"]] = columns
        del jobs["appearances"]
    queue = list(jobs.values())
    if len(queue) == 1 or not slowest:
        _do_unclaimed(db, queue)
        return
    assist = partial(_assist, path_of(db), file_version(db), queue)
    with in_background(path_of(db), assist) as wait:
        claimed_by_other = _do_unclaimed(db, queue)
        if not wait():
            for job in claimed_by_other:
                _do(db, job)


def _assist(db: Path, version: str | None, jobs: list[_Job]) -> bool:
    """Takes part only if the warehouse is still at this version. True shows that it did not die."""
    with reading_again(db, version) as connection:
        if connection:
            _do_unclaimed(connection, jobs)
    return True


def _do_unclaimed(db: sqlite3.Connection, jobs: list[_Job]) -> list[_Job]:
    """A process claims a job by making its first file. Gives those that another had claimed."""
    claimed = []
    for job in jobs:
        try:
            next(iter(job.files)).touch(exist_ok=False)
        except FileExistsError:
            claimed.append(job)
        else:
            _do(db, job)
    return claimed


def _do(db: sqlite3.Connection, job: _Job) -> None:
    """The columns and their types are known only after the last batch, so batches wait on disk."""
    first = next(iter(job.files))
    days = set(_DAYS if first.suffix == ".parquet" else ())
    with tempfile.TemporaryFile(dir=first.parent.parent) as spool:
        shapes, sizes = [], []
        for batch in _in_groups(read_batches(db, job.table, job.seasons)):
            days -= {day for day in days.intersection(batch.columns) if not _are_days(batch[day])}
            shapes.append(batch.clear())
            # The shape restores empty columns. The first is kept to hold the number of rows.
            filled = [one.name for at, one in enumerate(batch) if not at or one.count()]
            # Written by Python, whose error on a full disk is one that we can explain.
            batch[filled].write_ipc(packed := io.BytesIO(), compression="lz4")
            sizes.append(spool.write(packed.getbuffer()))
        shape = stacked(shapes)
        shape = shape if job.table == MODEL_FRAME else fill_types(db, job.table, shape)
        dated = [
            pl.col(day).str.to_date("%Y-%m-%d")
            for day in days
            if shape.schema.get(day) == pl.String
        ]
        for path, columns in job.files.items():
            spool.seek(0)
            batches = (stacked([shape, pl.read_ipc(spool.read(size))]) for size in sizes)
            write = _write_parquet if path.suffix == ".parquet" else _write_csv
            with path.open("wb") as file:
                write(file, (batch.with_columns(dated).select(columns) for batch in batches))


def _in_groups(batches: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Small batches together, as much of a batch's cost is for its columns and not its rows."""
    group: list[pl.DataFrame] = []
    for batch in batches:
        if sum(map(len, group)) >= _ROWS_A_GROUP:
            yield stacked(group)
            group.clear()
        group.append(batch)
    yield stacked(group)


def _write_csv(file: IO[bytes], batches: Iterator[pl.DataFrame]) -> None:
    for number, batch in enumerate(batches):
        text = batch.with_columns(pl.selectors.binary().bin.encode("hex"))
        write_csv(text, file, heading=number == 0)


def _write_parquet(file: IO[bytes], batches: Iterator[pl.DataFrame]) -> None:
    first = next(batches)
    rows = pl.io.plugins.register_io_source(lambda *_: chain([first], batches), schema=first.schema)
    try:
        rows.sink_parquet(file, row_group_size=_ROWS_A_GROUP, compression_level=1)
    except pl.exceptions.ComputeError as error:
        # This is how polars reports a full disk.
        raise OSError(str(error).rpartition("IO error: ")[2]) from error


def _are_days(values: pl.Series) -> bool:
    days = values.str.to_date("%Y-%m-%d", strict=False) if values.dtype == pl.String else None
    return values.count() == (0 if days is None else days.count())
