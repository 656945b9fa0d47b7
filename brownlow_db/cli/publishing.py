"""The commands that show the warehouse to others: publish, serve and export."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from brownlow_db.cli.options import DEFAULT_DB, Db, warehouse
from brownlow_db.cli.output import say
from brownlow_db.cli.threads import keep_to_one_thread

Folder = Annotated[
    Path, typer.Argument(metavar="DIR", help="A new or empty folder, or the one used last time.")
]


class FileFormat(StrEnum):
    parquet = "parquet"
    csv = "csv"
    sqlite = "sqlite"


def publish(
    folder: Folder,
    season: Annotated[
        int | None, typer.Option(metavar="Y", help="The season to show. Default: the latest.")
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Write the forecast, tips and ladder as a static site."""
    say(warehouse(db).publish(folder, season).summary)


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 for any free one.")
    ] = 8001,
    db: Db = DEFAULT_DB,
) -> None:
    """Browse and query the warehouse in Datasette, read-only, on this machine."""
    from brownlow_db.publishing.explorer import server

    afl = warehouse(db)
    # Datasette reads the file itself, and an earlier version's has no ratings until this is done.
    afl._upgrade()
    with suppress(KeyboardInterrupt):
        server.serve(afl.path, port, lambda url: say(f"Serving {db} at {url} (Ctrl-C stops it)."))


def export(
    folder: Folder,
    file_format: Annotated[
        FileFormat, typer.Option("--format", case_sensitive=False, help="The kind of files.")
    ] = FileFormat.parquet,
    table: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this table or view. May be repeated."),
    ] = None,
    seasons: Annotated[
        str | None, typer.Option(metavar="S", help="2024, 2007-2012 or 2007-. Default: all.")
    ] = None,
    private: Annotated[
        bool,
        typer.Option("--private", help="Keep what may not be republished, and your own tables."),
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Write the tables and views as Parquet or CSV, or as one SQLite file."""
    keep_to_one_thread()
    done = warehouse(db).export(
        folder, file_format.value, tables=table or (), seasons=seasons, private=private
    )
    if done.withheld:
        say(
            f"Left out, as they may not be republished: {', '.join(done.withheld)}. "
            "--private keeps them, for your own use."
        )
    megabytes = sum(file.stat().st_size for file in done.files) / 1e6
    say(f"Wrote {len(done.files)} files ({megabytes:,.1f} MB) to {folder}.")
