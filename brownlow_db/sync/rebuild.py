"""Making the warehouse again from its archive."""

from pathlib import Path
from typing import NamedTuple

from brownlow_db.errors import BrownlowError
from brownlow_db.schema.definitions import STAGING, tables
from brownlow_db.sync.ingest import LOADED_THROUGH
from brownlow_db.sync.progress import Progress
from brownlow_db.sync.replay import parsing, replay
from brownlow_db.warehouse.changes.corrections import (
    remember_matches,
    remember_players,
    tracking_changes,
)
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.matches.fixture import PLAYER_FACT_TABLES
from brownlow_db.warehouse.matches.merging import DETAIL_TABLES
from brownlow_db.warehouse.storage.files import archive_path
from brownlow_db.warehouse.storage.pairing import require_archive
from brownlow_db.warehouse.storage.store import Store, writing

# All that replies give rise to. Users' tables, reference data and all history are left alone.
_REPLAYED_TABLES = (
    *(name for name in tables() if name.startswith(STAGING)),
    *PLAYER_FACT_TABLES,
    *DETAIL_TABLES,
    *("matches", "seasons", "byes", "players", "crosswalk", "player_attributes", "season_tallies"),
    *("season_totals", "club_coverage", "named_players", "overruled_values", "unresolved_names"),
    *("documents", "origins", "awards"),
)


class Rebuilt(NamedTuple):
    replies: int
    failures: list[str]


def rebuild(db: Path, progress: Progress | None = None) -> Rebuilt:
    """Replay the archive in one transaction, so that readers see the old facts or the new."""
    if db.exists():
        require_archive(db, archive_path(db))
    elif not archive_path(db).exists():
        raise BrownlowError(
            f"There is no archive at {archive_path(db)} to rebuild from. Run `brownlow-db sync`, "
            "or give --db the warehouse's path."
        )
    progress = progress or Progress()
    with writing(db, rebuilding=True) as store, tracking_changes(store), collector_paused():
        sql = "SELECT document_id FROM documents"
        loaded_before = {document_id for (document_id,) in store.db.execute(sql)}
        replies = store.archive.replies()
        progress.expect("rebuild", len(replies))
        with parsing(store, replies) as parsed:
            _empty(store)
            failures = replay(store, parsed, lambda: progress.advance("rebuild"), loaded_before)
        store.mark_pending("facts", [0])
        store.note_new_facts()
        derive(store)
    return Rebuilt(len(replies), failures)


def _empty(store: Store) -> None:
    db = store.db
    remember_matches(store, [id_ for (id_,) in db.execute("SELECT match_id FROM matches")])
    remember_players(store, [id_ for (id_,) in db.execute("SELECT player_id FROM players")])
    store.archive.next_generation()
    store.set_state(LOADED_THROUGH, 0)
    # Some builds of SQLite would first fill the freed pages with zeros.
    db.execute("PRAGMA secure_delete = FAST")
    for table in _REPLAYED_TABLES:
        db.execute(f"DELETE FROM {table}")
    db.execute("DELETE FROM problems WHERE kind IN ('unreadable', 'warning')")
    db.execute("DELETE FROM venues WHERE time_zone IS NULL")
