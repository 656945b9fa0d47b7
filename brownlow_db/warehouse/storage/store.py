"""A warehouse and its archive, locked and open for writing."""

import json
import sqlite3
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from brownlow_db.schema import install
from brownlow_db.schema.user_columns import preserve_user_columns
from brownlow_db.warehouse.storage import pairing
from brownlow_db.warehouse.storage.archive import Archive
from brownlow_db.warehouse.storage.files import (
    BusyError,
    CannotWrite,
    archive_path,
    explained,
    require_our_warehouse,
    require_usable_path,
)
from brownlow_db.warehouse.storage.inserting import INSERT, insert_rows

__all__ = ["LISTED_IDS", "NEVER", "BusyError", "CannotWrite", "Store", "writing"]

Tables = Mapping[str, Sequence[Mapping[str, Any]]]
# For `WHERE match_id IN ...`, with `json.dumps` of the ids as the parameter.
LISTED_IDS = "(SELECT value FROM json_each(?))"
# Later than any season.
NEVER = 9999
_WAIT_FOR_OTHER_WRITERS = 30
# How many commits of the archive the warehouse has seen, which shows when one file is behind.
_GENERATION = "generation"
# Which opening of the files made the last of those commits, which shows when copies have parted.
_WRITER = "writer"


class _Rehearsed(Exception):
    pass


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection, archive: Archive) -> None:
        self.path = path
        self.db = db
        self.archive = archive
        self.writer = uuid.uuid4().hex[:16]
        # A cache of personas' ids by season, which a rollback empties.
        self.persona_ids: dict[int | None, dict[tuple[Any, ...], int]] = {}

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and nestable. The archive commits first, as it is the truth."""
        nested = self.db.in_transaction
        begin, commit = (
            ("SAVEPOINT unit", "RELEASE unit") if nested else ("BEGIN IMMEDIATE", "COMMIT")
        )
        try:
            self.db.execute(begin)
            self.archive.query(begin)
            changes = self.archive.db.total_changes
            yield
            if not nested and self.archive.db.total_changes != changes:
                self.set_state(_GENERATION, self.archive.next_generation())
                self.archive.sign(self.writer)
                self.set_state(_WRITER, self.writer)
            self.archive.query(commit)
            self.db.execute(commit)
        except BaseException:
            self.persona_ids.clear()
            for db in (self.archive.db, self.db):
                # A full disk may have rolled it all back already.
                with suppress(sqlite3.Error):
                    for undo in ("ROLLBACK TO unit", commit) if nested else ("ROLLBACK",):
                        db.execute(undo)
            raise

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Roll back whatever happens inside."""
        with suppress(_Rehearsed), self.transaction():
            yield
            raise _Rehearsed

    def keep(self, kind: str, key: str, tables: Tables) -> None:
        """Insert rows that could not be computed again, with a copy in the archive."""
        with self.transaction():
            self.archive.keep(kind, key, tables)
            self.insert_kept(tables)

    def forget(self, kind: str, key: str, rows: Mapping[str, Mapping[str, Any]]) -> None:
        """Undo `keep`, deleting from each table the rows that have the given values."""
        with self.transaction():
            self.archive.query("DELETE FROM kept WHERE kind = ? AND key = ?", kind, key)
            for table, values in rows.items():
                where = " AND ".join(f"{column} = :{column}" for column in values)
                self.db.execute(f"DELETE FROM {table} WHERE {where}", dict(values))

    def insert_kept(self, tables: Tables) -> None:
        for table, rows in tables.items():
            if rows:
                columns = list(rows[0])
                values = ([row[column] for column in columns] for row in rows)
                self.insert_rows(table, columns, values, "REPLACE")

    def insert_rows(
        self,
        table: str,
        columns: Sequence[str],
        rows: Iterable[Sequence[Any]],
        verb: str = INSERT,
    ) -> None:
        insert_rows(self.db, table, columns, rows, verb)

    def replace_rows(
        self,
        table: str,
        key: Sequence[str],
        others: Sequence[str],
        rows: Iterable[tuple[Any, ...]],
        among: Iterable[int] | None = None,
    ) -> set[tuple[Any, ...]]:
        """Make a table hold exactly these rows, writing only the difference. Returns its keys.

        With `among`, only the rows whose first column has one of those values are replaced.
        """
        columns = (*key, *others)
        sql = f"SELECT {', '.join(columns)} FROM {table}"
        if among is None:
            held = self.db.execute(sql)
        else:
            listed = (json.dumps(list(among)),)
            held = self.db.execute(f"{sql} WHERE {key[0]} IN {LISTED_IDS}", listed)
        before, after = set(held), set(rows)
        where = " AND ".join(f"{column} = ?" for column in key)
        gone = [row[: len(key)] for row in before - after]
        self.db.executemany(f"DELETE FROM {table} WHERE {where}", gone)
        self.insert_rows(table, columns, sorted(after - before, key=lambda row: row[: len(key)]))
        return {row[: len(key)] for row in before ^ after}

    def state(self, key: str) -> Any:
        row = self.db.execute("SELECT value FROM warehouse_state WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def set_state(self, key: str, value: object) -> None:
        self.db.execute("REPLACE INTO warehouse_state (key, value) VALUES (?, ?)", (key, value))

    def note_new_facts(self, since: int = 0) -> None:
        """Outdate what models made of the facts. Before `since`, no match or team has changed."""
        self.set_state("facts", uuid.uuid4().hex)
        self.db.execute("DELETE FROM staging_rating_states WHERE season > ?", (since,))

    def mark_pending(self, kind: str, ids: Iterable[int]) -> None:
        self.insert_rows("staging_pending", ("kind", "id"), [(kind, id_) for id_ in ids], "REPLACE")

    def take_pending(self, kind: str) -> list[int]:
        rows = self.db.execute("DELETE FROM staging_pending WHERE kind = ? RETURNING id", (kind,))
        return sorted(id_ for (id_,) in rows)


@contextmanager
def writing(path: Path, wait: float = 0, *, rebuilding: bool = False) -> Iterator[Store]:
    """Lock, create or migrate a warehouse, waiting up to `wait` seconds for another command."""
    archive_file = archive_path(path)
    with migrated(path, wait) as db, ExitStack() as stack:
        row = db.execute("SELECT value FROM warehouse_state WHERE key = 'archive'").fetchone()
        if row:
            pairing.require_archive(path, archive_file)
        with explained(archive_file, is_archive=True):
            archive_db = stack.enter_context(closing(_connect(archive_file)))
            if row and not archive_db.execute("SELECT 1 FROM sqlite_schema").fetchall():
                raise pairing.empty_archive(path, archive_file)
            store = Store(path, db, Archive(archive_file, archive_db))
            archive_db.execute("PRAGMA journal_mode = WAL")
        if row:
            seen = pairing.Seen(row[0], store.state(_GENERATION) or 0, store.state(_WRITER))
            pairing.require_pair(path, db, store.archive, seen, may_be_older=rebuilding)
        _prepare(store)
        yield store
        # Leaves one self-contained file, unless a reader is still on an older state.
        db.execute("PRAGMA busy_timeout = 200")
        # All is committed by now, and closing the connection checkpoints again.
        with suppress(sqlite3.OperationalError):
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def migrated(path: Path, wait: float) -> Iterator[sqlite3.Connection]:
    """The warehouse alone, locked and at this version. A copy without its archive can be too."""
    require_usable_path(path)
    with _locked(path, wait), explained(path), closing(_connect(path)) as db:
        require_our_warehouse(db, path)
        if not install.is_current(db):
            # Applies to a new file only. Rows are wide, and larger pages are split less often.
            db.execute("PRAGMA page_size = 16384")
            install.install(db)
        yield db


def _prepare(store: Store) -> None:
    store.db.execute("PRAGMA journal_mode = WAL")
    store.db.execute("PRAGMA synchronous = NORMAL")
    store.db.execute("PRAGMA cache_size = -65536")
    store.archive.query("PRAGMA cache_size = -16384")
    store.db.execute("PRAGMA wal_autocheckpoint = 8192")
    # Users' own tables may refer to ours: enforcing keys would let them block a merge, or
    # cascade a rebuild into their rows. `check` verifies the keys instead.
    store.db.execute("PRAGMA foreign_keys = OFF")
    preserve_user_columns(store.db)
    store.archive.add_indexes()
    if store.state(_GENERATION) != store.archive.generation():
        with store.transaction():
            store.set_state("archive", store.archive.identity)
            for tables in store.archive.kept():
                store.insert_kept(tables)
            if store.state(_GENERATION) is not None:
                store.mark_pending("facts", [0])
            # An older archive counts as caught up with only once the rebuild commits.
            if (store.state(_GENERATION) or 0) <= store.archive.generation():
                writers = store.archive.writers()
                store.set_state(_GENERATION, store.archive.generation())
                store.set_state(_WRITER, max(writers, key=writers.__getitem__, default=None))


def _connect(path: Path) -> sqlite3.Connection:
    # `insert_rows` has a statement for each number of rows.
    return sqlite3.connect(
        path, isolation_level=None, timeout=_WAIT_FOR_OTHER_WRITERS, cached_statements=1024
    )


@contextmanager
def _locked(path: Path, wait: float) -> Iterator[None]:
    lock = FileLock(f"{path.resolve()}.lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=wait)
    except Timeout as error:
        raise BusyError(
            f"Another brownlow-db command is changing {path} and holds its lock. "
            "Try again when it has finished."
        ) from error
    except OSError as error:
        raise CannotWrite(
            f"Cannot write in {path.resolve().parent} ({error.strerror}). "
            "Check the folder's permissions and free space, or give --db another path."
        ) from error
    try:
        yield
    finally:
        lock.release()
