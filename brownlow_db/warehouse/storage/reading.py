"""Reading the warehouse, which never blocks a writer and is never blocked by one."""

import os
import re
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from brownlow_db.errors import BrownlowError
from brownlow_db.schema import install
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.storage.files import (
    ArchiveDamaged,
    CannotWrite,
    archive_path,
    explained,
    require_our_warehouse,
    require_usable_path,
)

if TYPE_CHECKING:
    import polars as pl

Parameters = Sequence[Any] | Mapping[str, Any]
_WAIT_TO_MIGRATE = 5
_BATCH_ROWS = 20_000
# SQLite's own 2 MB is too little for the pages that a view's joins keep coming back to.
_CACHE_KILOBYTES = 20_000
# Two writes this close together, in nanoseconds, may leave a file with the same time. Some file
# systems keep only hundredths or whole seconds.
_FINE_TICK, _COARSE_TICK = 30_000_000, 2_000_000_000


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection that sees one state of the warehouse throughout."""
    upgrade(path)
    with _connected(path) as connection:
        connection.execute("BEGIN")
        yield connection


def upgrade(path: Path) -> bool:
    """Migrate an earlier version's warehouse and derive its facts. Says whether it did."""
    with _connected(path) as connection:
        if install.is_current(connection):
            return False
        from brownlow_db.warehouse.derive import derive
        from brownlow_db.warehouse.storage.store import migrated, writing

        try:
            with migrated(path, _WAIT_TO_MIGRATE):
                pass
            if archive_path(path).exists():
                with writing(path) as store:
                    derive(store)
        except (CannotWrite, ArchiveDamaged):
            # With every table there it can still be read, and the next change finishes the job.
            if install.lacks_migrations(connection):
                raise
        return install.is_current(connection)


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    require_usable_path(path)
    if not path.exists():
        remedy = "rebuild" if archive_path(path).exists() else "sync"
        raise BrownlowError(
            f"There is no warehouse at {path}. Run `brownlow-db {remedy}`, or give --db its path."
        )
    with explained(path), closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection:
        require_our_warehouse(connection, path)
        connection.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        yield connection


def read_only_uri(path: Path) -> str:
    # SQLite needs a side file to read in WAL mode, so in a folder that it cannot write, it has to
    # be told that the file stands alone.
    alone = not os.access(path.resolve().parent, os.W_OK) and not Path(f"{path}-wal").exists()
    return f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' if alone else ''}"


def read_rows(
    connection: sqlite3.Connection, sql: str, parameters: Parameters = ()
) -> list[dict[str, Any]]:
    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def read_frame(
    connection: sqlite3.Connection,
    sql: str,
    parameters: Parameters = (),
    types: Mapping[str, Any] | None = None,
) -> "pl.DataFrame":
    return stacked(read_frames(connection, sql, parameters, types))


def read_frames(
    connection: sqlite3.Connection,
    sql: str,
    parameters: Parameters = (),
    types: Mapping[str, Any] | None = None,
) -> Iterator["pl.DataFrame"]:
    """In batches, as a whole view's rows would take several times the frame's memory."""
    import polars as pl

    cursor = connection.execute(sql, parameters)
    # polars would take `*` and `^…$` for patterns.
    names = distinct_names(
        f"{name}_" if re.fullmatch(r"\*|\^.*\$", name, re.DOTALL) else name
        for name, *_ in cursor.description or ()
    )
    yield pl.DataFrame({name: [] for name in names}, schema_overrides=types)

    @collector_paused()
    def next_frame() -> "pl.DataFrame | None":
        if not (rows := cursor.fetchmany(_BATCH_ROWS)):
            return None
        # By column, which is three times as quick. Not strict, so that 1 and 1.5 can share one.
        columns = dict(zip(names, zip(*rows, strict=True), strict=True))
        frame = pl.DataFrame(columns, schema_overrides=types, strict=False)
        for name in (one.name for one in frame if one.dtype in (pl.Object, pl.Binary)):
            # A column that has any blob is all blobs.
            blobs = [v if isinstance(v, bytes | None) else str(v).encode() for v in columns[name]]
            frame = frame.with_columns(pl.Series(name, blobs, pl.Binary))
        return frame

    while (frame := next_frame()) is not None:
        yield frame


def stacked(frames: Iterable["pl.DataFrame"]) -> "pl.DataFrame":
    """Batches as one frame, in which each column has a type that holds all its values."""
    import polars as pl

    parts = list(frames)
    if blobs := {name for one in parts for name, kind in one.schema.items() if kind == pl.Binary}:
        numbers = pl.selectors.numeric() & pl.selectors.by_name(blobs, require_all=False)
        parts = [one.with_columns(numbers.cast(pl.String)) for one in parts]
    return pl.concat(parts, how="diagonal_relaxed")


def distinct_names(names: Iterable[str]) -> list[str]:
    """A join often repeats a column's name, which neither a frame nor a JSON object can."""
    distinct: list[str] = []
    for name in names:
        choices = (f"{name}_{number}" if number > 1 else name for number in count(1))
        distinct.append(next(choice for choice in choices if choice not in distinct))
    return distinct


def facts_version(connection: sqlite3.Connection) -> str:
    """A token that changes whenever any fact does, for caches."""
    row = connection.execute("SELECT value FROM warehouse_state WHERE key = 'facts'").fetchone()
    return str(row[0]) if row else ""


def path_of(connection: sqlite3.Connection) -> Path:
    return Path(connection.execute("PRAGMA database_list").fetchone()[2])


def file_version(connection: sqlite3.Connection) -> str | None:
    """A token for all that a `reading` connection sees, whichever program wrote it.

    None if the file cannot vouch for that: changes wait in its log, or its time is too coarse to
    tell its last change from the next. The file is never opened here, as closing it would drop
    this process's locks on it.
    """
    # Once a read has begun, no later change can leave the log until it ends.
    facts, path = facts_version(connection), path_of(connection)
    with suppress(FileNotFoundError):
        if Path(f"{path}-wal").stat().st_size:
            return None
    try:
        file = path.stat()
    except OSError:
        return None
    tick = _FINE_TICK if file.st_mtime_ns % 10_000_000 else _COARSE_TICK
    too_new_by = max(file.st_mtime_ns, file.st_ctime_ns) + tick - time.time_ns()
    if too_new_by > _FINE_TICK:
        return None
    time.sleep(max(too_new_by, 0) / 1e9)
    return f"{facts} {file.st_ino} {file.st_size} {file.st_mtime_ns} {file.st_ctime_ns}"


def settled_version(path: Path) -> str | None:
    """The `file_version` of the warehouse as it now stands."""
    with reading(path) as connection:
        return file_version(connection)


@contextmanager
def reading_again(path: Path, version: str | None) -> Iterator[sqlite3.Connection | None]:
    """For another thread or process: a connection that sees this `file_version`, if one can."""
    with ExitStack() as stack:
        found = None
        with suppress(BrownlowError, sqlite3.Error):
            connection = stack.enter_context(_connected(path))
            connection.execute("BEGIN")
            found = connection if version and file_version(connection) == version else None
        yield found
