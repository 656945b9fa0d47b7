"""The commands that fill the warehouse: sync, rebuild and inspect."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from brownlow_db.cli.options import DEFAULT_DB, EXIT_PARTIAL, Db, Format, Output, warehouse
from brownlow_db.cli.output import print_rows, say
from brownlow_db.cli.progress import showing_progress
from brownlow_db.cli.threads import keep_to_one_thread

Mirror = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Ask URL/host/path in place of each site, with no delay."),
]


def sync(
    seasons: Annotated[
        str | None, typer.Option(metavar="S", help="2024, 2007-2012 or 2007-. Default: 1897-")
    ] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Only this source, with no budget of requests: bulk, afltables, afl, squiggle, "
            "coaches, footywire, media or fitzroy. May be repeated.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Not this source. May be repeated.")
    ] = None,
    refresh: Annotated[
        bool,
        typer.Option(
            "--refresh", help="Ask again now for every page of these seasons and sources."
        ),
    ] = False,
    mirror: Mirror = None,
    publish: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Then write the forecast site here.")
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Bring the warehouse up to date. Exits 3 if part of it failed."""
    keep_to_one_thread()
    with showing_progress() as progress:
        result = warehouse(db).sync(
            seasons or None,
            sources=source or (),
            skip=skip or (),
            refresh=refresh,
            mirror=mirror,
            publish=publish,
            progress=progress,
        )
    say(result.summary)
    if result.partial:
        raise typer.Exit(EXIT_PARTIAL)


def rebuild(db: Db = DEFAULT_DB) -> None:
    """Make the warehouse again from its archive, with no network."""
    with showing_progress() as progress:
        result = warehouse(db).rebuild(progress=progress)
    for failure in result.failures:
        say(f"Still unreadable: {failure}")
    say(f"Rebuilt {db} from {result.replies:,} archived replies and files.")


def inspect(
    target: Annotated[str, typer.Argument(metavar="FILE_OR_URL", help="A page of any source.")],
    mirror: Mirror = None,
    output: Output = Format.table,
    db: Db = DEFAULT_DB,
) -> None:
    """Show what the parser reads from one page. Stores nothing."""
    rows = warehouse(db).inspect(target, mirror=mirror)
    if output is not Format.table:
        print_rows(rows, output)
        return
    kinds = list(dict.fromkeys(row["record"] for row in rows))
    rows.sort(key=lambda row: kinds.index(row["record"]))
    for _, group in groupby(rows, lambda row: row["record"]):
        print_rows([{k: v for k, v in row.items() if v is not None} for row in group], output)
        print()
