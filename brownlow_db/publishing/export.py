"""The warehouse as Parquet or CSV files, or as one SQLite file that stands alone."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from brownlow_db.errors import UsageError
from brownlow_db.publishing import model_frame
from brownlow_db.publishing.catalogue import INTERNAL, read_catalogue, read_credits
from brownlow_db.publishing.explorer.metadata import DATABASE, describe
from brownlow_db.publishing.folders import replacing
from brownlow_db.publishing.shareable import reading_shareable, snapshot
from brownlow_db.publishing.table_files import write_tables
from brownlow_db.publishing.tables import MODEL_FRAME, find_table
from brownlow_db.schema.user_columns import quoted
from brownlow_db.seasons import describe_seasons
from brownlow_db.warehouse.storage.files import explained
from brownlow_db.warehouse.storage.reading import reading

FileFormat = Literal["parquet", "csv", "sqlite"]
_FORMATS = ("parquet", "csv", "sqlite")


class Exported(NamedTuple):
    files: list[Path]
    # The origins that were left out, as they may not be republished.
    withheld: tuple[str, ...]


def export(
    db: Path,
    folder: Path,
    file_format: FileFormat = "parquet",
    tables: Sequence[str] = (),
    seasons: Collection[int] | None = None,
    private: bool = False,
) -> Exported:
    """`private` keeps what may not be republished, and the user's own tables and views."""
    if file_format not in _FORMATS:
        raise UsageError(f"There is no format {file_format!r}. Choose from {', '.join(_FORMATS)}.")
    if file_format == "sqlite" and (tables or seasons is not None):
        raise UsageError(
            "A SQLite export is the whole warehouse. Leave out --table and --seasons, or choose "
            "parquet or csv."
        )
    if db.resolve().is_relative_to(folder.resolve()):
        raise UsageError(f"The warehouse {db} is inside {folder}. Give the export its own folder.")
    with reading(db) as connection:
        names = _choose_tables(connection, tables, private)
        _require_seasons(connection, seasons)
    with replacing(folder, "export") as fresh:
        if file_format == "sqlite":
            with snapshot(db, private=private) as facts:
                _write_sqlite(facts.path, fresh)
                with reading(facts.path) as connection:
                    readme, withheld = _readme(connection, facts.withheld, private), facts.withheld
        else:
            with reading_shareable(db, private=private) as (connection, withheld):
                paths = {name: fresh / f"{_file_stem(name)}.{file_format}" for name in names}
                write_tables(connection, paths, seasons)
                readme = _readme(connection, withheld, private)
        (fresh / "README.txt").write_text(readme, "utf-8")
        files = sorted(folder / path.name for path in fresh.iterdir())
    return Exported(files, withheld)


def _choose_tables(db: sqlite3.Connection, wanted: Sequence[str], private: bool) -> list[str]:
    catalogue = read_catalogue(db)
    everything = [*catalogue, MODEL_FRAME]
    own = {name for name, table in catalogue.items() if not table.description}
    parts = ([name] if name in catalogue else name.split(",") for name in wanted)
    names = [find_table(part, everything) for some in parts for part in some]
    for name in () if private else (own | INTERNAL).intersection(names):
        what = "is your own" if name in own else "is a record of loading"
        raise UsageError(f"{name} {what}, so it may hold what must not be shared. Add --private.")
    left_out = INTERNAL if private else INTERNAL | own
    return list(dict.fromkeys(names)) or [name for name in everything if name not in left_out]


def _require_seasons(db: sqlite3.Connection, seasons: Collection[int] | None) -> None:
    held = {season for (season,) in db.execute("SELECT season FROM seasons")}
    if seasons is not None and not held.intersection(seasons):
        raise UsageError(
            f"The warehouse has no matches of {describe_seasons(seasons)}. "
            + (f"Choose from {describe_seasons(held)}." if held else "Run `brownlow-db sync`.")
        )


def _file_stem(table: str) -> str:
    """A user's table may have any name, and each must get a file of its own."""
    return "".join(one if one.isalnum() or one in "_- " else f"%{ord(one):02X}" for one in table)


def _write_sqlite(copy: Path, folder: Path) -> None:
    target = folder / f"{DATABASE}.db"
    with explained(target), closing(sqlite3.connect(copy, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA secure_delete = OFF")
        # Emptied and not dropped, so that every view and reading command still works.
        for table in read_catalogue(db).values():
            if table.name in INTERNAL and not table.is_view and table.name != "warehouse_state":
                db.execute(f"DELETE FROM {quoted(table.name)}")
        # It pairs with no archive, so that a sync cannot take it for a warehouse and empty it.
        db.execute("UPDATE warehouse_state SET value = 'export' WHERE key = 'archive'")
        metadata = json.dumps(describe(db), indent=2, ensure_ascii=False)
        # This writes live rows only, and in the rollback journal's mode, which needs no side file.
        db.execute("VACUUM INTO ?", (str(target),))
    (folder / "metadata.json").write_text(metadata, "utf-8")


def _readme(db: sqlite3.Connection, withheld: tuple[str, ...], private: bool) -> str:
    lines = [
        "AFL data, exported by brownlow-db. `data_dictionary` describes each table and column.",
        f"{MODEL_FRAME}: {model_frame.DESCRIPTION}",
        *("", "Sources, to be credited wherever these figures are used:"),
        *(f"- {credit}" for credit in read_credits(db)),
    ]
    if private:
        lines += ["", "FOR YOUR OWN USE: this export may hold figures that must not be shared."]
    elif withheld:
        lines += ["", "Left out, as they may not be republished:"]
        lines += [f"- {origin}" for origin in withheld]
    return "\n".join([*lines, ""])
