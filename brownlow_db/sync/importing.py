"""Importing users' files, listing them, and taking them back."""

import datetime as dt
import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from brownlow_db.collectors.imports import user_files
from brownlow_db.collectors.imports.readers.files import read_file
from brownlow_db.collectors.registry import IMPORTS
from brownlow_db.collectors.source import Request
from brownlow_db.errors import BrownlowError, ParseError, UsageError
from brownlow_db.sync.importing_outcome import Outcome, account_for
from brownlow_db.sync.ingest import take, withdraw
from brownlow_db.sync.replay import caught_up
from brownlow_db.warehouse.changes.corrections import (
    corrections_since,
    last_correction,
    tracking_changes,
)
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.facts.own_figures import check_table_name
from brownlow_db.warehouse.scratch import scratch_folder
from brownlow_db.warehouse.staging.loading import forget_unused, origins_of
from brownlow_db.warehouse.storage.files import archive_path
from brownlow_db.warehouse.storage.reading import read_rows, reading
from brownlow_db.warehouse.storage.store import Store, writing

_PAGE_SUFFIXES = (".html", ".htm")
_TEXT_SUFFIXES = (".txt", ".md", "")

_IMPORTS_SQL = """
    SELECT document_id AS number, documents.address, documents.fetched_at AS imported_at,
           json_extract(leads.value, '$.layout') AS layout,
           json_extract(leads.value, '$.rows') AS rows
    FROM documents JOIN staging_leads AS leads USING (document_id)
    WHERE documents.source = ? AND leads.kind = ? ORDER BY document_id
"""


def import_files(
    db: Path,
    files: Sequence[Path],
    *,
    award: str | None = None,
    forecaster: str | None = None,
    date: dt.date | None = None,
    season: int | None = None,
    as_table: str | None = None,
    dry_run: bool = False,
) -> list[Outcome]:
    """Load tables and reports. A file that cannot be read has an `error`; the others load."""
    if award and forecaster:
        raise UsageError("Votes are an award's or a forecaster's. Give --award or --forecaster.")
    if as_table is not None and (award or forecaster):
        raise UsageError("--as keeps figures, and not votes or tips. Give it alone.")
    day = date and date.isoformat()
    given = {"award": award, "forecaster": forecaster, "date": day, "season": season}
    options = {name: value for name, value in given.items() if value}
    # Where two files of one layout disagree the later wins, so their order must not be the user's.
    ordered = sorted(set(files), key=lambda path: (path.name, path.as_posix()))
    with _opened(db, dry_run) as store:
        if as_table is not None:
            options["table"] = check_table_name(store.db, as_table)
        outcomes = [_take_file(store, path, options) for path in ordered]
        loaded = [outcome for outcome in outcomes if outcome.number is not None]
        mark = last_correction(store.db)
        with tracking_changes(store):
            derive(store)
        summaries = {row["number"]: row for row in _imports(store.db)}
        for outcome in loaded:
            summary = summaries[outcome.number]
            outcome.layout, outcome.rows = summary["layout"], summary["rows"]
        account_for(store.db, loaded, corrections_since(store.db, mark))
    return outcomes


def list_imports(db: Path) -> list[dict[str, Any]]:
    with reading(db) as connection:
        return [_described(row) for row in _imports(connection)]


def undo_imports(db: Path, names: Sequence[str], dry_run: bool = False) -> list[dict[str, Any]]:
    """Take back imports, each given by its number or its file's name. All of them, or none."""
    list_imports(db)  # refuses a missing warehouse, which writing would create
    with _opened(db, dry_run) as store, tracking_changes(store, withdrawing=True):
        imports = _imports(store.db)
        chosen = {row["number"]: row for row in (_find_import(imports, name) for name in names)}
        origins = {origin for number in chosen for origin in origins_of(store, number)}
        for number in chosen:
            withdraw(store, number)
        derive(store)
        forget_unused(store, origins)
    return [_described(row) for row in chosen.values()]


@contextmanager
def _opened(db: Path, dry_run: bool) -> Iterator[Store]:
    if not dry_run:
        with caught_up(db) as store:
            yield store
    elif db.exists():
        with caught_up(db) as store, store.rehearsal():
            yield store
    else:
        if archive_path(db).exists():
            list_imports(db)  # refuses, as a real import would first replay the archive
        with scratch_folder() as folder, writing(folder / db.name) as store:
            yield store


def _take_file(store: Store, path: Path, options: dict[str, Any]) -> Outcome:
    # A name that is not valid text could be neither stored nor printed.
    name = path.name.encode(errors="replace").decode()
    try:
        body = read_file(path)
    except BrownlowError as error:
        return Outcome(name, error=str(error))
    digest = hashlib.sha256(body + json.dumps(options, sort_keys=True).encode()).hexdigest()[:16]
    for row in _imports(store.db):
        if row["address"].endswith(f"#{digest}"):
            return Outcome(name, row["number"], is_new=False)
    # The hash in the address keeps one import from superseding another of the same name.
    kind = user_files.TABLE if "table" in options else _kind(path, body)
    request = Request(f"{name}#{digest}", kind, None, options | {"name": name})
    try:
        with store.transaction():
            taken = take(store, user_files.SOURCE, request, body)
            if taken.error:
                # Rolls back, so that a refused file leaves no trace.
                raise ParseError(taken.error)
    except ParseError as error:
        return Outcome(name, error=str(error))
    return Outcome(name, taken.document_id)


def _kind(path: Path, body: bytes) -> str:
    suffix = path.suffix.lower()
    if suffix in _PAGE_SUFFIXES or (suffix in _TEXT_SUFFIXES and not user_files.is_table(body)):
        return user_files.REPORT
    return user_files.TABLE


def _imports(connection: sqlite3.Connection) -> list[dict[str, Any]]:
    return read_rows(connection, _IMPORTS_SQL, (IMPORTS, user_files.SUMMARY))


def _described(row: dict[str, Any]) -> dict[str, Any]:
    details = {name: row[name] for name in ("layout", "rows", "imported_at")}
    return {"number": row["number"], "file": _file_name(row), **details}


def _file_name(row: dict[str, Any]) -> str:
    return str(row["address"]).rpartition("#")[0]


def _find_import(imports: Sequence[dict[str, Any]], name: str) -> dict[str, Any]:
    found = [row for row in imports if str(row["number"]) == name] or [
        row for row in imports if _file_name(row) == Path(name).name
    ]
    if not found:
        raise UsageError(f"No import is called {name!r}. See `brownlow-db import --list`.")
    if len(found) > 1:
        choices = ", ".join(f"{row['number']} ({row['imported_at']})" for row in found)
        raise UsageError(f"{name!r} was imported {len(found)} times. Give one number: {choices}.")
    return found[0]
