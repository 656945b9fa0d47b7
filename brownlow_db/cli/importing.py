"""The `import` command."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brownlow_db.cli.options import DEFAULT_DB, EXIT_PARTIAL, Db, Format, Output, warehouse
from brownlow_db.cli.output import print_rows, say
from brownlow_db.errors import UsageError
from brownlow_db.seasons import FIRST_SEASON, describe_seasons

if TYPE_CHECKING:
    from brownlow_db.collectors.records import LeftOut
    from brownlow_db.sync.importing_outcome import Outcome, Unresolved

_IMPORT_COLUMNS = ("number", "file", "layout", "rows", "imported_at")
_NAMES_SHOWN = 10
_RUNS_SHOWN = 12


def import_command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="CSV, TSV, Parquet, xlsx or RDS; or a report."),
    ] = None,
    award: Annotated[
        str | None, typer.Option(metavar="KEY", help="Whose votes, where the file does not say.")
    ] = None,
    forecaster: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose predicted votes, or whose tips, a table holds."),
    ] = None,
    date: Annotated[
        str | None, typer.Option(metavar="DAY", help="The day of a report, where it does not say.")
    ] = None,
    season: Annotated[
        int | None,
        typer.Option(metavar="YEAR", min=FIRST_SEASON, help="The season, where a table has none."),
    ] = None,
    as_table: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="Keep your own columns, in a view of this name."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but write nothing.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="List what has been imported.")] = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Take back imports, given by name or number.")
    ] = False,
    db: Db = DEFAULT_DB,
    output: Output = Format.table,
) -> None:
    """Load tables that you already have, and saved or pasted reports."""
    if listing and (files or undo):
        raise UsageError("--list takes no files and no --undo. Give it alone.")
    if not listing and not files:
        raise UsageError("Name the files to import or --undo, or give --list.")

    from brownlow_db.api.loading import FilesRefused

    if not files:
        print_rows(warehouse(db).list_imports(), output, _IMPORT_COLUMNS)
    elif undo:
        undone = warehouse(db).undo_imports(*files, dry_run=dry_run)
        print_rows(undone, output, _IMPORT_COLUMNS)
        say("Dry run: nothing was taken back." if dry_run else f"Took back {len(undone)}.")
    else:
        try:
            outcomes = warehouse(db).import_files(
                *files,
                award=award,
                forecaster=forecaster,
                date=date,
                season=season,
                as_table=as_table,
                dry_run=dry_run,
            )
        except FilesRefused as refusal:
            outcomes = refusal.outcomes
        _report(outcomes, output, dry_run)


def _report(outcomes: list["Outcome"], output: Format, dry_run: bool) -> None:
    loaded = [outcome for outcome in outcomes if not outcome.error]
    if loaded:
        print_rows((_summary(outcome, output) for outcome in loaded), output)
    for outcome in loaded:
        if not outcome.is_new:
            say(f"{outcome.file}: imported before, as number {outcome.number}.")
        for warning in outcome.warnings:
            say(f"{outcome.file}: warning: {warning}")
        _say_changes(outcome)
        _say_left_out(outcome)
        _say_unresolved(outcome)
    if dry_run:
        say("Dry run: nothing was written.")
    elif any(outcome.unresolved for outcome in loaded):
        say(
            "Unresolved rows are kept, and attach once a sync or import brings their match. "
            "`brownlow-db resolve` settles names; `import --undo FILE` takes a file back."
        )
    for outcome in outcomes:
        if outcome.error:
            say(f"Error: {outcome.file} was not imported: {outcome.error}")
    if len(loaded) < len(outcomes) or any(outcome.left_out for outcome in loaded):
        raise typer.Exit(EXIT_PARTIAL if loaded else 1)


def _summary(outcome: "Outcome", output: Format) -> dict[str, object]:
    summary: dict[str, object] = {
        "file": outcome.file,
        "layout": outcome.layout,
        "rows": outcome.rows,
        "attached": outcome.attached,
        "already_known": outcome.already_known,
        "skipped": outcome.skipped,
        "unresolved": len(outcome.unresolved),
        "left_out": len(outcome.left_out),
        "added": outcome.added,
        "changed": outcome.changed,
        "overruled": outcome.overruled,
    }
    if output is not Format.table:
        summary["unresolved_rows"] = _row_runs(outcome.unresolved)
        summary["left_out_rows"] = _row_runs(outcome.left_out)
    return summary


def _say_changes(outcome: "Outcome") -> None:
    for change in outcome.changes[:_NAMES_SHOWN]:
        say(f"{outcome.file}: changed: {change}.")
    if more := outcome.changes[_NAMES_SHOWN:]:
        say(f"{outcome.file}: and {len(more):,} more changes, which go in the view `corrections`.")


def _say_left_out(outcome: "Outcome") -> None:
    alike: dict[tuple[str, str], list[LeftOut]] = defaultdict(list)
    for item in outcome.left_out:
        alike[item.what, item.reason].append(item)
    for (what, reason), items in list(alike.items())[:_NAMES_SHOWN]:
        say(f"{outcome.file}: {_some_rows(items)}: left out {what}: {reason}.")
    if rest := [item for items in list(alike.values())[_NAMES_SHOWN:] for item in items]:
        say(f"{outcome.file}: {_some_rows(rest)}: left out too.")


def _say_unresolved(outcome: "Outcome") -> None:
    from brownlow_db.sync.importing_outcome import Reason

    by_reason: dict[Reason, list[Unresolved]] = defaultdict(list)
    for item in outcome.unresolved:
        by_reason[item.reason].append(item)
    for reason, items in by_reason.items():
        if reason is Reason.NO_MATCH and items[0].row is None:
            say(f"{outcome.file}: {reason}. Sync its season, or --undo it and give --date.")
            continue
        named = [item for item in items if item.is_partial or reason is not Reason.NO_MATCH]
        shown = named[:_NAMES_SHOWN]
        for item in shown:
            place = f"row {item.row}: " if item.row else ""
            say(f"{outcome.file}: {place}{item.what}: {reason}.")
        if rest := [item for item in items if item not in shown]:
            say(f"{outcome.file}: {_some_rows(rest)}: {reason}.")


def _some_rows(items: Sequence["Unresolved | LeftOut"]) -> str:
    if not any(item.row for item in items):
        return "its text"
    runs = _row_runs(items).split(", ")
    more = ", ... (--format csv lists all)" if len(runs) > _RUNS_SHOWN else ""
    return f"{'rows' if len(items) > 1 else 'row'} {', '.join(runs[:_RUNS_SHOWN])}{more}"


def _row_runs(items: Sequence["Unresolved | LeftOut"]) -> str:
    return describe_seasons(item.row for item in items if item.row)
