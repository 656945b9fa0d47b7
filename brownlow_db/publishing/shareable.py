"""A passing copy of the warehouse, as it would be without the sources that forbid republishing.

A fact does not record which origin gave it, so none can be filtered out. The copy loses those
origins' reports and is merged again, which lets the next best origin take their place.
"""

import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from brownlow_db.errors import BrownlowError
from brownlow_db.publishing.catalogue import drop_users_additions
from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.schema.user_columns import user_columns
from brownlow_db.warehouse.changes.corrections import ignore_changes
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.scratch import scratch_folder
from brownlow_db.warehouse.staging.loading import unload_document
from brownlow_db.warehouse.storage.files import archive_path, explained
from brownlow_db.warehouse.storage.reading import read_only_uri, reading
from brownlow_db.warehouse.storage.store import writing

_WITHHELD = "SELECT origin FROM origins WHERE NOT republish"
_WITHHELD_DOCUMENTS = f"""
    SELECT document_id FROM staging_match_reports WHERE origin IN ({_WITHHELD})
    UNION SELECT document_id FROM staging_note_reports WHERE origin IN ({_WITHHELD})"""


class Snapshot(NamedTuple):
    path: Path
    # The origins and awards that it lacks.
    withheld: tuple[str, ...] = ()


@contextmanager
def snapshot(db: Path, *, private: bool = False, within: Path | None = None) -> Iterator[Snapshot]:
    """One state of the warehouse, which a sync cannot change. A private one lacks nothing.

    A process that may be killed makes it `within` a scratch folder of its parent's.
    """
    with tempfile.TemporaryDirectory(dir=within) if within else scratch_folder() as folder:
        copy = Path(folder, "brownlow.db")
        with reading(db) as connection:
            _back_up(connection, copy)
        if private:
            yield Snapshot(copy)
            return
        with explained(copy), closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            drop_users_additions(connection)
            awards, withheld = _withheld_awards(connection), _withheld(connection)
        if withheld:
            _copy_archive(db, copy, withheld)
            _merge_without_withheld(copy, awards)
        with explained(copy), closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            # Nothing says whose figure an old value was.
            connection.execute("DELETE FROM changed_facts")
        yield Snapshot(copy, withheld)


@contextmanager
def reading_shareable(
    db: Path, *, private: bool = False, within: Path | None = None
) -> Iterator[tuple[sqlite3.Connection, tuple[str, ...]]]:
    """A connection whose public tables and views may be shared, and what they lack.

    It reads the warehouse itself where a snapshot would hold the same in all of those.
    """
    with reading(db) as connection:
        if private or not (_withheld(connection) or user_columns(connection, generated=True)):
            yield connection, ()
            return
    with snapshot(db, within=within) as facts, reading(facts.path) as connection:
        yield connection, facts.withheld


def _withheld(db: sqlite3.Connection) -> tuple[str, ...]:
    origins = [origin for (origin,) in db.execute(_WITHHELD)]
    return tuple(dict.fromkeys((*origins, *_withheld_awards(db))))


def _withheld_awards(db: sqlite3.Connection) -> list[str]:
    """An outlet's votes are its own whoever brought them, under any key that names it."""
    outlets = [row["origin"] for row in reference_rows("origins") if row["republish"] == "0"]
    names = "|".join(outlet.removeprefix("the-").replace("-", "-?") for outlet in outlets)
    named = re.compile(f"(^|-)(the)?({names})(-|$)")
    return [award for (award,) in db.execute("SELECT award FROM awards") if named.search(award)]


def _back_up(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as target:
        target.execute("PRAGMA synchronous = OFF")
        target.execute("PRAGMA journal_mode = OFF")
        try:
            source.backup(target)
        except sqlite3.OperationalError as error:
            raise BrownlowError(
                f"Cannot make a working copy of the warehouse in {tempfile.gettempdir()} "
                f"({error}). Free some space there, or set TMPDIR to another folder."
            ) from error


def _copy_archive(db: Path, copy: Path, withheld: tuple[str, ...]) -> None:
    """The merge needs the archive's ledger of ids, and may add to it."""
    archive = archive_path(db)
    if not archive.exists():
        raise BrownlowError(
            f"Figures from {withheld[0]} may not be republished, and leaving them out needs the "
            f"warehouse's archive. Put {archive} back beside it."
        )
    with (
        explained(archive, is_archive=True),
        closing(sqlite3.connect(read_only_uri(archive), uri=True)) as source,
    ):
        _back_up(source, archive_path(copy))


def _merge_without_withheld(copy: Path, awards: list[str]) -> None:
    with writing(copy) as store:
        db = store.db
        db.execute("PRAGMA synchronous = OFF")
        with store.transaction():
            ignore_changes(store)
            for (document_id,) in db.execute(_WITHHELD_DOCUMENTS).fetchall():
                unload_document(store, document_id)
            for award in awards:
                sql = "SELECT match_id FROM match_awards WHERE award = ?"
                store.mark_pending("match", [id_ for (id_,) in db.execute(sql, (award,))])
                db.execute("DELETE FROM staging_vote_reports WHERE award = ?", (award,))
                db.execute("DELETE FROM overruled_values WHERE field = ?", (award,))
            derive(store)
            db.execute("DELETE FROM origins WHERE NOT republish")
            db.execute("DELETE FROM awards WHERE award NOT IN (SELECT award FROM match_awards)")
